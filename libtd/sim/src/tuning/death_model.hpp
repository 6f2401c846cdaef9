// A logistic model of defeat, fitted to every battle of a tuning so far:
//     logit(chance) = slope * (log pressure - a curve over the knots) + a named boss's own term.
// Pooling levels and rounds like this needs far fewer battles than measuring each knot would.
#pragma once

#include <td/campaign_rules.hpp>

#include <map>

namespace td::sim {

class DeathModel {
public:
    explicit DeathModel(const Rules& rules);

    void add(int level, double pressure, bool lost);
    // Earlier battles were fought at other XP rates, and further from the answer.
    void age();
    // The pressure that puts each band at the middle of its target, within a step of `now`.
    [[nodiscard]] std::vector<Knot> solve(const std::vector<Knot>& now);

private:
    struct Sample {
        double battles = 0;
        double deaths = 0;
    };
    [[nodiscard]] double blend(const std::vector<double>& values, int level) const;
    [[nodiscard]] double chance(int level, double log_pressure) const;
    [[nodiscard]] double target(int level) const;
    template <class Derivative>
    void improve(double& parameter, double guess, double spread, const Derivative& derivative);
    void fit(const std::vector<Knot>& now);
    // By level: how many logits its band would lie under its target.
    [[nodiscard]] std::vector<double> shortfalls(const std::vector<double>& log_pressure) const;

    Rules rules_;
    const CampaignRules& campaign_;
    std::vector<LevelPlan> plans_;                     // By level; the first is not used.
    std::map<std::pair<int, double>, Sample> samples_; // By level and log pressure.
    double slope_;
    std::vector<double> even_odds_;  // By knot: the log pressure at which half are lost.
    std::vector<double> boss_terms_; // By level.
};

} // namespace td::sim
