// Plays its plan ahead on a fork of the game, and where that goes badly, tries others.
#pragma once

#include "bots/tactician.hpp"

namespace td::sim {

class Expert final : public Bot {
public:
    Expert(const Rules& rules, const Style& style, std::uint64_t seed);

    Move decide(const Game& game) override;

private:
    struct Forecast {
        bool trouble = false;
        double harm = 0;
    };
    [[nodiscard]] Forecast forecast(const Game& future, const Leaning& leaning) const;
    void look_ahead(const Game& game);

    Tactician tactician_;
    Chance chance_;
    std::vector<Leaning> alternatives_;
    double next_look_ = 0; // In game time.
};

} // namespace td::sim
