// Sets of small numbers as the bits of a word.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace td {

inline constexpr std::size_t word_bits = 64;

constexpr std::uint64_t single_bit(std::size_t position) { return std::uint64_t{1} << position; }

// The set of all below `count`, which is at most 64.
constexpr std::uint64_t bits_below(std::size_t count) {
    return (single_bit(count % word_bits) - 1) | (0 - std::uint64_t{count / word_bits});
}

// `condition ? a : b` for a value of 32 or 64 bits, without a branch: for choices that no processor
// can predict.
template <class Word>
constexpr Word choose(bool condition, Word a, Word b) {
    using Bits = std::conditional_t<sizeof(Word) == 4, std::uint32_t, std::uint64_t>;
    const auto first = std::bit_cast<Bits>(a);
    const auto second = std::bit_cast<Bits>(b);
    return std::bit_cast<Word>(second ^ ((first ^ second) & (0 - Bits{condition})));
}

// Removes the lowest member from a set that is not empty, and returns it.
constexpr std::size_t take_lowest(std::uint64_t& set) {
    const auto lowest = static_cast<std::size_t>(std::countr_zero(set));
    set &= set - 1;
    return lowest;
}

constexpr std::size_t take_highest(std::uint64_t& set) {
    const std::size_t highest = word_bits - 1 - static_cast<std::size_t>(std::countl_zero(set));
    set ^= single_bit(highest);
    return highest;
}

} // namespace td
