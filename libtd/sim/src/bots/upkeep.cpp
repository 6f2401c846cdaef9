#include "bots/upkeep.hpp"

#include <algorithm>

namespace td::sim {
namespace {

// Shares of a tower's max HP.
constexpr double worn = 0.55;
constexpr double in_peril = 0.35;
constexpr double fight_seconds = 15; // For which a tower under attack has to last.

double endurance(const TowerStats& stats) {
    return (stats.max_hp + stats.regen * fight_seconds) / std::max(stats.damage_taken, 0.01);
}

} // namespace

std::optional<Command> keep_up(const Game& game, const Scene& scene, const Style& style) {
    std::optional<Command> best;
    double best_value = 1;
    // `saved` is the share of the tower that the purchase is expected to save.
    const auto weigh = [&](const TowerView& tower, const Command& command, double saved) {
        const Quote quote = game.check(command);
        const double value = saved * tower.invested / std::max(quote.price, 1e-9);
        if (quote && !quote.no_effect && quote.price <= scene.purse && value > best_value) {
            best = command;
            best_value = value;
        }
    };
    for (const TowerView& tower : scene.towers) {
        const double share = tower.hp / tower.stats.max_hp;
        if (style.heals && share < in_peril) {
            weigh(tower, Heal{tower.cell}, 0.8 - share);
        }
        if (!style.fortifies || share >= worn) {
            continue;
        }
        for (const Stat stat : {Stat::regen, Stat::max_hp, Stat::armor}) {
            const Upgrade upgrade{tower.cell, stat};
            if (const std::optional<TowerStats> stats = game.preview(upgrade)) {
                weigh(tower, upgrade,
                      (1 - share) * (endurance(*stats) / endurance(tower.stats) - 1));
            }
        }
    }
    return best;
}

} // namespace td::sim
