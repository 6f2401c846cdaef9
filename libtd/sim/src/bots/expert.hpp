// Plays the plan ahead on a fork of the game, and where that goes badly, tries other courses.
#pragma once

#include "bots/tactician.hpp"

namespace td::sim {

class Foresight {
public:
    explicit Foresight(std::uint64_t seed) : chance_(seed) {}

    // Now and then, sets the player's leaning.
    void advise(const Game& game, Tactician& player);

private:
    Chance chance_;
    double next_look_ = 0; // In game time.
};

} // namespace td::sim
