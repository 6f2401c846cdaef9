#include "batch/campaign_tally.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace td::sim {
namespace {

constexpr double level_allowance = 3; // Times its band's highest death rate.

bool meets(double value, Target target) { return value >= target.low && value <= target.high; }

void judge_bands(Findings& findings) {
    if (findings.unfinished > 0) {
        findings.misses.push_back(fmt::format("{} commanders gave up", findings.unfinished));
    }
    for (const BandResult& band : findings.bands) {
        if (!meets(band.death_rate.value, band.death_target)) {
            findings.misses.push_back(
                fmt::format("{}: {:.2f}% of battles were lost, and the target is {:g}% to {:g}%",
                            band.name, 100 * band.death_rate.value, 100 * band.death_target.low,
                            100 * band.death_target.high));
        }
        if (band.crossed && !meets(band.hours.value, band.hours_target)) {
            findings.misses.push_back(
                fmt::format("{}: it took {:.2f} hours, and the target is {:g} to {:g}", band.name,
                            band.hours.value, band.hours_target.low, band.hours_target.high));
        }
    }
}

void judge_levels(Findings& findings) {
    const LevelResult* before = nullptr;
    for (const LevelResult& level : findings.levels) {
        const auto band =
            std::ranges::lower_bound(findings.bands, level.level, {}, &BandResult::last_level);
        const double rate = level.death_rate.value;
        if (const double most = level_allowance * band->death_target.high; rate > most) {
            findings.misses.push_back(
                fmt::format("level {}: {:.1f}% of battles were lost, and the limit is {:g}%",
                            level.level, 100 * rate, 100 * most));
        }
        if (level.named_boss && before != nullptr && rate <= before->death_rate.value) {
            findings.misses.push_back(fmt::format(
                "level {}: its boss won {:.1f}% of battles, no more than the {:.1f}% before it",
                level.level, 100 * rate, 100 * before->death_rate.value));
        }
        before = &level;
    }
}

} // namespace

CampaignTally::CampaignTally(const Batch& batch, const Variant& variant)
    : rules_(variant.rules), stage_(variant.stage), each_level_(batch.each_level),
      first_(batch.start_level), last_(last_level(batch, variant)) {
    for (int level = first_; level <= last_; ++level) {
        const int band = plan_level(rules_, level)->band;
        bands_[band].spec = &campaign_rules(rules_)->bands[static_cast<std::size_t>(band)];
        levels_.emplace_back();
    }
}

void CampaignTally::add(const Career& career) {
    std::vector<double> by_level(levels_.size());
    std::map<int, double> by_band;
    for (const GameRecord& battle : career.games) {
        const int band = plan_level(rules_, battle.level)->band;
        add(battle, band);
        by_level[static_cast<std::size_t>(battle.level - first_)] += battle.seconds / 60;
        by_band[band] += battle.seconds / 60;
    }
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        levels_[level].minutes.add(by_level[level]);
    }
    for (auto& [number, band] : bands_) {
        band.count.minutes.add(by_band[number]);
    }
}

void CampaignTally::add(const GameRecord& battle, int band) {
    Band& own = bands_[band];
    for (Count* count : {&own.count, &levels_[static_cast<std::size_t>(battle.level - first_)]}) {
        ++count->battles;
        count->deaths += battle.won ? 0 : 1;
    }
    // Past the stage's usual length only the few slowest battles would be left to draw the curve.
    const auto length =
        static_cast<std::size_t>(own.spec->stages[index(stage_)].seconds / tension_interval) + 1;
    const std::size_t samples = std::min(length, battle.tension.size());
    own.tension.resize(std::max(own.tension.size(), samples));
    for (std::size_t i = 0; i < samples; ++i) {
        own.tension[i].add(battle.tension[i] / 100.0);
    }
    if (const std::optional<DeathCause>& cause = battle.cause) {
        const std::string& enemy = cause->boss ? rules_.bosses()[index(*cause->boss)].name
                                               : rules_.enemies()[index(cause->kind)].name;
        ++causes_[{band, cause->phase, enemy, cause->rank}];
    }
}

double CampaignTally::widest_margin() const {
    double widest = 0;
    for (const auto& [number, band] : bands_) {
        if (band.count.battles > 0) {
            widest = std::max(widest, margin(share_of(band.count.deaths, band.count.battles)));
        }
    }
    return widest;
}

BandResult CampaignTally::result_of(const Band& band) const {
    const BandSpec& spec = *band.spec;
    const Estimate minutes = band.count.minutes.amount();
    BandResult result{.name = spec.name,
                      .first_level = spec.first_level,
                      .last_level = spec.last_level,
                      .battles = band.count.battles,
                      .deaths = band.count.deaths,
                      .death_rate = share_of(band.count.deaths, band.count.battles),
                      .death_target = spec.deaths,
                      .crossed =
                          !each_level_ && first_ <= spec.first_level && last_ >= spec.last_level,
                      .hours = {minutes.value / 60, minutes.low / 60, minutes.high / 60},
                      .hours_target = spec.hours};
    for (const Mean& sample : band.tension) {
        result.tension.push_back(sample.estimate().value);
    }
    const StageSpec& stage = spec.stages[index(stage_)];
    for (std::size_t i = 0; i + 1 < stage.phases.size(); ++i) {
        if (stage.phases[i].mood == Mood::spike) {
            result.spikes.push_back({stage.phases[i].start, stage.phases[i + 1].start});
        }
    }
    return result;
}

void CampaignTally::report_causes(Findings& findings) const {
    std::int64_t deaths = 0;
    std::int64_t in_spikes = 0;
    for (const auto& [cause, count] : causes_) {
        const auto& [number, position, enemy, rank] = cause;
        const BandSpec& band = *bands_.at(number).spec;
        const PhaseSpec& phase =
            band.stages[index(stage_)].phases[static_cast<std::size_t>(position)];
        findings.death_causes.push_back({enemy, rank, band.name, phase.name, phase.mood, count});
        deaths += count;
        in_spikes += phase.mood == Mood::spike ? count : 0;
    }
    std::ranges::sort(findings.death_causes, {}, [](const CauseResult& cause) {
        return std::tuple(-cause.deaths, cause.band, cause.phase, cause.enemy, cause.rank,
                          cause.mood);
    });
    findings.spike_deaths = share_of(in_spikes, deaths);
}

void CampaignTally::report(Findings& findings) const {
    std::int64_t deaths = 0;
    for (int level = first_; const Count& count : levels_) {
        findings.levels.push_back({level, plan_level(rules_, level)->gate, count.battles,
                                   count.deaths, share_of(count.deaths, count.battles),
                                   count.minutes.amount()});
        findings.battles += count.battles;
        deaths += count.deaths;
        ++level;
    }
    findings.survival_rate = share_of(findings.battles - deaths, findings.battles);
    for (const auto& [number, band] : bands_) {
        if (band.count.battles > 0) {
            findings.bands.push_back(result_of(band));
        }
    }
    report_causes(findings);
    each_level_ ? judge_levels(findings) : judge_bands(findings);
}

} // namespace td::sim
