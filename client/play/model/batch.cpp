#include <model/batch.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace td::play {
namespace {

constexpr int most_idle_levels = 50;
/// Of one stat at one press. A quote takes the longer, the more levels it is for.
constexpr int most_max_levels = 200;

/// Fills a batch, and counts the gold down just as the game will.
class Purse {
public:
    Purse(const Game& game, const Command& example) : gold_(game.gold()) {
        batch.example = example;
    }

    [[nodiscard]] bool covers(double price) const { return price <= gold_; }

    /// Takes all the commands of a purchase, or none.
    void buy(std::span<const Command> commands, std::span<const double> prices) {
        double left = gold_;
        double total = 0;
        for (const double price : prices) {
            left -= price;
            total += price;
        }
        if (batch.wanted++ == 0 || total < batch.least) {
            batch.least = total;
            batch.example = commands.front();
        }
        batch.full_price += total;
        if (left < 0) {
            return;
        }
        gold_ = left;
        ++batch.count;
        batch.price += total;
        for (const Command& command : commands) {
            const auto* upgrade = std::get_if<Upgrade>(&command);
            batch.levels += upgrade != nullptr ? upgrade->levels : 0;
            batch.commands.push_back(command);
        }
    }
    void buy(const Command& command, double price) { buy({&command, 1}, {&price, 1}); }

    Batch batch;

private:
    double gold_;
};

/// One stat of the towers of one kind. They pay the same for a level, so they climb together, and
/// the work does not grow with their number.
struct Ladder {
    Stat stat{};
    std::vector<const TowerView*> towers{}; ///< The lowest first.
    int level = 0;                          ///< That all have reached.
    int next = 0;                           ///< The next that has an effect; `level` if none has.
    double price = 0;                       ///< Of the way there, for one tower.
    std::size_t ahead = 0;                  ///< The towers that got there as the gold ran out.

    [[nodiscard]] int level_of(const TowerView* tower) const { return tower->levels[index(stat)]; }

    /// False at the top.
    bool find_next(const Game& game, PriceList& prices) {
        const TowerView& lowest = *towers.front();
        const int base = level_of(&lowest);
        const int top = std::min(level + most_idle_levels + 1, base + most_max_levels);
        const double paid = level > base ? prices.offer(game, lowest, stat, level - base).price : 0;
        for (next = level + 1; next <= top; ++next) {
            if (const auto offer = prices.offer(game, lowest, stat, next - base);
                !offer.last_idle) {
                price = offer.price - paid;
                return true;
            }
        }
        next = level;
        return false;
    }
};

std::vector<Ladder> ladders_of(std::span<const TowerView> towers, std::span<const Stat> stats) {
    std::map<TowerKind, std::vector<const TowerView*>> kinds;
    for (const TowerView& tower : towers) {
        kinds[tower.form].push_back(&tower);
    }
    std::vector<Ladder> ladders;
    for (const Stat stat : stats) {
        for (const auto& [kind, members] : kinds) {
            Ladder& ladder = ladders.emplace_back(Ladder{stat, members});
            std::ranges::sort(ladder.towers, {}, [&](const TowerView* tower) {
                return std::pair(ladder.level_of(tower), tower->id);
            });
            ladder.level = ladder.level_of(ladder.towers.front());
        }
    }
    return ladders;
}

void climb(const Game& game, PriceList& prices, std::span<Ladder> ladders) {
    std::vector<Ladder*> open;
    for (Ladder& ladder : ladders) {
        if (ladder.find_next(game, prices)) {
            open.push_back(&ladder);
        }
    }
    for (double gold = game.gold(); !open.empty();) {
        const auto cheapest = std::ranges::min_element(open, {}, &Ladder::price);
        Ladder& ladder = **cheapest;
        const auto above = std::ranges::partition_point(ladder.towers, [&](const TowerView* one) {
            return ladder.level_of(one) < ladder.next;
        });
        const double price = ladder.price * static_cast<double>(above - ladder.towers.begin());
        if (price > gold) {
            ladder.ahead = static_cast<std::size_t>(gold / ladder.price);
            return;
        }
        gold -= price;
        ladder.level = ladder.next;
        if (!ladder.find_next(game, prices)) {
            open.erase(cheapest);
        }
    }
}

} // namespace

Upgrade with_an_effect(const Game& game, PriceList& prices, const TowerView& tower, Stat stat,
                       int levels) {
    const auto useful = [&](int more) { return prices.offer(game, tower, stat, more).useful; };
    // A stat only moves one way, so one look tells whether it has stopped for good.
    if (!useful(levels) && useful(levels + most_idle_levels)) {
        while (!useful(levels)) {
            ++levels;
        }
    }
    return {tower.cell, stat, levels};
}

