#include "tuning/death_model.hpp"

#include "tuning/curve.hpp"

#include <cmath>

namespace td::sim {
namespace {

constexpr double usual_slope = 18;
constexpr double longest_step = 0.3; // Of log pressure, in one round.
constexpr double memory = 0.7;
constexpr int sweeps = 60;

double logit(double chance) {
    const double held = std::clamp(chance, 1e-4, 1 - 1e-4);
    return std::log(held / (1 - held));
}

} // namespace

DeathModel::DeathModel(const Rules& rules)
    : rules_(rules), campaign_(*campaign_rules(rules_)), plans_(1), slope_(usual_slope) {
    for (int level = 1; level <= campaign_.max_level; ++level) {
        plans_.push_back(*plan_level(rules_, level));
    }
    boss_terms_.resize(plans_.size());
    for (const Knot& knot : campaign_.pressure) {
        even_odds_.push_back(std::log(knot.value) - logit(target(knot.level)) / slope_);
    }
}

void DeathModel::add(int level, double pressure, bool lost) {
    Sample& sample = samples_[{level, std::log(pressure)}];
    ++sample.battles;
    sample.deaths += lost ? 1 : 0;
}

void DeathModel::age() {
    for (auto& [place, sample] : samples_) {
        sample = {memory * sample.battles, memory * sample.deaths};
    }
}

double DeathModel::blend(const std::vector<double>& values, int level) const {
    double sum = 0;
    for (std::size_t knot = 0; knot < values.size(); ++knot) {
        sum += knot_weight(campaign_.pressure, knot, level) * values[knot];
    }
    return sum;
}

double DeathModel::chance(int level, double log_pressure) const {
    const double odds = slope_ * (log_pressure - blend(even_odds_, level)) + boss_terms_[level];
    return 1 / (1 + std::exp(-odds));
}

double DeathModel::target(int level) const {
    return middle(campaign_.bands[plans_[std::clamp(level, 1, campaign_.max_level)].band].deaths);
}

// A damped Newton step on one parameter. The guess keeps it finite where nobody, or everybody,
// died.
template <class Derivative>
void DeathModel::improve(double& parameter, double guess, double spread,
                         const Derivative& derivative) {
    double curvature = 1 / (spread * spread);
    double gradient = (guess - parameter) * curvature;
    for (const auto& [place, sample] : samples_) {
        if (const double lever = derivative(place.first, place.second); lever != 0) {
            const double lost = chance(place.first, place.second);
            gradient += lever * (sample.deaths - sample.battles * lost);
            curvature += lever * lever * sample.battles * lost * (1 - lost);
        }
    }
    parameter += std::clamp(gradient / curvature, -spread / 8, spread / 8);
}

void DeathModel::fit(const std::vector<Knot>& now) {
    for (int sweep = 0; sweep < 10 * sweeps; ++sweep) {
        for (std::size_t knot = 0; knot < now.size(); ++knot) {
            const double guess =
                std::log(now[knot].value) - logit(target(now[knot].level)) / slope_;
            improve(even_odds_[knot], guess, longest_step,
                    [&](int level, double) { return -slope_ * knot_weight(now, knot, level); });
        }
        for (const BossGate& gate : campaign_.gates) {
            improve(boss_terms_[gate.level], 1, 3,
                    [&](int level, double) { return level == gate.level ? 1.0 : 0.0; });
        }
        improve(slope_, usual_slope, 3, [&](int level, double log_pressure) {
            return log_pressure - blend(even_odds_, level);
        });
        slope_ = std::max(slope_, usual_slope / 4);
    }
}

std::vector<double> DeathModel::shortfalls(const std::vector<double>& log_pressure) const {
    std::vector<double> fought(plans_.size());
    for (const auto& [place, sample] : samples_) {
        // A named boss is fought until it is beaten, so its wins stay as the chance changes.
        const int level = place.first;
        const double won = 1 - std::min(0.9, chance(level, blend(log_pressure, level)));
        fought[level] +=
            plans_[level].gate ? (sample.battles - sample.deaths) / won : sample.battles;
    }
    std::vector<double> shortfall(plans_.size());
    for (const BandSpec& band : campaign_.bands) {
        Sample pooled;
        for (int level = band.first_level; level <= band.last_level; ++level) {
            pooled.battles += fought[level];
            pooled.deaths += fought[level] * chance(level, blend(log_pressure, level));
        }
        for (int level = band.first_level; level <= band.last_level && pooled.battles > 0;
             ++level) {
            shortfall[level] = logit(middle(band.deaths)) - logit(pooled.deaths / pooled.battles);
        }
    }
    return shortfall;
}

// Starts with every level at its band's target, and then makes room for the named bosses.
std::vector<Knot> DeathModel::solve(const std::vector<Knot>& now) {
    fit(now);
    std::vector<double> log_pressure = even_odds_;
    for (std::size_t knot = 0; knot < now.size(); ++knot) {
        log_pressure[knot] += logit(target(now[knot].level)) / slope_;
    }
    for (int sweep = 0; sweep < sweeps / 6; ++sweep) {
        const std::vector<double> shortfall = shortfalls(log_pressure);
        for (std::size_t knot = 0; knot < now.size(); ++knot) {
            log_pressure[knot] += 0.7 * mean_around(now, knot, shortfall) / slope_;
        }
    }
    std::vector<Knot> solved = now;
    for (std::size_t knot = 0; knot < now.size(); ++knot) {
        const double step = log_pressure[knot] - std::log(now[knot].value);
        solved[knot].value *= std::exp(std::clamp(step, -longest_step, longest_step));
    }
    return solved;
}

} // namespace td::sim
