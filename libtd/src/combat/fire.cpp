// Towers shoot, in build order.
#include "combat/enemy_damage.hpp"
#include "combat/kernels/dispatch.hpp"
#include "combat/phases.hpp"
#include "combat/targeting.hpp"

namespace td {
namespace {

[[gnu::noinline]] void report_shot(Battle& battle, TowerSlot slot, Quarry target, int splashed) {
    const Tower& tower = battle.towers[slot];
    battle.log.emit(TowerFired{tower.id, tower.cell, battle.field.id_of(target.enemy),
                               battle.route().position(target.progress), tower.stats.damage,
                               tower.stats.splash, splashed, tower.kind});
}

// The part of a shot that lands on loose enemies.
[[gnu::noinline]] Toll shoot_loose(Battle& battle, TowerSlot slot, Quarry target) {
    const TowerStats& stats = battle.towers[slot].stats;
    Toll toll;
    if (stats.splash > 0) {
        const Area area{battle.route().position(target.progress), stats.splash, target.enemy};
        hit_loose_in(battle, area, {stats.damage * stats.splash_share, stats.slow}, toll);
    }
    if (target.enemy.lane == EnemyRef::loose) {
        toll.kills += hit_loose(battle, target.enemy.position, {stats.damage, stats.slow});
    }
    return toll;
}

// One tower's shot. The footprint is empty if there is no splash, or no lane.
template <class Kernels>
void shoot(Battle& battle, TowerSlot slot, Quarry target, const Footprint& footprint) {
    Field& field = battle.field;
    Gun& gun = battle.towers.guns[slot];
    const double splash_damage = gun.damage * gun.splash_share;

    Toll toll = hit_footprint<Kernels>(field, footprint, splash_damage);
    if (!field.loose().empty()) [[unlikely]] {
        const Toll loose = shoot_loose(battle, slot, target);
        toll = {toll.hits + loose.hits, toll.kills + loose.kills};
    }
    // The target comes last, since a vector load must wait for a narrow store that it overlaps.
    if (target.enemy.lane != EnemyRef::loose) [[likely]] {
        toll.kills += hit_in_lane(field, target.enemy, gun.damage);
    }

    battle.towers.cooldown[slot] = gun.reload;
    gun.damage_dealt = held_finite(gun.damage_dealt + (gun.damage + splash_damage * toll.hits));
    if (toll.kills > 0) [[unlikely]] {
        battle.towers[slot].kills += toll.kills;
    }
    if (battle.log.on) [[unlikely]] {
        report_shot(battle, slot, target, toll.hits);
    }
}

// A tower that slows, or whose target may depend on the shots before its own.
[[gnu::noinline]] void shoot_specially(Battle& battle, TowerSlot slot, Quarry first) {
    const Tower& tower = battle.towers[slot];
    const Quarry target =
        tower.targeting == Targeting::first ? first : scan_for_target(battle, tower);
    Footprint footprint;
    if (tower.stats.splash > 0 && !battle.field.lanes().empty()) {
        const Footprints::Ticket ticket = battle.footprints.request(target, tower.stats.splash);
        battle.footprints.trace<PortableKernels>(battle.field, battle.route());
        footprint = battle.footprints[ticket];
    }
    shoot<PortableKernels>(battle, slot, target, footprint);
    if (slows(tower.stats.slow)) {
        battle.field.slow_down(target.enemy, tower.stats.slow);
        slow_footprint(battle.field, footprint, tower.stats.slow);
    }
}

// The footprints of a volley's plain splashes.
struct Splashes {
    std::uint64_t members = 0;
    std::array<Footprints::Ticket, Volley::capacity> tickets{};
};

// Out of line, and so dispatched anew: inlined, it leaves the loops around it short of registers.
[[gnu::noinline]] void trace_splashes(Battle& battle, std::span<const TowerSlot> slots,
                                      Splashes& splashes) {
    with_kernels([&battle, slots, &splashes]<class Kernels>(Kernels) {
        battle.footprints.clear();
        for (std::uint64_t left = splashes.members; left != 0;) {
            const std::size_t i = take_lowest(left);
            splashes.tickets[i] = battle.footprints.request(battle.volley.quarry(i),
                                                            battle.towers.guns[slots[i]].splash);
        }
        battle.footprints.trace<Kernels>(battle.field, battle.route());
    });
}

template <class Kernels>
void fire_volley(Battle& battle, std::span<const TowerSlot> slots) {
    const Column<Gun>& guns = battle.towers.guns;
    const std::uint64_t armed = battle.volley.aim<Kernels>(battle.field, battle.towers, slots);

    Splashes splashes;
    if (!battle.field.lanes().empty()) {
        for (std::size_t i = 0; i < slots.size(); ++i) {
            splashes.members |= std::uint64_t{guns[slots[i]].plain_splash} << i;
        }
        splashes.members &= armed;
        trace_splashes(battle, slots, splashes);
    }

    const std::uint64_t splashing = splashes.members;
    for (std::uint64_t left = armed; left != 0;) {
        const std::size_t i = take_lowest(left);
        const Quarry target = battle.volley.quarry(i);
        if ((splashing & single_bit(i)) != 0) {
            shoot<Kernels>(battle, slots[i], target, battle.footprints[splashes.tickets[i]]);
        } else if (guns[slots[i]].plain) [[likely]] {
            shoot<Kernels>(battle, slots[i], target, {});
        } else {
            shoot_specially(battle, slots[i], target);
        }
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
    with_kernels([&battle, step]<class Kernels>(Kernels) {
        std::span<const TowerSlot> ready = reload_towers<Kernels>(battle, step);
        while (!ready.empty()) {
            const std::size_t count = std::min(ready.size(), Volley::capacity);
            fire_volley<Kernels>(battle, ready.first(count));
            ready = ready.subspan(count);
        }
    });
}

void strike_area(Battle& battle, Point at, double radius, double damage, Slow slow) {
    battle.killed.clear();
    battle.leaked.clear();
    const Area area{at, radius};
    Field& field = battle.field;
    Toll toll;
    if (!field.lanes().empty()) {
        // Enemies may have been added since the zones were last worked out.
        field.occupied.lanes.fill(~Zones{0});
        field.occupied.all = ~Zones{0};
        const Footprint footprint =
            battle.footprints.of<PortableKernels>(field, battle.route(), area);
        toll = hit_footprint<PortableKernels>(field, footprint, damage);
        if (slows(slow)) {
            slow_footprint(field, footprint, slow);
        }
    }
    hit_loose_in(battle, area, {damage, slow}, toll);
    battle.log.emit(AreaDamaged{at, radius, damage, toll.hits});
    reward_kills(battle);
}

} // namespace td
