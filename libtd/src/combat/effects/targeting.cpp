#include "combat/effects/targeting.hpp"

#include "combat/effects/damage.hpp"

namespace td {

[[gnu::noinline]] Best best_taken(Search search, Order order, Best best, double bound,
                                  Points points, const double* keys, const EnemySlot* slots) {
    for (std::uint64_t left = best.members; left != 0;) {
        const std::size_t i = take_lowest(left);
        best.members &= search.takes(slots[i]) ? ~std::uint64_t{0} : ~single_bit(i);
    }
    if (best.members != 0) {
        return best;
    }
    best = {.priority = bound, .nearest_squared = 0};
    for (std::uint64_t inside = points_in(baseline::Simd{}, points, search.range); inside != 0;) {
        const std::size_t i = take_lowest(inside);
        double priority = distance_squared({points.x[i], points.y[i]}, search.range.at);
        if (order != Order::nearest) {
            priority = order == Order::least_key ? keys[i] : -keys[i];
        }
        if (priority <= best.priority && search.takes(slots[i])) {
            best.members = (priority < best.priority ? 0 : best.members) | single_bit(i);
            best.priority = priority;
        }
    }
    return best;
}

[[gnu::noinline]] EnemySlot draw_target(Battle& battle, const Tower& tower) {
    battle.looks += std::ssize(enemies_near(battle, centre(tower.cell), tower.stats.range));
    std::erase_if(battle.nearby,
                  [&](EnemySlot enemy) { return !battle.field.open_to(enemy, tower.sight); });
    return battle.nearby[battle.tally.chance.below(battle.nearby.size())];
}

EnemySlot nearest_living(Battle& battle, Point at, Sight sight) {
    const Search search{battle.field, {at, std::numeric_limits<double>::max()}, sight, true, true};
    return pick_nearest(baseline::Simd{}, battle.field.index(), search).enemy;
}

double clearance_of(Battle& battle, Point at, double range) {
    const Search search{battle.field, {at, range * range}, {}, false};
    const Found found = pick_nearest(baseline::Simd{}, battle.field.index(), search);
    return found.enemy == no_enemy ? clearance_of(battle, at, range, found.nearest_squared) : 0;
}

} // namespace td
