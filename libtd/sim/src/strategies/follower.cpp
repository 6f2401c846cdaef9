// Turns a strategy into a book.
#include "sorting.hpp"
#include "strategies/strategy.hpp"
#include "study/roads.hpp"

#include <algorithm>
#include <map>

namespace td::sim {
namespace {

constexpr int most_purchases = 100'000; // Upgrades may be free, and without end.

class Follower final : public Author {
public:
    Follower(Strategy strategy, const Game& game)
        : strategy_(std::move(strategy)), rules_(game.arena()), draft_(game),
          built_(strategy_.mix.size()), turns_(strategy_.places.size()) {}

    std::vector<Order> write_on() override {
        while (draft_.orders.empty() && opened_ < strategy_.opening.size()) {
            open(strategy_.opening[opened_++]);
        }
        if (draft_.orders.empty() && ++purchases_ <= most_purchases) {
            const std::optional<UpgradePolicy>& policy = strategy_.upgrades;
            const bool upgrade_is_due = policy && std::ssize(towers_) >= policy->after &&
                                        on_upgrades_ < policy->share * draft_.spent;
            (void)((upgrade_is_due && improve()) || build_the_next() || (policy && improve()));
        }
        return std::exchange(draft_.orders, {});
    }

private:
    void open(const Command& command) {
        const auto* build = std::get_if<Build>(&command);
        const double before = draft_.spent;
        if (build != nullptr && build->cell == any_plot) {
            place(build->kind);
        } else if (build != nullptr) {
            put_up(*build);
        } else if (const auto* sale = std::get_if<Sell>(&command)) {
            draft_.buy(command);
            std::erase(towers_, sale->cell);
        } else {
            draft_.buy(command);
            on_upgrades_ += draft_.spent - before;
        }
    }

    bool put_up(const Build& build) {
        if (!draft_.buy(build)) {
            return false;
        }
        towers_.push_back(build.cell);
        ++built_[index(build.kind)];
        return true;
    }

    // The kind that is furthest behind its share.
    bool build_the_next() {
        if (strategy_.towers && std::ssize(towers_) >= *strategy_.towers) {
            return false;
        }
        for (;;) {
            std::optional<std::size_t> next;
            const auto ahead = [&](std::size_t kind) {
                return (built_[kind] + 0.5) / strategy_.mix[kind];
            };
            for (std::size_t kind = 0; kind < built_.size(); ++kind) {
                next =
                    strategy_.mix[kind] > 0 && (!next || ahead(kind) < ahead(*next)) ? kind : next;
            }
            if (!next || place(static_cast<TowerKind>(*next))) {
                return next.has_value();
            }
            strategy_.mix[*next] = 0; // No plot is left for it.
        }
    }

    // The places take turns, and those that name this kind go before the others.
    std::optional<Place> next_place(TowerKind kind) {
        const bool named = std::ranges::count(strategy_.places, kind, &Place::tower) > 0;
        std::optional<std::size_t> next;
        for (std::size_t i = 0; i < turns_.size(); ++i) {
            const bool takes =
                named ? strategy_.places[i].tower == kind : !strategy_.places[i].tower;
            next = takes && (!next || turns_[i] < turns_[*next]) ? i : next;
        }
        if (!next) {
            return std::nullopt;
        }
        ++turns_[*next];
        return strategy_.places[*next];
    }

    bool place(TowerKind kind) {
        const TowerStats stats = *draft_.board.preview(Build{kind});
        std::vector<Cell>& useful = useful_[kind];
        if (useful.empty() || has_maze(rules_)) {
            const Roads roads(draft_.board);
            useful = roads.best_plots(rules_.board().plots(), reach_of(stats),
                                      std::vector<double>(roads.spots().size(), 1));
        }
        std::vector<Cell> plots = useful;
        if (const std::optional<Place> near = next_place(kind)) {
            if (stats.range == 0) { // It need not reach a road.
                plots.assign(rules_.board().plots().begin(), rules_.board().plots().end());
            }
            sort_by(plots, [&](Cell cell) {
                return squared_distance(centre(cell), {near->col + 0.5, near->row + 0.5});
            });
        }
        return std::ranges::any_of(plots, [&](Cell cell) { return put_up({kind, cell}); });
    }

    bool improve() {
        const double before = draft_.spent;
        const bool bought = promote() || upgrade();
        on_upgrades_ += draft_.spent - before;
        return bought;
    }

    // The oldest tower that can become a listed kind, into the one of which there are fewest.
    bool promote() {
        const std::vector<TowerKind>& goals = strategy_.upgrades->promotions;
        for (std::size_t i = 0; i < towers_.size() && !goals.empty(); ++i) {
            const TowerKind kind = draft_.board.tower_at(towers_[i])->form;
            std::vector<TowerKind> best;
            for (const TowerKind goal : goals) {
                std::vector<TowerKind> line = line_between(rules_, kind, goal);
                if (line.size() > 1 && (best.empty() || promoted_[goal] < promoted_[best.back()])) {
                    best = std::move(line);
                }
            }
            if (!best.empty() && std::ranges::count(goals, kind) == 0) {
                ++promoted_[best.back()];
                draft_.promote_along(best, towers_[i]);
                return true;
            }
        }
        return false;
    }

    // The level that is cheapest for its weight.
    bool upgrade() {
        std::optional<Upgrade> best;
        double least = 0;
        for (const Stat stat : all_stats) {
            const double weight = strategy_.upgrades->stats[index(stat)];
            for (std::size_t i = 0; i < towers_.size() && weight > 0; ++i) {
                const Upgrade upgrade{towers_[i], stat};
                const Quote quote = draft_.board.check(upgrade);
                if (quote && !quote.no_effect && (!best || quote.price / weight < least)) {
                    best = upgrade;
                    least = quote.price / weight;
                }
            }
        }
        return best && draft_.buy(*best);
    }

    Strategy strategy_;
    Rules rules_;
    Draft draft_;
    std::size_t opened_ = 0;
    int purchases_ = 0;
    std::vector<Cell> towers_;
    std::vector<int> built_; // By tower kind.
    std::vector<int> turns_; // By place.
    std::map<TowerKind, int> promoted_;
    std::map<TowerKind, std::vector<Cell>> useful_; // Plots that see a road, the best first.
    double on_upgrades_ = 0;
};

} // namespace

std::shared_ptr<const Book> book_of(const Strategy& strategy, const Game& game) {
    const std::span<const Cell> plots = game.arena().board().plots();
    return std::make_shared<Book>(game, std::vector(plots.begin(), plots.end()),
                                  std::make_unique<Follower>(strategy, game));
}

Style style_of(const Strategy& strategy, const Style& style) {
    return {.pause = style.pause,
            .heals = strategy.heal,
            .fortifies = false,
            .skills = strategy.skills,
            .rescues = false,
            .calls_early = strategy.call_early,
            .hurries = strategy.call_early};
}

} // namespace td::sim
