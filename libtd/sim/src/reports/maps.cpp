#include "reports/maps.hpp"

#include "reports/svg.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace td::sim {
namespace {

constexpr double map_margin = 34; // For the numbers of rows and columns.

class Map {
public:
    Map(const Board& board, int width)
        : board_(board), width_(width),
          side_(std::min(44.0, (width - 2 * map_margin) / std::max(board.rows(), board.cols()))) {
        draw_ground();
        for (const PathSpec& path : board.paths()) {
            draw_path(path);
        }
    }

    // Shades each cell by its share of the column's total.
    void shade(const Accounts& accounts, double CellLine::* column, std::string_view colour,
               std::string_view what) {
        double total = 0;
        double most = 0;
        for (const auto& [cell, line] : accounts.cells) {
            total += line.*column;
            most = std::max(most, line.*column);
        }
        for (const auto& [cell, line] : accounts.cells) {
            if (!(line.*column > 0)) {
                continue;
            }
            const Point at = corner_of(cell);
            const double percent = 100 * (line.*column) / total;
            shapes_ += fmt::format(
                R"(<rect x="{0:.1f}" y="{1:.1f}" width="{2:.1f}" height="{2:.1f}" fill="{3}" )"
                R"(opacity="{4:.2f}"><title>row {5}, column {6}: {7:.1f}% of {8}</title></rect>)",
                at.x, at.y, side_, colour, 0.04 + 0.8 * (line.*column) / most, cell / board_.cols(),
                cell % board_.cols(), percent, what);
            if (side_ >= 18 && percent >= 0.5) {
                labels_ += text_at(at.x + side_ / 2, at.y + side_ / 2 + 4, "middle",
                                   fmt::format("{:.0f}", percent), "ink");
            }
        }
    }

    void mark_lost_towers(const Accounts& accounts) {
        double most = 0;
        for (const auto& [cell, line] : accounts.cells) {
            most = std::max(most, line.towers_lost);
        }
        for (const auto& [cell, line] : accounts.cells) {
            if (line.towers_lost > 0) {
                const Point at = corner_of(cell);
                shapes_ += fmt::format(
                    R"(<path d="M{0:.1f} {1:.1f}h{2:.1f}l-{2:.1f} {2:.1f}z" fill="#e5484d">)"
                    R"(<title>{3:.3g} towers lost a game</title></path>)",
                    at.x, at.y, side_ * (0.12 + 0.33 * line.towers_lost / most),
                    line.towers_lost / static_cast<double>(accounts.games));
            }
        }
    }

    [[nodiscard]] std::string svg(std::string_view title) const {
        return svg_of(title, width_, map_margin + 16 + side_ * board_.rows(), shapes_ + labels_);
    }

private:
    // A path may begin and end far off the map.
    [[nodiscard]] Point place_of(Point at) const {
        const double out = 8 / side_;
        return {map_margin + side_ * std::clamp(at.x, -out, board_.cols() + out),
                map_margin + side_ * std::clamp(at.y, -out, board_.rows() + out)};
    }
    [[nodiscard]] Point corner_of(int cell) const {
        const int row = cell / board_.cols();
        return place_of({static_cast<double>(cell % board_.cols()), static_cast<double>(row)});
    }

    void draw_ground() {
        shapes_ += R"(<path class="plots" d=")";
        for (const Cell plot : board_.plots()) {
            const Point at = corner_of(plot.row * board_.cols() + plot.col);
            shapes_ += fmt::format("M{0:.1f} {1:.1f}h{2:.1f}v{2:.1f}h-{2:.1f}z", at.x, at.y,
                                   side_ > 6 ? side_ - 1 : side_);
        }
        shapes_ += R"("/>)";
        const int step = 1 + static_cast<int>(20 / side_);
        for (int row = 0; row < board_.rows(); row += step) {
            labels_ += text_at(map_margin - 18, map_margin + side_ * (row + 0.5) + 4, "end",
                               std::to_string(row));
        }
        for (int col = 0; col < board_.cols(); col += step) {
            labels_ += text_at(map_margin + side_ * (col + 0.5), map_margin - 18, "middle",
                               std::to_string(col));
        }
    }

    void draw_path(const PathSpec& path) {
        shapes_ += fmt::format(R"(<polyline class="way{}" points=")",
                               path.air || path.maze ? " loose" : "");
        for (const Point point : path.points) {
            shapes_ += fmt::format("{:.1f},{:.1f} ", place_of(point).x, place_of(point).y);
        }
        shapes_ += R"("><title>)" + escaped(path.name) + "</title></polyline>";
        const Point from = place_of(path.points.front());
        const Point to = place_of(path.points.back());
        shapes_ += fmt::format(
            R"(<circle class="entrance" cx="{:.1f}" cy="{:.1f}" r="6"><title>entrance</title></circle>)"
            R"(<rect class="exit" x="{:.1f}" y="{:.1f}" width="12" height="12"><title>exit</title></rect>)",
            from.x, from.y, to.x - 6, to.y - 6);
    }

    const Board& board_;
    int width_;
    double side_; // Of a cell.
    std::string shapes_;
    std::string labels_;
};

} // namespace

std::string damage_map(const Explanation& explanation, int width) {
    Map map(explanation.rules.board(), width);
    map.shade(explanation.accounts, &CellLine::damage, "#3d9be0", "the damage");
    map.mark_lost_towers(explanation.accounts);
    return map.svg("Damage by plot");
}

std::string kill_map(const Explanation& explanation, int width) {
    Map map(explanation.rules.board(), width);
    map.shade(explanation.accounts, &CellLine::kills, "#e6850a", "the kills");
    return map.svg("Where enemies die");
}

} // namespace td::sim
