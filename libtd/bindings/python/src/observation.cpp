#include "observation.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace td::python {
namespace {

constexpr double endless_rounds = 100;

// Gold and HP grow without bound, and a network needs them small. This is log2(1 + amount),
// straight between the powers of two: a float's own bits, so it is quick and the same on every
// platform.
float squashed(double amount) {
    const auto bits =
        std::bit_cast<std::int32_t>(static_cast<float>(1 + std::clamp(amount, 0.0, 1e38)));
    return static_cast<float>(bits - std::bit_cast<std::int32_t>(1.0F)) / (1 << 23);
}

double least_price_in(const Game& game) {
    double least = 0;
    for (std::size_t kind = 0; kind < game.rules().towers().size(); ++kind) {
        const double price = game.check(Build{static_cast<TowerKind>(kind)}).price;
        if (game.rules().towers()[kind].buildable && price > 0 && (least == 0 || price < least)) {
            least = price;
        }
    }
    return least > 0 ? least : 1;
}

} // namespace

Observer::Observer(const Game& first)
    : rows_(first.rules().board().rows()), cols_(first.rules().board().cols()),
      first_lives_(first.lives()), least_price_(least_price_in(first)),
      rounds_(first.mode() == Mode::waves ? static_cast<double>(first.rules().waves().size())
                                          : endless_rounds),
      plot_by_cell_(static_cast<std::size_t>(rows_) * static_cast<std::size_t>(cols_)) {
    const Board& arena = first.arena().board();
    for (std::size_t plot = 0; const Cell cell : first.rules().board().plots()) {
        plot_by_cell_[cell.row * cols_ + cell.col] = static_cast<std::uint16_t>(plot);
        if (arena.terrain(cell) != Terrain::plot) {
            rubble_.push_back(plot);
        }
        ++plot;
    }
    if (const std::optional<BattleView> battle = battle_view(first)) {
        level_ =
            static_cast<double>(battle->loadout->level) / campaign_rules(first.rules())->max_level;
    }
}

void Observer::observe_towers(const Game& game, std::span<float> into) const {
    std::ranges::fill(into, 0.0F);
    for (const std::size_t plot : rubble_) {
        into[plot * tower_features] = -1;
    }
    for (const TowerView& tower : game.towers()) {
        const std::size_t plot = plot_by_cell_[tower.cell.row * cols_ + tower.cell.col];
        float* const own = &into[plot * tower_features];
        own[0] = static_cast<float>(index(tower.form) + 1);
        own[1] =
            static_cast<float>(tower.hp < tower.stats.max_hp ? tower.hp / tower.stats.max_hp : 1);
        own[2] = static_cast<float>(std::accumulate(tower.levels.begin(), tower.levels.end(), 0));
        own[3] = static_cast<float>(index(tower.targeting));
    }
}

double Observer::observe_enemies(const Game& game, std::span<float> into) const {
    std::ranges::fill(into, 0.0F);
    const std::span<const PathSpec> paths = game.arena().board().paths();
    double lead = 0;
    for (const EnemyView& enemy : game.enemies()) {
        const auto row = static_cast<std::size_t>(std::clamp(enemy.position.y, 0.0, rows_ - 1.0));
        const auto col = static_cast<std::size_t>(std::clamp(enemy.position.x, 0.0, cols_ - 1.0));
        float* const own = &into[(row * static_cast<std::size_t>(cols_) + col) * enemy_features];
        own[0] += 1;
        own[1] += paths[index(enemy.path)].air ? 1.0F : 0.0F;
        own[2] = std::max(own[2], squashed(enemy.hp + enemy.shield));
        if (enemy.progress > lead * (enemy.progress + enemy.distance_left)) {
            lead = enemy.progress / (enemy.progress + enemy.distance_left);
        }
    }
    return lead;
}

void Observer::observe(const Game& game, const Observation& into) const {
    observe_towers(game, into.towers);
    const double lead = observe_enemies(game, into.enemies);
    const std::optional<BattleView> battle = battle_view(game);
    const std::optional<BossView> boss = game.boss();
    const double progress =
        battle ? battle->seconds / std::max(battle->stage->boss_time, 1.0) : game.round() / rounds_;
    const std::array<double, game_features> features{
        squashed(game.gold() / least_price_),
        game.lives() / first_lives_,
        game.state() == State::ready ? 0.0 : 1.0,
        progress,
        squashed(static_cast<double>(game.enemies().size())),
        squashed(game.queued()),
        lead,
        boss ? boss->enemy.hp / boss->enemy.max_hp : 0,
        squashed(game.next_wave_in().value_or(0)),
        level_,
        battle && battle->mood == Mood::spike ? 1.0 : 0.0};
    std::ranges::transform(features, into.game.begin(), [](double feature) {
        return static_cast<float>(std::clamp(feature, 0.0, 128.0));
    });
}

} // namespace td::python
