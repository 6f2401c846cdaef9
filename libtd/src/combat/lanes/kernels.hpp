// The kernels of lanes.
#pragma once

#include "combat/kernels.hpp"
#include "combat/lanes/zones.hpp"

namespace td {

// How many values count_at_least looks at. Lanes keep as much padding at either end.
inline constexpr std::size_t window = 8;
constexpr std::size_t window_start(std::size_t position) { return position / window * window; }
constexpr std::size_t whole_windows(std::size_t count) { return window_start(count + window - 1); }

struct EnemyColumns {
    double* progress;
    double* hp;
    const double* max_hp;
    double* cooldown;
    std::size_t count;
    // A window's start from which max HP is all one value, so that one window of it will do.
    std::size_t alike_from;
};

// What one pass does to every enemy of a lane.
struct Stride {
    double distance;
    double healing;
    double seconds;
    double retry;
};

// Some of `patch_size` neighbouring enemies of a lane, from a block's start.
inline constexpr std::size_t patch_size = 16;
struct Patch {
    double* hp = nullptr;
    std::uint64_t members = 0; // A bit for each. The higher bits mean nothing.
};

// Up to 64 towers, each with a span, and the furthest enemy so far that is short of the span's end.
struct Sights {
    alignas(32) std::array<double, word_bits> begin;
    std::array<double, word_bits> end;
    std::array<Zones, word_bits> zones;
    std::array<double, word_bits> progress;
    std::array<std::uint64_t, word_bits> enemy;
    std::size_t count;
};

// Each member's own bit of a patch.
alignas(32) inline constexpr std::array<std::uint64_t, patch_size> patch_bits{
    0x1,   0x2,   0x4,   0x8,   0x10,   0x20,   0x40,   0x80,
    0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};

} // namespace td

#define TD_KERNELS "combat/lanes/kernels_body.hpp"
#include "base/simd_targets.hpp"
