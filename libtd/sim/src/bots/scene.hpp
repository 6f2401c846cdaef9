// What a bot takes in with one look.
#pragma once

#include <td/game.hpp>

namespace td::sim {

struct Scene {
    std::vector<TowerView> towers{};
    std::vector<EnemyView> enemies{};
    double wealth = 0; // Gold in hand and in towers.
    double purse = 0;  // Gold that it may spend.
    // The enemy that is getting away, if its leak would be a disaster.
    std::optional<EnemyView> runner{};
};

} // namespace td::sim
