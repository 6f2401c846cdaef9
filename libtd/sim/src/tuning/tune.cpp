#include "batch/iteration.hpp"
#include "chance.hpp"
#include "tuning/curve.hpp"
#include "tuning/death_model.hpp"

#include <td/sim/tune.hpp>

#include <fmt/format.h>

#include <cmath>
#include <limits>

namespace td::sim {
namespace {

// Battles at this much more pressure show how steeply defeats rise with it.
constexpr double probe_pressure = 1.1;
constexpr double good_enough = 0.7; // Of the way from a target's middle to its edge.

std::string curve_text(const std::vector<Knot>& knots, double factor) {
    std::string text;
    for (const Knot& knot : knots) {
        text += fmt::format("{}\n      [{}, {:.4g}]", text.empty() ? "" : ",", knot.level,
                            knot.value * factor);
    }
    return text;
}

Source curves_file(const Tuned& curves, double pressure_factor = 1) {
    return {"campaign/curves.json",
            fmt::format("{{\n  \"campaign\": {{\n    \"pressure\": [{}\n    ],\n"
                        "    \"xp_rate\": [{}\n    ]\n  }}\n}}\n",
                        curve_text(curves.pressure, pressure_factor),
                        curve_text(curves.xp_rate, 1))};
}

// What a band's commanders took to cross it.
struct Crossing {
    double commanders = 0;
    double battles = 0;
    double defeats = 0;
    double seconds = 0;
    double ordinary_seconds = 0; // At levels without a named boss.
    double monster_exp = 0;      // Earned there, in normal monsters' worth and before the XP rate.
    bool stalled = false;
};

// 0 in the middle of both targets, and 1 at the edge of either.
double distance_from_targets(const BandSpec& band, const Crossing& crossing) {
    const auto off = [](double value, const auto& target) {
        return std::abs(value - middle(target)) / std::max(target.high - middle(target), 1e-9);
    };
    return std::max(off(crossing.defeats / crossing.battles, band.deaths),
                    off(crossing.seconds / crossing.commanders / 3600, band.hours));
}

class Tuner {
public:
    Tuner(const TuneOptions& options, const Execution& execution, const Rules& rules)
        : options_(options), execution_(execution), campaign_(*campaign_rules(rules)),
          model_(rules), tuned_{campaign_.pressure, campaign_.xp_rate} {}

    Result<Tuned> run() {
        // The bot plans anew for any change, so only curves that it has played are known to hold.
        for (int round = 0; round < 2 * options_.rounds && best_distance_ > good_enough; ++round) {
            if (Status played = play_round(round); !played) {
                return played;
            }
        }
        tuned_.pressure = best_.pressure;
        tuned_.xp_rate = best_.xp_rate;
        tuned_.file = curves_file(tuned_);
        const Result<Rules> rules = rules_with(1);
        if (!rules) {
            return rules.status();
        }
        tuned_.pressure = campaign_rules(*rules)->pressure; // As the file rounds them.
        tuned_.xp_rate = campaign_rules(*rules)->xp_rate;
        return tuned_;
    }

private:
    [[nodiscard]] Result<Rules> rules_with(double pressure_factor) const {
        std::vector<Source> sources = options_.rule_files;
        sources.push_back(curves_file(tuned_, pressure_factor));
        return load_rules(sources);
    }

    Status play_round(int round) {
        const Result<Rules> rules = rules_with(1);
        const Result<Rules> harder = rules ? rules_with(probe_pressure) : rules;
        if (!harder) {
            return harder.status();
        }
        model_.age();
        const double part = std::min(1.0, static_cast<double>(round + 1) / options_.rounds);
        const double battles = options_.battles * part * part;
        const auto bands = static_cast<int>(campaign_.bands.size());
        std::vector<double> slowness(static_cast<std::size_t>(campaign_.max_level) + 1);
        double distance = 0;
        const int steps = options_.rounds * bands;
        for (int done = round * bands; const BandSpec& band : campaign_.bands) {
            const Result<Crossing> crossing = play_band(*rules, band, battles);
            const bool probes = crossing && (part < 1 || round == 0);
            if (Status probed =
                    probes ? play_band(*harder, band, battles / 4).status() : crossing.status();
                !probed) {
                return probed;
            }
            judge_pace(*rules, band, *crossing, slowness);
            distance = std::max(distance, distance_from_targets(band, *crossing));
            if (execution_.progress && !execution_.progress(std::min(++done, steps), steps)) {
                return Error::cancelled;
            }
        }
        if (round + 1 == options_.rounds || (part == 1 && distance < best_distance_)) {
            best_ = tuned_;
            best_distance_ = distance;
        }
        tuned_.pressure = model_.solve(tuned_.pressure);
        for (std::size_t knot = 0; knot < tuned_.xp_rate.size(); ++knot) {
            tuned_.xp_rate[knot].value *= std::exp(mean_around(tuned_.xp_rate, knot, slowness));
        }
        return {};
    }

