// One iteration of a batch, and many of them on many threads.
#pragma once

#include <td/sim/batch.hpp>

namespace td::sim {

// What one variant did in one iteration.
struct Career {
    std::vector<GameRecord> games{};
    bool unfinished = false;
};
using Iteration = std::vector<Career>; // By variant.

// Refuses a batch that cannot be played.
Status check_batch(const Batch& batch);
// Of the campaign, for one variant.
int last_level(const Batch& batch, const Variant& variant);

// If `kept` is given, the games are added to it with their scripts.
Result<Career> play_career(const Batch& batch, const Variant& variant, int iteration,
                           std::vector<Played>* kept = nullptr);

// Plays the iterations from `first` up to `end`, and hands them to `take` one at a time and in
// order, until it returns false. Only a few for each thread are ever held.
Status play_in_order(const Batch& batch, int first, int end, const Execution& execution,
                     const std::function<bool(const Iteration&)>& take);

} // namespace td::sim
