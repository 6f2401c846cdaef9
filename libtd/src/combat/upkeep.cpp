// The phases that keep the books: clocks, recovery, and removing what is gone.
#include "combat/kernels/dispatch.hpp"
#include "combat/phases.hpp"

namespace td {

void keep_up_towers(Battle& battle, double step) {
    battle.tally.time += step;
    battle.killed.clear();
    battle.leaked.clear();

    Towers& towers = battle.towers;
    const double relief = battle.book->combat.load_recovery * step;
    with_kernels([&towers, step, relief](auto kernels) {
        kernels.recover({towers.hp.data(), towers.max_hp.data(), towers.regen.data(),
                         towers.load.data(), towers.hp.size()},
                        step, relief);
    });
    towers.run_timers(step);
}

void remove_leaked(Battle& battle) {
    if ((battle.field.occupied.all & battle.route().zone(battle.route().length())) == 0) {
        return;
    }
    battle.field.remove_leaked(battle.leaked);
    for (const Departure& enemy : battle.leaked) {
        battle.log.emit(EnemyLeaked{enemy.id, enemy.kind, enemy.rank});
    }
    battle.lose_lives(static_cast<int>(battle.leaked.size()));
}

void reward_kills(Battle& battle) {
    if (!battle.field.has_marked()) {
        return;
    }
    battle.field.remove_fallen(battle.killed);
    for (const Departure& enemy : battle.killed) {
        battle.earn(enemy.gold);
        battle.log.emit(EnemyKilled{enemy.id, enemy.kind, enemy.rank,
                                    battle.route().position(enemy.progress), enemy.gold});
    }
    battle.tally.kills += std::ssize(battle.killed);
}

void remove_fallen_towers(Battle& battle) {
    if (!std::exchange(battle.tower_fell, false)) {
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
