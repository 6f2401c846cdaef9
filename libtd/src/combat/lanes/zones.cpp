#include "combat/lanes/zones.hpp"

#include <tuple>

namespace td {

ZonedRoute::ZonedRoute(const Route& route)
    : Route(route), zones_per_cell_((last_zone + 1) / route.length()) {
    for (const Stretch& stretch : stretches()) {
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
