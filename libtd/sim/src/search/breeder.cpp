#include "search/breeder.hpp"

#include <algorithm>

namespace td::sim {
namespace {

// Round numbers, since a person reads the result.
constexpr std::array mix_weights{0.0, 1.0, 2.0, 3.0, 6.0};
constexpr std::array stat_weights{0.0, 0.25, 0.5, 1.0, 2.0};
constexpr std::array upgrade_shares{0.0, 0.2, 0.35, 0.5, 0.65, 0.8};
constexpr std::array tower_counts{2, 3, 4, 6, 8, 11, 15, 20, 30, 50};
constexpr std::array nudges{-2.0, -1.0, -0.5, 0.0, 0.5, 1.0, 2.0};
constexpr std::size_t most_places = 3;

} // namespace

Breeder::Breeder(const Game& game, const Limits& limits, Shape shape, std::uint64_t seed)
    : rules_(game.arena()), shape_(shape), upgrades_(limits.upgrades),
      waves_(game.mode() == Mode::waves), may_call_(game.mode() != Mode::endless), chance_(seed) {
    double reach = 0;
    for (std::size_t i = 0; i < rules_.towers().size(); ++i) {
        const auto kind = static_cast<TowerKind>(i);
        if (limits.may_build(rules_, kind)) {
            kinds_.push_back(kind);
            reach = std::max(reach, reach_of(*game.preview(Build{kind})));
        }
    }
    const Roads roads(game);
    plots_ = roads.best_plots(roads.plots_in(game.rules().board(), limits.zone), reach,
                              std::vector<double>(roads.spots().size(), 1));
    std::ranges::copy_if(all_stats, std::back_inserter(stats_),
                         [&](Stat stat) { return rules_.offers(stat); });
}

// The more of the road a plot sees, the likelier it is.
Place Breeder::any_place() {
    if (plots_.empty()) {
        return {};
    }
    const std::size_t one = chance_.below(plots_.size());
    const Cell cell = plots_[std::min(one, chance_.below(plots_.size()))];
    return {static_cast<double>(cell.row), static_cast<double>(cell.col)};
}

Strategy Breeder::invent(std::size_t turn) {
    Strategy strategy{.mix = std::vector<double>(rules_.towers().size()),
                      .places = {any_place()},
                      .call_early = waves_};
    strategy.mix[index(kinds_[turn % kinds_.size()])] = 3;
    for (std::size_t more = chance_.below(4); more > 1; --more) {
        vary_mix(strategy);
    }
    vary_size(strategy);
    if (upgrades_) {
        UpgradePolicy& policy = strategy.upgrades.emplace();
        policy.share = any_of(upgrade_shares);
        policy.after = any_of(std::span(tower_counts).first(4));
        for (const Stat stat : stats_) {
            const bool main = stat == Stat::damage || stat == Stat::rate;
            const bool wide = stat == Stat::range || stat == Stat::splash;
            policy.stats[index(stat)] = main ? 1 : wide ? any_of(stat_weights) : 0;
        }
        vary_promotions(strategy);
        vary_promotions(strategy);
    }
    return strategy;
}

Strategy Breeder::vary(const Strategy& strategy) {
    Strategy next = strategy;
    for (int tries = 0; tries < 20 && (next == strategy || chance_.below(4) == 0); ++tries) {
        switch (chance_.below(8)) {
        case 0: vary_mix(next); break;
        case 1:
        case 2: vary_places(next); break;
        case 3: vary_size(next); break;
        case 4: vary_promotions(next); break;
        case 5: next.call_early = may_call_ && !next.call_early; break;
        default: vary_upgrades(next);
        }
    }
    return next;
}

void Breeder::vary_mix(Strategy& strategy) {
    const std::size_t kind = index(any_of(kinds_));
    if (shape_ == Shape::one_kind) {
        std::ranges::fill(strategy.mix, 0);
    }
    strategy.mix[kind] = any_of(mix_weights);
    if (std::ranges::max(strategy.mix) == 0) {
        strategy.mix[kind] = 1;
    }
}

void Breeder::vary_places(Strategy& strategy) {
    std::vector<Place>& places = strategy.places;
    Place& place = places[chance_.below(places.size())];
    const std::size_t way = chance_.below(8);
    if (way == 0 && shape_ != Shape::one_spot && places.size() < most_places) {
        places.push_back(any_place());
    } else if (way == 1 && places.size() > 1) {
        places.erase(places.begin() + (&place - places.data()));
    } else if (way == 2) {
        place = any_place();
    } else {
        place.row = std::clamp(place.row + any_of(nudges), 0.0, rules_.board().rows() - 1.0);
        place.col = std::clamp(place.col + any_of(nudges), 0.0, rules_.board().cols() - 1.0);
    }
}

void Breeder::vary_size(Strategy& strategy) {
    const bool limited = upgrades_ && chance_.below(3) > 0;
    strategy.towers = limited ? std::optional(any_of(tower_counts)) : std::nullopt;
}

void Breeder::vary_upgrades(Strategy& strategy) {
    const std::size_t way = chance_.below(5);
    if (!strategy.upgrades) {
        return;
    }
    if (way == 0) {
        strategy.upgrades->after = any_of(tower_counts);
    } else if (way == 1 || stats_.empty()) {
        strategy.upgrades->share = any_of(upgrade_shares);
    } else {
        const Stat stat = any_of(stats_);
        strategy.upgrades->stats[index(stat)] = any_of(stat_weights);
    }
}

// Adds a kind at which some line of promotions from the mix stops, or takes it away.
void Breeder::vary_promotions(Strategy& strategy) {
    std::vector<TowerKind> mixed = kinds_;
    std::erase_if(mixed, [&](TowerKind kind) { return strategy.mix[index(kind)] == 0; });
    const TowerKind root = any_of(mixed);
    TowerKind goal = root;
    for (int steps = 0; steps < 8 && (steps == 0 || chance_.below(4) > 0); ++steps) {
        const std::vector<Promotion>& offers = rules_.towers()[index(goal)].promotions;
        goal = offers.empty() ? goal : any_of(offers).kind;
    }
    if (strategy.upgrades && goal != root && std::erase(strategy.upgrades->promotions, goal) == 0) {
        strategy.upgrades->promotions.push_back(goal);
    }
}

} // namespace td::sim
