// Shots that take time to arrive. They outlive their tower and their target.
#pragma once

#include "combat/battle.hpp"

namespace td {

// They first move in the next pass.
void launch(Battle& battle, TowerSlot slot, const Shot& shot, EnemySlot target);
void run_projectiles(Battle& battle, double step);

} // namespace td
