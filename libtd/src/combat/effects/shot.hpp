// Towers shoot.
#pragma once

#include "combat/battle.hpp"

namespace td {

// Runs the cooldowns. Each tower that is ready shoots into the general store, in build order.
void shoot_enemies(Battle& battle, double step);

} // namespace td
