/// @file
/// Fitting the campaign's two curves, pressure and XP rate, to the targets of its bands.
#pragma once

#include <td/sim/batch.hpp>

namespace td::sim {

struct TuneOptions {
    std::vector<Source> rule_files{}; ///< Laid over the standard rules.
    int rounds = 6;                   ///< Of playing and fitting.
    int battles = 1'000;              ///< In each band in the last round; earlier ones take fewer.
    std::uint64_t seed = 1'000'000;   ///< Check the result on another.
};

struct Tuned {
    std::vector<Knot> pressure{}; ///< At the levels that had knots before.
    std::vector<Knot> xp_rate{};
    Source file{}; ///< Both curves, as a rule file.
    std::int64_t battles = 0;
};

/// Aims the reference bot's Blitz deaths and hours at the middle of each band's targets.
[[nodiscard]] TD_API Result<Tuned> tune(const TuneOptions& options,
                                        const Execution& execution = {});

} // namespace td::sim
