#include "combat/commands.hpp"

#include "combat/arguments.hpp"
#include "combat/building.hpp"
#include "combat/effects/guard.hpp"
#include "combat/effects/support.hpp"

#include <td/limits.hpp>

namespace td {
namespace {

Error check_plot(const Battle& battle, Cell cell) {
    switch (battle.book->board.terrain(cell)) {
    case Terrain::off_map: return Error::off_map;
    case Terrain::path: return Error::on_path;
    case Terrain::wall:
    case Terrain::unbuildable: return Error::unbuildable;
    case Terrain::plot: break;
    }
    if (battle.towers.at(cell) != no_slot) {
        return Error::occupied;
    }
    const Paths& paths = battle.field.paths();
    return paths.any_maze() && paths.needs(cell) ? Error::blocks_path : Error::none;
}

Error check_tower(const Battle& battle, Cell cell) {
    if (battle.towers.at(cell) != no_slot) {
        return Error::none;
    }
    return battle.book->board.terrain(cell) == Terrain::off_map ? Error::off_map : Error::no_tower;
}

// All but the price.
Error check_upgrade(const Battle& battle, const Upgrade& upgrade) {
    if (const Error error = check_tower(battle, upgrade.cell); error != Error::none) {
        return error;
    }
    const std::size_t stat = index(upgrade.stat);
    if (stat >= all_stats.size() || !battle.book->economy.upgrades[stat]) {
        return Error::unknown_kind;
    }
    if (bad_argument(upgrade)) {
        return Error::invalid_argument;
    }
    const int level = battle.towers[battle.towers.at(upgrade.cell)].levels[stat];
    return upgrade.levels > limits::upgrade_level - level ? Error::limit_reached : Error::none;
}

// An earlier reason to refuse comes before the lack of gold.
Quote priced(const Battle& battle, Error earlier, double price) {
    const bool short_of_gold = earlier == Error::none && price > battle.tally.gold;
    return {.error = short_of_gold ? Error::not_enough_gold : earlier, .price = price};
}

TowerStats stats_of(const Battle& battle, Tower tower) {
    fit(battle, tower);
    return tower.stats;
}

TowerStats upgraded(const Battle& battle, Tower tower, const Upgrade& upgrade) {
    tower.levels[index(upgrade.stat)] += upgrade.levels;
    return stats_of(battle, tower);
}

void invest(Battle& battle, Tower& tower, double price) {
    battle.tally.gold -= price;
    tower.invested = held_finite(tower.invested + price);
}

} // namespace

Quote quote(const Battle& battle, const Build& build) {
    if (index(build.kind) >= battle.book->towers.size()) {
        return {Error::unknown_kind};
    }
    const bool buildable = battle.book->towers[index(build.kind)].buildable;
    return priced(battle, buildable ? check_plot(battle, build.cell) : Error::not_available,
                  battle.formulas(build.kind).build_price());
}

void carry_out(Battle& battle, const Build& build, const Quote& quote) {
    const TowerId id{battle.tally.next_id++};
    battle.tally.gold -= quote.price;
    build_tower(battle, {.id = id,
                         .kind = build.kind,
                         .cell = build.cell,
                         .targeting = battle.book->towers[index(build.kind)].targeting,
                         .invested = quote.price,
                         .hp = battle.formulas(build.kind).stats({}).max_hp,
                         .invulnerable = battle.book->combat.invulnerable_seconds});
    battle.log.emit(TowerBuilt{id, build.kind, build.cell, quote.price});
}

Quote quote(const Battle& battle, const Upgrade& upgrade) {
    if (const Error error = check_upgrade(battle, upgrade); error != Error::none) {
        return {error};
    }
    const Tower& tower = battle.towers[battle.towers.at(upgrade.cell)];
    const int level = tower.levels[index(upgrade.stat)];
    Quote answer =
        priced(battle, Error::none,
               battle.formulas(tower.kind).upgrade_price(upgrade.stat, level, upgrade.levels));
    answer.no_effect = upgraded(battle, tower, upgrade) == tower.stats;
    return answer;
}

void carry_out(Battle& battle, const Upgrade& upgrade, const Quote& quote) {
    const TowerSlot slot = battle.towers.at(upgrade.cell);
    Tower& tower = battle.towers[slot];
    invest(battle, tower, quote.price);
    tower.levels[index(upgrade.stat)] += upgrade.levels;
    refit(battle, slot);
    battle.log.emit(
        TowerUpgraded{tower.id, tower.kind, tower.cell, upgrade.stat, upgrade.levels, quote.price});
}

Quote quote(const Battle& battle, const Heal& heal) {
    if (const Error error = check_tower(battle, heal.cell); error != Error::none) {
        return {error};
    }
    if (!battle.book->economy.heal) {
        return {Error::not_available};
    }
    const TowerSlot slot = battle.towers.at(heal.cell);
    const Tower& tower = battle.towers[slot];
    const bool full = battle.towers.hp[slot] >= tower.stats.max_hp;
    Quote answer = priced(battle, full ? Error::full_hp : Error::none,
                          battle.formulas(tower.kind).heal_price(tower.heals));
    answer.no_effect = battle.book->economy.heal->share == 0;
    return answer;
}

void carry_out(Battle& battle, const Heal& heal, const Quote& quote) {
    const TowerSlot slot = battle.towers.at(heal.cell);
    Tower& tower = battle.towers[slot];
    invest(battle, tower, quote.price);
    tower.heals = std::min(tower.heals + 1, limits::upgrade_level);
    double& hp = battle.towers.hp[slot];
    const double before = hp;
    hp = std::min(tower.stats.max_hp, hp + tower.stats.max_hp * battle.book->economy.heal->share);
    battle.log.emit(TowerHealed{tower.id, tower.kind, tower.cell, hp - before, quote.price});
}

Quote quote(const Battle& battle, const Sell& sell) {
    if (const Error error = check_tower(battle, sell.cell); error != Error::none) {
        return {error};
    }
    const Tower& tower = battle.towers[battle.towers.at(sell.cell)];
    return {.refund = battle.formulas(tower.kind).refund(tower.invested)};
}

void carry_out(Battle& battle, const Sell& sell, const Quote& quote) {
    const TowerSlot slot = battle.towers.at(sell.cell);
    const Tower& tower = battle.towers[slot];
    battle.earn(quote.refund);
    battle.log.emit(TowerSold{tower.id, tower.kind, tower.cell, quote.refund});
    take_down(battle, slot);
    battle.field.reroute();
}

Quote quote(const Battle& battle, const SetTargeting& aim) {
    if (bad_argument(aim)) {
        return {Error::invalid_argument};
    }
    return {check_tower(battle, aim.cell)};
}

void carry_out(Battle& battle, const SetTargeting& aim, const Quote& /*quote*/) {
    battle.towers.set_targeting(battle.towers.at(aim.cell), aim.targeting);
}

Quote quote(const Battle& battle, const Promote& promote) {
    if (const Error error = check_tower(battle, promote.cell); error != Error::none) {
        return {error};
    }
    if (index(promote.kind) >= battle.book->towers.size()) {
        return {Error::unknown_kind};
    }
    const TowerKind kind = battle.towers[battle.towers.at(promote.cell)].kind;
    const std::vector<Promotion>& offers = battle.book->towers[index(kind)].promotions;
    const auto offer = std::ranges::find(offers, promote.kind, &Promotion::kind);
    return offer == offers.end() ? Quote{Error::not_available}
                                 : priced(battle, Error::none, offer->price);
}

void carry_out(Battle& battle, const Promote& promote, const Quote& quote) {
    const TowerSlot slot = battle.towers.at(promote.cell);
    invest(battle, battle.towers[slot], quote.price);
    change_kind(battle, slot, promote.kind);
    battle.log.emit(TowerPromoted{battle.towers[slot].id, promote.kind, promote.cell, quote.price});
}

Quote quote(const Battle& battle, const Rally& rally) {
    if (const Error error = check_tower(battle, rally.cell); error != Error::none) {
        return {error};
    }
    const Tower& tower = battle.towers[battle.towers.at(rally.cell)];
    if (!battle.book->traits(tower.kind).guards) {
        return {Error::not_available};
    }
    if (bad_argument(rally)) {
        return {Error::invalid_argument};
    }
    if (const Error error = check_point(battle, rally.at); error != Error::none) {
        return {error};
    }
    // A range upgrade must not tie down a kind that has no range.
    const bool near = battle.book->towers[index(tower.kind)].stats.range == 0 ||
                      within(nearest_post(battle, rally.at), centre(tower.cell), tower.stats.range);
    return {near ? Error::none : Error::out_of_range};
}

void carry_out(Battle& battle, const Rally& rally, const Quote& /*quote*/) {
    move_post(battle, battle.towers.at(rally.cell), nearest_post(battle, rally.at));
}

std::optional<TowerStats> preview(const Battle& battle, const Build& build) {
    if (index(build.kind) >= battle.book->towers.size()) {
        return std::nullopt;
    }
    return stats_of(battle, {.kind = build.kind, .cell = build.cell});
}

std::optional<TowerStats> preview(const Battle& battle, const Upgrade& upgrade) {
    if (check_upgrade(battle, upgrade) != Error::none) {
        return std::nullopt;
    }
    return upgraded(battle, battle.towers[battle.towers.at(upgrade.cell)], upgrade);
}

std::optional<TowerStats> preview(const Battle& battle, const Promote& promote) {
    if (const Error error = quote(battle, promote).error;
        error != Error::none && error != Error::not_enough_gold) {
        return std::nullopt;
    }
    Tower tower = battle.towers[battle.towers.at(promote.cell)];
    tower.kind = promote.kind;
    return stats_of(battle, tower);
}

Error check_point(const Battle& battle, Point point) {
    const Board& board = battle.book->board;
    const bool inside =
        point.x >= 0 && point.x <= board.cols() && point.y >= 0 && point.y <= board.rows();
    return inside ? Error::none : Error::off_map;
}

} // namespace td
