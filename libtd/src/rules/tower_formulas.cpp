#include "rules/tower_formulas.hpp"

#include <cmath>
#include <numeric>

namespace td {
namespace {

// A tower has one slow: the stronger, or of two equal ones the longer.
Slow stronger(const Slow& a, const Slow& b) {
    if (a.seconds == 0 || b.seconds == 0) {
        return b.seconds == 0 && a.seconds > 0 ? a : b;
    }
    return a.factor < b.factor || (a.factor == b.factor && a.seconds > b.seconds) ? a : b;
}

} // namespace

void TowerFormulas::upgrade(TowerStats& stats, Stat stat, int level) const {
    const double factor = book_->stat_growth[index(stat)](level);
    const double added = book_->economy.upgrades[index(stat)]->per_level * level;
    // An upgraded stat keeps `scale` steps to the unit. A base that is finer than that is not
    // rounded, since rounding could then take it below where it began.
    const auto rounded_like = [this](double base, double upgraded, double scale) {
        return book_->combat.conventions.round_stats && round_to(base, scale) == base
                   ? round_to(upgraded, scale)
                   : upgraded;
    };
    switch (stat) {
    case Stat::regen: stats.regen *= factor; break;
    case Stat::max_hp: stats.max_hp = rounded_like(stats.max_hp, stats.max_hp * factor, 1); break;
    case Stat::armor:
        stats.damage_taken = std::max(book_->combat.min_damage_taken, stats.damage_taken * factor);
        break;
    case Stat::damage:
        stats.damage = rounded_like(stats.damage, stats.damage * factor, 1);
        stats.damage_max = rounded_like(stats.damage_max, stats.damage_max * factor, 1);
        break;
    case Stat::range: stats.range += added; break;
    case Stat::rate: stats.rate = rounded_like(stats.rate, stats.rate * factor, 10); break;
    case Stat::splash: stats.splash = rounded_like(stats.splash, stats.splash + added, 100); break;
    }
}

TowerStats TowerFormulas::stats(const Levels& levels) const {
    TowerStats stats = spec_->stats;
    for (const Stat stat : all_stats) {
        if (levels[index(stat)] > 0 && book_->economy.upgrades[index(stat)]) {
            upgrade(stats, stat, levels[index(stat)]);
        }
    }
    for (const TunedStat& tuned : tuned_stats) {
        const double own = held_finite(stats.*tuned.stat);
        const double by = tuning_->stats.*tuned.stat;
        stats.*tuned.stat = std::min(std::max(0.0, tuned.added ? own + by : own * by), tuned.most);
    }
    stats.slow = tuning_->slow ? stronger(stats.slow, *tuning_->slow) : stats.slow;
    return stats;
}

double TowerFormulas::upgrade_price(Stat stat, int from_level, int levels) const {
    double total = 0;
    for (int level = from_level; level < from_level + levels; ++level) {
        total += round_half_up(unrounded_upgrade(stat, level));
    }
    return held_finite(total);
}

double TowerFormulas::heal_price(int heals_bought) const {
    return held_finite(round_half_up(unrounded(
        book_->economy.heal->curve.cost, book_->heal_growth(heals_bought), tuning_->heal_price)));
}

double TowerFormulas::refund(double invested) const {
    const double share = tuning_->refund_share.value_or(book_->economy.refund_share);
    // In doubles 180 * 0.7 falls just short of 126, but 126 / 180 is 0.7 to the last bit.
    const double above = std::ceil(invested * share);
    return above / invested == share ? above : std::floor(invested * share);
}

int tier_of(const RuleBook& book, const Levels& levels) {
    const int total = std::accumulate(levels.begin(), levels.end(), 0);
    const auto reached = std::ranges::count_if(
        book.tiers, [&](const TierSpec& tier) { return tier.levels <= total; });
    return std::max(0, static_cast<int>(reached) - 1);
}

} // namespace td
