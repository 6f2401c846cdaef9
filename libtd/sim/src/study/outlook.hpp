// How a defence stands against the raids to come, and what another would gain on it.
#pragma once

#include "study/offers.hpp"
#include "study/trial.hpp"

namespace td::sim {

class Outlook {
public:
    // The draft must outlive it. `step` is the length of a trial's passes.
    Outlook(const Draft& draft, std::shared_ptr<const Forecast> forecast, double step);

    // Tries the draft as it stands, under a stress that is a little too much for it.
    Lessons size_up();
    // The share by which that defence is stronger than the one that was sized up.
    double gain_of(const Game& board);
    // For when nothing gains: a squad that nothing hurts can hide all else. This wears off.
    void press_harder();
    void ease_off();
    // Counts it among the gold to come.
    void add_income(double gold);

    // The size of the defence in gold, for shares of it.
    [[nodiscard]] double scale() const;
    [[nodiscard]] double first_gold() const { return gold_at(0); }
    [[nodiscard]] double gold_by_the_next_raid() const { return gold_at(next_.raid); }
    [[nodiscard]] double next_raid_held() const { return next_.held; } // As in Verdict.
    [[nodiscard]] std::size_t worst_raid() const {
        return threats_.empty() ? next_.raid : threats_.front().raid;
    }
    [[nodiscard]] int paydays_left() const;

private:
    static constexpr double usual_least_stress = 1.3;

    struct Threat {
        std::size_t raid = 0;
        double stress = 1;
        double weight = 1; // One that is far off will meet a larger defence.
        double harm = 0;   // Weighted,
        double floor = 0;  // as is this.
        double held = 0;
    };

    [[nodiscard]] double gold_at(std::size_t raid) const;
    [[nodiscard]] std::vector<std::size_t> raids_ahead() const;
    Threat meet(Threat threat, Lessons& lessons);
    double meet_all(Lessons& lessons);
    Lessons find_the_stress();

    const Draft& draft_;
    std::shared_ptr<const Forecast> forecast_;
    Trials trials_;
    double least_stress_ = usual_least_stress;
    double stress_ = usual_least_stress; // Of a raid that comes now.
    std::vector<Threat> threats_;
    Threat next_;
    double income_ = 0;        // A payday.
    double income_missed_ = 0; // On the paydays before its towers were built.
};

} // namespace td::sim
