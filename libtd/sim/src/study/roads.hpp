// The ways that enemies take now, as evenly spaced spots, and the plots that overlook them.
#pragma once

#include <td/sim/bot.hpp>

#include <span>
#include <vector>

namespace td::sim {

inline double squared_distance(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

// How far from itself a tower is taken to matter. One without a range may still have guards.
inline double reach_of(const TowerStats& stats) { return stats.range > 0 ? stats.range : 3; }

bool has_maze(const Rules& rules);

struct Spot {
    Point at{};
    PathId path{};
    double progress = 0;
    double length = 0; // Of its path.
};

class Roads {
public:
    explicit Roads(const Game& game);

    [[nodiscard]] std::span<const Spot> spots() const { return spots_; }
    [[nodiscard]] double spacing() const { return spacing_; }
    // By spot: the share of the defence's gold that is in towers which reach it.
    [[nodiscard]] std::vector<double> fire(const Game& game) const;
    // Those of the plots from which any weight is in reach, with the most first. By spot.
    [[nodiscard]] std::vector<Cell> best_plots(std::span<const Cell> plots, double reach,
                                               std::span<const double> weights) const;
    [[nodiscard]] std::vector<Cell> plots_in(const Board& board, Zone zone) const;

private:
    int rows_;
    int cols_;
    double spacing_ = 0;
    std::vector<Spot> spots_;
};

} // namespace td::sim
