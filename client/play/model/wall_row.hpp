/// @file
/// A straight row of walls, laid by one drag.
#pragma once

#include <td/rules.hpp>

namespace td::play {

/// Whether all that it does is stand in the way.
[[nodiscard]] bool is_wall(const TowerSpec& spec);

class WallRow {
public:
    /// `from` is on the map.
    explicit WallRow(Point from) : from_(from) {}

    /// The cells that the row gains as the pointer gets there, in order. It keeps to the direction
    /// in which the pointer first went, so that a wavering hand lays no stray wall.
    [[nodiscard]] std::vector<Cell> reach(Point to);

private:
    Point from_;
    std::optional<Cell> step_;
    int laid_ = 0;
};

} // namespace td::play
