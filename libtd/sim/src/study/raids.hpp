// What a game will send, boiled down to short raids. It is all in the rules, where a player who has
// practised would know it from.
#pragma once

#include <td/game.hpp>

namespace td::sim {

// Enemies that are judged together: a defence must hold each squad.
struct Squad {
    double stake = 0; // From 0 to 1, where a leak of it all loses the game.
    double hp = 0;    // With children.
};

struct Raider {
    double time = 0;
    Spawn spawn{}; // With its path.
    std::size_t squad = 0;
    double speed = 0;
};

struct Raid {
    std::vector<Raider> raiders{}; // In order of time.
    std::vector<Squad> squads{};
    double gold = 0; // All that the player can have earned when it comes.
    int paydays = 0; // On which towers' income was paid before it.
};

struct Forecast {
    std::vector<Raid> raids{};      // In order, and at least one.
    std::vector<double> brood_hp{}; // By enemy kind: of all its descendants.
    bool ends = true;               // Whether the last raid is the game's last.
};

// The game must not have begun.
Forecast forecast_of(const Game& game);
// With the latest raid up to each of these paydays made worse.
Forecast with_dread(Forecast forecast, std::span<const int> paydays);

} // namespace td::sim
