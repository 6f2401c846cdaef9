// The cells of a map as a maze's walkers see them: open or closed, inside a closed border.
#pragma once

#include <td/types.hpp>

#include <algorithm>
#include <span>

namespace td {

// A cell's number, with the border counted.
using Node = std::int32_t;

class MazeGrid {
public:
    MazeGrid() = default;
    MazeGrid(int rows, int cols, std::span<const Cell> walls)
        : stride_(cols + 2), open_(static_cast<std::size_t>(rows + 2) * stride_) {
        for (int row = 0; row < rows; ++row) {
            std::fill_n(&open_[node({row, 0})], cols, 1);
        }
        for (const Cell wall : walls) {
            set_open(wall, false);
        }
    }

    [[nodiscard]] std::size_t size() const { return open_.size(); }
    [[nodiscard]] Node node(Cell cell) const { return (cell.row + 1) * stride_ + cell.col + 1; }
    [[nodiscard]] Cell cell(Node node) const { return {node / stride_ - 1, node % stride_ - 1}; }
    [[nodiscard]] bool open(Node node) const { return open_[node] != 0; }
    void set_open(Cell cell, bool open) { open_[node(cell)] = open ? 1 : 0; }
    // What to add to a node to go right, down, left and up.
    [[nodiscard]] std::array<Node, 4> sides() const { return {1, stride_, -1, -stride_}; }

private:
    int stride_ = 0;
    std::vector<std::uint8_t> open_;
};

} // namespace td
