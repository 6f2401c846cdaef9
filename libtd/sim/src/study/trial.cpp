#include "study/trial.hpp"

#include <algorithm>
#include <cmath>

namespace td::sim {
namespace {

constexpr double stretch_margin = 1.5; // For splashes, chains and shots in the air.
constexpr double most_haste = 3;       // That a raider is expected to gain on its way.
constexpr double most_delay = 4; // Times its own walk, after which a raider counts as held up.
constexpr int most_passes = 12'000;

// Finite where nothing is hurt, so that a first answer to a squad is a gain like any other.
double harm_of(double held) { return 1 / ((held + 0.2) * (held + 0.2)); }

} // namespace

Trials::Trials(const Game& board, std::span<const double> brood_hp, double step)
    : board_(&board), field_(board), brood_hp_(brood_hp), speed_(board.arena().speeds().back()),
      dt_(std::min(board.arena().max_dt(), step / speed_)) {}

void Trials::defend(const Game& board) {
    board_ = &board;
    const Roads roads(board);
    std::vector<std::pair<Point, double>> towers;
    for (const TowerView& tower : board.towers()) {
        towers.emplace_back(centre(tower.cell), reach_of(tower.stats) + stretch_margin);
    }
    // Where no tower reaches, raiders enter at the entrance and are through at once.
    stretches_.assign(board.arena().board().paths().size(), {0, 1e300});
    for (const Spot& spot : roads.spots()) {
        const auto reaches = [&](const std::pair<Point, double>& tower) {
            return squared_distance(spot.at, tower.first) <= tower.second * tower.second;
        };
        if (Stretch& stretch = stretches_[index(spot.path)]; std::ranges::any_of(towers, reaches)) {
            if (stretch.left_at_end == 1e300) {
                stretch.from = std::max(0.0, spot.progress - roads.spacing());
            }
            stretch.left_at_end = spot.length - spot.progress;
            stretch.to = spot.progress;
        }
    }
}

double Trials::entry_of(const Spawn& spawn) const {
    return std::max(spawn.progress, stretches_[index(*spawn.path)].from);
}

void Trials::send(const Raid& raid, std::size_t raider, double stress) {
    Spawn spawn = raid.raiders[raider].spawn;
    spawn.scale.hp *= std::max(stress, 1.0);
    spawn.scale.regen *= stress;
    spawn.tag = raider;
    spawn.progress = entry_of(spawn);
    (void)field_.apply(spawn);
}

double Trials::collect(const Raid& raid, double stress, bool all) {
    const double pass = dt_ * speed_;
    double soonest = 2;
    leaving_.clear();
    for (const EnemyView& enemy : field_.enemies()) {
        const Raider& raider = raid.raiders[enemy.tag];
        const double speed = std::max(raider.speed, enemy.speed);
        const double to_exit = enemy.distance_left / (most_haste * speed) - 2 * pass;
        // One that burns may yet die beyond the last tower.
        const double to_go = enemy.statuses != 0
                                 ? to_exit
                                 : std::min(to_exit, (enemy.distance_left -
                                                      stretches_[index(enemy.path)].left_at_end) /
                                                         speed);
        if (to_go > 0 && !all) {
            soonest = std::min(soonest, std::max(to_go, std::min(to_exit, 0.5)));
            continue;
        }
        const double hp =
            std::max(0.0, enemy.hp) + enemy.shield +
            brood_hp_[index(enemy.form)] * raider.spawn.scale.hp * std::max(stress, 1.0);
        through_[raider.squad] += to_go > 0 ? hp / 2 : hp; // Held up is half stopped.
        paths_[raider.squad] = enemy.path;
        leaving_.push_back(enemy.id);
    }
    for (const EnemyId id : leaving_) {
        (void)field_.apply(Remove{.enemy = id});
    }
    return soonest;
}

Verdict Trials::run(const Raid& raid, double stress) {
    field_ = *board_;
    through_.assign(raid.squads.size(), 0);
    paths_.assign(raid.squads.size(), {});
    for (const Raider& raider : raid.raiders) {
        paths_[raider.squad] = *raider.spawn.path;
    }
    const double pass = dt_ * speed_;
    double now = 0;
    double next_look = 0;
    double end = 0;
    std::size_t sent = 0;
    for (int passes = 0; passes < most_passes; ++passes) {
        const bool empty = field_.enemies().empty();
        if (sent == raid.raiders.size() && (empty || now > end)) {
            break;
        }
        now = empty ? std::max(now, raid.raiders[sent].time) : now;
        for (; sent < raid.raiders.size() && raid.raiders[sent].time <= now; ++sent) {
            send(raid, sent, stress);
            const Raider& raider = raid.raiders[sent];
            const Stretch& stretch = stretches_[index(*raider.spawn.path)];
            end =
                std::max(end, now + most_delay * (2 + (stretch.to - stretch.from) / raider.speed));
            const PathSpec& path = field_.arena().board().paths()[index(*raider.spawn.path)];
            next_look = std::min(next_look, now + (path.length - entry_of(raider.spawn)) /
                                                      (2 * most_haste * raider.speed));
        }
        if (now >= next_look) {
            next_look = now + collect(raid, stress, false);
        }
        (void)field_.step(dt_, speed_);
        now += pass;
    }
    collect(raid, stress, true);

    stress = std::max(stress, 1.0);
    Verdict verdict{.held = stress, .harm_by_path = std::vector<double>(stretches_.size())};
    for (std::size_t i = 0; i < raid.squads.size(); ++i) {
        const Squad& squad = raid.squads[i];
        const double lost = squad.hp > 0 ? std::min(1.0, through_[i] / (squad.hp * stress)) : 0;
        const double held = stress * (1 - lost);
        const double harm = squad.stake * (harm_of(held) - harm_of(stress));
        verdict.held = std::min(verdict.held, held);
        verdict.harm += harm;
        verdict.floor += held < stress ? squad.stake * harm_of(stress) : 0;
        verdict.harm_by_path[index(paths_[i])] += harm;
    }
    return verdict;
}

} // namespace td::sim
