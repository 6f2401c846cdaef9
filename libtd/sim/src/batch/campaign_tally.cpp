#include "batch/campaign_tally.hpp"

#include <algorithm>

namespace td::sim {
namespace {

// From when to when most of these stages are in a spike.
std::vector<std::pair<double, double>> usual_spikes(std::span<const StageSpec> stages) {
    std::map<double, int> changes;
    for (const StageSpec& stage : stages) {
        for (std::size_t i = 0; i + 1 < stage.phases.size(); ++i) {
            if (stage.phases[i].mood == Mood::spike) {
                ++changes[stage.phases[i].start];
                --changes[stage.phases[i + 1].start];
            }
        }
    }
    std::vector<std::pair<double, double>> spikes;
    int count = 0;
    for (const auto& [time, change] : changes) {
        if (2 * count > std::ssize(stages)) {
            spikes.back().second = time;
        } else if (2 * (count + change) > std::ssize(stages)) {
            spikes.emplace_back(time, time);
        }
        count += change;
    }
    return spikes;
}

} // namespace

void CampaignTally::Count::add(const Stay& stay, bool gave_up) {
    deaths.add(stay.deaths, stay.battles);
    minutes.add(stay.minutes);
    cut_short = cut_short || gave_up;
}

Estimate CampaignTally::Count::time() const {
    const double battles = static_cast<double>(deaths.trials()) / minutes.count();
    return open_above(minutes.on({.parts = std::max(1.0, battles)}), cut_short);
}

CampaignTally::CampaignTally(const Batch& batch, const Variant& variant)
    : rules_(variant.rules), each_level_(batch.each_level), first_(batch.start_level),
      last_(last_level(batch, variant)) {
    for (int level = first_; level <= last_; ++level) {
        const int band = plan_level(rules_, level)->band;
        bands_[band].spec = &campaign_rules(rules_)->bands[static_cast<std::size_t>(band)];
        levels_.emplace_back();
        stages_.push_back(*stage_of(rules_, level, variant.stage));
    }
}

void CampaignTally::add(const Career& career) {
    std::vector<Stay> by_level(levels_.size());
    std::map<int, Stay> by_band;
    Stay all;
    std::int64_t causes = 0;
    std::int64_t in_spikes = 0;
    for (const GameRecord& battle : career.games) {
        const int band = plan_level(rules_, battle.level)->band;
        add(battle, band);
        for (Stay* stay :
             {&by_level[static_cast<std::size_t>(battle.level - first_)], &by_band[band], &all}) {
            stay->battles += 1;
            stay->deaths += battle.won ? 0 : 1;
            stay->minutes += battle.seconds / 60;
        }
        causes += battle.cause ? 1 : 0;
        in_spikes += battle.cause && battle.cause->mood == Mood::spike ? 1 : 0;
    }
    const int gave_up_at = career.unfinished ? career.games.back().level : last_ + 1;
    for (std::size_t i = 0; i < levels_.size(); ++i) {
        levels_[i].add(by_level[i], first_ + static_cast<int>(i) >= gave_up_at);
    }
    for (auto& [number, band] : bands_) {
        band.count.add(by_band[number], std::min(band.spec->last_level, last_) >= gave_up_at);
    }
    wins_.add(all.battles - all.deaths, all.battles);
    spike_deaths_.add(in_spikes, causes);
}

void CampaignTally::add(const GameRecord& battle, int band) {
    Band& own = bands_[band];
    // Past the stage's usual length only the few slowest battles would be left to draw the curve.
    const StageSpec& stage = stages_[static_cast<std::size_t>(battle.level - first_)];
    const auto length = static_cast<std::size_t>(stage.seconds / tension_interval) + 1;
    const std::size_t samples = std::min(length, battle.tension.size());
    own.tension.resize(std::max(own.tension.size(), samples));
    for (std::size_t i = 0; i < samples; ++i) {
        own.tension[i].add(battle.tension[i] / 100.0);
    }
    if (const std::optional<DeathCause>& cause = battle.cause) {
        const std::string& enemy = cause->boss ? rules_.bosses()[index(*cause->boss)].name
                                               : rules_.enemies()[index(cause->kind)].name;
        const PhaseSpec& phase = stage.phases[static_cast<std::size_t>(cause->phase)];
        const bool apart = !campaign_rules(rules_)->own_stages; // Phases of one name, that is.
        ++causes_[{band, apart ? cause->phase : 0, phase.name, phase.mood, enemy, cause->rank}];
    }
}

double CampaignTally::widest_margin() const {
    double widest = 0;
    for (const auto& [number, band] : bands_) {
        if (band.count.deaths.trials() > 0) {
            widest = std::max(widest, margin(band.count.deaths.estimate()));
        }
    }
    return widest;
}

BandResult CampaignTally::result_of(const Band& band) const {
    const BandSpec& spec = *band.spec;
    const Estimate minutes = band.count.time();
    BandResult result{.name = spec.name,
                      .first_level = spec.first_level,
                      .last_level = spec.last_level,
                      .battles = band.count.deaths.trials(),
                      .deaths = band.count.deaths.hits(),
                      .death_rate = band.count.deaths.estimate(),
                      .death_target = spec.deaths,
                      .crossed =
                          !each_level_ && first_ <= spec.first_level && last_ >= spec.last_level,
                      .hours = {minutes.value / 60, minutes.low / 60, minutes.high / 60},
                      .hours_target = spec.hours};
    for (const Mean& sample : band.tension) {
        result.tension.push_back(sample.value());
    }
    const int first = std::max(spec.first_level, first_);
    const int count = std::min(spec.last_level, last_) - first + 1;
    for (const auto& [start, end] : usual_spikes(std::span(stages_).subspan(
             static_cast<std::size_t>(first - first_), static_cast<std::size_t>(count)))) {
        result.spikes.push_back({start, end});
    }
    return result;
}

void CampaignTally::report_causes(Findings& findings) const {
    for (const auto& [cause, count] : causes_) {
        const auto& [band, position, phase, mood, enemy, rank] = cause;
        findings.death_causes.push_back(
            {enemy, rank, bands_.at(band).spec->name, phase, mood, count});
    }
    std::ranges::sort(findings.death_causes, {}, [](const CauseResult& cause) {
        return std::tuple(-cause.deaths, cause.band, cause.phase, cause.enemy, cause.rank,
                          cause.mood);
    });
    findings.spike_deaths = spike_deaths_.estimate();
}

void CampaignTally::report(Findings& findings) const {
    for (int level = first_; const Count& count : levels_) {
        findings.levels.push_back({level, plan_level(rules_, level)->gate, count.deaths.trials(),
                                   count.deaths.hits(), count.deaths.estimate(), count.time()});
        ++level;
    }
    findings.battles = wins_.trials();
    findings.survival_rate = wins_.estimate();
    for (const auto& [number, band] : bands_) {
        if (band.count.deaths.trials() > 0) {
            findings.bands.push_back(result_of(band));
        }
    }
    report_causes(findings);
}

} // namespace td::sim
