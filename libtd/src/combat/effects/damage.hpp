// Whatever hurts an enemy hands a payload to hit().
#pragma once

#include "combat/effects/boss.hpp"
#include "rules/payload.hpp"

namespace td {

// Takes what passes the enemy's defences off its HP.
[[gnu::noinline]] inline void hit_defended(Battle& battle, EnemySlot enemy, double damage) {
    Field& field = battle.field;
    Defences& defences = field.defences[enemy];
    const EnemyTraits& traits = *defences.traits;
    if (traits.armor > 0) {
        damage = std::max(damage - traits.armor, damage / 10);
    }
    damage *= defences.damage_taken;
    if (traits.ward > 0) {
        damage = std::max(0.0, damage - traits.ward * field.max_hp[enemy]);
    }
    if (traits.hit_cap > 0) {
        damage = std::min(damage, traits.hit_cap * field.max_hp[enemy]);
    }
    const double absorbed = std::min(defences.shield, damage);
    defences.shield -= absorbed;
    field.set_hp(enemy, field.hp[enemy] - (damage - absorbed));
    if (traits.boss) {
        escalate(battle, enemy, absorbed);
    }
}

// Returns whether this is the hit that takes the enemy's HP to 0 or below.
inline bool hit(Battle& battle, EnemySlot enemy, const Payload& payload) {
    Field& field = battle.field;
    const double before = field.hp[enemy];
    if (field.marks[enemy].defended) [[unlikely]] {
        hit_defended(battle, enemy, payload.damage);
    } else {
        field.set_hp(enemy, before - payload.damage);
    }
    const double after = field.hp[enemy];
    for (const StatusEffect& status : payload.statuses()) {
        field.lay(enemy, status);
    }
    if (after > 0 || before <= 0) [[likely]] {
        return false;
    }
    field.mark_fallen(enemy);
    return true;
}

struct Hits {
    int enemies = 0;
    int kills = 0;
};

// Hits all within the radius but `spared`.
template <class Simd>
Hits hit_area(Simd simd, Battle& battle, Point at, double radius, const Payload& payload,
              EnemySlot spared = no_enemy) {
    Hits hits;
    battle.field.for_each_in(simd, {at, radius * radius}, [&](EnemySlot enemy) {
        if (enemy != spared) {
            hits.enemies += 1;
            hits.kills += hit(battle, enemy, payload) ? 1 : 0;
        }
    });
    return hits;
}

} // namespace td
