// A fallen enemy's children enter at its place.
#pragma once

#include "combat/battle.hpp"

namespace td {

// Call before the fallen are removed, and bear_children after.
void note_parents(Battle& battle);
// The damage that they take over may fell some of them at once.
void bear_children(Battle& battle);

} // namespace td
