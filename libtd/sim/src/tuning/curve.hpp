// A curve's knots, as the fits see them.
#pragma once

#include <td/campaign_rules.hpp>

#include <algorithm>

namespace td::sim {

// How much of a knot's logarithm goes into the curve's at a level. A level's weights add up to 1.
inline double knot_weight(const std::vector<Knot>& knots, std::size_t knot, int level) {
    const int own = knots[knot].level;
    if (level == own || (level < own ? knot == 0 : knot + 1 == knots.size())) {
        return 1;
    }
    const int other = knots[level < own ? knot - 1 : knot + 1].level;
    return std::max(0.0, static_cast<double>(level - other) / (own - other));
}

// The mean of a figure, given by level from index 1, over the levels that a knot bears on.
inline double mean_around(const std::vector<Knot>& knots, std::size_t knot,
                          const std::vector<double>& by_level) {
    double sum = 0;
    double weights = 0;
    for (std::size_t level = 1; level < by_level.size(); ++level) {
        const double weight = knot_weight(knots, knot, static_cast<int>(level));
        sum += weight * by_level[level];
        weights += weight;
    }
    return weights > 0 ? sum / weights : 0;
}

inline double middle(Target target) { return (target.low + target.high) / 2; }

} // namespace td::sim
