#include "combat/effects/landing.hpp"

namespace td {
namespace {

Hits hit_beam(Battle& battle, const Tower& tower, const BeamSpec& beam, const Strike& strike,
              EnemySlot target) {
    Field& field = battle.field;
    const Point from = centre(tower.cell);
    const Stretch line{from, direction(from, field.position(target))};
    const double length = beam.length.value_or(tower.stats.range);
    const double half = beam.width / 2;
    const std::span<const EnemySlot> near =
        enemies_near(battle, line.position(length / 2), length / 2 + half + 1e-6);
    battle.looks += std::ssize(near);
    Hits hits;
    for (const EnemySlot enemy : near) {
        const Point at = field.position(enemy);
        if (enemy != target && line.ahead(at) >= 0 && line.ahead(at) <= length &&
            std::abs(line.aside(at)) <= half && field.open_to(enemy, strike.sight)) {
            hits.add(hit(battle, enemy, strike));
        }
    }
    battle.log.emit(BeamFired{tower.id, from, line.position(length), beam.width});
    return hits;
}

// The nearest living enemy that a chain has not struck, or no_enemy.
EnemySlot next_link(Battle& battle, Point from, double range, Sight sight,
                    std::span<const EnemySlot> struck) {
    Field& field = battle.field;
    EnemyIndex& index = field.index();
    const Circle circle{from, range * range};
    std::pair nearest{infinity, no_enemy};
    with_simd(battle.avx2, [&](auto simd) {
        index.for_each_group(simd, circle, [&](const EnemyIndex::Group& group) {
            std::uint64_t inside = index.members_in(simd, group.number, circle);
            const Points points = index.positions(simd, group.number);
            battle.looks += std::popcount(inside);
            while (inside != 0) {
                const std::size_t i = take_lowest(inside);
                const EnemySlot enemy = index.slots(group.number)[i];
                const std::pair own{distance_squared(from, {points.x[i], points.y[i]}), enemy};
                if (own < nearest && field.hp[enemy] > 0 && field.open_to(enemy, sight) &&
                    std::ranges::count(struck, enemy) == 0) {
                    nearest = own;
                }
            }
        });
    });
    return nearest.second;
}

} // namespace

[[gnu::noinline]] void jump_on(Battle& battle, const ChainSpec& chain, Strike strike,
                               EnemySlot first, Dealt& dealt) {
    Field& field = battle.field;
    std::array<EnemySlot, 1 + most_jumps> struck{first};
    for (std::size_t count = 1; std::cmp_less_equal(count, chain.jumps) && !battle.spent();
         ++count) {
        const Point from = field.position(struck[count - 1]);
        const EnemySlot next = struck[count] =
            next_link(battle, from, chain.range, strike.sight, std::span(struck).first(count));
        if (next == no_enemy) {
            return;
        }
        strike.damage = held_finite(strike.damage * chain.share);
        dealt.damage += strike.damage;
        dealt.kills += hit(battle, next, strike) ? 1 : 0;
        battle.log.emit(
            ChainJumped{strike.tower, field[next].id, from, field.position(next), strike.damage});
    }
}

[[gnu::noinline]] Dealt hit_around(Battle& battle, TowerSlot slot, const Shot& shot,
                                   EnemySlot target) {
    const Tower& tower = battle.towers[slot];
    const TowerTraits& traits = battle.book->traits(tower.kind);
    const Strike strike = strike_of(shot, traits);
    Hits hits;
    if (traits.beam) {
        hits = hit_beam(battle, tower, *traits.beam, strike, target);
    } else {
        hits = hit_area(battle, centre(tower.cell), tower.stats.range, strike, target);
        battle.log.emit(
            AreaDamaged{centre(tower.cell), tower.stats.range, shot.damage, hits.enemies + 1});
    }
    return {shot.damage * hits.enemies, hits.kills, hits.enemies};
}

} // namespace td
