// What makes a tower better than its kind and its levels: the auras around it, and a host's boost.
#pragma once

#include "combat/battle.hpp"

namespace td {

// Sets the stats and the sight of a tower, which need not stand on the board.
void fit(const Battle& battle, Tower& tower);
void refit(Battle& battle, TowerSlot slot);
// Call when a tower of this kind has come or gone.
void refit_neighbours(Battle& battle, Cell cell, TowerKind kind);

void run_boosts(Battle& battle, double step);
// In place of any earlier one.
void boost(Battle& battle, TowerSlot slot, const BoostState& state);

} // namespace td
