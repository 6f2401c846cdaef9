// One environment: a game, played a decision at a time, and then the next. It needs no Python.
#pragma once

#include "observation.hpp"

#include <td/actions.hpp>
#include <td/script.hpp>

namespace td::python {

// What all the environments of a batch share.
struct Task {
    Rules rules;
    std::vector<Setup> setups; // An episode's seed picks one.
    Actions actions;           // An environment's numbers are one higher, since its 0 waits.
    int ticks = 1;             // From one decision to the next.
    int max_steps = 0;         // 0 for no limit.
};

struct Transition {
    double reward = 0;
    bool refused = false;
};

class Episode {
public:
    Episode(const Task& task, std::uint64_t seed);

    // The one after, whose seed follows from this one's.
    [[nodiscard]] Episode next(const Task& task) const;
    Transition step(const Task& task, std::size_t action);
    // Only what the library itself does in a step. Returns whether the action was accepted.
    bool play(const Task& task, std::size_t action);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] bool truncated(const Task& task) const {
        return task.max_steps > 0 && steps_ >= task.max_steps;
    }
    void observe(const Observation& into) const { observer_.observe(game_, into); }
    void mask(const Task& task, std::span<std::uint8_t> into) const;
    // Plays it again through a recorder, so that no step pays for one.
    [[nodiscard]] Script script(const Task& task) const;

private:
    struct Deed {
        std::int64_t step;
        std::size_t action;
    };

    Setup setup_;
    Game game_;
    Observer observer_;
    std::int64_t steps_ = 0;
    std::vector<Deed> deeds_;
};

} // namespace td::python
