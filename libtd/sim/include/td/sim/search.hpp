/// @file
/// Looks for the strongest simple strategy, which is where a rule set's exploits are.
///
///     Result<sim::Found> found = sim::search({.iterations = 10, .each_level = true});
///     std::string file = found->results.variants[0].strategy;
#pragma once

#include <td/sim/batch.hpp>

namespace td::sim {

enum class Shape : std::uint8_t { any, one_kind, one_spot };
inline constexpr std::array all_shapes{Shape::any, Shape::one_kind, Shape::one_spot};
[[nodiscard]] TD_API std::string_view name(Shape shape);

struct Search {
    Shape shape = Shape::any;
    int starts = 8; ///< Climbs that know nothing of each other. Threads and shards share them out.
    int games = 0;  ///< For each start; 0 for what suits the mode.
};

struct Found {
    /// Its first variant plays the strategy, and its second is the bot without limits.
    Batch batch;
    /// The first variant's `misses` are the exploits: bands in which it loses less than the target,
    /// or outside the campaign, figures in which it beats the bot. Both must be beyond chance.
    Results results;
};

/// Searches the games that the batch's first variant plays, within the limits of its bot. Then it
/// runs the batch to confirm the find, on seeds that the search has not used.
[[nodiscard]] TD_API Result<Found> search(const Batch& batch, const Search& options = {},
                                          const Execution& execution = {});

/// Does some of the starts, and writes them out for merge(), which then confirms the best.
TD_API Status search_shard(const Batch& batch, const Search& options, Shard shard,
                           std::ostream& out, const Execution& execution = {});

} // namespace td::sim
