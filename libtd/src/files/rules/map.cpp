#include "files/rules/sections.hpp"
#include "files/rules/values.hpp"
#include "map/flow_field.hpp"
#include "json/text.hpp"
#include "json/writer.hpp"

#include <td/limits.hpp>

#include <cstdlib>

namespace td {
namespace {

void read_path(const json::Node& node, MapSpec& map) {
    const std::vector<json::Node> corners = node.items(2, limits::path_cells);
    std::optional<Cell> last;
    int cells = 1;
    for (const json::Node& corner : corners) {
        const std::optional<Cell> cell = read_map_cell(corner, map);
        if (cell && last) {
            if (cell->row != last->row && cell->col != last->col) {
                corner.fault("shares neither a row nor a column with the corner before it; a path "
                             "cannot run diagonally");
            }
            cells += std::abs(cell->row - last->row) + std::abs(cell->col - last->col);
        }
        if (cell) {
            map.corners.push_back(*cell);
        }
        last = cell;
    }
    if (cells > limits::path_cells) {
        node.fault("the limit is " + std::to_string(limits::path_cells) + " cells, found " +
                       std::to_string(cells),
                   Error::limit_reached);
    } else if (cells < 2 && !corners.empty() && map.corners.size() == corners.size()) {
        node.fault("a path needs at least two different cells");
    }
}

std::vector<Cell> read_cells(const json::Node& node, const MapSpec& map) {
    std::vector<Cell> cells;
    for (const json::Node& item : node.items()) {
        if (const auto cell = read_map_cell(item, map)) {
            cells.push_back(*cell);
        }
    }
    return cells;
}

std::optional<MazeEnds> read_maze(const json::Node& node, const MapSpec& map) {
    json::Object object = node.object();
    const std::optional<Cell> from = read_map_cell(object.need("from"), map);
    const std::optional<Cell> to = read_map_cell(object.need("to"), map);
    const bool diagonal =
        object.find("diagonal", "Walkers also step to corners, if both cells beside are open.")
            .boolean();
    if (!from || !to || node.value() == nullptr) {
        return std::nullopt;
    }
    const MazeGrid grid(map.rows, map.cols, map.walls);
    FlowField flow;
    flow.fill(grid, grid.node(*to), diagonal);
    if (from == to) {
        node.fault(R"("from" and "to" must be different cells)");
    } else if (!grid.open(grid.node(*from)) || !grid.open(grid.node(*to))) {
        object.at(grid.open(grid.node(*to)) ? "from" : "to").fault("this cell is in map.walls");
    } else if (!flow.reaches(grid.node(*from))) {
        node.fault("map.walls leave no way through this maze");
    }
    return MazeEnds{*from, *to, diagonal};
}

PathPlan read_path_plan(const json::Node& node, const MapSpec& map) {
    json::Object object = node.object();
    const bool smooth = object.find("smooth", "Rounds its corners into a curve.").boolean();
    PathPlan plan{
        .name = std::string(node.key()),
        .points = read_points(
            object.find("points", "From entrance to exit. They may lie off the map."), smooth),
        .air = object.find("air", "It blocks no cell.").boolean(),
        .maze =
            read_maze(object.find("maze", "In place of points: walkers find their own way."), map)};
    if (object.has("maze") && (object.has("points") || plan.air || smooth)) {
        node.fault(R"(a maze has no "points", and is neither "air" nor "smooth")");
    } else if (node.value() != nullptr && !object.has("maze")) {
        object.need("points");
    }
    if (!map.corners.empty() && json::same_word(plan.name, "main")) {
        node.fault(R"(map.path is called main already; remove that with "path": null)");
    }
    return plan;
}

void read_paths(const json::Node& node, MapSpec& map) {
    const std::size_t given = map.corners.empty() ? 0 : 1;
    for (const json::Node& path : read_kinds(node, 1 - given, limits::paths - given)) {
        map.paths.push_back(read_path_plan(path, map));
    }
    if (std::ranges::count_if(map.paths, [](const PathPlan& path) {
            return path.maze.has_value();
        }) > limits::mazes) {
        node.fault("the limit is " + std::to_string(limits::mazes) + " mazes",
                   Error::limit_reached);
    }
}

} // namespace

std::optional<Cell> read_map_cell(const json::Node& node, const MapSpec& map) {
    const std::size_t faults = node.reading().fault_count();
    const std::vector<json::Node> pair = node.items(2, 2);
    if (pair.empty()) {
        return std::nullopt;
    }
    node.note("description", R"("[row, column], counted from 0 at the top left.")");
    const Cell cell{pair[0].integer(0, limits::map_side - 1),
                    pair[1].integer(0, limits::map_side - 1)};
    if (cell.row >= map.rows || cell.col >= map.cols) {
        node.fault("row " + std::to_string(cell.row) + ", column " + std::to_string(cell.col) +
                   " is outside the map, whose rows run from 0 to " + std::to_string(map.rows - 1) +
                   " and columns from 0 to " + std::to_string(map.cols - 1));
    }
    return node.reading().fault_count() == faults ? std::optional(cell) : std::nullopt;
}

std::vector<Point> read_points(const json::Node& node, bool smooth) {
    constexpr json::Range coordinate{-1e4, 1e4};
    const std::size_t faults = node.reading().fault_count();
    std::vector<Point> points;
    for (const json::Node& item : node.items(2, limits::path_points)) {
        json::Object point = item.object();
        points.push_back({point.need("x", "Along the columns.").number(coordinate),
                          point.need("y", "Down the rows.").number(coordinate)});
    }
    if (points.empty() || node.reading().fault_count() != faults) {
        return {};
    }
    points = without_repeats(points);
    points = smooth ? smoothed(std::move(points)) : points;
    const double length = points.size() < 2 ? 0 : Polyline(points).length();
    if (length < 0.001) {
        node.fault("a path needs at least two different points");
    } else if (length > limits::path_cells) {
        node.fault("the limit is a length of " + std::to_string(limits::path_cells) +
                       " cells, found " + json::number_text(std::ceil(length)),
                   Error::limit_reached);
    }
    return points;
}

std::vector<Word> path_names(const MapSpec& map) {
    std::vector<Word> names(map.corners.empty() ? 0 : 1, {"main"});
    for (const PathPlan& path : map.paths) {
        names.push_back({path.name});
    }
    return names;
}

MapSpec read_map(const json::Node& node) {
    json::Object object = node.object();
    MapSpec map{
        .rows =
            object.need("rows", "The map's height.").integer(1, limits::map_side, limits::map_side),
        .cols =
            object.need("cols", "The map's width.").integer(1, limits::map_side, limits::map_side)};
    read_path(object.find("path", "The path main, as corners from entrance to exit. Each shares a "
                                  "row or a column with the one before."),
              map);
    map.unbuildable =
        read_cells(object.find("unbuildable", "Cells off the path that take no tower."), map);
    map.walls =
        read_cells(object.find("walls", "Cells that take no tower, and that mazes go round."), map);
    if (const json::Node plots = object.find("plots", "If given, the only cells to build on.")) {
        map.plots = read_cells(plots, map);
    }
    read_paths(object.find("paths", "Free paths and mazes, by name."), map);
    if (node.value() != nullptr && !object.has("paths")) {
        object.need("path");
    }
    return map;
}

} // namespace td
