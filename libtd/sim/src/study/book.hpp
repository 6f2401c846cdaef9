// A book is a defence as a list of purchases. It is written as far as anyone has read.
#pragma once

#include <td/game.hpp>

#include <memory>
#include <mutex>

namespace td::sim {

struct Order {
    Command command{};   // A Build, an Upgrade, a Promote or a Sell.
    double invested = 0; // In the whole defence, once it is carried out.
};

// A defence in a sandbox, where gold is no object, and the purchases that it has not yet handed in.
struct Draft {
    explicit Draft(const Game& game);
    // Returns whether it was accepted, and changed anything.
    bool buy(const Command& command);
    // From the second kind of the line on.
    void promote_along(std::span<const TowerKind> line, Cell cell);

    Game board;
    std::vector<Order> orders;
    double invested = 0;
    double spent = 0; // Less refunds.
};

class Author {
public:
    virtual ~Author() = default;
    // The next purchases; none once there is nothing more to buy.
    virtual std::vector<Order> write_on() = 0;
};

// Many threads may read one book, and what they read does not depend on who came first.
class Book {
public:
    Book(const Game& game, std::vector<Cell> plots, std::unique_ptr<Author> author);

    [[nodiscard]] std::optional<Order> at(std::size_t position) const;
    // Where its reader may build.
    [[nodiscard]] std::span<const Cell> plots() const { return plots_; }
    // What its prices are multiplied by in that game.
    [[nodiscard]] double prices_in(const Game& game) const;

private:
    std::vector<Cell> plots_;
    double unit_;
    mutable std::mutex mutex_;
    mutable std::unique_ptr<Author> author_; // Null once it has ended.
    mutable std::vector<Order> orders_;
};

// The kinds that a tower passes through from one kind to another by the fewest promotions, with
// both ends. Empty if there is no way.
std::vector<TowerKind> line_between(const Rules& rules, TowerKind from, TowerKind to);

} // namespace td::sim
