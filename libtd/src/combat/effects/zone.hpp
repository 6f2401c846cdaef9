// Zones and traps, which shots leave on the ground.
#pragma once

#include "combat/battle.hpp"

namespace td {

void leave_zone(Battle& battle, const Shot& shot, Point at);
void run_zones(Battle& battle, double step);

} // namespace td
