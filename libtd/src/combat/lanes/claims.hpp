#pragma once

#include "combat/lanes/lanes.hpp"

namespace td {

// Moves the lanes, notes their zones, and fills the queue with the claims of their
// ready enemies. Those that are not then served already have their retry wait.
void march_lanes(Battle& battle, Lanes& lanes, double step);

} // namespace td
