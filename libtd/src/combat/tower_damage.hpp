// One attack landing on one tower.
#pragma once

#include "combat/battle.hpp"

namespace td {

inline void hit_tower(Battle& battle, TowerSlot slot, double attack) {
    Towers& towers = battle.towers;
    const double damage = towers.invulnerable[slot] == 0 ? attack * towers.damage_taken[slot] : 0;
    towers.hp[slot] -= damage;
    if (towers.hp[slot] <= 0) [[unlikely]] {
        // A lost game keeps its fallen towers, and must still be possible to save.
        towers.hp[slot] = -held_finite(-towers.hp[slot]);
        battle.tower_fell = true;
    }
    if (battle.log.on && attack > 0) {
        AttackQueue& queue = battle.attacks;
        AttackQueue::Hits& hits = queue.hits[slot];
        queue.hit[queue.hit_count] = slot;
        queue.hit_count += hits.attacks++ == 0 ? 1 : 0;
        hits.damage += damage;
    }
}

} // namespace td
