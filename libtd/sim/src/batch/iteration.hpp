// One iteration of a batch, and many of them on many threads.
#pragma once

#include "accounts/accounts.hpp"

#include <td/sim/batch.hpp>

namespace td::sim {

// How a battle went, for weighing a perk or a piece.
struct Bout {
    bool won = false;
    double front = 0; // The mean tension, from 0 to 1.
    double xp = 0;
    double shards = 0;
};

// One battle, fought with an item and without it.
struct Trial {
    int item = 0; // As in Accounts::items.
    Bout with{};
    Bout without{};
};

// What one variant did in one iteration.
struct Career {
    std::vector<GameRecord> games{};
    bool unfinished = false;
    Accounts accounts{};
    std::vector<Trial> trials{};
};
using Iteration = std::vector<Career>; // By variant.

// Refuses a batch that cannot be played.
Status check_batch(const Batch& batch);
// As UTF-8.
std::string text_of(const Source& file);
// Of the campaign, for one variant.
int last_level(const Batch& batch, const Variant& variant);

// Accounts and trials are only for reports.
enum class Purpose : std::uint8_t { report, outcome };

// If `kept` is given, the games are added to it with their scripts, and there are no trials.
Result<Career> play_career(const Batch& batch, const Variant& variant, int iteration,
                           Purpose purpose, std::vector<Played>* kept = nullptr);

// Plays the iterations from `first` up to `end`, and hands them to `take` one at a time and in
// order, until it returns false. Only a few for each thread are ever held.
Status play_in_order(const Batch& batch, int first, int end, const Execution& execution,
                     const std::function<bool(const Iteration&)>& take,
                     Purpose purpose = Purpose::report);
// Any other work by numbers, in no order.
Status for_each_number(int first, int end, const Execution& execution,
                       const std::function<void(int)>& work);

} // namespace td::sim
