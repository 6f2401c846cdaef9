#include "batch/tally.hpp"

namespace td::sim {

Result<Results> run(const Batch& batch, const Execution& execution) {
    if (Status sound = check_batch(batch); !sound) {
        return sound;
    }
    Tally tally(batch);
    const Status played =
        play_in_order(batch, 0, batch.iterations, execution, [&](const Iteration& iteration) {
            tally.add(iteration);
            return !tally.meets_target_error();
        });
    return played ? Result(tally.results()) : played;
}

Result<Results> simulate(int start_level, int end_level, int iterations, Batch batch,
                         const Execution& execution) {
    batch.mode = Mode::campaign;
    batch.start_level = start_level;
    batch.end_level = end_level;
    batch.iterations = iterations;
    return run(batch, execution);
}

Result<std::vector<Played>> replay(const Batch& batch, std::size_t variant, int iteration) {
    if (Status sound = check_batch(batch); !sound) {
        return sound;
    }
    if (variant >= batch.variants.size() || iteration < 0 || iteration >= batch.iterations) {
        return Status(Error::invalid_argument, "the batch has no such variant or iteration");
    }
    std::vector<Played> games;
    const Result<Career> career =
        play_career(batch, batch.variants[variant], iteration, Purpose::report, &games);
    return career ? Result(std::move(games)) : career.status();
}

} // namespace td::sim
