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
        Visit& here = cells_[node];
        ++here.standing;
        occupied_[here.number / word_bits] |= single_bit(here.number % word_bits);
    }
    void leave(Node node) {
        if (Visit& here = cells_[node]; --here.standing == 0) {
            occupied_[here.number / word_bits] &= ~single_bit(here.number % word_bits);
        }
    }

    // Whether someone stands on the cell, or has no other way to the exit.
    [[nodiscard]] bool needed(const MazeGrid& grid, Node node) const {
        const Visit& here = cells_[node];
        return (here.standing | here.sides_cut_off) != 0 &&
               (here.standing != 0 || any_behind(grid, node));
    }

private:
    struct Visit {
        std::uint32_t number = 0; // From 1. 0 if the search never came here.
        std::uint32_t end = 0;    // Past the numbers of all that it found from here.
        std::uint32_t standing = 0;
        std::uint32_t sides_cut_off = 0; // A bit for each.
    };
    // A cell on the search's way from the exit.
    struct Stop {
        Node node = 0;
        std::uint32_t low = 0;  // The least number next to any cell that it found from here.
        std::uint32_t side = 0; // By which it went on.
    };

    [[nodiscard]] bool any_standing(std::size_t first, std::size_t end) const;
    [[nodiscard]] bool any_behind(const MazeGrid& grid, Node node) const;

    std::vector<Visit> cells_;            // By node.
    std::vector<std::uint64_t> occupied_; // A bit for each number.
    Scratch<Stop> trail_;
};

} // namespace td
