// How one built-in bot differs from another.
#pragma once

#include <td/sim/bot.hpp>

namespace td::sim {

struct Style {
    double pause = 0;      // Seconds between two looks.
    double kind_bias = 0;  // How far its liking for a tower kind, or a stat, strays from the truth.
    double plot_bias = 0;  // The same for a plot.
    double variety = 0;    // How much less it wants a kind that already has all its gold.
    double clustering = 0; // How much more it wants a plot among its towers.
    double entrance = 0;   // How much less it wants a plot at the exit than one at the entrance.
    double upgrades = 1;   // Multiplies what it thinks that they are worth.
    bool alert = true;     // Whether it heals, uses skills, and builds ahead of a runner.
    std::optional<TowerKind> only{};
    Zone zone = Zone::anywhere;
};

// A change of course that the expert can try.
struct Leaning {
    std::optional<TowerKind> favourite{};
    bool relocate = false; // Whether to sell what a runner has passed, to build ahead of it.
};

} // namespace td::sim
