// Enemies attack towers.
#pragma once

#include "combat/battle.hpp"

namespace td {

// One attack landing on one tower.
inline void hit_tower(Battle& battle, TowerSlot slot, double attack) {
    Towers& towers = battle.towers;
    Attacks& attacks = battle.attacks;
    const double damage = towers.invulnerable[slot] == 0 ? attack * towers.damage_taken[slot] : 0;
    towers.hp[slot] -= damage;
    if (towers.hp[slot] <= 0) [[unlikely]] {
        // A lost game keeps its fallen towers, and must still be possible to save.
        towers.hp[slot] = -held_finite(-towers.hp[slot]);
        attacks.tower_fell = true;
    }
    if (battle.log.on && attack > 0) {
        Attacks::Taken& taken = attacks.taken[slot];
        attacks.hit[attacks.hit_count] = slot;
        attacks.hit_count += taken.attacks++ == 0 ? 1 : 0;
        taken.damage += damage;
    }
}

// The enemies of the general store walk, and each that is ready attacks the nearest tower.
void walk_and_attack(Battle& battle, double step);

// An event for each tower that was hit, in build order.
void report_attacks(Battle& battle);

} // namespace td
