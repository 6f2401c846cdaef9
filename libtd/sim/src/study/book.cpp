#include "study/book.hpp"

#include <td/limits.hpp>

#include <algorithm>

namespace td::sim {
namespace {

double unit_price(const Game& game) {
    double sum = 0;
    for (std::size_t kind = 0; kind < game.arena().towers().size(); ++kind) {
        sum += game.check(Build{static_cast<TowerKind>(kind)}).price;
    }
    return sum;
}

} // namespace

Draft::Draft(const Game& game) : board(game.sandbox()) {
    board.set_events(false);
    (void)board.apply(Grant{.gold = 1e300, .lives = limits::lives - board.lives()});
}

bool Draft::buy(const Command& command) {
    const Quote quote = board.check(command);
    if (!quote || quote.no_effect) {
        return false;
    }
    const auto* sale = std::get_if<Sell>(&command);
    invested += sale != nullptr ? -board.tower_at(sale->cell)->invested : quote.price;
    spent += quote.price - quote.refund;
    orders.push_back({command, invested});
    return static_cast<bool>(board.apply(command));
}

void Draft::promote_along(std::span<const TowerKind> line, Cell cell) {
    for (const TowerKind kind : line.subspan(1)) {
        buy(Promote{cell, kind});
    }
}

Book::Book(const Game& game, std::vector<Cell> plots, std::unique_ptr<Author> author)
    : plots_(std::move(plots)), unit_(unit_price(game)), author_(std::move(author)) {}

std::optional<Order> Book::at(std::size_t position) const {
    const std::scoped_lock lock(mutex_);
    while (position >= orders_.size() && author_) {
        const std::vector<Order> more = author_->write_on();
        orders_.insert(orders_.end(), more.begin(), more.end());
        if (more.empty()) {
            author_.reset();
        }
    }
    return position < orders_.size() ? std::optional(orders_[position]) : std::nullopt;
}

double Book::prices_in(const Game& game) const { return unit_ > 0 ? unit_price(game) / unit_ : 1; }

std::vector<TowerKind> line_between(const Rules& rules, TowerKind from, TowerKind to) {
    if (index(to) >= rules.towers().size()) { // A specialisation, outside the campaign.
        return {};
    }
    std::vector<std::optional<TowerKind>> reached_from(rules.towers().size());
    reached_from[index(from)] = from;
    std::vector<TowerKind> reached{from};
    for (std::size_t next = 0; next < reached.size() && !reached_from[index(to)]; ++next) {
        for (const Promotion& offer : rules.towers()[index(reached[next])].promotions) {
            if (!reached_from[index(offer.kind)]) {
                reached_from[index(offer.kind)] = reached[next];
                reached.push_back(offer.kind);
            }
        }
    }
    if (!reached_from[index(to)]) {
        return {};
    }
    std::vector<TowerKind> line{to};
    while (line.back() != from) {
        line.push_back(*reached_from[index(line.back())]);
    }
    std::ranges::reverse(line);
    return line;
}

} // namespace td::sim
