#include "map/route.hpp"

namespace td {

Route::Route(std::span<const Cell> path) : length_(static_cast<double>(path.size() - 1)) {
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
        stretch_of_step_.push_back(static_cast<std::uint32_t>(stretches_.size() - 1));
    }
}

} // namespace td
