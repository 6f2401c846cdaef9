#pragma once

#include "combat/battle.hpp"

namespace td {

// Moves the lanes, adds their zones to the field's, and fills `battle.attacks` with the claims of
// their ready enemies. Those that are not then served already have their retry wait.
void march_lanes(Battle& battle, double step);

} // namespace td
