// Tells, without a search, whether closing one cell of a maze would cut anyone off from its exit.
//
// A depth-first search from the exit numbers the cells. What lies behind a bottleneck is then a run
// of numbers, and those who must not be cut off are bits in a set.
#pragma once

#include "base/bits.hpp"
#include "base/storage.hpp"
#include "map/maze_grid.hpp"

namespace td {

class Bottlenecks {
public:
    // Nobody stands anywhere after this.
    void find(const MazeGrid& grid, Node exit);

    // The cell must reach the exit.
    void enter(Node node) {
        const std::uint32_t number = cells_[node].number;
        ++standing_[number];
        occupied_[number / word_bits] |= single_bit(number % word_bits);
    }
    void leave(Node node) {
        if (const std::uint32_t number = cells_[node].number; --standing_[number] == 0) {
            occupied_[number / word_bits] &= ~single_bit(number % word_bits);
        }
    }

    // Whether someone stands on the cell, or has no other way to the exit.
    [[nodiscard]] bool needed(const MazeGrid& grid, Node node) const;

private:
    struct Visit {
        std::uint32_t number = 0; // From 1. 0 if the search never came here.
        std::uint32_t end = 0;    // Past the numbers of all that it found from here.
        std::uint32_t low = 0;    // The least number that any of those has a neighbour with.
        std::uint8_t sides_tried = 0;
        std::uint8_t sides_cut_off = 0; // A bit for each.
    };

    [[nodiscard]] bool any_standing(std::size_t first, std::size_t end) const;

    std::vector<Visit> cells_;            // By node.
    std::vector<std::uint32_t> standing_; // By number.
    std::vector<std::uint64_t> occupied_;
    Scratch<Node> trail_;
};

} // namespace td
