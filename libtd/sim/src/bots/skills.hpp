// Aiming the commander's skills.
#pragma once

#include "bots/buyer.hpp"

namespace td::sim {

// A skill that is ready and has a target worth its cooldown, if there is one.
std::optional<UseSkill> aim_skill(const Game& game, const Threats& threats,
                                  std::span<const EnemyView> enemies,
                                  std::span<const Holding> holdings);

} // namespace td::sim
