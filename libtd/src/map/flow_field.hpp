// The shortest way to one cell of a maze from every other.
#pragma once

#include "base/storage.hpp"
#include "map/maze_grid.hpp"

#include <limits>

namespace td {

// The square root of 2 to 35 bits. Sums of steps are then exact, so equal ways tie in any order.
inline constexpr double diagonal_step = 48'592'008'000 * 0x1p-35;

class FlowField {
public:
    // A diagonal step needs both of the cells beside it open.
    void fill(const MazeGrid& grid, Node goal, bool diagonal);

    // Infinite from a cell that is closed or cut off.
    [[nodiscard]] double distance(Node node) const { return distances_[node]; }
    [[nodiscard]] bool reaches(Node node) const { return distance(node) < unreached; }
    // From a cell that reaches the goal and is not the goal. Of equal ways it takes the first of
    // right, down, left and up, and then of the corners clockwise from the lower right.
    [[nodiscard]] Node next(const MazeGrid& grid, Node node) const;
    // The centres of the cells from `node` to the goal.
    [[nodiscard]] std::vector<Point> way_from(const MazeGrid& grid, Node node) const;

private:
    static constexpr double unreached = std::numeric_limits<double>::infinity();
    struct Reached {
        double distance;
        Node node;
    };

    bool diagonal_ = false;
    std::vector<double> distances_;
    std::array<Scratch<Reached>, 2> queues_;
};

} // namespace td
