#include "bots/buyer.hpp"

#include <algorithm>
#include <numeric>

namespace td::sim {
namespace {

constexpr ByThreat threat_weights{0.27, 0.55, 0.4, 1};
constexpr double favouritism = 1.6;
constexpr double fight_seconds = 15; // For which a tower under attack has to last.

double endurance(const TowerStats& stats) {
    return (stats.max_hp + stats.regen * fight_seconds) / std::max(stats.damage_taken, 0.01);
}

double dot(const ByThreat& a, const ByThreat& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

} // namespace

// One weighing of all that is on sale.
class Buyer::Round {
public:
    Round(Buyer& buyer, const Game& game, const Threats& threats, const Leaning& leaning)
        : buyer_(buyer), game_(game), threats_(threats), liking_(buyer.kind_liking_) {
        weigh_threats();
        for (const Holding& holding : buyer.holdings_) {
            invested_ += holding.tower.invested;
        }
        for (const Holding& holding : buyer.holdings_) {
            const std::size_t kind = index(holding.tower.kind);
            liking_[kind] -= buyer.kind_liking_[kind] * buyer.style_.variety *
                             holding.tower.invested / std::max(invested_, 1.0);
        }
        if (leaning.favourite) {
            liking_[index(*leaning.favourite)] *= favouritism;
        }
    }

    void weigh_building(TowerKind kind) {
        const std::vector<Plot>& plots = buyer_.survey_->plots();
        const TowerStats stats = *game_.preview(Build{kind});
        const std::vector<Cover>& covers = buyer_.survey_->covers(stats.range);
        ByThreat worth = threats_.fire(stats);
        std::ranges::transform(worth, need_, worth.begin(), std::multiplies{});
        Site site = best_site(kind, worth, covers);
        // A plot that would close a maze is passed over until a tower comes or goes.
        while (site.quote.error == Error::blocks_path) {
            buyer_.plot_appeal_[site.plot] = 0;
            site = best_site(kind, worth, covers);
        }
        if (site.gain == 0) {
            return;
        }
        // As the plots run out, a cheap tower costs the room for a better one.
        const auto room = static_cast<double>(std::max<std::size_t>(plots.size(), 1));
        const double rent = invested_ / room * static_cast<double>(buyer_.holdings_.size()) / room;
        const double price = site.quote.price;
        const double gain = site.gain * liking_[index(kind)];
        offer(Build{kind, plots[site.plot].cell}, price,
              price > 0 ? gain * price / (price + rent) : gain);
    }

    void weigh_upkeep(const Holding& holding) {
        const TowerView& tower = holding.tower;
        const double worth = dot(need_, threats_.power(tower.stats, *holding.cover));
        if (buyer_.style_.alert && tower.hp < 0.35 * tower.stats.max_hp) {
            const Quote quote = game_.check(Heal{tower.cell});
            if (!quote.no_effect && (quote || quote.error == Error::not_enough_gold)) {
                offer(Heal{tower.cell}, quote.price, worth * (1 - tower.hp / tower.stats.max_hp));
            }
        }
        const double at_risk = worth * holding.wear * holding.wear;
        const double liking = liking_[index(tower.kind)] * buyer_.style_.upgrades;
        for (const Stat stat : all_stats) {
            const Holding::Offer& next = holding.offers[index(stat)];
            if (next.cover == nullptr) {
                continue;
            }
            const bool defensive =
                stat == Stat::regen || stat == Stat::max_hp || stat == Stat::armor;
            const double gain =
                defensive ? 1.3 * at_risk * (endurance(next.stats) / endurance(tower.stats) - 1)
                          : dot(need_, threats_.power(next.stats, *next.cover)) - worth;
            offer(Upgrade{tower.cell, stat}, next.price,
                  gain * liking * buyer_.stat_liking_[index(stat)]);
        }
    }

    [[nodiscard]] const std::optional<Purchase>& best() const { return best_; }

private:
    struct Site {
        std::size_t plot = 0;
        double gain = 0; // 0 if no plot is of any use.
        Quote quote{};
    };

    [[nodiscard]] Site best_site(TowerKind kind, const ByThreat& worth,
                                 const std::vector<Cover>& covers) const {
        Site best;
        for (std::size_t plot = 0; plot < covers.size(); ++plot) {
            const double gain =
                buyer_.plot_appeal_[plot] * dot(worth, threats_.exposure(covers[plot]));
            if (gain > best.gain) {
                best = {plot, gain};
            }
        }
        if (best.gain > 0) {
            best.quote = game_.check(Build{kind, buyer_.survey_->plots()[best.plot].cell});
        }
        return best;
    }

    // Power against a threat is worth the share by which it adds to what there is already.
    void weigh_threats() {
        ByThreat have{};
        const auto add = [&](const ByThreat& power) {
            std::ranges::transform(have, power, have.begin(), std::plus{});
        };
        // One tower of each kind is imagined, so that an empty board has needs too.
        const double length = game_.rules().board().length();
        for (std::size_t kind = 0; kind < liking_.size(); ++kind) {
            if (!worth_building(game_.rules().towers()[kind])) {
                continue;
            }
            const TowerStats stats = *game_.preview(Build{static_cast<TowerKind>(kind)});
            add(threats_.power(stats, {{{length, length + stats.range}}, stats.range}));
        }
        for (const Holding& holding : buyer_.holdings_) {
            add(threats_.power(holding.tower.stats, *holding.cover));
        }
        for (std::size_t threat = 0; threat < threat_kinds; ++threat) {
            need_[threat] = have[threat] > 0 ? threat_weights[threat] / have[threat] : 0;
        }
    }

