#include <td/board.hpp>

#include "map/route.hpp"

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

} // namespace

Board::Board(int rows, int cols, std::span<const Cell> corners, std::span<const Cell> unbuildable)
    : rows_(rows), cols_(cols), terrain_(static_cast<std::size_t>(rows) * cols, Terrain::plot),
      path_(walk(corners)), route_(std::make_shared<const Route>(path_)) {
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

Point Board::position(double progress) const { return route_->position(not_negative(progress)); }

Point Board::heading(double progress) const { return route_->heading(not_negative(progress)); }

} // namespace td
