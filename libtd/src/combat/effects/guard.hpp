// Guards stand at a post, and each holds one enemy and fights it.
#pragma once

#include "combat/battle.hpp"

namespace td {

// The place on a ground path that is nearest to `point`, or `point` itself if there is no such
// path.
Point nearest_post(const Battle& battle, Point point);
// Null if the tower has no guards.
Squad* squad_of(Battle& battle, TowerId tower);

// Gives the tower its kind's guards, if any, all fresh.
void muster(Battle& battle, TowerSlot slot, std::optional<Point> post);
void move_post(Battle& battle, TowerSlot slot, Point post);
// Returns where the tower's guards stood, if it had any.
std::optional<Point> dismiss(Battle& battle, TowerId tower);
void set_held(Battle& battle, const Squad& squad, bool held);

void run_guards(Battle& battle, double step);

} // namespace td
