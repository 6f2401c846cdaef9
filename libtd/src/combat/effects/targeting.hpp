// Which enemy in range a tower shoots.
#pragma once

#include "combat/battle.hpp"

namespace td {

struct Found {
    EnemySlot enemy = no_enemy;
    double nearest_squared = infinity; // If there is none in range: no enemy is nearer than this.
};

// One search of the field.
struct Search {
    Field& field;
    Circle range;
    Sight sight;
    bool picky;               // Otherwise every enemy will do.
    bool living_only = false; // Even where towers overkill.

    [[nodiscard]] bool takes(EnemySlot enemy) const {
        return field.open_to(enemy, sight) && (!living_only || field.hp[enemy] > 0);
    }

    // Visits the groups that may hold one that it takes. Returns a squared distance within which no
    // enemy of the others is.
    template <bool backwards = false, class Simd, class Visit>
    double for_each_group(Simd simd, EnemyIndex& index, Visit visit) const {
        double passed_over = infinity;
        const double outside =
            index.for_each_group<backwards>(simd, range, [&](const EnemyIndex::Group& group) {
                if (picky && (index.shared_traits(group.number) & ~sight.hits) != 0) {
                    passed_over = 0;
                } else {
                    visit(group);
                }
            });
        return std::min(outside, passed_over);
    }
};

// `best`, without those that the search does not take. If that leaves none, the best of the rest.
Best best_taken(Search search, Order order, Best best, double bound, Points points,
                const double* keys, const EnemySlot* slots);
// Any in range that it takes. There must be one.
EnemySlot draw_target(Battle& battle, const Tower& tower);
// However far; or no_enemy.
EnemySlot nearest_living(Battle& battle, Point at, Sight sight);

// How far enemies can walk before one may be within `range`, less what rounding may hide.
inline double clearance_of(const Battle& battle, Point at, double range, double nearest_squared) {
    for (const PathSpec& path : battle.book->board.paths()) {
        nearest_squared = std::min(nearest_squared, distance_squared(at, path.points.front()));
    }
    return std::sqrt(nearest_squared) - range - 1e-6;
}
// The same, with a search of its own.
double clearance_of(Battle& battle, Point at, double range);

// The enemy with the least priority so far, or the earliest spawned of several.
template <Order order>
struct Choice {
    const Search& search;
    // If set, a tie goes by this first: `length - progress` can round two enemies into one.
    const double* progress = nullptr;
    Found found{};
    double least = infinity;

    template <class Simd>
    void consider(Simd simd, const Points& points, const double* keys, const EnemySlot* slots) {
        Best best = best_of<order>(simd, points, search.range, least, keys);
        if (search.picky && best.members != 0) {
            best = best_taken(search, order, best, least, points, keys, slots);
        }
        found.nearest_squared = std::min(found.nearest_squared, best.nearest_squared);
        while (best.members != 0) {
            const EnemySlot slot = slots[take_lowest(best.members)];
            found.enemy = best.priority < least ? slot : tie(found.enemy, slot);
            least = best.priority;
        }
    }

    [[nodiscard]] EnemySlot tie(EnemySlot a, EnemySlot b) const {
        if (progress == nullptr || progress[a] == progress[b]) {
            return std::min(a, b);
        }
        return (progress[a] > progress[b]) == (order == Order::greatest_key) ? a : b;
    }
};

// The index has its groups about in this order already.
template <Order order, class Simd>
Found pick_by_progress(Simd simd, EnemyIndex& index, const Search& search) {
    constexpr bool last = order == Order::least_key;
    Choice<order> choice{search, search.field.on_legs() ? search.field.progress.data() : nullptr};
    const double outside =
        search.for_each_group<last>(simd, index, [&](const EnemyIndex::Group& group) {
            if ((last ? group.progress.low : -group.progress.high) <= choice.least) {
                choice.consider(simd, index.positions(simd, group.number),
                                index.progress(group.number), index.slots(group.number));
            }
        });
    return {choice.found.enemy, std::min(choice.found.nearest_squared, outside)};
}

// Searches the groups in the order of `at_best(group)`, until none can hold a better enemy.
template <Order order, class Simd, class Bound>
Found pick_best_first(Simd simd, EnemyIndex& index, const Search& search, Bound at_best) {
    Choice<order> choice{search};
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
            choice.consider(simd, index.positions(simd, group), index.hp(group),
                            index.slots(group));
        }
        waiting = 0;
    };
    const double outside = search.for_each_group(simd, index, [&](const EnemyIndex::Group& group) {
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
Found pick_by_hp(Simd simd, EnemyIndex& index, const Search& search) {
    Found found = pick_best_first<order>(simd, index, search, [&](const EnemyIndex::Group& group) {
        const Interval hp = index.hp_extent(simd, group.number);
        return order == Order::least_key ? hp.low : -hp.high;
    });
    if (found.enemy == no_enemy && found.nearest_squared <= search.range.radius_squared &&
        search.field.any_leaving()) {
        // Any in range that it takes have fallen in this pass.
        search.field.for_each_in(simd, search.range, [&](EnemySlot slot) {
            found.enemy = search.takes(slot) ? std::min(found.enemy, slot) : found.enemy;
        });
    }
    return found;
}

template <class Simd>
Found pick_nearest(Simd simd, EnemyIndex& index, const Search& search) {
    return pick_best_first<Order::nearest>(
        simd, index, search, [](const EnemyIndex::Group& group) { return group.gap_squared; });
}

// For `random`, it only tells whether there is any.
template <class Simd>
Found find_target(Simd simd, const Search& search, Targeting targeting) {
    EnemyIndex& index = search.field.index();
    switch (targeting) {
    case Targeting::random:
    case Targeting::first: return pick_by_progress<Order::greatest_key>(simd, index, search);
    case Targeting::last: return pick_by_progress<Order::least_key>(simd, index, search);
    case Targeting::strongest: return pick_by_hp<Order::greatest_key>(simd, index, search);
    case Targeting::weakest: return pick_by_hp<Order::least_key>(simd, index, search);
    case Targeting::nearest: break;
    }
    return pick_nearest(simd, index, search);
}

} // namespace td
