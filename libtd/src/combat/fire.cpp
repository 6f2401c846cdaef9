// Towers shoot, in build order.
#include "combat/enemy_damage.hpp"
#include "combat/kernels/dispatch.hpp"
#include "combat/phases.hpp"
#include "combat/targeting.hpp"

namespace td {
namespace {

template <class Kernels>
void shoot(Battle& battle, TowerSlot slot, const Quarry& target) {
    Tower& tower = battle.towers[slot];
    const TowerStats& stats = tower.stats;
    battle.towers.cooldown[slot] = tower.reload;

    Toll splashed;
    const double splash_damage = stats.damage * stats.splash_share;
    tower.kills += hit_enemy(battle, target.enemy, {stats.damage, stats.slow});
    if (stats.splash > 0) {
        const Area area{battle.route().position(target.progress), stats.splash, target.enemy};
        splashed = hit_area<Kernels>(battle, area, {splash_damage, stats.slow});
        tower.kills += splashed.kills;
    }
    tower.damage_dealt =
        held_finite(tower.damage_dealt + (stats.damage + splash_damage * splashed.hits));

    if (battle.log.on) {
        battle.log.emit(TowerFired{tower.id, tower.cell, battle.field.id_of(target.enemy),
                                   battle.route().position(target.progress), stats.damage,
                                   stats.splash, splashed.hits, tower.kind});
    }
}

template <class Kernels>
void fire_volley(Battle& battle) {
    Volley& volley = battle.volley;
    for (std::uint64_t armed = volley.aim<Kernels>(battle.field); armed != 0;) {
        const std::size_t member = take_lowest(armed);
        const Tower& tower = battle.towers[volley.tower(member)];
        const bool first = tower.targeting == Targeting::first;
        shoot<Kernels>(battle, volley.tower(member),
                       first ? volley.quarry(member) : scan_for_target(battle, tower));
    }
    volley.clear();
}

template <class Kernels>
void fire_ready_towers(Battle& battle, double step) {
    Towers& towers = battle.towers;
    TowerSlot first = 0;
    TowerSlot next = 0;
    std::uint64_t ready = 0; // Among the 64 towers from `first`.
    while (ready != 0 || next < towers.size()) {
        while (!battle.volley.full() && (ready != 0 || next < towers.size())) {
            if (ready == 0) {
                first = std::exchange(next, next + word_bits);
                ready = Kernels::reload(&towers.cooldown[first], &towers.covered[first],
                                        std::min(next, towers.size()) - first, step,
                                        battle.field.occupied.all);
            } else {
                const auto slot = static_cast<TowerSlot>(first + take_lowest(ready));
                battle.volley.add(slot, towers[slot].coverage);
            }
        }
        fire_volley<Kernels>(battle);
    }
}

} // namespace

void fire_towers(Battle& battle, double step) {
    battle.footprints.forget();
    with_kernels(
        [&battle, step]<class Kernels>(Kernels) { fire_ready_towers<Kernels>(battle, step); });
}

void strike_area(Battle& battle, Point at, double radius, double damage, Slow slow) {
    battle.killed.clear();
    battle.leaked.clear();
    battle.footprints.forget();
    const Toll toll = hit_area<PortableKernels>(battle, {at, radius}, {damage, slow});
    battle.log.emit(AreaDamaged{at, radius, damage, toll.hits});
    reward_kills(battle);
}

} // namespace td
