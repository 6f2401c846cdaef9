// Towers shoot, in build order.
#include "combat/lanes/lanes.hpp"

namespace td {
namespace {

// Returns how many it kills.
template <class Simd>
int hit_footprint(Simd simd, Crowd& crowd, const Footprint& footprint, double damage) {
    int kills = 0;
    for (const Patch& patch : footprint.patches) {
        for (std::uint64_t fallen = subtract(simd, patch, damage); fallen != 0; ++kills) {
            crowd.mark_fallen(crowd.owner_of(patch.hp + take_lowest(fallen)));
        }
    }
    return kills;
}

[[gnu::noinline]] void report_shot(Battle& battle, const Crowd& crowd, TowerSlot slot, Aim target,
                                   int splashed) {
    const Tower& tower = battle.towers[slot];
    battle.log.emit(TowerFired{tower.id, tower.cell, crowd.id_of(target.enemy),
                               battle.route().position(target.progress), tower.stats.damage,
                               tower.stats.splash, splashed, tower.kind});
}

// One tower's shot. The footprint is empty if there is no splash.
template <class Simd>
void shoot(Simd simd, Battle& battle, Lanes& lanes, TowerSlot slot, Aim target,
           const Footprint& footprint) {
    const Gun& gun = lanes.guns[slot];
    int kills = hit_footprint(simd, lanes.crowd, footprint, gun.splash_damage);
    // The target comes last, since a vector load must wait for a narrow store that it overlaps.
    double& hp = lanes.crowd.lanes()[target.enemy.lane].hp[target.enemy.position];
    hp -= gun.damage;
    if (hp <= 0) [[unlikely]] {
        lanes.crowd.mark_fallen(target.enemy);
        ++kills;
    }

    battle.towers.cooldown[slot] = gun.reload;
    double& dealt = battle.towers.damage_dealt[slot];
    dealt = held_finite(dealt + (gun.damage + gun.splash_damage * footprint.enemies));
    if (kills > 0) [[unlikely]] {
        battle.towers[slot].kills += kills;
        lanes.crowd.name_killer(kills, battle.towers[slot].id);
    }
    if (battle.log.on) [[unlikely]] {
        report_shot(battle, lanes.crowd, slot, target, footprint.enemies);
    }
}

// The footprints of a volley's splashes.
struct Splashes {
    std::uint64_t members = 0;
    std::array<Footprints::Ticket, Volley::capacity> tickets{};
};

// Out of line, and so dispatched anew: inlined, it leaves the loops around it short of registers.
[[gnu::noinline]] void trace_splashes(bool avx2, Lanes& lanes, std::span<const TowerSlot> slots,
                                      Splashes& splashes) {
    with_simd(avx2, [&lanes, slots, &splashes](auto simd) {
        lanes.footprints.clear();
        for (std::uint64_t left = splashes.members; left != 0;) {
            const std::size_t i = take_lowest(left);
            splashes.tickets[i] =
                lanes.footprints.request(lanes.volley.target(i), lanes.guns[slots[i]].splash);
        }
        lanes.footprints.trace(simd, lanes.crowd, *lanes.route);
    });
}

template <class Simd>
void fire_volley(Simd simd, Battle& battle, Lanes& lanes, std::span<const TowerSlot> slots) {
    const std::uint64_t armed = lanes.volley.aim(simd, lanes.crowd, lanes.guns, slots);

    Splashes splashes;
    for (std::size_t i = 0; i < slots.size(); ++i) {
        splashes.members |= std::uint64_t{lanes.guns[slots[i]].splashes} << i;
    }
    splashes.members &= armed;
    const std::uint64_t splashing = splashes.members;
    if (splashing != 0) {
        trace_splashes(battle.avx2, lanes, slots, splashes);
    }

    for (std::uint64_t left = armed; left != 0;) {
        const std::size_t i = take_lowest(left);
        const Aim target = lanes.volley.target(i);
        if ((splashing & single_bit(i)) != 0) {
            shoot(simd, battle, lanes, slots[i], target, lanes.footprints[splashes.tickets[i]]);
        } else {
            shoot(simd, battle, lanes, slots[i], target, {});
        }
    }
}

// Runs the cooldowns, and lists the towers that are ready and may have an enemy in range.
template <class Simd>
std::span<const TowerSlot> reload_towers(Simd simd, Towers& towers, Lanes& lanes, double step) {
    TowerSlot* const list = lanes.ready_towers.data();
    TowerSlot* end = list;
    for (std::size_t first = 0; first < towers.size(); first += word_bits) {
        std::uint64_t ready =
            reload(simd, &towers.cooldown[first], lanes.guns.covered() + first,
                   std::min(word_bits, towers.size() - first), step, lanes.crowd.occupied.all);
        while (ready != 0) {
            *end++ = static_cast<TowerSlot>(first + take_lowest(ready));
        }
    }
    return {list, end};
}

} // namespace

void fire_towers(Battle& battle, Lanes& lanes, double step) {
    with_simd(battle.avx2, [&battle, &lanes, step](auto simd) {
        std::span<const TowerSlot> ready = reload_towers(simd, battle.towers, lanes, step);
        while (!ready.empty()) {
            const std::size_t count = std::min(ready.size(), Volley::capacity);
            fire_volley(simd, battle, lanes, ready.first(count));
            ready = ready.subspan(count);
        }
    });
}

int strike_area(Lanes& lanes, Point at, double radius, double damage) {
    // Enemies may have been added since the zones were last worked out.
    lanes.crowd.occupied.lanes.fill(~Zones{0});
    lanes.crowd.occupied.all = ~Zones{0};
    const baseline::Simd simd;
    const Footprint footprint = lanes.footprints.of(simd, lanes.crowd, *lanes.route, {at, radius});
    hit_footprint(simd, lanes.crowd, footprint, damage);
    return footprint.enemies;
}

} // namespace td
