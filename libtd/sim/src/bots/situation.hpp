// A kind of game. The bots learn each once.
#pragma once

#include "study/planner.hpp"

namespace td::sim {

struct Situation {
    std::uint64_t rules = 0;
    Setup setup{};
    double speed = 1;
    Limits limits{};
    bool simple = false;
    bool by_level = false; // It is one level of a campaign in which each has its own stages.
    bool thorough =
        false; // A gate gets more time than other such levels, as all do from the expert.

    // An endless game is too long for that.
    [[nodiscard]] bool is_rehearsed() const {
        return !simple && (setup.mode == Mode::campaign || setup.mode == Mode::waves);
    }
    bool operator==(const Situation&) const = default;
};

// With no limits.
Situation situation_of(const Game& game);
// One of its games, which is none that a user is likely to play.
Game sample_game(const Rules& rules, const Situation& situation, std::uint64_t number,
                 std::optional<int> lives = {});

// The tempers to try first, and those that vary the best so far.
std::vector<Temper> first_tempers(const Rules& rules, const Situation& situation);
std::vector<Temper> with_favourites(const Game& game, const Limits& limits, const Temper& best,
                                    const Book& book);
std::vector<Temper> with_other_ways(const Rules& rules, const Limits& limits, const Temper& best);

} // namespace td::sim
