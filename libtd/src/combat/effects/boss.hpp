// A boss's phases and rage. What they do is in its traits, as for any enemy.
#pragma once

#include "combat/battle.hpp"

namespace td {

BossState fresh_boss(const RuleBook& book, BossKind kind, double max_hp);

// After a hit, of which its shield took `absorbed`: moves on to the stage that its HP calls for.
void escalate(Battle& battle, EnemySlot enemy, double absorbed);

} // namespace td
