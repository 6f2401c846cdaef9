// One variant's campaign battles, added up by level, band and cause of death.
#pragma once

#include "batch/iteration.hpp"
#include "batch/statistics.hpp"

#include <map>
#include <tuple>

namespace td::sim {

class CampaignTally {
public:
    CampaignTally(const Batch& batch, const Variant& variant);

    void add(const Career& career);
    [[nodiscard]] double widest_margin() const; // Of a band's death rate.
    void report(Findings& findings) const;

private:
    // What one commander did at a level or in a band.
    struct Stay {
        std::int64_t battles = 0;
        std::int64_t deaths = 0;
        double minutes = 0;
    };
    struct Count {
        Rate deaths{};
        Mean minutes{};
        bool cut_short = false; // Whether a commander gave up here, or before.

        void add(const Stay& stay, bool gave_up);
        [[nodiscard]] Estimate time() const;
    };
    struct Band {
        const BandSpec* spec = nullptr;
        Count count{};
        std::vector<Mean> tension{};
    };
    // Its band; the position, name and mood of its phase; the enemy and its rank.
    using Cause = std::tuple<int, int, std::string, Mood, std::string, Rank>;

    void add(const GameRecord& battle, int band);
    [[nodiscard]] BandResult result_of(const Band& band) const;
    void report_causes(Findings& findings) const;

    Rules rules_;
    std::vector<StageSpec> stages_; // By level, from the first.
    bool each_level_;
    int first_;
    int last_;
    std::vector<Count> levels_; // From first_.
    std::map<int, Band> bands_; // Those with a level from first_ to last_.
    Rate wins_;
    Rate spike_deaths_;
    std::map<Cause, std::int64_t> causes_;
};

} // namespace td::sim
