// Commands, prices and upgrades.
#include "world.hpp"

namespace td::plain {
namespace {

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
    // To whole steps, unless the base itself lies between two.
    const auto in_steps = [&](double value, double base, double steps) {
        return world.book.combat.conventions.round_stats && js_round(base * steps) / steps == base
                   ? js_round(value * steps) / steps
                   : value;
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
        stats.damage_max = in_steps(stats.damage_max * factor(Stat::damage), stats.damage_max, 1);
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

void multiply(Tower& tower, const TowerFactors& by) {
    tower.stats.damage *= by.damage;
    tower.stats.damage_max *= by.damage;
    tower.stats.rate *= by.rate;
    tower.stats.range *= by.range;
}

void add_auras(const World& world, Tower& tower) {
    tower.hits = world.book.tower_traits[index(tower.state.kind)].sight.hits;
    for (std::size_t kind = 0; kind < world.book.towers.size(); ++kind) {
        const std::optional<TowerAura>& aura = world.book.tower_traits[kind].aura;
        if (aura && std::ranges::any_of(world.towers, [&](const Tower& other) {
                return index(other.state.kind) == kind && other.state.cell != tower.state.cell &&
                       in_reach(other.at, tower.at, aura->radius);
            })) {
            multiply(tower, aura->factors);
            tower.hits |= aura->hits;
        }
    }
    multiply(tower, tower.state.boost.factors);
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
        if (!world.book.towers[index(build.kind)].buildable) {
            return Error::not_available;
        }
        if (terrain != Terrain::plot && terrain != Terrain::off_map) {
            return terrain == Terrain::path ? Error::on_path : Error::unbuildable;
        }
        const Error there = with_tower(build.cell, [](Tower&) { return Error::occupied; });
        if (there != Error::no_tower) {
            return there;
        }
        if (blocks_a_way(world, build.cell)) {
            return Error::blocks_path;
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
        towers_changed(world);
        set_guards(world, tower, true);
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
            set_guards(world, tower, false);
            world.towers.erase(world.towers.begin() + (&tower - world.towers.data()));
            towers_changed(world);
            return Error::none;
        });
    }

    Error operator()(const SetTargeting& aim) const {
        return with_tower(aim.cell, [&](Tower& tower) {
            tower.state.targeting = aim.targeting;
            tower.state.target = {};
            if (aim.targeting == Targeting::random) {
                go_full(world);
            }
            return Error::none;
        });
    }

    Error operator()(const Promote& promote) const {
        return with_tower(promote.cell, [&](Tower& tower) {
            const std::vector<Promotion>& offers =
                world.book.towers[index(tower.state.kind)].promotions;
            const auto offer = std::ranges::find(offers, promote.kind, &Promotion::kind);
            if (offer == offers.end() || !pay(tower.state, offer->price)) {
                return offer == offers.end() ? Error::not_available : Error::not_enough_gold;
            }
            tower.state.kind = promote.kind;
            if (const TowerTraits& now = world.book.tower_traits[index(promote.kind)];
                !now.keep_target || !now.attacks) {
                tower.state.target = {};
            }
            for (Tower& each : world.towers) {
                refit(world, each);
            }
            set_guards(world, tower, true);
            world.emit(TowerPromoted{tower.state.id, promote.kind, promote.cell, offer->price});
            return Error::none;
        });
    }

    Error operator()(const Rally& rally) const {
        return with_tower(rally.cell, [&](Tower& tower) {
            const auto squad = std::ranges::find(world.squads, tower.state.id, &Squad::tower);
            if (squad == world.squads.end()) {
                return Error::not_available;
            }
            const Point post = post_near(world, rally.at);
            if (world.book.towers[index(tower.state.kind)].stats.range > 0 &&
                !in_reach(post, tower.at, tower.stats.range)) {
                return Error::out_of_range;
            }
            squad->post = post;
            return Error::none;
        });
    }

    Error operator()(const NextRound& /*next*/) const {
        if (world.mode == Mode::waves) {
            return call_wave(world);
        }
        if (world.mode == Mode::endless) {
            start_round(world);
        } else {
            if (world.round > 0 && world.tally.state == State::playing) {
                pay_income(world);
            }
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
            return apply_for_host(world, command);
        }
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
                   tuning.slow ? better_slow(own.slow, *tuning.slow) : own.slow,
                   own.damage_max * by.damage_max};
    if (world.full) {
        add_auras(world, tower);
    }
    const double new_max = tower.stats.max_hp;
    if (new_max != old_max) {
        tower.state.hp =
            old_max == 0 ? new_max : std::min(new_max, tower.state.hp * new_max / old_max);
    }
}

void towers_changed(World& world) {
    if (world.full) {
        find_new_ways(world);
        for (Tower& tower : world.towers) {
            refit(world, tower);
        }
    }
}

Error apply(World& world, const Command& command) {
    if (const auto* note = std::get_if<SetNote>(&command)) {
        world.note = note->text;
        return Error::none;
    }
    if (world.over()) {
        return Error::game_over;
    }
    const auto is = [&]<class... Any>(Any... /*commands*/) {
        return (std::holds_alternative<Any>(command) || ...);
    };
    const bool to_tower = is(Build{}, Upgrade{}, Heal{}, SetTargeting{}, Promote{}, Rally{});
    if (world.clock.paused && !is(Sell{}, Pause{}, Resume{}) &&
        !(to_tower && world.book.combat.build_while_paused)) {
        return Error::paused;
    }
    return std::visit(Commands{world}, command);
}

} // namespace td::plain
