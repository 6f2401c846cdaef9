#include <model/wall_row.hpp>

#include <cmath>

namespace td::play {

bool is_wall(const TowerSpec& spec) {
    return spec.stats.rate == 0 && spec.guards == 0 && spec.income == 0 && spec.aura_radius == 0;
}

std::vector<Cell> WallRow::reach(Point to) {
    const auto cell_at = [](Point point) {
        return Cell{static_cast<int>(std::floor(point.y)), static_cast<int>(std::floor(point.x))};
    };
    const double across = to.x - from_.x;
    const double down = to.y - from_.y;
    if (!step_ && std::hypot(across, down) > 0.7) {
        step_ = std::abs(across) > std::abs(down) ? Cell{0, across > 0 ? 1 : -1}
                                                  : Cell{down > 0 ? 1 : -1, 0};
    }
    const Cell first = cell_at(from_);
    const Cell step = step_.value_or(Cell{});
    const int last =
        (cell_at(to).row - first.row) * step.row + (cell_at(to).col - first.col) * step.col;
    std::vector<Cell> cells;
    for (; laid_ <= last; ++laid_) {
        cells.push_back({first.row + laid_ * step.row, first.col + laid_ * step.col});
    }
    return cells;
}

} // namespace td::play
