// Towers come, change and go, and all that depends on them follows.
#pragma once

#include "combat/battle.hpp"

namespace td {

// Only the tower itself, as a saved battle has it.
void add_tower(Battle& battle, const TowerState& tower);

void build_tower(Battle& battle, const TowerState& tower);
void change_kind(Battle& battle, TowerSlot slot, TowerKind kind);
// Call Field::reroute after the last that is taken down.
void take_down(Battle& battle, TowerSlot slot);

// At the end of a wave, in build order.
void pay_income(Battle& battle);

} // namespace td
