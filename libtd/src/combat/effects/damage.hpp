// Whatever hurts an enemy hands a strike to hit().
#pragma once

#include "combat/battle.hpp"

namespace td {

// All that a strike can do, through all that an enemy can have against it. It takes a copy,
// so that the caller's can stay in registers.
void hit_in_full(Battle& battle, EnemySlot enemy, Strike strike);

// Returns whether this is the hit that takes the enemy's HP to 0 or below.
inline bool hit(Battle& battle, EnemySlot enemy, const Strike& strike) {
    Field& field = battle.field;
    const double before = field.hp[enemy];
    if (field.marks[enemy].defended || strike.rest != nullptr) [[unlikely]] {
        hit_in_full(battle, enemy, strike);
    } else {
        field.set_hp(enemy, before - strike.damage);
        if (slows(strike.slow)) {
            field.slow(enemy, strike.slow);
        }
    }
    const double after = field.hp[enemy];
    if (after > 0 || before <= 0) [[likely]] {
        return false;
    }
    field.mark_leaving({enemy, strike.type, strike.tower, strike.sight, held_finite(-after)});
    return true;
}

// A status's damage to a living enemy, which passes armour. Returns whether it kills.
bool wear_down(Battle& battle, EnemySlot enemy, double damage, DamageType type, TowerId tower);

struct Hits {
    int enemies = 0;
    int kills = 0;

    void add(bool killed) {
        enemies += 1;
        kills += killed ? 1 : 0;
    }
};

// Hits all within the radius that are open to it, but `spared`. See land() for `standard`.
template <bool standard = false, class Simd>
Hits hit_area(Simd simd, Battle& battle, Point at, double radius, const Strike& strike,
              EnemySlot spared = no_enemy) {
    Hits hits;
    int looks = 0;
    const bool picky = !standard && battle.book->picky;
    battle.field.for_each_in(simd, {at, radius * radius}, [&](EnemySlot enemy) {
        ++looks;
        if (enemy != spared && (!picky || battle.field.open_to(enemy, strike.sight))) {
            hits.add(hit(battle, enemy, strike));
        }
    });
    battle.looks += standard ? 0 : looks;
    return hits;
}
// The same out of line, for all but the hottest caller.
Hits hit_area(Battle& battle, Point at, double radius, const Strike& strike,
              EnemySlot spared = no_enemy);

// All within the radius, the fallen too, in spawn order. It lasts until the next call.
std::span<const EnemySlot> enemies_near(Battle& battle, Point at, double radius);

// Adds to the statistics of a tower, unless the slot is no_slot.
inline void credit(Towers& towers, TowerSlot slot, double damage, int kills) {
    if (slot != no_slot) {
        towers[slot].kills += kills;
        towers.damage_dealt[slot] = held_finite(towers.damage_dealt[slot] + damage);
    }
}

} // namespace td
