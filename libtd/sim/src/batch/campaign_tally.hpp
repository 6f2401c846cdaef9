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
    // Needs Findings::unfinished to be set.
    void report(Findings& findings) const;

private:
    struct Count {
        std::int64_t battles = 0;
        std::int64_t deaths = 0;
        Mean minutes{};
    };
    struct Band {
        const BandSpec* spec = nullptr;
        Count count{};
        std::vector<Mean> tension{};
    };
    using Cause = std::tuple<int, int, std::string, Rank>; // Band, phase, enemy and its rank.

    void add(const GameRecord& battle, int band);
    [[nodiscard]] BandResult result_of(const Band& band) const;
    void report_causes(Findings& findings) const;

    Rules rules_;
    StageLength stage_;
    bool each_level_;
    int first_;
    int last_;
    std::vector<Count> levels_; // From first_.
    std::map<int, Band> bands_; // Those with a level from first_ to last_.
    std::map<Cause, std::int64_t> causes_;
};

} // namespace td::sim
