// The part of BatchOptions that searches for a strategy.
#include "batch_options.hpp"
#include "command_line.hpp"
#include "progress_bar.hpp"

#include <algorithm>

namespace td::cli {

void BatchOptions::declare_search(Options& options) {
    search_.emplace();
    options.one_of("--shape", "any (default), one-kind or one-spot", search_->shape,
                   sim::all_shapes);
    options.integer("--starts", "Searches from scratch, of which the best counts (default 8)",
                    search_->starts, 1, 1'000'000);
    options.integer("--games", "For each start (default: what takes about a minute in all)",
                    search_->games, 1, 1'000'000);
    reports_.declare_find(options);
    declare(options, std::nullopt);
}

Exit BatchOptions::run_search(const Context& context) {
    const Result<sim::Found> found =
        sim::search(batch_, *search_, ProgressBar().execution(threads_));
    if (const Status kept =
            found ? reports_.write_find(found->batch, found->results) : found.status();
        !kept) {
        return refuse(kept);
    }
    return reports_.deliver(context, found->batch, found->results, sim::Detail::brief);
}

Status BatchOptions::add_exploits(sim::Results& results) const {
    sim::Batch batch = batch_;
    batch.variants.resize(1);
    batch.variants[0].bot = {};
    batch.each_level = true;
    batch.worth = false;
    batch.target_error = 0;
    // About a thousand battles, since fewer could show nothing beyond chance.
    const int last = last_level(batch.variants[0].rules);
    batch.iterations = std::max(10, 1000 / (last - batch.start_level + 1));
    const Result<sim::Found> found = sim::search(batch, {}, ProgressBar().execution(threads_));
    if (!found) {
        return found.status();
    }
    std::ranges::copy(found->results.variants[0].misses,
                      std::back_inserter(results.variants[0].misses));
    return reports_.write_find(found->batch, found->results);
}

} // namespace td::cli
