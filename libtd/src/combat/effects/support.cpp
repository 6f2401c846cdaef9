#include "combat/effects/support.hpp"

#include <bitset>

namespace td {
namespace {

void multiply(TowerStats& stats, const TowerFactors& by) {
    stats.damage = held_finite(stats.damage * by.damage);
    stats.damage_max = held_finite(stats.damage_max * by.damage);
    stats.rate = held_finite(stats.rate * by.rate);
    stats.range = held_finite(stats.range * by.range);
}

void add_auras(const Battle& battle, Tower& tower) {
    const RuleBook& book = *battle.book;
    std::bitset<limits::kinds> in_reach;
    battle.towers.for_each_around(
        centre(tower.cell), book.widest_aura, [&](TowerSlot slot, Point at) {
            const Tower& other = battle.towers[slot];
            const std::optional<TowerAura>& aura = book.traits(other.kind).aura;
            if (aura && other.cell != tower.cell && within(at, centre(tower.cell), aura->radius)) {
                in_reach.set(index(other.kind));
            }
        });
    for (std::size_t kind = 0; kind < book.towers.size(); ++kind) {
        if (in_reach.test(kind)) {
            multiply(tower.stats, book.tower_traits[kind].aura->factors);
            tower.sight.hits |= book.tower_traits[kind].aura->hits;
        }
    }
}

} // namespace

void fit(const Battle& battle, Tower& tower) {
    tower.stats = battle.formulas(tower.kind).stats(tower.levels);
    tower.sight = battle.book->traits(tower.kind).sight;
    if (battle.book->widest_aura >= 0) {
        add_auras(battle, tower);
    }
    multiply(tower.stats, tower.boost.factors);
}

void refit(Battle& battle, TowerSlot slot) {
    Tower fitted = battle.towers[slot];
    fit(battle, fitted);
    battle.towers[slot].sight = fitted.sight;
    battle.towers.set_stats(slot, fitted.stats);
}

void refit_neighbours(Battle& battle, Cell cell, TowerKind kind) {
    if (const std::optional<TowerAura>& aura = battle.book->traits(kind).aura) {
        battle.towers.for_each_around(centre(cell), aura->radius,
                                      [&](TowerSlot slot, Point /*at*/) { refit(battle, slot); });
    }
}

void boost(Battle& battle, TowerSlot slot, const BoostState& state) {
    battle.towers[slot].boost = state.seconds > 0 ? state : BoostState{};
    battle.any_boost = true;
    refit(battle, slot);
}

void run_boosts(Battle& battle, double step) {
    battle.any_boost = false;
    for (TowerSlot slot = 0; slot < battle.towers.size(); ++slot) {
        BoostState& boost = battle.towers[slot].boost;
        if (boost.seconds == 0) {
            continue;
        }
        boost.seconds -= step;
        if (is_due(boost.seconds)) {
            boost = {};
            refit(battle, slot);
        } else {
            battle.any_boost = true;
        }
    }
}

} // namespace td
