/// @file
/// The soldiers that towers post on the road.
#pragma once

#include <scene/effects/stage.hpp>

namespace td::scene {

void stage_guards(Stage& stage, const Moment& moment);

} // namespace td::scene
