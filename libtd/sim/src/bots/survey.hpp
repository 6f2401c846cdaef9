// What a player sees on the map: how much of the path a tower would reach from each plot.
#pragma once

#include <td/sim/bot.hpp>

#include <map>
#include <vector>

namespace td::sim {

// The stretches of the path that are in range, in cells from the entrance.
struct Cover {
    struct Stretch {
        double from = 0;
        double to = 0;
    };
    std::vector<Stretch> stretches{};
    double length = 0;

    [[nodiscard]] double ahead_of(double progress) const {
        double ahead = 0;
        for (const Stretch& stretch : stretches) {
            ahead += std::max(0.0, stretch.to - std::max(stretch.from, progress));
        }
        return ahead;
    }
};

struct Plot {
    Cell cell{};
    double along = 0; // The share of the path that lies before its nearest point.
};

inline double squared_distance(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

// Bots know of no other use for a tower than its own attack, and they promote none.
inline bool worth_building(const TowerSpec& tower) {
    return tower.buildable && tower.stats.rate > 0;
}

// Works covers out as they are first asked for; they last as long as it does.
class Survey {
public:
    Survey(const Rules& rules, Zone zone);

    // Those worth a thought: in the zone, and within some tower's range of the path.
    [[nodiscard]] const std::vector<Plot>& plots() const { return plots_; }
    const std::vector<Cover>& covers(double range); // Of plots().
    const Cover& cover(Cell cell, double range);

private:
    [[nodiscard]] Cover measure(Cell cell, double range) const;

    double spacing_;
    std::vector<Point> samples_;
    std::vector<Plot> plots_;
    std::map<double, std::vector<Cover>> by_range_;
    std::map<std::tuple<int, int, double>, Cover> by_place_;
};

} // namespace td::sim
