// Towers shoot, in build order.
#include "combat/enemy_damage.hpp"
#include "combat/kernels/dispatch.hpp"
#include "combat/phases.hpp"

namespace td {
namespace {

template <class Kernels>
void shoot(Battle& battle, TowerSlot slot) {
    Tower& tower = battle.towers[slot];
    const Quarry target = find_target<Kernels>(battle, tower);
    if (!target) {
        return;
    }
    const TowerStats& stats = tower.stats;
    battle.towers.cooldown[slot] = tower.reload;
    tower.kills += hit_enemy(battle, target.enemy, {stats.damage, stats.slow}) ? 1 : 0;

    Toll splashed;
    const double splash_damage = stats.damage * stats.splash_share;
    if (stats.splash > 0) {
        splashed = AreaBlow<Kernels>(battle, battle.route().position(target.progress), stats.splash,
                                     {splash_damage, stats.slow}, target.enemy)
                       .land();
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

} // namespace

void fire_towers(Battle& battle, double step) {
    with_kernels([&battle, step]<class Kernels>(Kernels) {
        Towers& towers = battle.towers;
        for (std::size_t first = 0; first < towers.size(); first += word_bits) {
            std::uint64_t ready = Kernels::reload(&towers.cooldown[first], &towers.covered[first],
                                                  std::min(word_bits, towers.size() - first), step,
                                                  battle.field.occupied.all);
            while (ready != 0) {
                shoot<Kernels>(battle, static_cast<TowerSlot>(first + take_lowest(ready)));
            }
        }
    });
}

void strike_area(Battle& battle, Point at, double radius, double damage, Slow slow) {
    using Strike = AreaBlow<PortableKernels>;
    battle.killed.clear();
    battle.leaked.clear();
    // Enemies may have been added since the zones were last worked out.
    std::fill_n(battle.field.occupied.lanes.begin(), battle.field.lanes().size(), ~Zones{0});
    const Toll toll = Strike(battle, at, radius, {damage, slow}, Strike::nobody).land();
    battle.log.emit(AreaDamaged{at, radius, damage, toll.hits});
    reward_kills(battle);
}

} // namespace td
