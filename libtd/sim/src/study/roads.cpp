#include "study/roads.hpp"

#include "sorting.hpp"

#include <algorithm>
#include <cmath>

namespace td::sim {
namespace {

constexpr double most_spots = 1024; // Keeps a bot quick on the largest maps.
// A tower fires for as long as any of a pack is in reach, so each time that a road comes by counts.
constexpr double pack_length = 4;

double length_of(std::span<const Point> route) {
    double length = 0;
    for (std::size_t i = 1; i < route.size(); ++i) {
        length += std::sqrt(squared_distance(route[i - 1], route[i]));
    }
    return length;
}

// The first and the last of `count` rows or columns whose middles may be within reach.
std::pair<int, int> lines_near(double at, double reach, int count) {
    return {static_cast<int>(std::clamp<double>(at - reach, 0, count)),
            static_cast<int>(std::clamp<double>(at + reach, -1, count - 1))};
}

} // namespace

bool has_maze(const Rules& rules) {
    return std::ranges::any_of(rules.board().paths(), &PathSpec::maze);
}

Roads::Roads(const Game& game)
    : rows_(game.arena().board().rows()), cols_(game.arena().board().cols()) {
    std::vector<std::vector<Point>> routes;
    for (std::size_t path = 0; path < game.arena().board().paths().size(); ++path) {
        routes.push_back(game.route(static_cast<PathId>(path)));
        spacing_ += length_of(routes.back()) / most_spots;
    }
    spacing_ = std::max(spacing_, 0.5);
    for (std::size_t path = 0; path < routes.size(); ++path) {
        const std::vector<Point>& route = routes[path];
        const double length = length_of(route);
        double progress = std::min(spacing_, length) / 2;
        double begin = 0;
        for (std::size_t i = 1; i < route.size(); ++i) {
            const auto [from, to] = std::pair(route[i - 1], route[i]);
            const double side = std::sqrt(squared_distance(from, to));
            while (progress < begin + side) {
                const double share = (progress - begin) / side;
                spots_.push_back(
                    {{from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)},
                     static_cast<PathId>(path),
                     progress,
                     length});
                progress += spacing_;
            }
            begin += side;
        }
    }
}

std::vector<double> Roads::fire(const Game& game) const {
    std::vector<double> fire(spots_.size());
    double all = 0;
    for (const TowerView& tower : game.towers()) {
        const double gold = tower.invested + 1e-9; // Towers may be free.
        const double reach = reach_of(tower.stats);
        all += gold;
        for (std::size_t i = 0; i < spots_.size(); ++i) {
            fire[i] +=
                squared_distance(spots_[i].at, centre(tower.cell)) <= reach * reach ? gold : 0;
        }
    }
    for (double& share : fire) {
        share = all > 0 ? share / all : 0;
    }
    return fire;
}

std::vector<Cell> Roads::best_plots(std::span<const Cell> plots, double reach,
                                    std::span<const double> weights) const {
    std::vector<double> seen(static_cast<std::size_t>(rows_) * static_cast<std::size_t>(cols_));
    const auto seen_from = [&](Cell cell) -> double& {
        const int place = cell.row * cols_ + cell.col;
        return seen[static_cast<std::size_t>(place)];
    };
    for (std::size_t i = 0; i < spots_.size(); ++i) {
        const auto [top, bottom] = lines_near(spots_[i].at.y, reach, rows_);
        const auto [left, right] = lines_near(spots_[i].at.x, reach, cols_);
        const bool first = i == 0 || spots_[i - 1].path != spots_[i].path;
        for (int row = top; row <= bottom; ++row) {
            for (int col = left; col <= right; ++col) {
                const auto out = [&](std::size_t spot) {
                    return squared_distance(spots_[spot].at, centre({row, col})) / reach / reach;
                };
                // Of two plots that see the same, the nearer is the better.
                const double near = 1 - 0.05 * out(i);
                const double entry = first || out(i - 1) > 1 ? pack_length / spacing_ : 0;
                seen_from({row, col}) += out(i) <= 1 ? weights[i] * (near + entry) : 0;
            }
        }
    }
    std::vector<Cell> best;
    std::ranges::copy_if(plots, std::back_inserter(best),
                         [&](Cell cell) { return seen_from(cell) > 0; });
    sort_by(best, [&](Cell cell) { return -seen_from(cell); });
    return best;
}

std::vector<Cell> Roads::plots_in(const Board& board, Zone zone) const {
    std::vector<Cell> plots(board.plots().begin(), board.plots().end());
    std::erase_if(plots, [&](Cell cell) {
        if (zone == Zone::anywhere || spots_.empty()) {
            return false;
        }
        const Spot& nearest = *std::ranges::min_element(spots_, {}, [cell](const Spot& spot) {
            return squared_distance(spot.at, centre(cell));
        });
        const double along = nearest.progress / nearest.length;
        return zone == Zone::entrance ? along > 0.25 : along < 0.75;
    });
    return plots;
}

} // namespace td::sim
