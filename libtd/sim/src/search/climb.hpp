// The starts of a search, each of which climbs from made-up strategies to a strong one.
#pragma once

#include <td/sim/search.hpp>

namespace td::sim {

struct Find {
    std::string strategy{}; // As a file.
    double merit = 0;       // On games that are the same for all starts.
};

// The starts from `first` up to `end`, in order.
Result<std::vector<Find>> climb_all(const Batch& batch, const Search& options, int first, int end,
                                    const Execution& execution);

Status check_search(const Batch& batch, const Search& options);
// Plays the best of all the starts' finds beside the bot.
Result<Found> confirm(Batch batch, std::span<const Find> finds, const Execution& execution);

} // namespace td::sim
