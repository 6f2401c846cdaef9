// What the bots have learnt: several books for each kind of game, kept for the whole process.
#pragma once

#include "study/offers.hpp"

namespace td::sim {

// The book that this bot plays this game by. It depends on the rules, the kind of game, the limits
// and the seed, and not on what was played before.
std::shared_ptr<const Book> choose_book(const Game& game, BotKind kind, const Limits& limits,
                                        std::uint64_t seed);

} // namespace td::sim
