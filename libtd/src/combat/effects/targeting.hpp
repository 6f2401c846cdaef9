// Which enemy in range a tower shoots.
#pragma once

#include "combat/field/field.hpp"

namespace td {

struct Found {
    EnemySlot enemy = no_enemy;
    double nearest_squared = infinity; // If there is none in range: no enemy is nearer than this.
};

// The enemy with the least priority, or the earliest spawned of several. `best_in(group, bound)`
// gives a group's own best, and may give none if that is over the bound.
template <bool backwards = false, class Simd, class Search>
Found pick(Simd simd, EnemyIndex& index, const Circle& circle, Search best_in) {
    Found found;
    double least = infinity;
    const double outside =
        index.for_each_group<backwards>(simd, circle, [&](const EnemyIndex::Group& group) {
            Best best = best_in(group, least);
            found.nearest_squared = std::min(found.nearest_squared, best.nearest_squared);
            while (best.members != 0) {
                const EnemySlot slot = index.slots(group.number)[take_lowest(best.members)];
                found.enemy = best.priority < least ? slot : std::min(found.enemy, slot);
                least = best.priority;
            }
        });
    return {found.enemy, std::min(found.nearest_squared, outside)};
}

template <class Simd>
Found find_target(Simd simd, Field& field, const Circle& range, Targeting targeting) {
    using Group = const EnemyIndex::Group&;
    EnemyIndex& index = field.index();
    const auto by_progress = [&](Group group, double at_best, double bound, double sign) {
        if (at_best > bound) {
            return Best{};
        }
        const Points points = index.positions(simd, group.number);
        return best_of<true>(simd, points, range, bound, index.progress(group.number), sign);
    };
    switch (targeting) {
    case Targeting::first:
        return pick(simd, index, range, [&](Group group, double bound) {
            return by_progress(group, -group.progress.high, bound, -1);
        });
    case Targeting::last:
        return pick<true>(simd, index, range, [&](Group group, double bound) {
            return by_progress(group, group.progress.low, bound, 1);
        });
    case Targeting::nearest:
        return pick(simd, index, range, [&](Group group, double bound) {
            return group.gap_squared > bound
                       ? Best{}
                       : best_of<false>(simd, index.positions(simd, group.number), range, bound);
        });
    case Targeting::strongest:
    case Targeting::weakest: break;
    }
    const bool weakest = targeting == Targeting::weakest;
    return pick(simd, index, range, [&](Group group, double bound) {
        const Interval hp = index.hp_extent(simd, group.number);
        return (weakest ? hp.low : -hp.high) > bound
                   ? Best{}
                   : best_of<true, true>(simd, index.positions(simd, group.number), range, bound,
                                         index.hp(group.number), weakest ? 1 : -1);
    });
}

} // namespace td
