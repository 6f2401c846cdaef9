#include "grid.hpp"

#include "projection.hpp"

#include <algorithm>

namespace td::tiled {
namespace {

// Where the outline crosses the level `y`, from the left.
std::vector<double> crossings(std::span<const Point> outline, double y) {
    std::vector<double> found;
    Point from = outline.back();
    for (const Point to : outline) {
        if ((from.y <= y) != (to.y <= y)) {
            found.push_back(from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x));
        }
        from = to;
    }
    std::ranges::sort(found);
    return found;
}

std::vector<Cell> cells_inside(const Grid& grid, std::span<const Point> outline) {
    const auto column = [&grid](double x) {
        return static_cast<int>(
            std::clamp<double>(std::ceil(x - grid.corner.x - 0.5), 0, grid.cols));
    };
    std::vector<Cell> cells;
    for (int row = 0; row < grid.rows; ++row) {
        const std::vector<double> edges = crossings(outline, grid.corner.y + row + 0.5);
        for (std::size_t i = 0; i + 1 < edges.size(); i += 2) {
            for (int col = column(edges[i]); col < column(edges[i + 1]); ++col) {
                cells.push_back({row, col});
            }
        }
    }
    return cells;
}

std::vector<Cell> cells_under(const Grid& grid, std::span<const Point> line) {
    constexpr double most_steps = 16'384;
    std::vector<Cell> cells;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Point from = line[i - 1];
        const Point way{line[i].x - from.x, line[i].y - from.y};
        const int steps = 1 + static_cast<int>(std::min(8 * std::hypot(way.x, way.y), most_steps));
        for (int step = 0; step < steps; ++step) {
            const double share = (step + 0.5) / steps;
            const Point at = moved(from, {way.x * share, way.y * share});
            if (grid.holds(at) && (cells.empty() || cells.back() != grid.nearest_cell(at))) {
                cells.push_back(grid.nearest_cell(at));
            }
        }
    }
    return cells;
}

} // namespace

void Bounds::include(std::span<const Point> points) {
    if (points.empty()) {
        return;
    }
    const Point middle = middle_of(points); // A point on a grid line has a cell too.
    high = {std::max(high.x, std::floor(middle.x) + 1), std::max(high.y, std::floor(middle.y) + 1)};
    for (const Point at : points) {
        low = {std::min(low.x, std::floor(at.x)), std::min(low.y, std::floor(at.y))};
        high = {std::max(high.x, std::ceil(at.x)), std::max(high.y, std::ceil(at.y))};
    }
}

Point Grid::on_board(Point at) const { return rounded({at.x - corner.x, at.y - corner.y}); }

bool Grid::holds(Point at) const {
    const auto [x, y] = on_board(at);
    return x >= 0 && y >= 0 && x <= cols && y <= rows;
}

Cell Grid::nearest_cell(Point at) const {
    const auto [x, y] = on_board(at);
    return {static_cast<int>(std::clamp(y, 0.0, rows - 1.0)),
            static_cast<int>(std::clamp(x, 0.0, cols - 1.0))};
}

std::vector<Cell> Grid::cells_of(const Figure& figure) const {
    if (figure.points.empty()) {
        return {};
    }
    std::vector<Cell> cells = figure.shape == Shape::polyline ? cells_under(*this, figure.points)
                                                              : cells_inside(*this, figure.points);
    if (const Point middle = middle_of(figure.points); cells.empty() && holds(middle)) {
        cells.push_back(nearest_cell(middle));
    }
    return cells;
}

Point middle_of(std::span<const Point> points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    return {(left.x + right.x) / 2, (top.y + bottom.y) / 2};
}

} // namespace td::tiled
