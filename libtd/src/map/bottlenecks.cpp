#include "map/bottlenecks.hpp"

namespace td {

// A diagonal step can always be made as two straight ones, so those alone decide what is joined.
void Bottlenecks::find(const MazeGrid& grid, Node exit) {
    cells_.assign(grid.size(), {});
    occupied_.assign(grid.size() / word_bits + 1, 0);
    trail_.resize(grid.size());

    const std::array<Node, 4> sides = grid.sides();
    Visit* const cells = cells_.data();
    Stop* stop = trail_.data();
    std::uint32_t count = 1;
    cells[exit].number = count;
    *stop = {exit, count};
    for (Node node = exit;;) {
        // All sides at once, since a branch for each would be hard to predict.
        std::uint64_t unseen = 0;
        for (std::size_t side = 0; side < sides.size(); ++side) {
            const Node next = node + sides[side];
            unseen |=
                (grid.open(next) ? single_bit(side) : 0) & (cells[next].number == 0 ? ~0U : 0);
        }
        if (unseen != 0) {
            stop->side = static_cast<std::uint32_t>(take_lowest(unseen));
            node += sides[stop->side];
            cells[node].number = ++count;
            *++stop = {node, count};
            continue;
        }
        cells[node].end = count + 1;
        if (node == exit) {
            return;
        }
        std::uint32_t low = stop->low;
        for (const Node side : sides) { // A closed cell's 0 wraps round, and so never counts.
            low = std::min(low - 1, cells[node + side].number - 1) + 1;
        }
        node = (--stop)->node;
        stop->low = std::min(stop->low, low);
        cells[node].sides_cut_off |= low >= cells[node].number ? 1U << stop->side : 0U;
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

bool Bottlenecks::any_behind(const MazeGrid& grid, Node node) const {
    for (std::uint64_t cut = cells_[node].sides_cut_off; cut != 0;) {
        const Visit& behind = cells_[node + grid.sides()[take_lowest(cut)]];
        if (any_standing(behind.number, behind.end)) {
            return true;
        }
    }
    return false;
}

} // namespace td
