#include "combat/effects/damage.hpp"

#include "combat/effects/boss.hpp"
#include "combat/effects/status.hpp"

namespace td {
namespace {

// After its type, damage passes statuses, armour, defence, a boss's ward and cap, and the shield.
void hurt(Battle& battle, EnemySlot enemy, double damage, bool ignores_armor) {
    Field& field = battle.field;
    Defences& defences = field.defences[enemy];
    const EnemyTraits& traits = *defences.traits;
    if (battle.book->exposing != 0) {
        damage = exposed(battle, enemy, damage);
    }
    if (traits.armor > 0 && !ignores_armor) {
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

} // namespace

[[gnu::noinline]] void hit_in_full(Battle& battle, EnemySlot enemy, Strike strike) {
    Field& field = battle.field;
    // What neither hurts nor names a type, such as a drummer's haste, is not normal damage.
    const bool typed = strike.damage > 0 || strike.type != DamageType{} ||
                       (strike.rest != nullptr && strike.rest->damage > 0);
    const double share = typed ? field.traits(enemy).takes(strike.type) : 1;
    if (share > 0) {
        hurt(battle, enemy, held_finite(strike.damage * share), false);
        if (slows(strike.slow) && !field.traits(enemy).immune_to_slow) {
            field.slow(enemy, strike.slow);
        }
    }
    if (strike.rest == nullptr || field.hp[enemy] <= 0) {
        return;
    }
    const Payload& rest = *strike.rest;
    if (rest.heal > 0) {
        field.set_hp(enemy, std::min(field.max_hp[enemy], field.hp[enemy] + rest.heal));
    }
    if (share == 0) {
        return;
    }
    for (const StatusDose& dose : rest.statuses) {
        lay_status(battle, enemy, dose, strike.tower);
    }
    if (rest.push > 0) {
        field.push(enemy, rest.push);
    }
}

bool wear_down(Battle& battle, EnemySlot enemy, double damage, DamageType type, TowerId tower) {
    Field& field = battle.field;
    if (!field.marks[enemy].defended) {
        field.set_hp(enemy, field.hp[enemy] - damage);
    } else if (const double share =
                   damage > 0 || type != DamageType{} ? field.traits(enemy).takes(type) : 1;
               share > 0) {
        hurt(battle, enemy, held_finite(damage * share), true);
    }
    if (field.hp[enemy] > 0) [[likely]] {
        return false;
    }
    field.mark_leaving({enemy, type, tower, {}, held_finite(-field.hp[enemy])});
    return true;
}

[[gnu::noinline]] std::span<const EnemySlot> enemies_near(Battle& battle, Point at, double radius) {
    battle.nearby.clear();
    with_simd(battle.avx2, [&battle, at, radius](auto simd) {
        battle.field.for_each_in(
            simd, {at, radius * radius}, [&](EnemySlot enemy) { battle.nearby.push_back(enemy); },
            true);
    });
    return battle.nearby;
}

[[gnu::noinline]] Hits hit_area(Battle& battle, Point at, double radius, const Strike& strike,
                                EnemySlot spared) {
    Hits hits;
    with_simd(battle.avx2,
              [&](auto simd) { hits = hit_area(simd, battle, at, radius, strike, spared); });
    return hits;
}

} // namespace td
