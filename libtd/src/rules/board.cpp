#include <td/board.hpp>

#include <algorithm>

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

// The step of the path, from one cell's centre to the next, that holds this progress.
std::size_t step_at(double progress, double length) {
    return progress > 0 ? static_cast<std::size_t>(std::min(progress, length - 1)) : 0;
}

} // namespace

Board::Board(int rows, int cols, std::span<const Cell> corners, std::span<const Cell> unbuildable)
    : rows_(rows), cols_(cols), terrain_(static_cast<std::size_t>(rows) * cols, Terrain::plot),
      path_(walk(corners)) {
    for (const Cell cell : unbuildable) {
        terrain_[cell.row * cols + cell.col] = Terrain::unbuildable;
    }
    for (const Cell cell : path_) {
        terrain_[cell.row * cols + cell.col] = Terrain::path;
    }
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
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

Point Board::position(double progress) const {
    const double walked = progress > 0 ? std::min(progress, length()) : 0;
    const std::size_t step = step_at(walked, length());
    const Point from = centre(path_[step]);
    const Point to = centre(path_[step + 1]);
    const double part = walked - static_cast<double>(step);
    return {from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
}

Point Board::heading(double progress) const {
    const std::size_t step = step_at(progress, length());
    const Point from = centre(path_[step]);
    const Point to = centre(path_[step + 1]);
    return {to.x - from.x, to.y - from.y};
}

} // namespace td
