// Seeds and draws that are the same on every platform.
#pragma once

#include <cstddef>
#include <cstdint>

namespace td::sim {

// The nth of the seeds that a seed stands for.
constexpr std::uint64_t derive(std::uint64_t seed, std::uint64_t n) {
    const auto scramble = [](std::uint64_t bits) { // MurmurHash3's finaliser.
        bits = (bits ^ (bits >> 33)) * 0xff51afd7ed558ccd;
        bits = (bits ^ (bits >> 33)) * 0xc4ceb9fe1a85ec53;
        return bits ^ (bits >> 33);
    };
    return scramble(scramble(seed + 0x2545f4914f6cdd1d) + n);
}

class Chance {
public:
    explicit Chance(std::uint64_t seed) : seed_(seed) {}

    std::uint64_t seed() { return derive(seed_, drawn_++); }
    // Evenly from 0 up to 1.
    double unit() { return static_cast<double>(seed() >> 11) * 0x1p-53; }
    // Evenly within `spread` of 1.
    double around_one(double spread) { return 1 + spread * (2 * unit() - 1); }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(seed() % count); }

private:
    std::uint64_t seed_;
    std::uint64_t drawn_ = 0;
};

} // namespace td::sim
