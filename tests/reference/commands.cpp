// Commands, prices and upgrades.
#include "world.hpp"

namespace td::plain {
namespace {

// To whole steps, unless the base itself lies between two.
double in_steps(double value, double base, double steps) {
    return js_round(base * steps) / steps == base ? js_round(value * steps) / steps : value;
}

Slow better_slow(const Slow& own, const Slow& worn) {
    const auto strength = [](const Slow& slow) {
        return std::tuple(slow.seconds > 0, -slow.factor, slow.seconds);
    };
    return own.seconds > 0 && strength(own) > strength(worn) ? own : worn;
}

TowerStats upgraded(const World& world, const TowerState& tower) {
    TowerStats stats = world.book.towers[index(tower.kind)].stats;
    const auto level = [&](Stat stat) { return tower.levels[index(stat)]; };
    const auto per_level = [&](Stat stat) {
        return world.book.economy.upgrades[index(stat)]->per_level;
    };
    const auto factor = [&](Stat stat) { return power(per_level(stat), level(stat)); };
    if (level(Stat::regen) > 0) {
        stats.regen = stats.regen * factor(Stat::regen);
    }
    if (level(Stat::max_hp) > 0) {
        stats.max_hp = in_steps(stats.max_hp * factor(Stat::max_hp), stats.max_hp, 1);
    }
    if (level(Stat::armor) > 0) {
        stats.damage_taken = std::max(world.book.combat.min_damage_taken, factor(Stat::armor));
    }
    if (level(Stat::damage) > 0) {
        stats.damage = in_steps(stats.damage * factor(Stat::damage), stats.damage, 1);
    }
    if (level(Stat::range) > 0) {
        stats.range = stats.range + per_level(Stat::range) * level(Stat::range);
    }
    if (level(Stat::rate) > 0) {
        stats.rate = in_steps(stats.rate * factor(Stat::rate), stats.rate, 10);
    }
    if (level(Stat::splash) > 0) {
        stats.splash = in_steps(stats.splash + per_level(Stat::splash) * level(Stat::splash),
                                stats.splash, 100);
    }
    return stats;
}

struct Commands {
    World& world;

    [[nodiscard]] double tower_price(TowerKind kind) const {
        return world.tuning[index(kind)].price.value_or(world.book.towers[index(kind)].price);
    }

    [[nodiscard]] double cost(TowerKind kind, CostCurve curve, int level, double factor) const {
        return js_round(curve.cost * (tower_price(kind) / world.book.economy.price_unit) *
                        power(curve.growth, level) * factor);
    }

    [[nodiscard]] bool pay(TowerState& tower, double price) const {
        if (world.tally.gold < price) {
            return false;
        }
        world.tally.gold -= price;
        tower.invested += price;
        return true;
    }

    template <class Action>
    [[nodiscard]] Error with_tower(Cell cell, Action action) const {
        if (world.book.board.terrain(cell) == Terrain::off_map) {
            return Error::off_map;
        }
        for (Tower& tower : world.towers) {
            if (tower.state.cell == cell) {
                return action(tower);
            }
        }
        return Error::no_tower;
    }

    Error operator()(const Build& build) const {
        const Terrain terrain = world.book.board.terrain(build.cell);
        if (terrain == Terrain::path || terrain == Terrain::unbuildable) {
            return terrain == Terrain::path ? Error::on_path : Error::unbuildable;
        }
        const Error there = with_tower(build.cell, [](Tower&) { return Error::occupied; });
        if (there != Error::no_tower) {
            return there;
        }
        Tower tower{{build.cell.col + 0.5, build.cell.row + 0.5},
                    {},
                    {.kind = build.kind,
                     .cell = build.cell,
                     .targeting = world.book.towers[index(build.kind)].targeting,
                     .invulnerable = world.book.combat.invulnerable_seconds}};
        if (!pay(tower.state, tower_price(build.kind))) {
            return Error::not_enough_gold;
        }
        tower.state.id = TowerId{world.tally.next_id++};
        refit(world, tower);
        world.towers.push_back(tower);
        world.emit(TowerBuilt{tower.state.id, build.kind, build.cell, tower_price(build.kind)});
        return Error::none;
    }

    Error operator()(const Upgrade& upgrade) const {
        return with_tower(upgrade.cell, [&](Tower& tower) {
            const TowerKind kind = tower.state.kind;
            int& level = tower.state.levels[index(upgrade.stat)];
            double price = 0;
            for (int i = 0; i < upgrade.levels; ++i) {
                price += cost(kind, world.book.economy.upgrades[index(upgrade.stat)]->curve,
                              level + i, world.tuning[index(kind)].upgrade_price);
            }
            if (!pay(tower.state, price)) {
                return Error::not_enough_gold;
            }
            level += upgrade.levels;
            refit(world, tower);
            world.emit(TowerUpgraded{tower.state.id, kind, upgrade.cell, upgrade.stat,
                                     upgrade.levels, price});
            return Error::none;
        });
    }