    template <class Order>
    void offer(const Order& order, double price, double gain) {
        const double value = gain / std::max(price, 1.0);
        const bool in_time = !threats_.runner() || price <= game_.gold();
        if (in_time && value > (best_ ? best_->value : 0)) {
            best_ = Purchase{order, price, value};
        }
    }

    Buyer& buyer_;
    const Game& game_;
    const Threats& threats_;
    std::vector<double> liking_;
    ByThreat need_{};
    double invested_ = 0;
    std::optional<Purchase> best_;
};

Buyer::Buyer(const Rules& rules, const Style& style, Chance& chance)
    : style_(style), survey_(std::make_shared<Survey>(rules, style.zone)) {
    for (double& liking : stat_liking_) {
        liking = chance.around_one(style.kind_bias);
    }
    for (const Plot& plot : survey_->plots()) {
        plot_liking_.push_back(chance.around_one(style.plot_bias) /
                               (1 + style.entrance * plot.along));
    }
    for (std::size_t kind = 0; kind < rules.towers().size(); ++kind) {
        kind_liking_.push_back(chance.around_one(style.kind_bias));
    }
}

bool Buyer::take_stock(const Game& game) {
    bool changed = false;
    std::size_t count = 0;
    for (const TowerView& tower : game.towers()) {
        // Both lists are in build order, so whatever stands in the way has fallen.
        while (count < holdings_.size() && holdings_[count].tower.id != tower.id) {
            holdings_.erase(holdings_.begin() + static_cast<std::ptrdiff_t>(count));
            layout_changed_ = true;
        }
        if (count == holdings_.size()) {
            holdings_.emplace_back();
            layout_changed_ = true;
        }
        Holding& holding = holdings_[count++];
        if (holding.cover == nullptr || holding.tower.stats != tower.stats ||
            holding.tower.levels != tower.levels) {
            holding.cover = &survey_->cover(tower.cell, tower.stats.range);
            holding.stale = changed = true;
        }
        holding.tower = tower;
        holding.wear = std::max(0.98 * holding.wear, 1 - tower.hp / tower.stats.max_hp);
    }
    layout_changed_ = layout_changed_ || count < holdings_.size();
    holdings_.resize(count);
    return changed || layout_changed_;
}

// Towers side by side share the blows, and finish an enemy before it heals.
void Buyer::count_neighbours(const Board& board) {
    constexpr int enough = 3;
    constexpr int taken = -100;
    std::vector<int> neighbours(static_cast<std::size_t>((board.rows() + 2) * (board.cols() + 2)));
    const auto at = [&](int row, int col) -> int& {
        const int place = (row + 1) * (board.cols() + 2) + col + 1;
        return neighbours[static_cast<std::size_t>(place)];
    };
    for (const Holding& holding : holdings_) {
        const auto [row, col] = holding.tower.cell;
        for (int around = 0; around < 9; ++around) {
            ++at(row + around / 3 - 1, col + around % 3 - 1);
        }
        at(row, col) = taken;
    }
    plot_appeal_ = plot_liking_;
    for (std::size_t plot = 0; plot < plot_appeal_.size(); ++plot) {
        const Cell cell = survey_->plots()[plot].cell;
        const int count = std::min(at(cell.row, cell.col), enough);
        plot_appeal_[plot] *= count < 0 ? 0 : 1 + style_.clustering * count / enough;
    }
    // Tastes choose between plots. They must not tip the choice between building and upgrading.
    const double most = plot_appeal_.empty() ? 0 : std::ranges::max(plot_appeal_);
    for (double& appeal : plot_appeal_) {
        appeal = most > 0 ? appeal / most : 0;
    }
}

void Buyer::ask_offers(const Game& game, Holding& holding) {
    const TowerView& tower = holding.tower;
    for (const Stat stat : all_stats) {
        const Upgrade upgrade{tower.cell, stat};
        Holding::Offer& offer = holding.offers[index(stat)] = {};
        const Quote quote = game.check(upgrade);
        if (const std::optional<TowerStats> stats =
                quote.no_effect ? std::nullopt : game.preview(upgrade)) {
            const bool farther = stats->range != tower.stats.range;
            offer = {quote.price, *stats,
                     farther ? &survey_->cover(tower.cell, stats->range) : holding.cover};
        }
    }
    holding.stale = false;
}

std::optional<Purchase> Buyer::choose(const Game& game, const Threats& threats,
                                      const Leaning& leaning) {
    if (layout_changed_) {
        count_neighbours(game.rules().board());
        layout_changed_ = false;
    }
    Round round(*this, game, threats, leaning);
    for (std::size_t i = 0; i < kind_liking_.size(); ++i) {
        const auto kind = static_cast<TowerKind>(i);
        if (style_.only.value_or(kind) == kind && worth_building(game.rules().towers()[i])) {
            round.weigh_building(kind);
        }
    }
    for (Holding& holding : holdings_) {
        if (holding.stale && style_.upgrades > 0) {
            ask_offers(game, holding);
        }
        round.weigh_upkeep(holding);
    }
    return round.best();
}

} // namespace td::sim
