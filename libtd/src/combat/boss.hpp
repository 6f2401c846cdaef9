// What makes a boss differ from any other enemy. Data switches each effect on.
#pragma once

#include "combat/battle.hpp"

namespace td {

BossState fresh_boss(const RuleBook& book, BossKind kind, double max_hp);

// The effects of the phase that it is in.
const BossEffects& effects_of(const RuleBook& book, const BossState& boss);

double boss_speed(const RuleBook& book, const EnemyState& enemy);
double boss_attack(const RuleBook& book, const EnemyState& enemy);

// Cells a second, with slows, haste and rage counted in.
inline double speed_of(const RuleBook& book, const EnemyState& enemy) {
    return (enemy.boss ? boss_speed(book, enemy) : enemy.stats.speed) * enemy.slow.factor;
}

void heal_boss(const RuleBook& book, EnemyState& enemy, double step);

// Takes a hit through ward, cap and shield, then moves on to the phase and rage that its HP calls
// for.
void hurt_boss(Battle& battle, EnemyState& enemy, double damage);

// Lands the stuns and chains of this pass's boss attacks, after all ordinary attacks.
void follow_boss_blows(Battle& battle);

} // namespace td