    // Sends commanders across a band until they have fought that many battles.
    Result<Crossing> play_band(const Rules& rules, const BandSpec& band, double battles) {
        const Batch batch{.variants = {{.rules = rules}},
                          .seed = derive(options_.seed, batches_++),
                          .start_level = band.first_level,
                          .end_level = band.last_level};
        Crossing crossing;
        const auto take = [&](const Iteration& iteration) {
            for (const GameRecord& battle : iteration[0].games) {
                const LevelPlan plan = *plan_level(rules, battle.level);
                model_.add(plan.level, plan.pressure, !battle.won);
                crossing.battles += 1;
                crossing.defeats += battle.won ? 0 : 1;
                crossing.seconds += battle.seconds;
                if (!plan.gate) {
                    crossing.ordinary_seconds += battle.seconds;
                    crossing.monster_exp +=
                        battle.xp / plan.xp_rate / monster(rules, plan.level)->exp;
                }
                ++tuned_.battles;
                --battles;
            }
            ++crossing.commanders;
            crossing.stalled = crossing.stalled || iteration[0].unfinished;
            return battles > 0;
        };
        const Status played =
            play_in_order(batch, 0, options_.battles, {execution_.threads}, take, Purpose::outcome);
        return played ? Result(crossing) : played;
    }

    // For each level, the log of its time over what it should take. The levels of a band should
    // take alike, and together the middle of its hours.
    static void judge_pace(const Rules& rules, const BandSpec& band, const Crossing& crossing,
                           std::vector<double>& slowness) {
        if (!(crossing.monster_exp > 0) || !std::isfinite(crossing.monster_exp)) {
            return;
        }
        const double levels = band.last_level - band.first_level + 1;
        std::vector<double> seconds;
        double modelled = 0;
        for (int level = band.first_level; level <= band.last_level; ++level) {
            const LevelPlan plan = *plan_level(rules, level);
            const double pace = crossing.monster_exp / crossing.ordinary_seconds *
                                monster(rules, level)->exp * plan.xp_rate;
            seconds.push_back(plan.xp_to_next / pace);
            modelled += seconds.back();
        }
        // Named bosses, and XP that runs past a level, make the real time differ from the sum.
        const double real = crossing.stalled ? modelled : crossing.seconds / crossing.commanders;
        const double wanted = 3600 * middle(band.hours) / levels * modelled / real;
        for (std::size_t i = 0; i < seconds.size(); ++i) {
            const double excess = std::log(seconds[i] / wanted);
            slowness[band.first_level + i] =
                std::isfinite(excess) ? std::clamp(excess, -3.0, 3.0) : 0;
        }
    }

    const TuneOptions& options_;
    const Execution& execution_;
    const CampaignRules& campaign_;
    DeathModel model_;
    Tuned tuned_;
    Tuned best_; // Of those that were played in full.
    double best_distance_ = std::numeric_limits<double>::infinity();
    std::uint64_t batches_ = 0;
};

} // namespace

Result<Tuned> tune(const TuneOptions& options, const Execution& execution) {
    if (options.rounds < 1 || options.rounds > 100 || options.battles < 1) {
        return Status(Error::invalid_argument,
                      "tuning needs 1 to 100 rounds, and a battle in each");
    }
    const Result<Rules> rules = load_rules(options.rule_files);
    if (Status sound = rules ? plan_level(*rules, 1).status() : rules.status(); !sound) {
        return sound;
    }
    return Tuner(options, execution, *rules).run();
}

} // namespace td::sim
