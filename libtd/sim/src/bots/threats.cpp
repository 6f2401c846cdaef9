#include "bots/threats.hpp"

#include <td/limits.hpp>

#include <algorithm>
#include <cmath>

namespace td::sim {
namespace {

constexpr double learning = 0.04;    // The weight of one look against all before it.
constexpr double forgetting = 0.998; // Of the largest wave seen, at each look.
constexpr double expected_wave = 3;  // Neighbours, before a campaign battle has shown any.

// A tower is bought for the enemies to come, which are this much tougher than those seen so far.
constexpr double foresight = 3;

// Of a hit: all of a light one counts, and of a heavy one no more than the enemy has.
double useful(double damage, double hp) {
    const double ratio = damage / hp;
    return damage / std::sqrt(1 + ratio + ratio * ratio);
}

} // namespace

Threats::Threats(const Game& game) {
    const Rules& rules = game.rules();
    if (const std::optional<BattleView> battle = battle_view(game)) {
        const MonsterStats usual = *monster(rules, battle->loadout->level);
        hp_ = usual.hp;
        armour_ = 1 + usual.def / 100;
        peak_crowd_ = expected_wave;
        bosses_ = true;
    } else if (const auto plan = rules.plan_round(game.round() + 1, game.difficulty().name);
               plan && !plan->groups.empty()) {
        hp_ = plan->groups.front().stats.max_hp;
    }
    hp_ = std::max(hp_, 1.0);
}

// A walk through a maze has no length that is known beforehand.
int& Threats::count_at(double progress) {
    const auto cell = static_cast<std::size_t>(std::min<double>(progress, limits::path_cells));
    if (cell >= by_cell_.size()) {
        by_cell_.resize(cell + 1);
    }
    return by_cell_[cell];
}

void Threats::watch(const Game& game, std::span<const EnemyView> enemies) {
    double hp = 0;
    double pairs = 0;
    double count = 0;
    ward_ = hit_cap_ = 0;
    for (const EnemyView& enemy : enemies) {
        if (!enemy.boss) {
            hp += enemy.max_hp;
            pairs += count_at(enemy.progress)++;
            ++count;
        } else if (const std::optional<BossView> boss = game.boss()) {
            const BossSpec& spec = game.rules().bosses()[index(boss->kind)];
            const BossEffects& effects = spec.phases[static_cast<std::size_t>(boss->phase)].effects;
            ward_ = toughness(effects.ward * enemy.max_hp);
            hit_cap_ = toughness(effects.hit_cap * enemy.max_hp);
        }
    }
    if (count == 0) {
        return;
    }
    for (const EnemyView& enemy : enemies) {
        count_at(enemy.progress) = 0;
    }
    const double crowd = 2 * pairs / count;
    hp_ += learning * (hp / count - hp_);
    crowd_ += learning * (crowd - crowd_);
    peak_crowd_ = std::max(peak_crowd_ * forgetting, peak_crowd_ + 0.2 * (crowd - peak_crowd_));
}

ByThreat Threats::fire(const TowerStats& stats) const {
    const double typical = foresight * toughness(hp_);
    const double caught = stats.splash > 0 ? 0.33 + stats.splash : 0; // Of a cell's neighbours.
    const auto shot = [&](double hp, double crowd) {
        const double splashed = caught > 0 ? useful(stats.damage * stats.splash_share, hp) : 0;
        return useful(stats.damage, hp) + caught * crowd * splashed;
    };
    double on_giant = std::max(0.0, stats.damage - ward_);
    if (!bosses_) {
        on_giant = shot(3 * typical, crowd_);
    } else if (hit_cap_ > 0) {
        on_giant = std::min(on_giant, hit_cap_);
    }
    // A slowed enemy stays longer under every tower.
    const double rate = stats.rate * (2 - stats.slow.factor);
    // A wave straddles the cells that it is counted by, which halves the count.
    return {rate * shot(0.5 * typical, crowd_), rate * shot(typical, 2 * peak_crowd_),
            rate * on_giant, rate * on_giant};
}

ByThreat Threats::power(const TowerStats& stats, const Cover& cover) const {
    ByThreat power = fire(stats);
    const ByThreat time = exposure(cover);
    for (std::size_t threat = 0; threat < threat_kinds; ++threat) {
        power[threat] *= time[threat];
    }
    return power;
}

} // namespace td::sim
