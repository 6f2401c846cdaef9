// The phases of a pass that are the same in every mode, in their order. game/step.cpp runs them.
#pragma once

#include "combat/battle.hpp"
#include "rules/payload.hpp"

namespace td {

void keep_up_towers(Battle& battle, double step);
void move_and_attack(Battle& battle, double step);
void remove_leaked(Battle& battle);
void fire_towers(Battle& battle, double step);
void reward_kills(Battle& battle);
void remove_fallen_towers(Battle& battle);

// Between passes: hits every enemy within the radius, and rewards the kills at once.
void strike_area(Battle& battle, Point at, double radius, double damage, Slow slow);
// Between passes, for an enemy that is on the field.
void strike_enemy(Battle& battle, EnemyId enemy, const Payload& payload);
void remove_enemy(Battle& battle, EnemyId enemy);
// Between passes: gives the towers within the radius a share of their max HP, and ends their stuns.
void repair_area(Battle& battle, Point at, double radius, double share);

} // namespace td
