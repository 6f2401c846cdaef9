// What a shot does where it lands: its splash, its target, its chain and its zone, in that order.
#pragma once

#include "combat/effects/damage.hpp"
#include "combat/effects/zone.hpp"

namespace td {

// For a tower's statistics.
struct Dealt {
    double damage = 0;
    int kills = 0;
    int splashed = 0;
};

inline Strike strike_of(const Shot& shot, const TowerTraits& traits) {
    return {shot.damage,
            shot.slow,
            traits.payload ? &*traits.payload : nullptr,
            shot.tower,
            {shot.hits, traits.sight.only},
            traits.payload ? traits.payload->damage_type : DamageType{}};
}

void jump_on(Battle& battle, const ChainSpec& chain, Strike strike, EnemySlot first, Dealt& dealt);
// A beam or a ring: hits all in it but the target, in full.
Dealt hit_around(Battle& battle, TowerSlot slot, const Shot& shot, EnemySlot target);

// The target may be no_enemy. `place()` is only asked if it matters. `standard` promises
// RuleBook::standard_combat, and only saves the tests for what such rules cannot have.
template <bool standard = false, class Simd, class Place>
Dealt land(Simd simd, Battle& battle, const Shot& shot, EnemySlot target, Place place) {
    const TowerTraits& traits = battle.book->traits(shot.kind);
    Strike strike =
        standard ? Strike{shot.damage, shot.slow, nullptr, shot.tower} : strike_of(shot, traits);
    Dealt dealt;
    if (shot.splash > 0) {
        strike.damage = shot.damage * shot.splash_share;
        const Hits hits = hit_area<standard>(simd, battle, place(), shot.splash, strike, target);
        dealt = {strike.damage * hits.enemies, hits.kills, hits.enemies};
        strike.damage = shot.damage;
    }
    if (target != no_enemy) {
        dealt.kills += hit(battle, target, strike) ? 1 : 0;
        dealt.damage += shot.damage;
        if (!standard && traits.chain) [[unlikely]] {
            jump_on(battle, *traits.chain, strike, target, dealt);
        }
    }
    if (!standard && traits.zone) [[unlikely]] {
        leave_zone(battle, shot, place());
    }
    return dealt;
}

} // namespace td
