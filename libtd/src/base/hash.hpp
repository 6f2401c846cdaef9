// A digest of values, not of memory, so that it is the same on every platform.
#pragma once

#include "base/random.hpp"

#include <bit>
#include <cstdint>
#include <type_traits>

namespace td {

class Hasher {
public:
    // Takes doubles, integers, booleans and enumerations.
    template <class... Values>
    void add(Values... values) {
        ((digest_ = mix_bits(digest_ + 0x9e3779b97f4a7c15 + word(values))), ...);
    }
    [[nodiscard]] std::uint64_t digest() const { return digest_; }

private:
    template <class Value>
    static std::uint64_t word(Value value) {
        if constexpr (std::is_floating_point_v<Value>) {
            // Adding zero turns -0 into 0, as a trip through JavaScript does.
            return std::bit_cast<std::uint64_t>(value + 0.0);
        } else {
            return static_cast<std::uint64_t>(value);
        }
    }

    std::uint64_t digest_ = 0;
};

} // namespace td
