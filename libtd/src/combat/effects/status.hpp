// The statuses that the rules name.
#pragma once

#include "combat/battle.hpp"

namespace td {

void lay_status(Battle& battle, EnemySlot enemy, const StatusDose& dose, TowerId tower);
// The damage after the enemy's statuses have multiplied it.
double exposed(const Battle& battle, EnemySlot enemy, double damage);
// They do their damage, and then their time runs.
void run_statuses(Battle& battle, double step);

} // namespace td
