// The part of a drawing that becomes the board, and the cells that its shapes cover.
#pragma once

#include "drawing.hpp"

#include <span>

namespace td::tiled {

// Tiled's cells from `low` up to, but without, `high`. The numbers are whole.
struct Bounds {
    Point low{1e18, 1e18};
    Point high{-1e18, -1e18};

    [[nodiscard]] bool empty() const { return low.x >= high.x; }
    // Grows until it holds all the cells that the points lie in or enclose.
    void include(std::span<const Point> points);
};

struct Grid {
    Point corner{}; // Tiled's position of the board's top left.
    int rows = 0;
    int cols = 0;

    [[nodiscard]] Point on_board(Point at) const;
    [[nodiscard]] bool holds(Point at) const; // With its edges.
    [[nodiscard]] Cell nearest_cell(Point at) const;
    // The board's cells whose centres are inside an area, or under a polyline. A shape that is too
    // small for any takes the cell of its middle.
    [[nodiscard]] std::vector<Cell> cells_of(const Figure& figure) const;
};

// There must be a point.
Point middle_of(std::span<const Point> points);

} // namespace td::tiled
