// What a Game holds: a battle joined to its director.
#pragma once

#include "combat/battle.hpp"
#include "game/snapshot.hpp"

namespace td {

// Apart from the director's stream, which begins at the seed itself.
inline Random combat_chance(std::uint64_t seed) { return {mix_bits(~seed) | 1}; }

struct GameState {
    GameState(Rules game_rules, Rules game_arena, const Snapshot& from);

    static GameState& of(Game& game) { return *game.state_; }
    static const GameState& of(const Game& game) { return *game.state_; }
    static Game into_game(std::unique_ptr<GameState> state) { return Game(std::move(state)); }

    Rules rules;
    Rules arena; // That the battle and the director go by.
    Clock clock;
    Director director;
    Battle battle;
    Scratch<Event> published; // What events() shows, until the next step.
};

} // namespace td
