#include <td/board.hpp>

#include "base/names.hpp"
#include "map/flow_field.hpp"
#include "map/map_spec.hpp"
#include "map/ways.hpp"

namespace td {
namespace {

int towards(int from, int to) { return static_cast<int>(to > from) - static_cast<int>(to < from); }

std::vector<Cell> walk(std::span<const Cell> corners) {
    std::vector<Cell> cells{corners.front()};
    for (const Cell corner : corners) {
        while (cells.back() != corner) {
            const Cell at = cells.back();
            cells.push_back(
                {at.row + towards(at.row, corner.row), at.col + towards(at.col, corner.col)});
        }
    }
    return cells;
}

double not_negative(double progress) { return progress > 0 ? progress : 0; }

std::vector<PathSpec> lay_paths(const MapSpec& map, MazeGrid& grid) {
    std::vector<PathSpec> paths;
    if (!map.corners.empty()) {
        std::vector<Point> centres(map.corners.size());
        std::ranges::transform(map.corners, centres.begin(), centre);
        paths.push_back({"main", without_repeats(centres)});
    }
    for (const PathPlan& plan : map.paths) {
        PathSpec& path = paths.emplace_back(PathSpec{plan.name, plan.points, 0, plan.air});
        if (const std::optional<MazeEnds>& maze = plan.maze) {
            grid = MazeGrid(map.rows, map.cols, map.walls);
            FlowField flow;
            flow.fill(grid, grid.node(maze->to), maze->diagonal);
            path.points = flow.way_from(grid, grid.node(maze->from));
            path.maze = true;
            path.diagonal = maze->diagonal;
        }
    }
    return paths;
}

// Of a maze, only the two ends.
std::vector<Cell> cells_blocked(const PathSpec& path, const MapSpec& map) {
    if (path.air) {
        return {};
    }
    const std::vector<Cell> cells = cells_crossed(path.points, map.rows, map.cols);
    return path.maze ? std::vector{cells.front(), cells.back()} : cells;
}

} // namespace

Board::Board(const MapSpec& map)
    : rows_(map.rows), cols_(map.cols), terrain_(static_cast<std::size_t>(rows_) * cols_,
                                                 map.plots ? Terrain::unbuildable : Terrain::plot) {
    const auto mark = [this](const std::vector<Cell>& cells, Terrain terrain) {
        for (const Cell cell : cells) {
            terrain_[cell.row * cols_ + cell.col] = terrain;
        }
    };
    mark(map.plots.value_or(std::vector<Cell>{}), Terrain::plot);
    mark(map.unbuildable, Terrain::unbuildable);

    Ways ways;
    paths_ = lay_paths(map, ways.grid);
    for (PathSpec& path : paths_) {
        path.length = ways.lines.emplace_back(path.points).length();
        mark(cells_blocked(path, map), Terrain::path);
    }
    mark(map.walls, Terrain::wall); // Even under a road, since mazes still go round it.
    path_ = map.corners.empty() ? cells_crossed(paths_.front().points, rows_, cols_)
                                : walk(map.corners);
    if (map.paths.empty()) {
        ways.route.emplace(path_);
    }
    ways_ = std::make_shared<const Ways>(std::move(ways));

    for (int row = 0; row < rows_; ++row) {
        for (int col = 0; col < cols_; ++col) {
            if (terrain({row, col}) == Terrain::plot) {
                plots_.push_back({row, col});
            }
        }
    }
}

Terrain Board::terrain(Cell cell) const {
    const bool inside = cell.row >= 0 && cell.row < rows_ && cell.col >= 0 && cell.col < cols_;
    return inside ? terrain_[cell.row * cols_ + cell.col] : Terrain::off_map;
}

std::optional<PathId> Board::find_path(std::string_view name) const {
    return find_named<PathId>(paths_, name);
}

Point Board::position_on(PathId path, double progress) const {
    return index(path) < paths_.size() ? ways_->lines[index(path)].position(not_negative(progress))
                                       : Point{};
}

Point Board::heading_on(PathId path, double progress) const {
    if (index(path) >= paths_.size()) {
        return {};
    }
    const Polyline& line = ways_->lines[index(path)];
    return line.stretches()[line.stretch_at(not_negative(progress))].heading;
}

Point Board::position(double progress) const {
    return ways_->route ? ways_->route->position(not_negative(progress))
                        : position_on({}, progress);
}

Point Board::heading(double progress) const {
    return ways_->route ? ways_->route->heading(not_negative(progress)) : heading_on({}, progress);
}

} // namespace td
