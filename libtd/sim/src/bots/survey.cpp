#include "bots/survey.hpp"

#include <algorithm>

namespace td::sim {
namespace {

// These keep a bot quick on the largest maps.
constexpr double most_samples = 1024;
constexpr std::size_t most_plots = 1024;

bool in_zone(double along, Zone zone) {
    return zone == Zone::anywhere || (zone == Zone::entrance ? along <= 0.25 : along >= 0.75);
}

} // namespace

Survey::Survey(const Rules& rules, Zone zone)
    : spacing_(std::max(0.5, rules.board().length() / most_samples)) {
    const Board& board = rules.board();
    const int count = std::max(1, static_cast<int>(board.length() / spacing_));
    for (int i = 0; i < count; ++i) {
        samples_.push_back(board.position((i + 0.5) * spacing_));
    }
    double reach = 0;
    for (const TowerSpec& tower : rules.towers()) {
        reach = std::max(reach, worth_building(tower) ? tower.stats.range : 0);
    }
    std::vector<Plot> near;
    for (const Cell cell : board.plots()) {
        const auto distance = [cell](Point at) { return squared_distance(at, centre(cell)); };
        const auto nearest = std::ranges::min_element(samples_, {}, distance);
        const double along = static_cast<double>(nearest - samples_.begin()) / count;
        if (distance(*nearest) <= reach * reach && in_zone(along, zone)) {
            near.push_back({cell, along});
        }
    }
    for (std::size_t i = 0; i < near.size(); i += 1 + near.size() / most_plots) {
        plots_.push_back(near[i]);
    }
}

Cover Survey::measure(Cell cell, double range) const {
    Cover cover;
    bool inside = false;
    for (std::size_t i = 0; i < samples_.size(); ++i) {
        const bool was_inside = inside;
        inside = squared_distance(samples_[i], centre(cell)) <= range * range;
        if (!inside) {
            continue;
        }
        const double from = static_cast<double>(i) * spacing_;
        if (!was_inside) {
            cover.stretches.push_back({from, from});
        }
        cover.stretches.back().to = from + spacing_;
        cover.length += spacing_;
    }
    return cover;
}

const std::vector<Cover>& Survey::covers(double range) {
    std::vector<Cover>& covers = by_range_[range];
    while (covers.size() < plots_.size()) {
        covers.push_back(measure(plots_[covers.size()].cell, range));
    }
    return covers;
}

const Cover& Survey::cover(Cell cell, double range) {
    const auto [place, fresh] = by_place_.try_emplace({cell.row, cell.col, range});
    if (fresh) {
        place->second = measure(cell, range);
    }
    return place->second;
}

} // namespace td::sim
