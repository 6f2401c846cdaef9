// The inner loops of combat in plain C++. This file says what each kernel does; avx2.hpp gives
// the same bits faster.
#pragma once

#include "base/bits.hpp"
#include "base/numbers.hpp"
#include "rules/route.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace td {

// Columns are aligned and padded to whole blocks, so a kernel never needs a remainder loop.
inline constexpr std::size_t block = 4;
// How many values count_at_least looks at. Lanes keep as much padding at either end.
inline constexpr std::size_t window = 8;

constexpr std::size_t block_start(std::size_t position) { return position / block * block; }
constexpr std::size_t whole_blocks(std::size_t count) { return block_start(count + block - 1); }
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

struct TowerColumns {
    double* hp;
    const double* max_hp;
    const double* regen;
    double* load;
    std::size_t count;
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

struct Circle {
    double x;
    double y;
    double radius;
};

struct PortableKernels {
    // Moves and heals enemies and runs their cooldowns. Nearly every ready enemy finds its tower
    // busy, so each is given the retry wait at once. The other cooldowns are negated, so the
    // sign tells who is ready in this pass. The columns are whole windows.
    static void advance(const EnemyColumns& enemies, Stride stride) {
        for (std::size_t i = 0; i < enemies.count; ++i) {
            enemies.progress[i] += stride.distance;
        }
        for (std::size_t i = 0; i < enemies.count; ++i) {
            enemies.hp[i] = std::min(enemies.max_hp[i], enemies.hp[i] + stride.healing);
        }
        for (std::size_t i = 0; i < enemies.count; ++i) {
            const double overdue = stride.seconds - std::abs(enemies.cooldown[i]);
            enemies.cooldown[i] = overdue < 0 ? overdue : stride.retry;
        }
    }

    // The first position in [first, last) that advance left ready, or `last` or more if none.
    static std::uint32_t first_ready(const double* cooldown, std::uint32_t first,
                                     std::uint32_t last) {
        while (first < last && std::signbit(cooldown[first])) {
            ++first;
        }
        return first;
    }

    // How many of the next `window` values, which fall, are `bound` or more.
    static std::size_t count_at_least(const double* values, double bound) {
        std::size_t count = 0;
        for (std::size_t i = 0; i < window; ++i) {
            count += values[i] >= bound ? 1 : 0;
        }
        return count;
    }

    // Offers a lane's head to each tower whose span ends beyond it. Returns the set of towers that
    // must search the lane instead: it reaches past their span's end, or its head ties with their
    // best.
    static std::uint64_t offer_head(Sights& sights, double progress, std::uint64_t enemy,
                                    Zones zones) {
        std::uint64_t unsettled = 0;
        for (std::size_t i = 0; i < sights.count; ++i) {
            if (progress >= sights.end[i] || progress == sights.progress[i]) {
                unsettled |= static_cast<std::uint64_t>((sights.zones[i] & zones) != 0) << i;
            } else if (progress > sights.progress[i]) {
                sights.progress[i] = progress;
                sights.enemy[i] = enemy;
            }
        }
        return unsettled;
    }

    // The set of towers whose best enemy is inside their span.
    static std::uint64_t on_target(const Sights& sights) {
        std::uint64_t inside = 0;
        for (std::size_t i = 0; i < sights.count; ++i) {
            inside |= static_cast<std::uint64_t>(sights.progress[i] >= sights.begin[i]) << i;
        }
        return inside;
    }

    // The set of stretches that meet `zones` and that the circle touches.
    static std::uint64_t touching(const StretchColumns& stretches, Circle circle, Zones zones) {
        std::uint64_t touched = 0;
        for (std::size_t i = 0; i < stretches.count; ++i) {
            const double dx =
                circle.x - std::clamp(circle.x, stretches.left[i], stretches.right[i]);
            const double dy =
                circle.y - std::clamp(circle.y, stretches.top[i], stretches.bottom[i]);
            touched |=
                static_cast<std::uint64_t>(dx * dx + dy * dy <= circle.radius * circle.radius) << i;
        }
        return touched & meeting(stretches.zones.data(), stretches.count, zones);
    }

    // Takes `damage` off a patch's members. Returns the set of those that are then at 0 or less.
    static std::uint64_t subtract(const Patch& patch, double damage) {
        std::uint64_t fallen = 0;
        for (std::uint64_t members = patch.members & bits_below(patch_size); members != 0;) {
            const std::size_t i = take_lowest(members);
            patch.hp[i] -= damage;
            fallen |= static_cast<std::uint64_t>(patch.hp[i] <= 0) << i;
        }
        return fallen;
    }

    // Regenerates towers and takes `relief` off their hit load.
    static void recover(const TowerColumns& towers, double seconds, double relief) {
        for (std::size_t i = 0; i < towers.count; ++i) {
            towers.hp[i] = std::min(towers.max_hp[i], towers.hp[i] + towers.regen[i] * seconds);
        }
        for (std::size_t i = 0; i < towers.count; ++i) {
            towers.load[i] = counted_down(towers.load[i], relief);
        }
    }

    // Runs up to 64 cooldowns. Returns the set of those that are at 0 and whose zones meet `zones`.
    static std::uint64_t reload(double* cooldown, const std::uint64_t* covered, std::size_t count,
                                double seconds, std::uint64_t zones) {
        std::uint64_t ready = 0;
        for (std::size_t i = 0; i < count; ++i) {
            cooldown[i] = counted_down(cooldown[i], seconds);
            ready |= static_cast<std::uint64_t>(cooldown[i] == 0) << i;
        }
        return ready & meeting(covered, count, zones);
    }

    // The position of the first set that meets `zones`. The list must end in `window` sets that do.
    static std::size_t first_meeting(const std::uint64_t* sets, std::uint64_t zones) {
        std::size_t position = 0;
        while ((sets[position] & zones) == 0) {
            ++position;
        }
        return position;
    }

    // The set of those among up to 64 zone sets that meet `zones`.
    static std::uint64_t meeting(const std::uint64_t* sets, std::size_t count,
                                 std::uint64_t zones) {
        std::uint64_t found = 0;
        for (std::size_t i = 0; i < count; ++i) {
            found |= static_cast<std::uint64_t>((sets[i] & zones) != 0) << i;
        }
        return found;
    }
};

} // namespace td
