// How one built-in bot's hands differ from another's.
#pragma once

#include <td/sim/bot.hpp>

namespace td::sim {

struct Style {
    double pause = 1.5; // Seconds between two looks.
    double slips = 0;   // The share of its towers that land a plot off.
    bool heals = true;
    bool fortifies = true; // Whether it upgrades the towers that it sees hurt.
    bool skills = true;
    bool rescues = true; // Whether it builds ahead of a runner.
    bool calls_early = true;
    bool hurries = false;
    // The share of its wealth that it leaves unspent. The more a plan can spare, the stronger it
    // is.
    double handicap = 0;
};

Style style_of(BotKind kind);

// A change of course that the expert can try.
struct Leaning {
    bool rescues = true;
    bool relocates = false; // Whether to sell what a runner has passed, to build ahead of it.
    bool at_the_strongest = false; // Whether to turn every tower on the strongest enemy.
    bool heavy_only = false;       // Or only those that fire slowly.
    bool ambushes = false;         // Whether to build ahead of the boss from the moment it enters.
    bool wary = false;             // Whether a healthy enemy past halfway counts as a runner.
    bool saves_gold = false;       // For a runner, and not for the book.
    bool saves_skills = false;     // Until there is a runner.
};

} // namespace td::sim
