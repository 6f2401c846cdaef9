#include "combat/effects/shot.hpp"

#include "combat/effects/damage.hpp"
#include "combat/effects/targeting.hpp"

namespace td {
namespace {

[[gnu::noinline]] void report_shot(Battle& battle, const Tower& tower, EnemySlot target,
                                   int splashed) {
    battle.log.emit(TowerFired{tower.id, tower.cell, battle.field[target].id,
                               battle.field.position(target), tower.stats.damage,
                               tower.stats.splash, splashed, tower.kind});
}

template <class Simd>
void shoot_at(Simd simd, Battle& battle, TowerSlot slot, EnemySlot target) {
    Towers& towers = battle.towers;
    Tower& tower = towers[slot];
    const TowerStats& stats = tower.stats;
    const double splash_damage = stats.damage * stats.splash_share;

    Payload payload(splash_damage, stats.slow);
    Hits splashed;
    if (stats.splash > 0) {
        splashed =
            hit_area(simd, battle, battle.field.position(target), stats.splash, payload, target);
    }
    payload.damage = stats.damage;
    tower.kills += splashed.kills + (hit(battle, target, payload) ? 1 : 0);

    towers.cooldown[slot] = held_finite(1 / stats.rate);
    towers.damage_dealt[slot] =
        held_finite(towers.damage_dealt[slot] + (stats.damage + splash_damage * splashed.enemies));
    if (battle.log.on) {
        report_shot(battle, tower, target, splashed.enemies);
    }
}

// Out of line, so that a pass in which no tower is ready sets up none of this.
[[gnu::noinline]] void take_turns(Battle& battle, std::size_t first, std::uint64_t ready) {
    with_simd(battle.avx2, [&battle, first, ready](auto simd) {
        for (std::uint64_t left = ready; left != 0;) {
            const auto slot = static_cast<TowerSlot>(first + take_lowest(left));
            const Tower& tower = battle.towers[slot];
            const Circle range{battle.towers.position(slot), tower.stats.range * tower.stats.range};
            const Found target = find_target(simd, battle.field, range, tower.targeting);
            if (target.enemy != no_enemy) {
                shoot_at(simd, battle, slot, target.enemy);
                continue;
            }
            // It sleeps until an enemy can have come into range, less what rounding may hide.
            const double nearest = std::sqrt(std::min(
                target.nearest_squared, distance_squared(range.at, battle.route().position(0))));
            battle.towers.clearance[slot] = nearest - tower.stats.range - 1e-6;
        }
    });
}

} // namespace

void shoot_enemies(Battle& battle, double step) {
    with_simd(battle.avx2, [&battle, step](auto simd) {
        Towers& towers = battle.towers;
        const double approach = battle.field.take_approach();
        for (std::size_t first = 0; first < towers.size(); first += word_bits) {
            const std::size_t count = std::min(word_bits, towers.size() - first);
            const std::uint64_t ready = count_down(simd, &towers.cooldown[first], count, step) &
                                        count_down(simd, &towers.clearance[first], count, approach);
            if (ready != 0) {
                take_turns(battle, first, ready);
            }
        }
    });
}

} // namespace td
