// Folds a batch's iterations, in order, into its results.
#pragma once

#include "batch/accounts_tally.hpp"
#include "batch/campaign_tally.hpp"
#include "batch/round_tally.hpp"

namespace td::sim {

class Tally {
public:
    explicit Tally(const Batch& batch); // Which must outlive it, and have passed check_batch().

    void add(const Iteration& iteration);
    [[nodiscard]] bool meets_target_error() const;
    [[nodiscard]] Results results() const;

private:
    // A figure that each iteration gives, and that variants are compared by.
    enum class Figure : std::uint8_t {
        round,
        deaths,
        win_rate,
        minutes,
        upgrade_spending,
        spending,
        lives_left,
        loss_rate
    };
    struct Measure {
        Figure figure{};
        std::string tower{};
        Paired samples{};
    };
    struct Standing {
        double score = 0;
        double tie_break = 0;
        int iteration = 0;
        auto operator<=>(const Standing&) const = default;
    };
    struct Column {
        std::vector<Measure> measures; // The headline first.
        int lives;                     // The most that a game begins with.
        AccountsTally accounts;
        std::optional<CampaignTally> campaign{};
        std::optional<RoundTally> rounds{};
        std::vector<Standing> standings{};
        std::int64_t games = 0;
        std::int64_t unfinished = 0;
    };

    [[nodiscard]] static double sample_of(const Measure& measure, const Rules& rules,
                                          const Career& career);
    [[nodiscard]] Standing standing_of(const Career& career) const;
    [[nodiscard]] Scale scale_of(Figure figure, std::size_t variant) const;
    [[nodiscard]] bool cut_short(Figure figure, std::size_t variant) const;
    [[nodiscard]] std::vector<Difference> differences_of(std::size_t variant) const;
    void report_measures(std::size_t variant, Findings& findings) const;
    [[nodiscard]] Findings findings_of(std::size_t variant) const;

    const Batch& batch_;
    std::vector<Column> columns_; // By variant.
    int iterations_ = 0;
};

} // namespace td::sim
