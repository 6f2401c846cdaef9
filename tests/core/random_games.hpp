// Random rules and commands for the property test.
#pragma once

#include "base/random.hpp"
#include "core/support.hpp"

namespace td::test {

struct Dice {
    Random random;
    int between(int low, int high) { return low + static_cast<int>(random.below(high - low + 1)); }
    bool one_in(int odds) { return random.below(odds) == 0; }
    template <class T>
    T among(std::initializer_list<T> options) {
        return options.begin()[random.below(options.size())];
    }
    template <class Kind>
    Kind kind(std::size_t count) {
        return static_cast<Kind>(random.below(count));
    }
};

// The path may cross itself and double back.
inline MapSpec random_map(Dice& dice) {
    const int side = dice.one_in(10) ? 120 : 14; // A long path is not kept as a table.
    MapSpec map{.rows = dice.between(3, 14), .cols = dice.between(3, side)};
    Cell at{dice.between(0, map.rows - 1), dice.between(0, map.cols - 1)};
    map.corners.push_back(at);
    for (int turns = dice.between(1, 9); turns > 0; --turns) {
        int& line = dice.one_in(2) ? at.row : at.col;
        const int lines = &line == &at.row ? map.rows : map.cols;
        line = (line + dice.between(1, lines - 1)) % lines;
        map.corners.push_back(at);
    }
    map.unbuildable.push_back({dice.between(0, map.rows - 1), dice.between(0, map.cols - 1)});
    return map;
}

inline BossSpec random_boss(Dice& dice, const std::string& name) {
    BossSpec boss{.name = name,
                  .enrage_below = dice.among({0.0, 0.3, 0.9}),
                  .enrage_multiplier = dice.among({1.0, 1.5, 4.0}),
                  .enrage_stun = dice.among({0.0, 1.0}),
                  .shield = dice.among({0.0, 0.25})};
    for (int phase = 0, phases = dice.between(1, 4); phase < phases; ++phase) {
        boss.phases.push_back({.below = 1 - phase * 0.25,
                               .effects = {.chain = dice.among({0, 0, 1, 5}),
                                           .chain_range = dice.among({1.0, 2.5, 40.0}),
                                           .stun = dice.among({0.0, 0.0, 0.5}),
                                           .heal = dice.among({0.0, 0.05}),
                                           .haste = dice.among({1.0, 0.5, 3.0}),
                                           .shield = dice.among({0.0, 0.0, 0.1}),
                                           .ward = dice.among({0.0, 0.0, 0.01}),
                                           .hit_cap = dice.among({0.0, 0.05}),
                                           .reach = dice.among({0.0, 1.5})}});
    }
    return boss;
}

// Round numbers put enemies exactly on the edges of ranges, and make ties.
inline Rules random_rules(Dice& dice, bool with_effects) {
    return rules_with([&](RuleData& data) {
        data.map = random_map(dice);
        data.combat.attack_range = dice.among({1.0, 1.5, 1.5, 2.0, 2.5, 5.0, 32.0});
        data.combat.load_limit = dice.among({4.0, 4.0, 1.0, 30.0});
        data.combat.attack_retry = dice.among({0.1, 0.1, 0.25, 2.0});
        data.enemy_base.speed = dice.among({1.1, 1.0, 0.5});
        for (EnemySpec& enemy : data.enemies) {
            enemy.scale.speed = dice.among({enemy.scale.speed, 1.0, 0.5});
        }
        const bool armoured = with_effects && dice.one_in(3);
        for (EnemyTraits& traits : data.enemy_traits) {
            traits.armor = armoured ? dice.among({0.0, 0.0, 4.0, 80.0}) : 0;
        }
        for (BossSpec& boss : data.bosses) {
            boss = random_boss(dice, boss.name);
        }
        for (TowerSpec& tower : data.towers) {
            tower.stats.range = dice.among({tower.stats.range, 1.0, 2.0, 2.5, 5.0});
            tower.stats.splash = dice.among({tower.stats.splash, 1.0, 0.5, 0.0});
            if (with_effects && dice.one_in(2)) {
                tower.stats.slow = {dice.among({0.5, 0.8}), dice.among({0.25, 2.0})};
            }
            if (with_effects) {
                tower.targeting = dice.kind<Targeting>(all_targetings.size());
            }
        }
    });
}

inline double shortest_path(const Board& board) {
    return std::ranges::min(board.paths(), {}, &PathSpec::length).length;
}

inline Command random_host_command(Dice& dice, const Game& game, bool with_effects) {
    const Board& board = game.rules().board();
    if (dice.one_in(8)) {
        return DamageArea{
            {dice.between(0, 2 * board.cols()) / 2.0, dice.between(0, 2 * board.rows()) / 2.0},
            dice.among({0.0, 1.0, 2.5, 1e200}),
            dice.among({0.0, 5.0, 60.0}),
            with_effects || dice.one_in(20) ? Slow{dice.among({1.0, 1.0, 0.5, 0.0}), 1} : Slow{}};
    }
    if (dice.one_in(8)) {
        return Grant{dice.between(-500, 500) * 1.5, dice.between(-2, 2)};
    }
    if (dice.one_in(400)) {
        return EndGame{dice.one_in(2)};
    }
    const double speed = dice.one_in(with_effects ? 4 : 30) ? dice.between(10, 60) / 40.0 : 1;
    const int place = dice.one_in(with_effects ? 4 : 30)
                          ? dice.between(0, static_cast<int>(shortest_path(board)) * 2 - 1)
                          : 0;
    return Spawn{
        dice.kind<EnemyKind>(game.rules().enemies().size()),
        {.hp = dice.among({1.0, 30.0}), .attack = dice.among({1.0, 1.0, 9.0}), .speed = speed},
        place / 2.0};
}

inline Command random_command(Dice& dice, const Game& game, bool with_effects) {
    const Board& board = game.rules().board();
    Cell cell{dice.between(-1, board.rows()), dice.between(-1, board.cols())};
    const int roll = dice.between(0, 99);
    if (game.paused() && roll < 50) {
        return Resume{};
    }
    if (roll < 35) {
        return Build{dice.kind<TowerKind>(game.rules().towers().size()), cell};
    }
    if (!game.towers().empty() && !dice.one_in(8)) {
        cell = std::next(game.towers().begin(), dice.kind<int>(game.towers().size()))->cell;
    }
    if (roll < 75) {
        return Upgrade{cell, dice.kind<Stat>(all_stats.size()), dice.among({1, 1, 1, 5})};
    }
    if (roll < 83) {
        return Heal{cell};
    }
    if (roll < 88) {
        return Sell{cell};
    }
    if (roll < 90) {
        return Pause{};
    }
    if (roll < 95 && (with_effects || dice.one_in(40))) {
        return SetTargeting{cell,
                            dice.kind<Targeting>(all_targetings.size() + (dice.one_in(8) ? 1 : 0))};
    }
    return NextRound{};
}

} // namespace td::test
