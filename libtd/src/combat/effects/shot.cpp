#include "combat/effects/shot.hpp"

#include "combat/effects/landing.hpp"
#include "combat/effects/projectile.hpp"
#include "combat/effects/targeting.hpp"

namespace td {
namespace {

struct Roll {
    double damage = 0;
    bool critical = false;
};

[[gnu::noinline]] void report_shot(Battle& battle, const Tower& tower, Roll roll, EnemySlot target,
                                   int splashed) {
    const bool flies = battle.book->traits(tower.kind).projectile.has_value();
    battle.log.emit(TowerFired{
        tower.id, tower.cell, battle.field[target].id, battle.field.position(target), roll.damage,
        flies ? 0 : tower.stats.splash, splashed, tower.kind, roll.critical});
}

[[gnu::noinline]] Roll roll_damage(Random& chance, const TowerStats& stats,
                                   const TowerTraits& traits) {
    double damage = stats.damage;
    if (stats.damage_max > damage) {
        damage += (stats.damage_max - damage) * chance.unit();
    }
    const bool critical = traits.crit_chance > 0 && chance.unit() < traits.crit_chance;
    return {held_finite(damage * (critical ? traits.crit_factor : 1)), critical};
}

template <bool standard, class Simd>
void shoot_at(Simd simd, Battle& battle, TowerSlot slot, const TowerTraits& traits,
              EnemySlot target) {
    const Tower& tower = battle.towers[slot];
    const TowerStats& stats = tower.stats;
    const Roll roll = battle.book->any_chance ? roll_damage(battle.tally.chance, stats, traits)
                                              : Roll{stats.damage};
    const Shot shot{tower.id,           tower.kind, roll.damage,     stats.splash,
                    stats.splash_share, stats.slow, tower.sight.hits};

    Dealt around;
    Dealt dealt;
    if (!standard && traits.projectile) {
        launch(battle, slot, shot, target);
    } else {
        if (!standard && (traits.beam || traits.ring)) [[unlikely]] {
            around = hit_around(battle, slot, shot, target);
        }
        dealt = land<standard>(simd, battle, shot, target,
                               [&] { return battle.field.position(target); });
        credit(battle.towers, slot, around.damage + dealt.damage, around.kills + dealt.kills);
    }
    if (battle.log.on) {
        report_shot(battle, tower, roll, target, around.splashed + dealt.splashed);
    }
}

// The one that it stays on, while that lives and is in range.
[[gnu::noinline]] EnemySlot kept_target(const Field& field, const Tower& tower) {
    const EnemySlot enemy = field.find(tower.target);
    return enemy != no_enemy && field.hp[enemy] > 0 && field.open_to(enemy, tower.sight) &&
                   within(field.position(enemy), centre(tower.cell), tower.stats.range)
               ? enemy
               : no_enemy;
}

template <bool standard, class Simd>
EnemySlot aim(Simd simd, Battle& battle, TowerSlot slot, const TowerTraits& traits) {
    Tower& tower = battle.towers[slot];
    if (!standard && tower.target != EnemyId{}) [[unlikely]] {
        if (const EnemySlot kept = kept_target(battle.field, tower); kept != no_enemy) {
            return kept;
        }
        tower.target = {};
    }
    const Circle range{battle.towers.position(slot), tower.stats.range * tower.stats.range};
    Found found = find_target(
        simd, {battle.field, range, tower.sight, !standard && battle.book->picky}, tower.targeting);
    if (found.enemy == no_enemy) {
        battle.towers.clearance[slot] =
            clearance_of(battle, range.at, tower.stats.range, found.nearest_squared);
        return no_enemy;
    }
    if (tower.targeting == Targeting::random) [[unlikely]] {
        found.enemy = draw_target(battle, tower);
    }
    if (!standard && traits.keep_target) [[unlikely]] {
        tower.target = battle.field[found.enemy].id;
    }
    return found.enemy;
}

// Its cooldown is 0. `wait` is what it would be, had it not stopped there.
template <bool standard, class Simd>
void take_turn(Simd simd, Battle& battle, TowerSlot slot, double wait) {
    const TowerTraits& traits = battle.book->traits(battle.towers[slot].kind);
    if (!standard && !traits.attacks) [[unlikely]] {
        battle.towers.clearance[slot] = infinity;
        return;
    }
    for (int shots = 1;; ++shots) {
        const EnemySlot target = aim<standard>(simd, battle, slot, traits);
        if (target == no_enemy) {
            return;
        }
        shoot_at<standard>(simd, battle, slot, traits, target);
        wait = held_finite(wait + 1 / battle.towers[slot].stats.rate);
        if (standard || !battle.book->combat.conventions.carry_reload || !is_due(wait)) {
            battle.towers.cooldown[slot] = wait;
            return;
        }
        battle.looks += 1 + static_cast<std::int64_t>(battle.enemy_count / group_size);
        if (shots == limits::repeats || battle.spent()) {
            battle.towers.cooldown[slot] = timer_margin; // At 0 it would pass for idle.
            return;
        }
    }
}

// Out of line, so that a pass in which no tower is ready sets up none of this. See land() for
// `standard`.
template <bool standard>
[[gnu::noinline]] void take_turns(Battle& battle, std::size_t first, std::uint64_t ready,
                                  const double* overdue) {
    with_simd(battle.avx2, [&battle, first, ready, overdue](auto simd) {
        for (std::uint64_t left = ready; left != 0;) {
            const std::size_t i = take_lowest(left);
            take_turn<standard>(simd, battle, static_cast<TowerSlot>(first + i),
                                overdue != nullptr ? overdue[i] : 0);
        }
    });
}

} // namespace

void shoot_enemies(Battle& battle, double step) {
    with_simd(battle.avx2, [&battle, step](auto simd) {
        Towers& towers = battle.towers;
        const double approach = battle.field.take_approach();
        const bool carry = battle.book->combat.conventions.carry_reload;
        std::array<double, word_bits> overdue;
        for (std::size_t first = 0; first < towers.size(); first += word_bits) {
            const std::size_t count = std::min(word_bits, towers.size() - first);
            double* const cooldown = &towers.cooldown[first];
            const std::uint64_t loaded =
                carry ? reload_carrying(simd, cooldown, count, step, overdue.data())
                      : count_down(simd, cooldown, count, step);
            const std::uint64_t ready =
                loaded & count_down(simd, &towers.clearance[first], count, approach);
            if (ready != 0 && battle.book->standard_combat) {
                take_turns<true>(battle, first, ready, nullptr);
            } else if (ready != 0) {
                take_turns<false>(battle, first, ready, carry ? overdue.data() : nullptr);
            }
        }
    });
}

} // namespace td
