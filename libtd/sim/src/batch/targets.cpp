#include "batch/targets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace td::sim {
namespace {

constexpr double level_allowance = 3; // Times its band's highest death rate.

Verdict verdict_on(const Estimate& figure, Target target) {
    if (figure.high < target.low || figure.low > target.high) {
        return Verdict::missed;
    }
    return figure.low >= target.low && figure.high <= target.high ? Verdict::met : Verdict::unclear;
}

class Judge {
public:
    Judge(Findings& findings, bool paired) : findings_(findings), paired_(paired) {}

    void bands(std::vector<Judgement>& judgements) {
        if (findings_.unfinished > 0) {
            miss(fmt::format("{} commanders gave up", findings_.unfinished));
        }
        for (const BandResult& band : findings_.bands) {
            judgements.push_back({band.name, false, band.death_rate, band.death_target,
                                  verdict_on(band.death_rate, band.death_target)});
            if (misses(band.death_rate, band.death_target)) {
                miss(fmt::format(
                    "{}: {:.2f}% of battles were lost, and the target is {:g}% to {:g}%", band.name,
                    100 * band.death_rate.value, 100 * band.death_target.low,
                    100 * band.death_target.high));
            }
            if (!band.crossed) {
                continue;
            }
            judgements.push_back({band.name, true, band.hours, band.hours_target,
                                  verdict_on(band.hours, band.hours_target)});
            if (misses(band.hours, band.hours_target)) {
                miss(fmt::format("{}: it took {:.2f} hours, and the target is {:g} to {:g}",
                                 band.name, band.hours.value, band.hours_target.low,
                                 band.hours_target.high));
            }
        }
    }

    void levels() {
        const LevelResult* before = nullptr;
        for (const LevelResult& level : findings_.levels) {
            const auto band =
                std::ranges::lower_bound(findings_.bands, level.level, {}, &BandResult::last_level);
            const double rate = level.death_rate.value;
            if (const double most = level_allowance * band->death_target.high;
                misses(level.death_rate, {0, most})) {
                miss(fmt::format("level {}: {:.1f}% of battles were lost, and the limit is {:g}%",
                                 level.level, 100 * rate, 100 * most));
            }
            if (level.named_boss && before != nullptr &&
                judged(level.death_rate).high <= judged(before->death_rate).low) {
                miss(fmt::format(
                    "level {}: its boss won {:.1f}% of battles, no more than the {:.1f}% before it",
                    level.level, 100 * rate, 100 * before->death_rate.value));
            }
            before = &level;
        }
    }

private:
    [[nodiscard]] Estimate judged(const Estimate& figure) const {
        return paired_ ? figure : Estimate{figure.value, figure.value, figure.value};
    }
    [[nodiscard]] bool misses(const Estimate& figure, Target target) const {
        return verdict_on(judged(figure), target) == Verdict::missed;
    }
    void miss(std::string sentence) { findings_.misses.push_back(std::move(sentence)); }

    Findings& findings_;
    bool paired_;
};

} // namespace

void judge_targets(Findings& findings, Explanation& explanation, bool each_level, bool paired) {
    Judge judge(findings, paired);
    each_level ? judge.levels() : judge.bands(explanation.targets);
    explanation.only_beyond_chance = paired;
}

} // namespace td::sim
