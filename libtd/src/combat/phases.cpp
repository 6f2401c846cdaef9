// Each phase goes to the store that holds the enemies, and keeps the books.
#include "combat/phases.hpp"

#include "combat/effects/attack.hpp"
#include "combat/effects/damage.hpp"
#include "combat/effects/healing.hpp"
#include "combat/effects/shot.hpp"
#include "combat/lanes/lanes.hpp"

namespace td {
namespace {

// Null while the enemies are in the general store.
Lanes* lanes_of(Battle& battle) {
    return battle.stores.in_lanes ? battle.stores.box.lanes.get() : nullptr;
}

} // namespace

void keep_up_towers(Battle& battle, double step) {
    battle.tally.time += step;
    battle.killed.clear();
    battle.leaked.clear();

    Towers& towers = battle.towers;
    const double relief = battle.book->combat.load_recovery * step;
    with_simd(battle.avx2, [&towers, step, relief](auto simd) {
        recover(simd,
                TowerColumns{towers.hp.data(), towers.max_hp.data(), towers.regen.data(),
                             towers.load.data(), towers.hp.size()},
                step, relief);
    });
    towers.run_timers(step);
}

void move_and_attack(Battle& battle, double step) {
    --battle.stores.wait;
    choose_store(battle);
    if (Lanes* lanes = lanes_of(battle)) {
        move_and_attack(battle, *lanes, step);
    } else if (battle.enemy_count > 0) {
        walk_and_attack(battle, step);
        heal_enemies(battle.field, step);
    }
    if (battle.attacks.hit_count > 0) {
        report_attacks(battle);
    }
}

void remove_leaked(Battle& battle) {
    if (Lanes* lanes = lanes_of(battle)) {
        lanes->crowd.remove_leaked(battle.leaked);
    } else if (battle.field.any_leaving()) {
        battle.field.remove_leaving(battle.leaked);
    }
    if (battle.leaked.empty()) {
        return;
    }
    battle.enemy_count -= battle.leaked.size();
    for (const Departure& enemy : battle.leaked) {
        battle.log.emit(EnemyLeaked{enemy.id, enemy.kind, enemy.rank});
    }
    battle.lose_lives(static_cast<int>(battle.leaked.size()));
}

void fire_towers(Battle& battle, double step) {
    if (Lanes* lanes = lanes_of(battle)) {
        fire_towers(battle, *lanes, step);
    } else {
        shoot_enemies(battle, step);
    }
}

void reward_kills(Battle& battle) {
    if (Lanes* lanes = lanes_of(battle); lanes != nullptr && lanes->crowd.any_fallen()) {
        lanes->crowd.remove_fallen(battle.killed);
    } else if (battle.field.any_leaving()) {
        battle.field.remove_leaving(battle.killed);
    } else {
        return;
    }
    battle.enemy_count -= battle.killed.size();
    for (const Departure& enemy : battle.killed) {
        battle.earn(enemy.gold);
        battle.log.emit(EnemyKilled{enemy.id, enemy.kind, enemy.rank,
                                    battle.route().position(enemy.progress), enemy.gold});
    }
    battle.tally.kills += std::ssize(battle.killed);
}

void remove_fallen_towers(Battle& battle) {
    if (!std::exchange(battle.attacks.tower_fell, false)) {
        return;
    }
    Towers& towers = battle.towers;
    for (TowerSlot slot = 0; slot < towers.size();) {
        if (towers.hp[slot] > 0) {
            ++slot;
            continue;
        }
        battle.log.emit(TowerDestroyed{towers[slot].id, towers[slot].kind, towers[slot].cell});
        towers.remove(slot);
    }
}

void strike_area(Battle& battle, Point at, double radius, const Payload& payload) {
    battle.killed.clear();
    battle.leaked.clear();
    if (!payload.only_damages()) {
        leave_lanes(battle);
    }
    Lanes* const lanes = lanes_of(battle);
    const int hits = lanes != nullptr
                         ? strike_area(*lanes, at, radius, payload.damage)
                         : hit_area(baseline::Simd{}, battle, at, radius, payload).enemies;
    battle.log.emit(AreaDamaged{at, radius, payload.damage, hits});
    reward_kills(battle);
}

void repair_area(Battle& battle, Point at, double radius, double share) {
    Towers& towers = battle.towers;
    for (TowerSlot slot = 0; slot < towers.size(); ++slot) {
        const Tower& tower = towers[slot];
        if (!within(centre(tower.cell), at, radius)) {
            continue;
        }
        const double before = towers.hp[slot];
        towers.hp[slot] = std::min(tower.stats.max_hp, before + tower.stats.max_hp * share);
        if (std::exchange(towers.stunned[slot], 0) > 0) {
            towers.cooldown[slot] = 0;
        }
        battle.log.emit(TowerHealed{tower.id, tower.kind, tower.cell, towers.hp[slot] - before});
    }
}

} // namespace td
