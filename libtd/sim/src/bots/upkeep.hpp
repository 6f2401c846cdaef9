#pragma once

#include "bots/scene.hpp"
#include "bots/style.hpp"

namespace td::sim {

// A heal or a defensive upgrade for a tower that may fall, if that is cheaper than losing it.
std::optional<Command> keep_up(const Game& game, const Scene& scene, const Style& style);

} // namespace td::sim
