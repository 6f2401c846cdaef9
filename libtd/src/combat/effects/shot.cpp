#include "combat/effects/shot.hpp"

#include "combat/effects/damage.hpp"
#include "combat/effects/targeting.hpp"

namespace td {
namespace {

template <class Simd>
void shoot_at(Simd simd, Battle& battle, TowerSlot slot, EnemySlot target) {
    Towers& towers = battle.towers;
    Tower& tower = towers[slot];
    const TowerStats& stats = tower.stats;
    const Point at = battle.field.position(target);
    const double splash_damage = stats.damage * stats.splash_share;

    Hits splashed;
    if (stats.splash > 0) {
        splashed = hit_area(simd, battle, at, stats.splash, {splash_damage, stats.slow}, target);
    }
    tower.kills += splashed.kills + (hit(battle, target, {stats.damage, stats.slow}) ? 1 : 0);

    towers.cooldown[slot] = held_finite(1 / stats.rate);
    towers.damage_dealt[slot] =
        held_finite(towers.damage_dealt[slot] + (stats.damage + splash_damage * splashed.enemies));
    battle.log.emit(TowerFired{tower.id, tower.cell, battle.field[target].id, at, stats.damage,
                               stats.splash, splashed.enemies, tower.kind});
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
            const double nearest = std::min(std::sqrt(target.nearest_squared), 1e6);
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
