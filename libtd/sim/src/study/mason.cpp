#include "study/mason.hpp"

#include <algorithm>
#include <map>

namespace td::sim {
namespace {

// Walls count as fire, since towers will take their places.
double exposure(const Game& board) {
    const Roads roads(board);
    const std::vector<double> fire = roads.fire(board);
    double sum = 0;
    for (std::size_t i = 0; i < fire.size(); ++i) {
        sum +=
            board.arena().board().paths()[index(roads.spots()[i].path)].maze ? 0.05 + fire[i] : 0;
    }
    return sum * roads.spacing();
}

} // namespace

Mason::Mason(const Game& game, const Limits& limits, std::span<const Cell> plots)
    : plots_(plots.begin(), plots.end()),
      most_lines_(std::clamp<std::size_t>(8000 / (plots.size() + 1), 3, 24)) {
    const auto price = [&](TowerKind kind) { return game.check(Build{kind}).price; };
    for (std::size_t i = 0; i < game.arena().towers().size(); ++i) {
        const auto kind = static_cast<TowerKind>(i);
        if (limits.may_build(game.arena(), kind) && (!brick_ || price(kind) < brick_price_)) {
            brick_ = kind;
            brick_price_ = price(kind);
        }
    }
}

// The first may go anywhere along the way. The others leave lanes of one cell beside it.
std::vector<Mason::Line> Mason::lines_to_try(const Game& board) const {
    std::vector<Line> lines;
    if (first_) {
        std::multimap<int, Line> nearest;
        for (const Cell cell : plots_) {
            const Line line{first_->is_row, first_->is_row ? cell.row : cell.col};
            const int apart = std::abs(line.number - first_->number);
            if (apart % 2 == 0 && !board.tower_at(cell)) {
                nearest.emplace(apart, line);
            }
        }
        for (const auto& [apart, line] : nearest) {
            if (std::ranges::count(lines, line) == 0 && lines.size() < most_lines_) {
                lines.push_back(line);
            }
        }
        return lines;
    }
    const Roads roads(board);
    const std::span<const Spot> spots = roads.spots();
    const std::size_t stride = 1 + 2 * spots.size() / most_lines_;
    for (std::size_t i = stride / 2; i < spots.size(); i += stride) {
        lines.push_back({true, static_cast<int>(spots[i].at.y)});
        lines.push_back({false, static_cast<int>(spots[i].at.x)});
    }
    return lines;
}

// A line is built from one end. The game refuses what would close it, and that is the gap.
std::optional<Draft> Mason::add_barrier(const Draft& draft, double most_gold) {
    const double before = exposure(draft.board);
    std::optional<Draft> best;
    std::optional<Line> best_line;
    double best_gain = 0;
    for (const Line& line : lines_to_try(draft.board)) {
        std::vector<Cell> cells = plots_;
        std::erase_if(cells, [&](Cell cell) {
            return (line.is_row ? cell.row : cell.col) != line.number || draft.board.tower_at(cell);
        });
        const double price = (static_cast<double>(cells.size()) - 1) * brick_price_;
        for (int end = 0; end < 2 && brick_ && price <= most_gold; ++end) {
            Draft walled = draft;
            for (const Cell cell : cells) {
                walled.buy(Build{*brick_, cell});
            }
            const double added = exposure(walled.board) / before - 1;
            const double gain = added / (walled.spent - draft.spent + 1e-9);
            if (added > 0.02 && gain > best_gain) {
                best = std::move(walled);
                best_line = line;
                best_gain = gain;
            }
            std::ranges::reverse(cells);
        }
    }
    first_ = first_ ? first_ : best_line;
    return best;
}

} // namespace td::sim
