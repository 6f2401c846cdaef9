// Games that a bot plays in its head, with no books kept.
#pragma once

#include "bots/tactician.hpp"

namespace td::sim {

// One look, its command, and the wait after it.
void play_a_move(Game& game, Tactician& player, double speed);

struct Rehearsal {
    bool won = false; // An endless game is won by reaching its last round.
    double score = 0; // Up to 1 for how far it came, and up to 1 more for a win's lives.
    int lost_to = 0; // The phase of a battle that sent its end, or the waves begun before the last.
    double boss_left = 0; // The share of its HP, when it was last seen.
};

// Plays a game that has not begun to its end.
Rehearsal rehearse(Game game, const std::shared_ptr<const Book>& book, const Style& style,
                   std::uint64_t seed, double speed, int last_round);

} // namespace td::sim
