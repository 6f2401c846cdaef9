// The kernels of the general store.
#pragma once

#include "base/numbers.hpp"
#include "combat/kernels.hpp"
#include "map/route.hpp"

namespace td {

// A position in spawn order. It holds until enemies are next removed.
using EnemySlot = std::uint32_t;
inline constexpr EnemySlot no_enemy = 0xffffffff;

struct Walkers {
    double* progress;
    const double* speed;
    double* hp;
    const double* regen;
    const double* max_hp;
    double* cooldown;
    std::size_t count;
};

// Equal parts of the path, numbered from 0.
struct Spots {
    double per_cell;
    double last; // It stands for all beyond it.
};

struct Pace {
    double step;
    double retry;
    Spots spots;
    double exit;
};

struct Interval {
    double low = infinity;
    double high = -infinity;
};

// The index keeps enemies in groups of this many.
inline constexpr std::size_t group_size = 64;

// The legs of a group's members, in columns.
struct alignas(64) GroupLegs {
    std::array<double, group_size> from_x;
    std::array<double, group_size> from_y;
    std::array<double, group_size> heading_x;
    std::array<double, group_size> heading_y;
    std::array<double, group_size> begin;
    std::array<double, group_size> exit;
};

// Where positions on legs go. Progress is the distance left, with a minus sign.
struct Places {
    double* progress;
    double* x;
    double* y;
};

struct Placed {
    Interval progress;
    Interval across;
    Interval down;
};

enum class Order : std::uint8_t { nearest, least_key, greatest_key };

// The least priority in a group, and the set of those that have it.
struct Best {
    double priority = infinity;
    std::uint64_t members = 0;
    double nearest_squared =
        infinity; // Of all in the group, if it has none and no other group had.
};

// Up to 64, padded to a whole block.
struct Boxes {
    const double* left;
    const double* right;
    const double* top;
    const double* bottom;
    std::size_t count;
};

} // namespace td

#define TD_KERNELS "combat/field/kernels_body.hpp"
#include "base/simd_targets.hpp"
