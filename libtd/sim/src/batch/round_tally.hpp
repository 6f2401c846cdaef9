// One variant's games of endless mode or of waves, added up by round and by tower kind.
#pragma once

#include "batch/iteration.hpp"
#include "batch/statistics.hpp"
#include "explanation.hpp"

namespace td::sim {

class RoundTally {
public:
    RoundTally(Mode mode, const Rules& rules, int lives);

    void add(const Career& career);
    [[nodiscard]] Estimate win_rate() const { return share_of(wins_, games_); }
    // Needs Findings::towers to be set.
    void report(Findings& findings, Explanation& explanation) const;

private:
    struct Wave {
        WaveResult counts{};
        Mean lives{};
    };

    Rules rules_;
    double lives_;
    std::int64_t games_ = 0;
    std::int64_t wins_ = 0;
    std::map<int, RoundCount> rounds_;
    std::map<int, std::int64_t> wins_by_lives_;
    std::vector<Wave> waves_; // Empty in endless mode.
    std::vector<Mean> damage_per_gold_;
};

} // namespace td::sim