Batch plan_upgrades(const Game& game, PriceList& prices, std::span<const TowerView> towers,
                    std::span<const Stat> stats, int levels) {
    std::vector<std::pair<double, Upgrade>> offers;
    for (const TowerView& tower : towers) {
        for (const Stat stat : stats) {
            const Upgrade upgrade = with_an_effect(game, prices, tower, stat, levels);
            if (const auto offer = prices.offer(game, tower, stat, upgrade.levels); offer.useful) {
                offers.emplace_back(offer.price, upgrade);
            }
        }
    }
    std::ranges::sort(offers, {}, [](const std::pair<double, Upgrade>& offer) {
        const auto& [price, upgrade] = offer;
        return std::tuple(price, upgrade.cell.row, upgrade.cell.col, upgrade.stat);
    });
    Purse purse(game, Upgrade{towers.front().cell, stats.front(), levels});
    for (const auto& [price, upgrade] : offers) {
        purse.buy(upgrade, price);
    }
    return std::move(purse.batch);
}

Batch plan_max(const Game& game, PriceList& prices, std::span<const TowerView> towers,
               std::span<const Stat> stats) {
    std::vector<Ladder> ladders = ladders_of(towers, stats);
    climb(game, prices, ladders);
    Purse purse(game, {});
    for (const Ladder& ladder : ladders) {
        for (std::size_t which = 0; which < ladder.towers.size(); ++which) {
            const TowerView& tower = *ladder.towers[which];
            const int goal = which < ladder.ahead ? ladder.next : ladder.level;
            // Huge sums round, so the last tower may get a level less than was planned.
            for (int levels = goal - ladder.level_of(&tower); levels > 0; --levels) {
                if (const auto offer = prices.offer(game, tower, ladder.stat, levels);
                    !offer.last_idle && purse.covers(offer.price)) {
                    purse.buy(Upgrade{tower.cell, ladder.stat, levels}, offer.price);
                    break;
                }
            }
        }
    }
    if (purse.batch.count > 0) {
        return std::move(purse.batch);
    }
    Batch first = plan_upgrades(game, prices, towers, stats, 1);
    first.full_price = first.least;
    return first;
}

Batch plan_heals(const Game& game, std::span<const TowerView> towers) {
    std::vector<TowerView> queue(towers.begin(), towers.end());
    std::ranges::sort(queue, {}, [](const TowerView& tower) {
        return std::pair(tower.hp / tower.stats.max_hp, tower.id);
    });
    Purse purse(game, Heal{queue.front().cell});
    for (const TowerView& tower : queue) {
        const Quote quote = game.check(Heal{tower.cell});
        if (tower.hp < tower.stats.max_hp && !quote.no_effect &&
            quote.error != Error::not_available) {
            purse.buy(Heal{tower.cell}, quote.price);
        }
    }
    return std::move(purse.batch);
}

Batch plan_rebuilding(const Game& game, PriceList& prices, std::span<const TowerView> fallen) {
    struct Job {
        std::vector<Command> commands{};
        std::vector<double> prices{};
        double total = 0;
        TowerId id{};
    };
    std::vector<Job> jobs;
    for (const TowerView& tower : fallen) {
        Job& job = jobs.emplace_back(Job{.id = tower.id});
        const auto add = [&](const Command& command, double price) {
            job.commands.push_back(command);
            job.prices.push_back(price);
            job.total += price;
        };
        const std::vector<std::pair<Command, double>> way = way_to(game, {tower.form, tower.cell});
        for (const auto& [command, price] : way) {
            add(command, price);
        }
        for (const Stat stat : all_stats) {
            if (const int levels = tower.levels[index(stat)];
                levels > 0 && game.arena().offers(stat)) {
                add(Upgrade{tower.cell, stat, levels}, prices.to_regain(game, tower, stat));
            }
        }
        const TowerKind built = std::get<Build>(way.front().first).kind;
        if (tower.targeting != game.arena().towers()[index(built)].targeting) {
            add(SetTargeting{tower.cell, tower.targeting}, 0);
        }
    }
    std::ranges::sort(jobs, {}, [](const Job& job) { return std::pair(job.total, job.id); });
    Purse purse(game, {});
    for (const Job& job : jobs) {
        purse.buy(job.commands, job.prices);
    }
    return std::move(purse.batch);
}

Batch plan_promotions(const Game& game, std::span<const TowerView> towers, TowerKind kind) {
    Purse purse(game, {});
    for (const TowerView& tower : towers) {
        const Promote promote{tower.cell, kind};
        purse.buy(promote, game.check(promote).price);
    }
    return std::move(purse.batch);
}

Batch plan_targeting(std::span<const TowerView> towers, Targeting targeting) {
    Batch batch{.example = SetTargeting{towers.front().cell, targeting}};
    for (const TowerView& tower : towers) {
        if (tower.targeting != targeting) {
            batch.commands.emplace_back(SetTargeting{tower.cell, targeting});
            batch.wanted = ++batch.count;
        }
    }
    return batch;
}

double refund_for(const Game& game, std::span<const TowerView> towers) {
    double refund = 0;
    for (const TowerView& tower : towers) {
        refund += game.check(Sell{tower.cell}).refund;
    }
    return refund;
}

} // namespace td::play
