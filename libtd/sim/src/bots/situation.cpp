#include "bots/situation.hpp"

#include "chance.hpp"

#include <td/sim/play.hpp>

#include <algorithm>
#include <map>

namespace td::sim {
namespace {

// Where a band has the stages, its levels are alike but for their numbers, and its gates. The first
// of these samples is its middle, and stands for them all.
int level_like(const Rules& rules, int level, std::uint64_t sample) {
    constexpr std::array shares{0.5, 1.0, 0.75, 0.1};
    if (campaign_rules(rules)->own_stages) {
        return level;
    }
    const LevelPlan plan = *plan_level(rules, level);
    const BandSpec& band = campaign_rules(rules)->bands[static_cast<std::size_t>(plan.band)];
    const double further = shares[sample % shares.size()] * (band.last_level - band.first_level);
    for (int like = band.first_level + static_cast<int>(further);
         !plan.gate && like >= band.first_level; --like) {
        if (!plan_level(rules, like)->gate) {
            return like;
        }
    }
    return level;
}

} // namespace

Situation situation_of(const Game& game) {
    const Rules& rules = game.rules();
    if (const std::optional<BattleView> battle = battle_view(game)) {
        const int level = level_like(rules, battle->loadout->level, 0);
        const bool by_level = campaign_rules(rules)->own_stages;
        return {.rules = rules.fingerprint(),
                .setup = {.mode = Mode::campaign,
                          .loadout = {.level = level, .stage = battle->loadout->stage}},
                .speed = rules.default_speed(),
                .by_level = by_level,
                .thorough = by_level && plan_level(rules, level)->gate};
    }
    return {.rules = rules.fingerprint(),
            .setup = {.mode = game.mode(),
                      .difficulty = game.difficulty().name,
                      .pacing = game.pacing(),
                      .round = std::max(1, game.round() + (game.state() == State::ready ? 1 : 0)),
                      .gold = game.gold(),
                      .lives = std::max(game.lives(), 1)},
            .speed = game.speed()};
}

Game sample_game(const Rules& rules, const Situation& situation, std::uint64_t number,
                 std::optional<int> lives) {
    Setup setup = situation.setup;
    if (setup.mode == Mode::campaign) {
        const int level = level_like(rules, setup.loadout.level, number);
        setup = *usual_battle(rules, level, setup.loadout.stage, 0);
    }
    setup.seed = derive(~std::uint64_t{0}, number);
    setup.lives = lives ? lives : setup.lives;
    return *Game::create(rules, setup);
}

std::vector<Temper> first_tempers(const Rules& rules, const Situation& situation) {
    const double walls = has_maze(rules) ? 0.35 : 0;
    const bool simple = situation.simple;
    if (!situation.is_rehearsed()) {
        return {{.focus = 0.5, .walls = walls, .simple = simple},
                {.focus = 0.3, .walls = walls, .simple = simple}};
    }
    std::vector<Temper> tempers{{.focus = 0.4, .walls = walls},
                                {.focus = 0.7, .walls = walls},
                                {.focus = 0.15, .walls = walls / 2}};
    if (situation.limits.zone == Zone::anywhere && !has_maze(rules)) {
        tempers.push_back({.focus = 0.4, .at_the_exit = true});
    }
    return tempers;
}

// The kinds on which the early part of the best book spends most.
std::vector<Temper> with_favourites(const Game& game, const Limits& limits, const Temper& best,
                                    const Book& book) {
    const Rules& rules = game.rules();
    constexpr std::size_t most_favourites = 4;
    constexpr std::size_t early_orders = 12;
    std::map<TowerKind, double> spent;
    for (std::size_t kind = 0; kind < rules.towers().size(); ++kind) {
        if (rules.towers()[kind].buildable && !limits.only) {
            spent[static_cast<TowerKind>(kind)] = 0;
        }
    }
    for (std::size_t i = 0; i < early_orders && spent.size() > 1; ++i) {
        const std::optional<Order> order = book.at(i);
        if (const auto* build = order ? std::get_if<Build>(&order->command) : nullptr) {
            spent[build->kind] += game.check(*build).price;
        }
    }
    std::vector<Temper> tempers;
    while (spent.size() + tempers.size() > 1 && !spent.empty() &&
           tempers.size() < most_favourites) {
        const auto most =
            std::ranges::max_element(spent, {}, [](auto kind) { return kind.second; });
        tempers.emplace_back(best).favourite = most->first;
        spent.erase(most);
    }
    return tempers;
}

std::vector<Temper> with_other_ways(const Rules& rules, const Limits& limits, const Temper& best) {
    std::vector<Temper> tempers;
    if (limits.upgrades &&
        std::ranges::any_of(all_stats, [&](Stat stat) { return rules.offers(stat); })) {
        tempers.emplace_back(best).upgrades = 0.4;
        tempers.emplace_back(best).upgrades = 2;
    }
    if (has_maze(rules)) {
        tempers.emplace_back(best).walls = 0;
        tempers.emplace_back(best).walls = 0.55;
    }
    return tempers;
}

} // namespace td::sim
