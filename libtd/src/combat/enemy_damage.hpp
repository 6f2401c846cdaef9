// Damage landing on one enemy, or on all in an area.
#pragma once

#include "combat/boss.hpp"

namespace td {

struct Blow {
    double damage = 0;
    Slow slow{};
};

// What a blow did.
struct Toll {
    int hits = 0;
    int kills = 0;
};

// Both return 1 if this hit is the one that takes the enemy's HP to 0 or below, and 0 if not.
inline int hit_loose(Battle& battle, std::uint32_t position, const Blow& blow) {
    EnemyState& enemy = battle.field.loose()[position];
    const double unit = battle.book->combat.defence_unit;
    const double damage = blow.damage * (unit / (unit + enemy.stats.defence));
    const double before = enemy.hp;
    if (enemy.boss) {
        hurt_boss(battle, enemy, damage);
    } else {
        enemy.hp -= damage;
    }
    if (slows(blow.slow)) {
        battle.field.slow_down({EnemyRef::loose, position}, blow.slow);
    }
    if (enemy.hp > 0 || before <= 0) {
        return 0;
    }
    battle.field.mark_fallen({EnemyRef::loose, position});
    return 1;
}

// A hit on an enemy of a lane, without its slow.
inline int hit_in_lane(Field& field, EnemyRef enemy, double damage) {
    double& hp = field.lanes()[enemy.lane].hp[enemy.position];
    hp -= damage;
    if (hp > 0) [[likely]] {
        return 0;
    }
    field.mark_fallen(enemy);
    return 1;
}

template <class Kernels>
Toll hit_footprint(Field& field, const Footprint& footprint, double damage) {
    Toll toll{.hits = footprint.enemies};
    for (const Patch& patch : footprint.patches) {
        for (std::uint64_t fallen = Kernels::subtract(patch, damage); fallen != 0; ++toll.kills) {
            field.mark_fallen(field.owner_of(patch.hp + take_lowest(fallen)));
        }
    }
    return toll;
}

inline void slow_footprint(Field& field, const Footprint& footprint, Slow slow) {
    for (const Patch& patch : footprint.patches) {
        for (std::uint64_t members = patch.members & bits_below(patch_size); members != 0;) {
            field.slow_down(field.owner_of(patch.hp + take_lowest(members)), slow);
        }
    }
}

inline void hit_loose_in(Battle& battle, const Area& area, const Blow& blow, Toll& toll) {
    const std::span<const EnemyState> loose = battle.field.loose();
    for (std::uint32_t i = 0; i < loose.size(); ++i) {
        if (within(battle.route().position(loose[i].progress), area.at, area.radius) &&
            EnemyRef{EnemyRef::loose, i} != area.spared) {
            toll.hits += 1;
            toll.kills += hit_loose(battle, i, blow);
        }
    }
}

} // namespace td
