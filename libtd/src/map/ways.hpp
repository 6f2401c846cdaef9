// The geometry of a board's paths, worked out once.
#pragma once

#include "map/maze_grid.hpp"
#include "map/polyline.hpp"

#include <optional>

namespace td {

struct Ways {
    std::vector<Polyline> lines; // By path. A maze's is its way while no tower stands.
    // Only if the map's one path runs along rows and columns. Progress alone then tells a position.
    std::optional<Route> route;
    MazeGrid grid; // With the walls closed. Empty unless there is a maze.
};

} // namespace td
