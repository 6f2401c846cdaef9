// Winds a maze's way to and fro, with parallel barriers of the cheapest tower.
#pragma once

#include "study/offers.hpp"

namespace td::sim {

class Mason {
public:
    Mason(const Game& game, const Limits& limits, std::span<const Cell> plots);

    // The draft with the barrier that adds most time under fire for its price, if any does.
    std::optional<Draft> add_barrier(const Draft& draft, double most_gold);

private:
    struct Line {
        bool is_row = false;
        int number = 0;
        auto operator<=>(const Line&) const = default;
    };
    [[nodiscard]] std::vector<Line> lines_to_try(const Game& board) const;

    std::vector<Cell> plots_;
    std::optional<TowerKind> brick_;
    double brick_price_ = 0;
    std::size_t most_lines_; // To try. Each tower of each costs a search of the whole maze.
    std::optional<Line> first_;
};

} // namespace td::sim
