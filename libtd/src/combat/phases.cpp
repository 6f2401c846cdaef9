// Each phase goes to the store that holds the enemies, and keeps the books.
#include "combat/phases.hpp"

#include "combat/building.hpp"
#include "combat/effects/attack.hpp"
#include "combat/effects/aura.hpp"
#include "combat/effects/children.hpp"
#include "combat/effects/guard.hpp"
#include "combat/effects/healing.hpp"
#include "combat/effects/projectile.hpp"
#include "combat/effects/shot.hpp"
#include "combat/effects/status.hpp"
#include "combat/effects/support.hpp"
#include "combat/effects/zone.hpp"
#include "combat/lanes/lanes.hpp"

namespace td {
namespace {

// Null while the enemies are in the general store.
Lanes* lanes_of(Battle& battle) {
    return battle.stores.in_lanes ? battle.stores.box.lanes.get() : nullptr;
}

// For those from battle.killed[first] on.
void pay_for_kills(Battle& battle, std::size_t first) {
    const std::span<const Departure> killed = std::span(battle.killed).subspan(first);
    battle.enemy_count -= killed.size();
    battle.tally.kills += std::ssize(killed);
    for (const Departure& enemy : killed) {
        battle.earn(enemy.gold);
        if (battle.log.on) {
            battle.log.emit(EnemyKilled{enemy.id, enemy.kind, enemy.rank, battle.place_of(enemy),
                                        enemy.gold, enemy.tower, enemy.progress, enemy.tag,
                                        enemy.path});
        }
    }
}

void fight(Battle& battle, double step) {
    if (battle.field.kinds_laid() != 0) {
        run_statuses(battle, step);
    }
    run_auras(battle, step);
    if (!battle.projectiles.empty()) {
        run_projectiles(battle, step);
    }
    if (!battle.squads.empty()) {
        run_guards(battle, step);
    }
    shoot_enemies(battle, step);
    if (!battle.zones.empty()) {
        run_zones(battle, step);
    }
}

} // namespace

void keep_up_towers(Battle& battle, double step) {
    battle.tally.time += step;
    battle.forget_changes();
    battle.looks = 0;

    with_simd(battle.avx2, [&battle, step](auto simd) {
        Towers& towers = battle.towers;
        recover(simd,
                TowerColumns{towers.hp.data(), towers.max_hp.data(), towers.regen.data(),
                             towers.load.data(), towers.hp.size()},
                step, battle.book->combat.load_recovery * step);
    });
    battle.towers.run_timers(step);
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
    std::int64_t lives = 0;
    for (const Departure& enemy : battle.leaked) {
        lives += enemy.lives;
        battle.log.emit(
            EnemyLeaked{enemy.id, enemy.kind, enemy.rank, enemy.path, enemy.lives, enemy.tag});
    }
    battle.lose_lives(lives);
}

void fire_towers(Battle& battle, double step) {
    if (Lanes* lanes = lanes_of(battle)) {
        fire_towers(battle, *lanes, step);
    } else {
        fight(battle, step);
    }
    if (battle.any_boost) {
        run_boosts(battle, step);
    }
}

void reward_kills(Battle& battle) {
    if (Lanes* lanes = lanes_of(battle); lanes != nullptr && lanes->crowd.any_fallen()) {
        lanes->crowd.remove_fallen(battle.killed);
        pay_for_kills(battle, 0);
    }
    if (battle.field.any_pushed()) {
        battle.field.finish_pushes();
    }
    while (battle.field.any_leaving()) { // A generation at a time.
        const std::size_t first = battle.killed.size();
        if (battle.book->any_children && battle.bears_children) {
            note_parents(battle);
        }
        battle.field.remove_leaving(battle.killed);
        pay_for_kills(battle, first);
        bear_children(battle);
    }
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
        take_down(battle, slot);
    }
    battle.field.reroute();
}

void strike_area(Battle& battle, Point at, double radius, double damage, Slow slow) {
    battle.forget_changes();
    if (slows(slow)) {
        leave_lanes(battle);
    }
    Lanes* const lanes = lanes_of(battle);
    const int hits = lanes != nullptr ? strike_area(*lanes, at, radius, damage)
                                      : hit_area(battle, at, radius, {damage, slow}).enemies;
    battle.log.emit(AreaDamaged{at, radius, damage, hits});
    reward_kills(battle);
}

void strike_enemy(Battle& battle, EnemyId enemy, const Payload& payload) {
    battle.forget_changes();
    leave_lanes(battle);
    hit(battle, battle.field.find(enemy), strike_of(payload));
    reward_kills(battle);
}

void remove_enemy(Battle& battle, EnemyId enemy) {
    battle.forget_changes();
    leave_lanes(battle);
    battle.field.mark_leaving({battle.field.find(enemy)});
    battle.field.remove_leaving(battle.removed);
    --battle.enemy_count;
    const Departure& gone = battle.removed.front();
    battle.log.emit(EnemyRemoved{gone.id, gone.kind, gone.at, gone.tag});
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
