#include "bots/builder.hpp"

#include "study/roads.hpp"

#include <algorithm>

namespace td::sim {
namespace {

constexpr int most_orders_a_look = 512;

} // namespace

Builder::Builder(const Game& game, std::shared_ptr<const Book> book, double slips,
                 std::uint64_t seed)
    : book_(std::move(book)), prices_(book_->prices_in(game)), slips_(slips),
      maze_(has_maze(game.arena())), chance_(seed), unread_(book_->at(0)) {}

void Builder::make_due(std::size_t wish) {
    if (!std::exchange(wishes_[wish].due, true)) {
        due_.push_back(wish);
    }
}

void Builder::recount(const Game& game) {
    for (std::size_t wish = 0; wish < wishes_.size(); ++wish) {
        if (!game.tower_at(wishes_[wish].cell)) {
            make_due(wish);
        }
    }
}

// In a maze a tower is where it is or nowhere.
std::optional<Cell> Builder::plot_for(const Game& game, Cell wanted) {
    const auto is_free = [&](Cell cell) {
        return !game.tower_at(cell) && std::ranges::count(wishes_, cell, &Wish::cell) == 0;
    };
    const bool free = is_free(wanted);
    if (maze_ || (free && chance_.unit() >= slips_)) {
        return free ? std::optional(wanted) : std::nullopt;
    }
    std::optional<Cell> nearest = free ? std::optional(wanted) : std::nullopt;
    double least = free ? 2.5 : 1e300;
    for (const Cell cell : plots()) {
        const double distance = squared_distance(centre(cell), centre(wanted));
        if (distance > 0 && distance < least && is_free(cell)) {
            nearest = cell;
            least = distance;
        }
    }
    return nearest;
}

void Builder::note(const Game& game, const Command& command) {
    const Cell cell = std::visit(
        [](const auto& order) {
            if constexpr (requires { order.cell; }) {
                return order.cell;
            } else {
                return Cell{};
            }
        },
        command);
    auto known = by_book_cell_.find({cell.row, cell.col});
    const auto* build = std::get_if<Build>(&command);
    if (known == by_book_cell_.end()) {
        const std::optional<Cell> plot = build != nullptr ? plot_for(game, cell) : std::nullopt;
        if (!plot) {
            return;
        }
        known = by_book_cell_.emplace(std::pair(cell.row, cell.col), wishes_.size()).first;
        wishes_.push_back({*plot});
    }
    Wish& wish = wishes_[known->second];
    if (build != nullptr) {
        wish.line = {build->kind};
    } else if (const auto* promote = std::get_if<Promote>(&command)) {
        wish.line.push_back(promote->kind);
    } else if (const auto* upgrade = std::get_if<Upgrade>(&command)) {
        wish.levels[index(upgrade->stat)] += upgrade->levels;
    } else {
        wish = {.cell = wish.cell, .replaces = true, .due = wish.due};
    }
    make_due(known->second);
}

// Reads the next order if that much wealth covers it. What follows a sale is read with it.
bool Builder::read_order(const Game& game, double wealth) {
    if (!unread_ || unread_->invested * prices_ > wealth) {
        return false;
    }
    for (bool sale = true; sale && unread_; unread_ = book_->at(++read_)) {
        sale = std::holds_alternative<Sell>(unread_->command);
        note(game, unread_->command);
    }
    return true;
}

std::optional<Command> Builder::step_for(const Game& game, const Wish& wish, double purse) {
    const std::optional<TowerView> tower = game.tower_at(wish.cell);
    if (!tower) {
        return wish.line.empty() ? std::nullopt
                                 : std::optional<Command>(Build{wish.line.front(), wish.cell});
    }
    const auto reached = std::find(wish.line.rbegin(), wish.line.rend(), tower->form);
    if (reached == wish.line.rend()) {
        return wish.replaces ? std::optional<Command>(Sell{wish.cell}) : std::nullopt;
    }
    if (reached != wish.line.rbegin()) {
        return Promote{wish.cell, *std::prev(reached)};
    }
    for (const Stat stat : all_stats) {
        Upgrade upgrade{wish.cell, stat, wish.levels[index(stat)] - tower->levels[index(stat)]};
        if (upgrade.levels > 0 && !game.check(upgrade).no_effect) {
            while (upgrade.levels > 1 && game.check(upgrade).price > purse) {
                upgrade.levels /= 2;
            }
            return upgrade;
        }
    }
    return std::nullopt;
}

std::optional<Command> Builder::next(const Game& game, const Scene& scene) {
    // Orders that pile up on one tower are then bought with one command.
    int orders = 0;
    while (orders < most_orders_a_look && read_order(game, scene.wealth)) {
        ++orders;
    }
    for (std::size_t blocked = 0;;) {
        if (blocked == due_.size()) {
            if (++orders > most_orders_a_look || blocked > 8 || !read_order(game, 1e308)) {
                return std::nullopt;
            }
            continue;
        }
        const auto place = due_.begin() + static_cast<std::ptrdiff_t>(blocked);
        Wish& wish = wishes_[*place];
        const std::optional<Command> step = step_for(game, wish, scene.purse);
        const Quote quote = step ? game.check(*step) : Quote{Error::not_available};
        if (quote.error == Error::blocks_path) { // A walker is in the way.
            ++blocked;
        } else if (quote || quote.error == Error::not_enough_gold) {
            const bool replacing = std::holds_alternative<Sell>(*step) && !wish.line.empty();
            const double price =
                replacing ? game.check(Build{wish.line.front()}).price - quote.refund : quote.price;
            return price <= scene.purse ? step : std::nullopt;
        } else {
            wish.due = false;
            due_.erase(place);
        }
    }
}

} // namespace td::sim
