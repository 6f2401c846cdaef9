// Which enemy in range a tower shoots.
#pragma once

#include "combat/field/field.hpp"

namespace td {

struct Found {
    EnemySlot enemy = no_enemy;
    double nearest_squared = infinity; // If there is none in range: no enemy is nearer than this.
};

// The enemy with the least priority so far, or the earliest spawned of several.
struct Choice {
    Found found;
    double least = infinity;

    void consider(Best best, const EnemySlot* slots) {
        found.nearest_squared = std::min(found.nearest_squared, best.nearest_squared);
        while (best.members != 0) {
            const EnemySlot slot = slots[take_lowest(best.members)];
            found.enemy = best.priority < least ? slot : std::min(found.enemy, slot);
            least = best.priority;
        }
    }
};

// The index has its groups about in this order already.
template <Order order, class Simd>
Found pick_by_progress(Simd simd, EnemyIndex& index, const Circle& range) {
    constexpr bool last = order == Order::least_key;
    Choice choice;
    const double outside =
        index.for_each_group<last>(simd, range, [&](const EnemyIndex::Group& group) {
            if ((last ? group.progress.low : -group.progress.high) <= choice.least) {
                const Points points = index.positions(simd, group.number);
                choice.consider(
                    best_of<order>(simd, points, range, choice.least, index.progress(group.number)),
                    index.slots(group.number));
            }
        });
    return {choice.found.enemy, std::min(choice.found.nearest_squared, outside)};
}

// Searches the groups in the order of `at_best(group)`, until none can hold a better enemy.
template <Order order, class Simd, class Bound>
Found pick_best_first(Simd simd, EnemyIndex& index, const Circle& range, Bound at_best) {
    Choice choice;
    std::array<double, 32> bounds;
    std::array<std::size_t, 32> groups;
    std::size_t waiting = 0;
    const auto search_waiting = [&] {
        while (waiting > 0) {
            std::size_t next = 0;
            for (std::size_t i = 1; i < waiting; ++i) {
                next = choose(bounds[i] < bounds[next], i, next);
            }
            if (bounds[next] > choice.least) {
                break;
            }
            const std::size_t group = groups[next];
            bounds[next] = bounds[--waiting];
            groups[next] = groups[waiting];
            const Points points = index.positions(simd, group);
            choice.consider(best_of<order>(simd, points, range, choice.least, index.hp(group)),
                            index.slots(group));
        }
        waiting = 0;
    };
    const double outside = index.for_each_group(simd, range, [&](const EnemyIndex::Group& group) {
        bounds[waiting] = at_best(group);
        groups[waiting] = group.number;
        if (++waiting == groups.size()) {
            search_waiting();
        }
    });
    search_waiting();
    return {choice.found.enemy, std::min(choice.found.nearest_squared, outside)};
}

template <Order order, class Simd>
Found pick_by_hp(Simd simd, Field& field, const Circle& range) {
    EnemyIndex& index = field.index();
    Found found = pick_best_first<order>(simd, index, range, [&](const EnemyIndex::Group& group) {
        const Interval hp = index.hp_extent(simd, group.number);
        return order == Order::least_key ? hp.low : -hp.high;
    });
    if (found.enemy == no_enemy && found.nearest_squared <= range.radius_squared) {
        // All in range have fallen in this pass.
        field.for_each_in(simd, range,
                          [&](EnemySlot slot) { found.enemy = std::min(found.enemy, slot); });
    }
    return found;
}

template <class Simd>
Found find_target(Simd simd, Field& field, const Circle& range, Targeting targeting) {
    EnemyIndex& index = field.index();
    switch (targeting) {
    case Targeting::first: return pick_by_progress<Order::greatest_key>(simd, index, range);
    case Targeting::last: return pick_by_progress<Order::least_key>(simd, index, range);
    case Targeting::strongest: return pick_by_hp<Order::greatest_key>(simd, field, range);
    case Targeting::weakest: return pick_by_hp<Order::least_key>(simd, field, range);
    case Targeting::nearest: break;
    }
    return pick_best_first<Order::nearest>(
        simd, index, range, [](const EnemyIndex::Group& group) { return group.gap_squared; });
}

} // namespace td
