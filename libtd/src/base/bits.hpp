// Sets of small numbers as the bits of a word.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace td {

inline constexpr std::size_t word_bits = 64;

constexpr std::uint64_t single_bit(std::size_t position) { return std::uint64_t{1} << position; }

// Removes the lowest member from a set that is not empty, and returns it.
constexpr std::size_t take_lowest(std::uint64_t& set) {
    const auto lowest = static_cast<std::size_t>(std::countr_zero(set));
    set &= set - 1;
    return lowest;
}

} // namespace td
