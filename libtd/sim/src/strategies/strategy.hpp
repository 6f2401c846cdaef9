// A way to play that a designer, or the search, has written down. See docs/strategies.md.
#pragma once

#include "bots/style.hpp"
#include "study/book.hpp"

namespace td::sim {

// Stands for the next of the places, in a Build of the opening.
inline constexpr Cell any_plot{-1, -1};

struct Place {
    double row = 0;
    double col = 0;
    std::optional<TowerKind> tower{}; // The one kind that goes there.
    bool operator==(const Place&) const = default;
};

struct UpgradePolicy {
    double share = 0.5; // Of the gold, while there is still something to build.
    int after = 0;      // Towers.
    std::array<double, all_stats.size()> stats{};
    std::vector<TowerKind> promotions{};
    bool operator==(const UpgradePolicy&) const = default;
};

struct Strategy {
    std::vector<Command> opening{};
    std::vector<double> mix{}; // By tower kind.
    std::vector<Place> places{};
    std::optional<int> towers{};
    std::optional<UpgradePolicy> upgrades{};
    bool heal = true;
    bool skills = true;
    bool call_early = false;
    bool operator==(const Strategy&) const = default;
};

Result<Strategy> read_strategy(const Rules& rules, const Source& file);
// All but the opening, which the search leaves empty.
std::string write_strategy(const Rules& rules, const Strategy& strategy);

std::shared_ptr<const Book> book_of(const Strategy& strategy, const Game& game);
// Hands that do what the strategy says and no more, at this style's pace.
Style style_of(const Strategy& strategy, const Style& style);

} // namespace td::sim
