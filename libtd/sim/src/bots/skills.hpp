#pragma once

#include "bots/scene.hpp"

namespace td::sim {

// A skill that is ready and would do enough now, aimed where it does most.
std::optional<UseSkill> aim_skill(const Game& game, const Scene& scene);

} // namespace td::sim
