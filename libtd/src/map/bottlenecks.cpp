#include "map/bottlenecks.hpp"

namespace td {

// A diagonal step can always be made as two straight ones, so those alone decide what is joined.
void Bottlenecks::find(const MazeGrid& grid, Node exit) {
    cells_.assign(grid.size(), {});
    standing_.assign(grid.size(), 0);
    occupied_.assign(grid.size() / word_bits + 1, 0);
    trail_.reserve(grid.size());

    const std::array<Node, 4> sides = grid.sides();
    std::uint32_t count = 0;
    const auto arrive = [&](Node node) {
        cells_[node].number = cells_[node].low = ++count;
        trail_.push_back(node);
    };
    for (arrive(exit); !trail_.empty();) {
        Visit& here = cells_[trail_.back()];
        if (here.sides_tried < sides.size()) {
            const Node next = trail_.back() + sides[here.sides_tried++];
            if (cells_[next].number != 0) {
                here.low = std::min(here.low, cells_[next].number);
            } else if (grid.open(next)) {
                arrive(next);
            }
            continue;
        }
        here.end = count + 1;
        trail_.pop_back();
        if (!trail_.empty()) {
            Visit& before = cells_[trail_.back()];
            before.low = std::min(before.low, here.low);
            before.sides_cut_off |= here.low >= before.number ? 1U << (before.sides_tried - 1) : 0U;
        }
    }
}

bool Bottlenecks::any_standing(std::size_t first, std::size_t end) const {
    for (std::size_t word = first / word_bits * word_bits; word < end; word += word_bits) {
        const std::uint64_t inside =
            bits_below(std::min(word_bits, end - word)) & ~bits_below(std::max(first, word) - word);
        if ((occupied_[word / word_bits] & inside) != 0) {
            return true;
        }
    }
    return false;
}

bool Bottlenecks::needed(const MazeGrid& grid, Node node) const {
    const Visit& here = cells_[node];
    bool found = standing_[here.number] > 0;
    for (std::uint64_t cut = here.sides_cut_off; cut != 0 && !found;) {
        const Visit& behind = cells_[node + grid.sides()[take_lowest(cut)]];
        found = any_standing(behind.number, behind.end);
    }
    return found;
}

} // namespace td
