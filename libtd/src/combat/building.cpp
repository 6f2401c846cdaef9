#include "combat/building.hpp"

#include "combat/effects/guard.hpp"
#include "combat/effects/support.hpp"

namespace td {

void add_tower(Battle& battle, const TowerState& tower) {
    Towers& towers = battle.towers;
    Attacks& attacks = battle.attacks;
    towers.add(tower, battle.formulas(tower.kind).stats(tower.levels));
    battle.field.set_open(tower.cell, false);
    battle.any_boost = battle.any_boost || tower.boost.seconds > 0;
    battle.nearest_towers.reserve(towers.size());
    if (!battle.book->standard_combat && battle.projectiles.capacity() < towers.size()) {
        battle.projectiles.reserve(
            std::min<std::size_t>(4 * towers.size() + 64, limits::projectiles));
    }
    attacks.tower_fell = attacks.tower_fell || tower.hp <= 0;
    attacks.taken.resize(towers.size());
    attacks.hit.resize(towers.size() + 1);
    attacks.chained.reserve(attacks.hit.capacity());
}

void build_tower(Battle& battle, const TowerState& tower) {
    add_tower(battle, tower);
    const TowerSlot slot = battle.towers.size() - 1;
    battle.field.reroute();
    refit(battle, slot);
    refit_neighbours(battle, tower.cell, tower.kind);
    muster(battle, slot, std::nullopt);
}

void change_kind(Battle& battle, TowerSlot slot, TowerKind kind) {
    Tower& tower = battle.towers[slot];
    const TowerKind before = std::exchange(tower.kind, kind);
    const TowerTraits& traits = battle.book->traits(kind);
    tower.target = traits.keep_target && traits.attacks ? tower.target : EnemyId{};
    refit(battle, slot);
    refit_neighbours(battle, tower.cell, before);
    refit_neighbours(battle, tower.cell, kind);
    muster(battle, slot, dismiss(battle, tower.id));
}

void take_down(Battle& battle, TowerSlot slot) {
    const Tower tower = battle.towers[slot];
    battle.towers.remove(slot);
    battle.field.set_open(tower.cell, true);
    refit_neighbours(battle, tower.cell, tower.kind);
    dismiss(battle, tower.id);
}

void pay_income(Battle& battle) {
    for (TowerSlot slot = 0; !battle.book->standard_combat && slot < battle.towers.size(); ++slot) {
        const Tower& tower = battle.towers[slot];
        if (const double gold = battle.book->traits(tower.kind).income; gold > 0) {
            battle.earn(gold);
            battle.log.emit(IncomePaid{tower.id, tower.cell, gold});
        }
    }
}

} // namespace td
