// A tower's stats and prices. Each formula is evaluated left to right as docs/rules.md prints it:
// regrouping would change results.
#pragma once

#include "rules/rule_book.hpp"

#include <td/campaign_rules.hpp>

namespace td {

// The numbers of a tower that a mode can bend, and the bonuses that do so in the campaign.
struct TunedStat {
    double TowerStats::* stat;
    double Bonus::* bonus;
    bool added = false; // Otherwise it multiplies.
    double most = std::numeric_limits<double>::max();
};

inline constexpr std::array tuned_stats{
    TunedStat{&TowerStats::max_hp, &Bonus::max_hp},
    TunedStat{&TowerStats::regen, &Bonus::regen},
    TunedStat{&TowerStats::damage_taken, &Bonus::damage_taken},
    TunedStat{&TowerStats::damage, &Bonus::damage},
    TunedStat{&TowerStats::damage_max, &Bonus::damage},
    TunedStat{&TowerStats::rate, &Bonus::rate},
    TunedStat{&TowerStats::range, &Bonus::range, true},
    TunedStat{&TowerStats::splash, &Bonus::splash, true},
    TunedStat{&TowerStats::splash_share, &Bonus::splash_share, true, 1},
};

// How a mode bends one tower kind. The defaults change no bit of any result.
struct TowerTuning {
    std::optional<double> price{}; // In place of the kind's own, in upgrade and heal prices too.
    double upgrade_price = 1;      // Factors.
    double heal_price = 1;
    std::optional<double> refund_share{};
    TowerStats stats{
        .max_hp = 1, .regen = 1, .damage = 1, .rate = 1, .damage_max = 1}; // See tuned_stats.
    std::optional<Slow> slow{}; // In place of the kind's own, if it is stronger.
};

// One tower kind under a rule set and a tuning.
class TowerFormulas {
public:
    TowerFormulas(const RuleBook& book, TowerKind kind, const TowerTuning& tuning)
        : book_(&book), spec_(&book.towers[index(kind)]), tuning_(&tuning) {}

    [[nodiscard]] TowerStats stats(const Levels& levels) const;

    [[nodiscard]] double build_price() const { return tuning_->price.value_or(spec_->price); }
    // The rules must offer the upgrade, or the heal.
    [[nodiscard]] double upgrade_price(Stat stat, int from_level, int levels) const;
    // For one level. It is quick where the gold is far short, as it mostly is.
    [[nodiscard]] bool affords_upgrade(double gold, Stat stat, int level) const {
        return held_finite(unrounded_upgrade(stat, level)) <= gold + 1 &&
               upgrade_price(stat, level, 1) <= gold;
    }
    [[nodiscard]] double heal_price(int heals_bought) const;
    [[nodiscard]] double refund(double invested) const;

private:
    [[nodiscard]] double unrounded(double cost, double growth, double factor) const {
        return held_finite(cost * (build_price() / book_->economy.price_unit) * growth) * factor;
    }
    [[nodiscard]] double unrounded_upgrade(Stat stat, int level) const {
        return unrounded(book_->economy.upgrades[index(stat)]->curve.cost,
                         book_->cost_growth[index(stat)](level), tuning_->upgrade_price);
    }
    void upgrade(TowerStats& stats, Stat stat, int level) const;

    const RuleBook* book_;
    const TowerSpec* spec_;
    const TowerTuning* tuning_;
};

// A position in the rules' tiers.
int tier_of(const RuleBook& book, const Levels& levels);

} // namespace td
