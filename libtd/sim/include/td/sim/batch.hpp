/// @file
/// Many games on many threads or machines. A seed gives the same results however they are spread.
///
///     Result<sim::Results> results = sim::simulate(1, 100, 200);
///     double deaths = results->variants[0].average_deaths.value;
#pragma once

#include <td/sim/play.hpp>
#include <td/sim/results.hpp>

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <span>

namespace td::sim {

/// One way to play. The variants of a batch all play the same seeds.
struct Variant {
    std::string label{};
    Rules rules = standard_rules();
    std::vector<Source> rule_files{}; ///< What `rules` was loaded from, for reports and shards.
    BotSpec bot{};
    /// If set, it makes a bot for each game in place of `bot`. Many threads call it at once.
    std::function<std::unique_ptr<Bot>(std::uint64_t seed)> own_bot{};
    StageLength stage = StageLength::blitz; ///< Campaign only.
    std::string difficulty{};               ///< Not for the campaign; empty for the rules' default.
    double speed = 1;                       ///< Not for the campaign.
    std::size_t baseline = 0; ///< The position of the variant that it is compared with.
};

/// All that decides a result. An iteration of endless mode or of waves is one game. A campaign
/// iteration is one commander, who starts with the perks usual at `start_level` and fights until
/// past `end_level`, or gives up after 50 defeats in a row or 500 battles at one level.
struct Batch {
    Mode mode = Mode::campaign;
    std::vector<Variant> variants{Variant{}};
    int iterations = 100;
    std::uint64_t seed = 1;
    /// If above 0, the batch stops before `iterations`, at the first count from 20 on at which
    /// these intervals reach no further than this to either side: every band's death rate, the win
    /// rate, or the mean round. With `paired`, they are those of the differences in deaths, win
    /// rate or round. While all iterations have come out alike, it goes on to 1,000 at least.
    double target_error = 0;
    bool paired = false; ///< If set, a target counts as missed only beyond chance.

    int start_level = 1;
    int end_level = 0; ///< 0 for the last.
    /// In place of a commander's career: one battle at each level, as usual_battle() sets it up.
    bool each_level = false;
    int max_rounds = 300; ///< Endless only.

    std::string command{}; ///< For reports, which add "--iterations N --seed S" to it.
    /// Campaign only: fights each battle again without each of its perks and pieces, so that the
    /// reports can say what they are worth.
    bool worth = false;
};

/// How a batch is run. It changes no result.
struct Execution {
    int threads = 0; ///< 0 for one on each core.
    /// Told of each iteration done, never by two threads at once. Return false to cancel the batch,
    /// which is then refused with Error::cancelled.
    std::function<bool(int done, int total)> progress{};
};

[[nodiscard]] TD_API Result<Results> run(const Batch& batch, const Execution& execution = {});

/// run() for that many commanders, with all else as in `batch`.
[[nodiscard]] TD_API Result<Results> simulate(int start_level, int end_level, int iterations,
                                              Batch batch = {}, const Execution& execution = {});

/// Plays an iteration (from 0) of one variant again, and gives its games with their scripts.
[[nodiscard]] TD_API Result<std::vector<Played>> replay(const Batch& batch, std::size_t variant,
                                                        int iteration);

/// Part `index` of `count`, from 1.
struct Shard {
    int index = 1;
    int count = 1;
};

/// Plays a part of a batch and writes it out, with the batch and its rule files, as JSON Lines.
TD_API Status run_shard(const Batch& batch, Shard shard, std::ostream& out,
                        const Execution& execution = {});

struct Merged {
    Batch batch;     ///< For replay(), once any Variant::own_bot is set again.
    Results results; ///< As run() would have given them.
};

/// Joins shard files, given in any order. Refuses missing, repeated, mismatched and damaged ones.
[[nodiscard]] TD_API Result<Merged> merge(std::span<const std::filesystem::path> shards);

} // namespace td::sim
