// Folds a batch's iterations, in order, into its results.
#pragma once

#include "batch/campaign_tally.hpp"

namespace td::sim {

class Tally {
public:
    explicit Tally(const Batch& batch); // Which must outlive it, and have passed check_batch().

    void add(const Iteration& iteration);
    [[nodiscard]] bool meets_target_error() const;
    [[nodiscard]] Results results() const;

private:
    // A figure that each iteration gives, and that variants are compared by.
    struct Measure {
        std::string name{};
        std::string tower{};
        Mean own{};
        Mean change{}; // From the variant's baseline.
    };
    struct Standing {
        double score = 0;
        double tie_break = 0;
        int iteration = 0;
        auto operator<=>(const Standing&) const = default;
    };
    struct Column {
        std::vector<Measure> measures{}; // The headline first.
        std::vector<Standing> standings{};
        std::int64_t unfinished = 0;
        std::optional<CampaignTally> campaign{};
        std::map<int, std::int64_t> rounds{};
        std::vector<Mean> leaks{};
        std::vector<Mean> damage_per_gold{};
    };

    [[nodiscard]] std::vector<double> measure(const Rules& rules, const Career& career) const;
    static void add_endless(Column& column, const GameRecord& game);
    [[nodiscard]] Findings findings_of(std::size_t variant) const;

    const Batch& batch_;
    std::vector<std::string> towers_; // Of all the variants' rules together.
    std::vector<Column> columns_;     // By variant.
    int iterations_ = 0;
};

} // namespace td::sim
