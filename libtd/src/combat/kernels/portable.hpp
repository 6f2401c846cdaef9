// The inner loops of combat in plain C++. This file says what each kernel does; avx2.hpp gives
// the same bits faster.
#pragma once

#include "base/bits.hpp"
#include "base/numbers.hpp"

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

struct EnemyColumns {
    double* progress;
    double* hp;
    const double* max_hp;
    double* cooldown;
    std::size_t count;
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

// The positions [first, last) but for `spared`, which may lie anywhere.
struct Victims {
    std::size_t first;
    std::size_t last;
    std::size_t spared;
};

struct PortableKernels {
    // Moves and heals enemies and runs their cooldowns. Nearly every ready enemy finds its tower
    // busy, so each is given the retry wait at once, negated to flag it as ready in this pass.
    static void advance(const EnemyColumns& enemies, Stride stride) {
        for (std::size_t i = 0; i < enemies.count; ++i) {
            enemies.progress[i] += stride.distance;
        }
        for (std::size_t i = 0; i < enemies.count; ++i) {
            enemies.hp[i] = std::min(enemies.max_hp[i], enemies.hp[i] + stride.healing);
        }
        for (std::size_t i = 0; i < enemies.count; ++i) {
            const double left = std::abs(enemies.cooldown[i]) - stride.seconds;
            enemies.cooldown[i] = left > 0 ? left : -stride.retry;
        }
    }

    // The first position in [first, last) that advance flagged, or `last` or more if none.
    static std::size_t first_ready(const double* cooldown, std::size_t first, std::size_t last) {
        while (first < last && !std::signbit(cooldown[first])) {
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

    // Takes `damage` off each victim, and calls `fell(position)` for those that it takes to 0.
    template <class Fell>
    static void subtract(double* hp, Victims victims, double damage, Fell fell) {
        for (std::size_t i = victims.first; i < victims.last; ++i) {
            const double before = hp[i];
            hp[i] = i == victims.spared ? before : before - damage;
            if (hp[i] <= 0 && before > 0) {
                fell(i);
            }
        }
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
