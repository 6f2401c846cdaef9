#include "bots/rescue.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace td::sim {
namespace {

constexpr double last_line = 0.12; // Of the defence's fire.
constexpr double lead = 1.5;       // Cells that a runner walks while a tower is built.

} // namespace

std::optional<EnemyView> first_past_halfway(const Scene& scene) {
    std::optional<EnemyView> first;
    for (const EnemyView& enemy : scene.enemies) {
        if (enemy.progress > enemy.distance_left && enemy.hp > 0.4 * enemy.max_hp &&
            enemy.distance_left > 2 * lead &&
            (!first || enemy.distance_left < first->distance_left)) {
            first = enemy;
        }
    }
    return first;
}

void Rescue::survey(const Game& game) {
    const std::vector<double> fire = roads_->fire(game);
    const std::span<const Spot> spots = roads_->spots();
    std::vector<double> all(game.arena().board().paths().size());
    for (std::size_t i = 0; i < spots.size(); ++i) {
        all[index(spots[i].path)] += fire[i];
    }
    std::vector<double> passed(all.size());
    last_lines_.assign(all.size(), 0);
    for (std::size_t i = 0; i < spots.size(); ++i) {
        const std::size_t path = index(spots[i].path);
        if (passed[path] < (1 - last_line) * all[path]) {
            last_lines_[path] = spots[i].progress;
        }
        passed[path] += fire[i];
    }
}

// The old lines will do until someone crosses them.
std::optional<EnemyView> Rescue::find_runner(const Game& game, const Scene& scene) {
    const EnemyView* runner = past_the_last_line(game, scene);
    if (runner != nullptr && !std::exchange(surveyed_, true)) {
        survey(game);
        runner = past_the_last_line(game, scene);
    }
    return runner != nullptr ? std::optional(*runner) : std::nullopt;
}

const EnemyView* Rescue::past_the_last_line(const Game& game, const Scene& scene) const {
    const EnemyView* runner = nullptr;
    for (const EnemyView& enemy : scene.enemies) {
        const bool disastrous =
            (enemy.boss && game.mode() == Mode::campaign) ||
            5.0 * game.arena().enemies()[index(enemy.form)].lives >= game.lives();
        if (disastrous && enemy.progress > last_lines_[index(enemy.path)] &&
            enemy.hp > 0.05 * enemy.max_hp && enemy.distance_left > 2 * lead &&
            (runner == nullptr || enemy.distance_left < runner->distance_left)) {
            runner = &enemy;
        }
    }
    return runner;
}

// By spot: above 0 where it has yet to walk. The nearer, the more chances remain.
std::vector<double> Rescue::way_of(const EnemyView& runner) const {
    std::vector<double> way;
    for (const Spot& spot : roads_->spots()) {
        const double ahead = spot.progress - runner.progress;
        way.push_back(spot.path == runner.path && ahead > lead ? 1 / (1 + ahead / 60) : 0);
    }
    return way;
}

// More of the kind that has done most for its gold in this game.
std::optional<Command> Rescue::build_ahead(const Game& game, const Scene& scene,
                                           std::span<const Cell> plots) const {
    std::map<TowerKind, std::pair<double, double>> damage_and_gold;
    for (const TowerView& tower : scene.towers) {
        damage_and_gold[tower.form].first += tower.damage_dealt;
        damage_and_gold[tower.form].second += tower.invested + 1e-9;
    }
    const std::vector<std::string>& traits =
        game.arena().enemies()[index(scene.runner->form)].traits;
    std::optional<TowerKind> best;
    double best_yield = 0;
    for (const auto& [kind, record] : damage_and_gold) {
        const TowerSpec& spec = game.arena().towers()[index(kind)];
        const bool hits = std::ranges::all_of(traits, [&](const std::string& trait) {
            return std::ranges::count(spec.hits, trait) > 0;
        });
        if (spec.buildable && hits && game.check(Build{kind}).price <= scene.purse &&
            record.first / record.second > best_yield) {
            best = kind;
            best_yield = record.first / record.second;
        }
    }
    if (!best) {
        return std::nullopt;
    }
    const double reach = reach_of(*game.preview(Build{*best}));
    for (const Cell cell : roads_->best_plots(plots, reach, way_of(*scene.runner))) {
        if (const Build build{*best, cell}; game.check(build)) {
            return build;
        }
    }
    return std::nullopt;
}

std::optional<Command> Rescue::sell_behind(const Scene& scene) const {
    const std::vector<double> way = way_of(*scene.runner);
    const TowerView* dearest = nullptr;
    for (const TowerView& tower : scene.towers) {
        const double reach = reach_of(tower.stats) + lead;
        bool passed = dearest == nullptr || tower.invested > dearest->invested;
        for (std::size_t i = 0; i < way.size() && passed; ++i) {
            passed = way[i] == 0 ||
                     squared_distance(roads_->spots()[i].at, centre(tower.cell)) > reach * reach;
        }
        dearest = passed ? &tower : dearest;
    }
    return dearest != nullptr ? std::optional<Command>(Sell{dearest->cell}) : std::nullopt;
}

} // namespace td::sim
