// Carries a book out in a real game, where towers fall, plots are taken, and hands are slow.
#pragma once

#include "bots/scene.hpp"
#include "chance.hpp"
#include "study/book.hpp"

#include <deque>
#include <map>

namespace td::sim {

class Builder {
public:
    Builder(const Game& game, std::shared_ptr<const Book> book, double slips, std::uint64_t seed);

    // The next purchase, once it can be paid for.
    std::optional<Command> next(const Game& game, const Scene& scene);
    // Has it look for what is missing, when a tower has gone.
    void recount(const Game& game);
    [[nodiscard]] std::span<const Cell> plots() const { return book_->plots(); }

private:
    // What should stand on a plot, by the orders read so far.
    struct Wish {
        Cell cell{};
        std::vector<TowerKind> line{}; // As it was built and promoted; empty for nothing.
        Levels levels{};
        bool replaces = false; // Whether a tower of another line there is to be sold.
        bool due = false;
    };

    bool read_order(const Game& game, double wealth);
    void note(const Game& game, const Command& command);
    [[nodiscard]] std::optional<Cell> plot_for(const Game& game, Cell wanted);
    void make_due(std::size_t wish);
    [[nodiscard]] static std::optional<Command> step_for(const Game& game, const Wish& wish,
                                                         double purse);

    std::shared_ptr<const Book> book_;
    double prices_;
    double slips_;
    bool maze_;
    Chance chance_;
    std::size_t read_ = 0;
    std::optional<Order> unread_;
    std::vector<Wish> wishes_;
    std::map<std::pair<int, int>, std::size_t> by_book_cell_;
    std::deque<std::size_t> due_;
};

} // namespace td::sim
