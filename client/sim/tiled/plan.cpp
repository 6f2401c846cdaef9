#include "plan.hpp"

#include "json/writer.hpp"

#include <fmt/format.h>

namespace td::tiled {
namespace {

std::string cell_text(Cell cell) { return fmt::format("[{},{}]", cell.row, cell.col); }

// The cells of one row share a line.
void write_cells(json::Writer& out, std::string_view key, const std::vector<Cell>& cells,
                 json::Layout layout) {
    out.key(key).array(layout);
    for (std::size_t i = 0; i < cells.size();) {
        std::string line = cell_text(cells[i]);
        for (const int row = cells[i++].row; i < cells.size() && cells[i].row == row; ++i) {
            line += ',' + cell_text(cells[i]);
        }
        out.raw(line);
    }
    out.end();
}

void write_way(json::Writer& out, const Way& way, json::Layout layout) {
    out.key(way.name).object(layout);
    if (way.maze) {
        out.key("maze").object().key("from").raw(cell_text(way.maze->from));
        out.key("to").raw(cell_text(way.maze->to));
        if (way.maze->diagonal) {
            out.field("diagonal", true);
        }
        out.end().end();
        return;
    }
    if (way.air) {
        out.field("air", true);
    }
    if (way.smooth) {
        out.field("smooth", true);
    }
    out.key("points").array(layout);
    for (const Point point : way.points) {
        out.object().field("x", point.x).field("y", point.y).end();
    }
    out.end().end();
}

} // namespace

std::string as_rule_file(const Plan& plan, bool one_line) {
    const json::Layout layout = one_line ? json::Layout::compact : json::Layout::lines;
    json::Writer out;
    out.object(layout).key("map").object(layout);
    out.field("rows", plan.rows).field("cols", plan.cols);
    out.key("path").raw("null"); // Takes the standard rules' own path away.
    out.key("paths").object(layout);
    for (const Way& way : plan.ways) {
        write_way(out, way, layout);
    }
    out.end();
    if (plan.plots) {
        write_cells(out, "plots", *plan.plots, layout);
    }
    if (!plan.walls.empty()) {
        write_cells(out, "walls", plan.walls, layout);
    }
    if (!plan.unbuildable.empty()) {
        write_cells(out, "unbuildable", plan.unbuildable, layout);
    }
    std::string text = out.end().end().take();
    text.erase(text.find_last_not_of('\n') + 1);
    return text;
}

} // namespace td::tiled
