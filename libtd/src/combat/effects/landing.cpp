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

} // namespace

[[gnu::noinline]] void jump_on(Battle& battle, const ChainSpec& chain, Strike strike,
                               EnemySlot first, Dealt& dealt) {
    Field& field = battle.field;
    std::array<EnemySlot, 1 + most_jumps> struck{first};
    for (std::size_t count = 1; std::cmp_less_equal(count, chain.jumps) && !battle.spent();
         ++count) {
        const Point from = field.position(struck[count - 1]);
        std::pair nearest{infinity, no_enemy};
        for (const EnemySlot enemy : enemies_near(battle, from, chain.range)) {
            battle.looks += 1;
            const std::pair own{distance_squared(from, field.position(enemy)), enemy};
            if (own < nearest && field.hp[enemy] > 0 && field.open_to(enemy, strike.sight) &&
                std::ranges::count(std::span(struck).first(count), enemy) == 0) {
                nearest = own;
            }
        }
        const EnemySlot next = struck[count] = nearest.second;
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
