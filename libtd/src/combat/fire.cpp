// Towers shoot, in build order.
#include "combat/enemy_damage.hpp"
#include "combat/kernels/dispatch.hpp"
#include "combat/phases.hpp"
#include "combat/targeting.hpp"

namespace td {
namespace {

template <class Kernels>
Toll splash(Battle& battle, const Quarry& target, double radius, const Blow& blow) {
    Field& field = battle.field;
    Toll toll;
    if (!field.lanes().empty()) {
        toll = hit_footprint<Kernels>(
            field, battle.footprints.around<Kernels>(field, battle.route(), target, radius), blow);
    }
    if (!field.loose().empty()) {
        hit_loose_in(battle, {battle.route().position(target.progress), radius, target.enemy}, blow,
                     toll);
    }
    return toll;
}

template <class Kernels>
void shoot(Battle& battle, TowerSlot slot, const Quarry& first_in_range) {
    Tower& tower = battle.towers[slot];
    const TowerStats& stats = tower.stats;
    const Quarry target =
        tower.targeting == Targeting::first ? first_in_range : scan_for_target(battle, tower);
    battle.towers.cooldown[slot] = tower.reload;

    Toll splashed;
    double dealt = stats.damage;
    if (stats.splash > 0) {
        const Blow blow{stats.damage * stats.splash_share, stats.slow};
        splashed = splash<Kernels>(battle, target, stats.splash, blow);
        tower.kills += splashed.kills;
        dealt += blow.damage * splashed.hits;
    }
    // Last, since a vector load must wait for a narrow store that it overlaps.
    tower.kills += hit_enemy(battle, target.enemy, {stats.damage, stats.slow});
    tower.damage_dealt = held_finite(tower.damage_dealt + dealt);

    if (battle.log.on) {
        battle.log.emit(TowerFired{tower.id, tower.cell, battle.field.id_of(target.enemy),
                                   battle.route().position(target.progress), stats.damage,
                                   stats.splash, splashed.hits, tower.kind});
    }
}

// Runs the cooldowns, and lists the towers that are ready and may have an enemy in range.
template <class Kernels>
std::span<const TowerSlot> reload_towers(Battle& battle, double step) {
    Towers& towers = battle.towers;
    TowerSlot* const list = battle.ready_towers.data();
    TowerSlot* end = list;
    for (std::size_t first = 0; first < towers.size(); first += word_bits) {
        std::uint64_t ready = Kernels::reload(&towers.cooldown[first], &towers.covered[first],
                                              std::min(word_bits, towers.size() - first), step,
                                              battle.field.occupied.all);
        while (ready != 0) {
            *end++ = static_cast<TowerSlot>(first + take_lowest(ready));
        }
    }
    return {list, end};
}

} // namespace

void fire_towers(Battle& battle, double step) {
    battle.footprints.forget();
    with_kernels([&battle, step]<class Kernels>(Kernels) {
        for (std::span<const TowerSlot> ready = reload_towers<Kernels>(battle, step);
             !ready.empty();) {
            const std::span<const TowerSlot> batch =
                ready.first(std::min(ready.size(), Volley::capacity));
            for (std::uint64_t armed =
                     battle.volley.aim<Kernels>(battle.field, battle.towers, batch);
                 armed != 0;) {
                const std::size_t member = take_lowest(armed);
                shoot<Kernels>(battle, batch[member], battle.volley.quarry(member));
            }
            ready = ready.subspan(batch.size());
        }
    });
}

void strike_area(Battle& battle, Point at, double radius, double damage, Slow slow) {
    battle.killed.clear();
    battle.leaked.clear();
    battle.footprints.forget();
    const Area area{at, radius};
    const Blow blow{damage, slow};
    Field& field = battle.field;
    // Enemies may have been added since the zones were last worked out.
    field.occupied.lanes.fill(~Zones{0});
    field.occupied.all = ~Zones{0};
    Toll toll = hit_footprint<PortableKernels>(
        field, battle.footprints.of<PortableKernels>(field, battle.route(), area), blow);
    hit_loose_in(battle, area, blow, toll);
    battle.log.emit(AreaDamaged{at, radius, damage, toll.hits});
    reward_kills(battle);
}

} // namespace td
