// What each kind of enemy is, found out by spawning one and killing it.
#pragma once

#include <td/game.hpp>

#include <map>

namespace td::sim {

// With no multipliers of a wave or a round.
struct Breed {
    double hp = 0; // With its shield.
    double speed = 0;
    double gold = 0;     // With that of its descendants.
    double brood_hp = 0; // Of its descendants.
    PathId path{};
};

class Breeds {
public:
    explicit Breeds(const Game& game);

    const Breed& of(EnemyKind kind, std::optional<BossKind> boss = {});

private:
    Game empty_;
    std::map<std::pair<EnemyKind, std::optional<BossKind>>, Breed> known_;
};

} // namespace td::sim
