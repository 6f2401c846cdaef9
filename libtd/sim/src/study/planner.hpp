// Writes a book by trial: again and again, it tries offers against the raids to come, and takes the
// one that gains most for its price.
#pragma once

#include "study/offers.hpp"
#include "study/raids.hpp"

namespace td::sim {

// What makes one book differ from another.
struct Temper {
    double focus = 0.5;       // How far along the paths it likes to build.
    bool at_the_exit = false; // Whether it keeps to that zone, where enemies come last and apart.
    double walls = 0;         // The share of its first gold that goes on barriers in a maze.
    std::optional<TowerKind> favourite{};
    double upgrades = 1; // Multiplies what it thinks that they are worth.
    // The raids that it has lost to, and takes for worse than they look, by Raid::paydays.
    std::vector<int> dreads{};
    bool simple = false; // It neither groups its towers, nor replaces them, nor invests in income.
};

// The game must not have begun. `step` is the length of its passes.
std::shared_ptr<const Book> plan_book(const Game& game, std::shared_ptr<const Forecast> forecast,
                                      double step, const Limits& limits, const Temper& temper);

} // namespace td::sim
