#include "rules/route.hpp"

#include <tuple>

namespace td {

Route::Route(std::span<const Cell> path)
    : length_(static_cast<double>(path.size() - 1)), zones_per_cell_((last_zone + 1) / length_) {
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        const Point from = centre(path[i]);
        const Point to = centre(path[i + 1]);
        const auto begin = static_cast<double>(i);
        const Stretch step{from, {to.x - from.x, to.y - from.y}, begin, begin + 1};
        steps_.push_back(step);
        if (!stretches_.empty() && stretches_.back().heading == step.heading) {
            stretches_.back().end = step.end;
        } else {
            stretches_.push_back(step);
        }
    }
    for (const Stretch& stretch : stretches_) {
        if (stretch_columns_.empty() ||
            stretch_columns_.back().count == stretch_columns_.back().zones.size()) {
            stretch_columns_.emplace_back();
        }
        StretchColumns& columns = stretch_columns_.back();
        const std::size_t i = columns.count++;
        const Point to = position(stretch.end);
        std::tie(columns.left[i], columns.right[i]) = std::minmax(stretch.from.x, to.x);
        std::tie(columns.top[i], columns.bottom[i]) = std::minmax(stretch.from.y, to.y);
        columns.zones[i] = zones(stretch.begin, stretch.end);
    }
}

} // namespace td
