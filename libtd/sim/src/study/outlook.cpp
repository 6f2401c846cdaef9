#include "study/outlook.hpp"

#include "sorting.hpp"

#include <algorithm>
#include <cmath>

namespace td::sim {
namespace {

constexpr double horizon = 8; // A raid is watched once the defence has this part of its gold.
constexpr std::size_t raids_watched = 3;
constexpr std::size_t raids_tried = 2; // The most harmful of those.
constexpr int endless_paydays = 12;    // Within which income must repay, where gold keeps growing.

} // namespace

Outlook::Outlook(const Draft& draft, std::shared_ptr<const Forecast> forecast, double step)
    : draft_(draft), forecast_(std::move(forecast)),
      trials_(draft.board, forecast_->brood_hp, step) {}

double Outlook::gold_at(std::size_t raid) const {
    const Raid& own = forecast_->raids[raid];
    return own.gold + std::max(0.0, income_ * own.paydays - income_missed_);
}

double Outlook::scale() const { return std::max({draft_.spent, first_gold() / 2, 1e-6}); }

int Outlook::paydays_left() const {
    return forecast_->ends ? forecast_->raids.back().paydays - forecast_->raids[next_.raid].paydays
                           : endless_paydays;
}

void Outlook::add_income(double gold) {
    income_ += gold;
    income_missed_ += gold * (forecast_->raids[next_.raid].paydays + 1);
}

void Outlook::press_harder() { least_stress_ = stress_ = 2 * stress_; }

void Outlook::ease_off() { least_stress_ = std::max(usual_least_stress, 0.9 * least_stress_); }

std::vector<std::size_t> Outlook::raids_ahead() const {
    const std::size_t last = forecast_->raids.size() - 1;
    std::vector<std::size_t> ahead;
    for (std::size_t raid = 0; raid < last; ++raid) {
        if (gold_at(raid) > draft_.spent && (ahead.empty() || gold_at(raid) < horizon * scale()) &&
            ahead.size() < (forecast_->ends ? raids_watched : 1)) {
            ahead.push_back(raid);
        }
    }
    if (ahead.empty() || (forecast_->ends && gold_at(last) < horizon * scale())) {
        ahead.push_back(last);
    }
    return ahead;
}

Outlook::Threat Outlook::meet(Threat threat, Lessons& lessons) {
    const Verdict verdict = trials_.run(forecast_->raids[threat.raid], threat.stress);
    threat.held = verdict.held;
    threat.harm = threat.weight * verdict.harm;
    threat.floor = threat.weight * verdict.floor;
    for (std::size_t path = 0; path < lessons.traffic.size(); ++path) {
        lessons.traffic[path] += threat.weight * verdict.harm_by_path[path];
    }
    const Game& field = trials_.field();
    double damage = 0;
    for (const TowerView& tower : field.towers()) {
        damage += tower.damage_dealt;
    }
    for (const TowerView& tower : field.towers()) {
        lessons.worth[tower.id] += damage > 0 ? threat.harm * tower.damage_dealt / damage : 0;
    }
    lessons.towers_hurt |= field.towers().size() < draft_.board.towers().size();
    return threat;
}

// Returns how much of the stress the defence holds against the worst squad.
double Outlook::meet_all(Lessons& lessons) {
    lessons = {std::vector<double>(draft_.board.arena().board().paths().size())};
    threats_.clear();
    double held = 1;
    for (const std::size_t raid : raids_ahead()) {
        const double share = std::min(1.0, scale() / std::max(gold_at(raid), 1e-6));
        const Threat& threat =
            threats_.emplace_back(meet({raid, stress_ * share, share * share}, lessons));
        held = std::min(held, threat.harm > 0 ? threat.held / threat.stress : 1);
    }
    return held;
}

// A gain shows only while some get through, and is true only while most do not.
Lessons Outlook::find_the_stress() {
    Lessons lessons;
    double too_low = 0;
    double too_high = 0;
    for (int tries = 1; tries < 24; ++tries) {
        const double held = meet_all(lessons);
        const bool bracketed = too_low > 0 && too_high > 0;
        if (held < 0.88 && (held > 0.5 || stress_ <= least_stress_ || bracketed)) {
            break;
        }
        const bool is_low = held > 0.7;
        (is_low ? too_low : too_high) = stress_;
        if (too_low > 0 && too_high > 0 && !bracketed) {
            stress_ = std::sqrt(too_low * too_high);
        } else {
            const double leap = 1.1 + 0.2 * tries;
            stress_ = is_low ? stress_ * leap : std::max(least_stress_, stress_ / leap);
        }
    }
    return lessons;
}

Lessons Outlook::size_up() {
    trials_.defend(draft_.board);
    Lessons lessons = find_the_stress();
    double harm = 0;
    for (const Threat& threat : threats_) {
        harm += threat.harm;
    }
    next_ = threats_.front();
    sort_by(threats_, [](const Threat& threat) { return -threat.harm; });
    const bool stuck = least_stress_ > usual_least_stress;
    threats_.resize(std::min(threats_.size(), stuck ? threats_.size() : raids_tried));
    std::erase_if(threats_,
                  [&](const Threat& threat) { return threat.harm <= (stuck ? 0 : harm / 8); });
    for (double& share : lessons.traffic) {
        share = harm > 0 ? share / harm : 1;
    }
    for (auto& [tower, worth] : lessons.worth) {
        worth = harm > 0 ? worth / harm : 0;
    }
    return lessons;
}

double Outlook::gain_of(const Game& board) {
    trials_.defend(board);
    double before = 0;
    double after = 0;
    for (const Threat& threat : threats_) {
        before += threat.floor + threat.harm;
        after += threat.floor +
                 threat.weight * trials_.run(forecast_->raids[threat.raid], threat.stress).harm;
    }
    return after > 0 ? std::sqrt(before / after) - 1 : 0;
}

} // namespace td::sim
