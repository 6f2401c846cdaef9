// SplitMix64: the one source of chance. Its whole state is one number, so it saves with the game.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace td {

// Spreads every bit of `z` over the whole result.
constexpr std::uint64_t mix_bits(std::uint64_t z) {
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
}

struct Random {
    std::uint64_t state = 0;

    std::uint64_t next() { return mix_bits(state += 0x9e3779b97f4a7c15); }

    // In [0, 1).
    double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    // In [0, count).
    std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(unit() * static_cast<double>(count));
    }

    // Fisher-Yates from the back. std::shuffle differs between standard libraries.
    template <class T>
    void shuffle(std::span<T> items) {
        for (std::size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

    bool operator==(const Random&) const = default;
};

} // namespace td
