#include "files/rules/sections.hpp"

#include <td/limits.hpp>

#include <cstdlib>

namespace td {
namespace {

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

} // namespace

MapSpec read_map(const json::Node& node) {
    json::Object object = node.object();
    MapSpec map{
        .rows =
            object.need("rows", "The map's height.").integer(1, limits::map_side, limits::map_side),
        .cols =
            object.need("cols", "The map's width.").integer(1, limits::map_side, limits::map_side)};
    read_path(
        object.need(
            "path",
            "Corners from entrance to exit. Each shares a row or a column with the one before."),
        map);
    for (const json::Node& item :
         object.find("unbuildable", "Cells off the path that take no tower.").items()) {
        if (const auto cell = read_map_cell(item, map)) {
            map.unbuildable.push_back(*cell);
        }
    }
    return map;
}

} // namespace td
