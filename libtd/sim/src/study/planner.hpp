// Writes a book by trial: again and again, it tries offers against the raids to come, and takes the
// one that gains most for its price.
#pragma once

#include "study/offers.hpp"
#include "study/raids.hpp"

namespace td::sim {

// What makes one book differ from another.
struct Temper {
    double focus = 0.5; // How far along the paths it likes to build.
    double walls = 0;   // The share of its first gold that goes on barriers in a maze.
    std::optional<TowerKind> favourite{};
    double upgrades = 1; // Multiplies what it thinks that they are worth.
    bool simple = false; // It neither groups its towers, nor replaces them, nor invests in income.
};

// The game must not have begun. `step` is the length of its passes.
std::shared_ptr<const Book> plan_book(const Game& game, std::shared_ptr<const Forecast> forecast,
                                      double step, const Limits& limits, const Temper& temper);

} // namespace td::sim