    Error operator()(const Heal& heal) const {
        return with_tower(heal.cell, [&](Tower& tower) {
            const HealSpec& spec = *world.book.economy.heal;
            TowerState& state = tower.state;
            if (state.hp >= tower.stats.max_hp) {
                return Error::full_hp;
            }
            const double factor = world.tuning[index(state.kind)].heal_price;
            const double price = cost(state.kind, spec.curve, state.heals, factor);
            if (!pay(state, price)) {
                return Error::not_enough_gold;
            }
            state.heals += 1;
            const double before = state.hp;
            state.hp = std::min(tower.stats.max_hp, state.hp + tower.stats.max_hp * spec.share);
            world.emit(TowerHealed{state.id, state.kind, state.cell, state.hp - before, price});
            return Error::none;
        });
    }

    Error operator()(const Sell& sell) const {
        return with_tower(sell.cell, [&](Tower& tower) {
            const double share = world.tuning[index(tower.state.kind)].refund_share.value_or(
                world.book.economy.refund_share);
            const double refund = std::floor(tower.state.invested * share);
            const bool a_bit_short = refund != tower.state.invested * share &&
                                     (refund + 1) / tower.state.invested == share;
            const double paid = a_bit_short ? refund + 1 : refund;
            world.tally.gold += paid;
            world.emit(TowerSold{tower.state.id, tower.state.kind, sell.cell, paid});
            world.towers.erase(world.towers.begin() + (&tower - world.towers.data()));
            return Error::none;
        });
    }

    Error operator()(const SetTargeting& aim) const {
        return with_tower(aim.cell, [&](Tower& tower) {
            tower.state.targeting = aim.targeting;
            return Error::none;
        });
    }

    Error operator()(const NextRound& /*next*/) const {
        if (world.mode == Mode::endless) {
            start_round(world);
        } else {
            world.round += 1;
            world.tally.state = State::playing;
            world.emit(RoundStarted{world.round, 0});
        }
        return Error::none;
    }

    template <class Other>
    Error operator()(const Other& command) const {
        if constexpr (std::is_same_v<Other, Pause> || std::is_same_v<Other, Resume>) {
            world.clock.paused = std::is_same_v<Other, Pause>;
            return Error::none;
        } else {
            return world.mode == Mode::hosted ? hosted(command) : Error::not_available;
        }
    }

    static Error hosted(const UseSkill& /*skill*/) { return Error::not_available; }

    [[nodiscard]] Error hosted(const Spawn& spawn) const {
        world.tally.state = State::playing;
        add_enemy(world, stats_of(world, spawn.kind, spawn.scale), spawn.progress);
        return Error::none;
    }

    [[nodiscard]] Error hosted(const Grant& grant) const {
        if (world.tally.gold + grant.gold < 0) {
            return Error::not_enough_gold;
        }
        world.tally.gold += grant.gold;
        world.tally.lives = std::max(0, world.tally.lives + grant.lives);
        if (world.tally.lives == 0) {
            world.end(false);
        }
        return Error::none;
    }

    [[nodiscard]] Error hosted(const DamageArea& area) const {
        damage_area(world, area);
        return Error::none;
    }

    [[nodiscard]] Error hosted(const EndGame& end) const {
        world.end(end.won);
        return Error::none;
    }
};

} // namespace

void refit(const World& world, Tower& tower) {
    const TowerTuning& tuning = world.tuning[index(tower.state.kind)];
    const TowerStats& by = tuning.stats;
    const TowerStats own = upgraded(world, tower.state);
    const double old_max = tower.stats.max_hp;
    tower.stats = {own.max_hp * by.max_hp,
                   own.regen * by.regen,
                   own.damage_taken * by.damage_taken,
                   own.damage * by.damage,
                   std::max(0.0, own.range + by.range),
                   own.rate * by.rate,
                   std::max(0.0, own.splash + by.splash),
                   std::clamp(own.splash_share + by.splash_share, 0.0, 1.0),
                   tuning.slow ? better_slow(own.slow, *tuning.slow) : own.slow};
    const double new_max = tower.stats.max_hp;
    if (new_max != old_max) {
        tower.state.hp =
            old_max == 0 ? new_max : std::min(new_max, tower.state.hp * new_max / old_max);
    }
}

Error apply(World& world, const Command& command) {
    if (world.over()) {
        return Error::game_over;
    }
    if (world.clock.paused && !std::holds_alternative<Sell>(command) &&
        !std::holds_alternative<Pause>(command) && !std::holds_alternative<Resume>(command)) {
        return Error::paused;
    }
    return std::visit(Commands{world}, command);
}

} // namespace td::plain
