#include "combat/effects/attack.hpp"

namespace td {
namespace {

void land_attack(Battle& battle, EnemySlot enemy, TowerSlot tower) {
    if (battle.field.marks[enemy].disarmed) [[unlikely]] {
        battle.field.cooldown[enemy] = 0; // It stays ready.
        return;
    }
    battle.field.cooldown[enemy] = battle.book->combat.attack_interval;
    battle.towers.load[tower] += 1;
    hit_tower(battle, tower, battle.field.attack[enemy]);
    if (battle.field.marks[enemy].harasses) [[unlikely]] {
        battle.attacks.to_follow.push_back({enemy, tower});
    }
}

[[gnu::noinline]] void reach_out(Battle& battle, EnemySlot enemy) {
    const CombatSpec& rules = battle.book->combat;
    const TowerSlot tower = battle.towers.nearest(
        battle.field.position(enemy), rules.attack_range + battle.field.traits(enemy).reach);
    if (tower == no_slot) {
        battle.field.cooldown[enemy] = 0;
    } else if (has_room(battle.towers.load[tower], rules.load_limit)) {
        land_attack(battle, enemy, tower);
    }
}

void stun_and_chain(Battle& battle, EnemySlot enemy, TowerSlot tower) {
    const Field& field = battle.field;
    const EnemyTraits& traits = field.traits(enemy);
    std::vector<TowerSlot>& chained = battle.attacks.chained;
    chained.clear();

    for (Point from = field.position(enemy); tower != no_slot;) {
        const bool stunned = traits.stun > 0 && battle.towers.invulnerable[tower] == 0;
        if (stunned) {
            battle.towers.stun(tower, traits.stun);
        }
        if (stunned || field[enemy].stats.attack > 0) {
            battle.log.emit(
                BossAttacked{field[enemy].id, from, battle.towers[tower].cell, stunned});
        }
        if (std::ssize(chained) == traits.chain) {
            break;
        }
        chained.push_back(tower);
        from = centre(battle.towers[tower].cell);
        tower = battle.towers.nearest(from, traits.chain_range, [&](TowerSlot other) {
            return std::ranges::find(chained, other) == chained.end();
        });
        if (tower != no_slot) {
            hit_tower(battle, tower, field.attack[enemy]);
        }
    }
}

} // namespace

void walk_and_attack(Battle& battle, double step) {
    with_simd(battle.avx2, [&battle, step](auto simd) {
        Field& field = battle.field;
        const CombatSpec& rules = battle.book->combat;
        const auto attack = [&](EnemySlot enemy, TowerSlot tower) {
            if (tower != no_slot) {
                land_attack(battle, enemy, tower);
            } else if (field.marks[enemy].harasses && field.traits(enemy).reach > 0) {
                reach_out(battle, enemy);
            } else {
                field.cooldown[enemy] = 0; // It stays ready.
            }
        };
        NearestTowers& nearest = battle.nearest_towers;
        if (rules.conventions.enemies_attack) {
            nearest.prepare(field, battle.towers, rules.load_limit);
        }
        field.walk(simd, step, nearest.spots(),
                   [&](EnemySlot first, std::size_t count, const std::int32_t* spots) {
                       nearest.for_each_attacker(field, first, count, spots, battle.towers, rules,
                                                 attack);
                   });
    });
    for (const auto [enemy, tower] : battle.attacks.to_follow) {
        stun_and_chain(battle, enemy, tower);
    }
    battle.attacks.to_follow.clear();
}

void report_attacks(Battle& battle) {
    Attacks& attacks = battle.attacks;
    const std::span towers = std::span(attacks.hit).first(std::exchange(attacks.hit_count, 0));
    std::ranges::sort(towers);
    for (const TowerSlot slot : towers) {
        const Attacks::Taken taken = std::exchange(attacks.taken[slot], {});
        battle.log.emit(TowerHit{battle.towers[slot].id, battle.towers[slot].cell, taken.attacks,
                                 taken.damage});
    }
}

} // namespace td
