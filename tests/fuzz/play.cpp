#include "play.hpp"

#include <limits>
#include <random>
#include <stdexcept>

namespace td::fuzz {
namespace {

double choose_number(Choices& choices, double usual) {
    using Limits = std::numeric_limits<double>;
    if (choices.below(16) < 15) {
        return usual * static_cast<double>(1 + choices.below(8)) / 4;
    }
    return choices.among({0.0, -0.0, -1.0, 1e-9, Limits::denorm_min(), 0x1p31, 0x1p53, 1e300,
                          Limits::max(), Limits::infinity(), Limits::quiet_NaN()});
}

int choose_whole(Choices& choices, std::initializer_list<int> usual) {
    using Limits = std::numeric_limits<int>;
    return choices.below(16) < 15
               ? choices.among(usual)
               : choices.among({0, -1, 700, 9999, limits::lives, Limits::max(), Limits::min()});
}

Cell choose_plot(const Game& game, Choices& choices) {
    const std::span<const Cell> plots = game.rules().board().plots();
    if (plots.empty() || choices.below(16) == 15) {
        return {choose_whole(choices, {0, 1}), choose_whole(choices, {0, 1})};
    }
    return plots[choices.below(std::min<std::size_t>(plots.size(), 30))]; // Near the entrance.
}

Cell choose_tower(const Game& game, Choices& choices) {
    std::size_t left = choices.below(game.towers().size() + 1);
    for (const TowerView& tower : game.towers()) {
        if (left-- == 0) {
            return tower.cell;
        }
    }
    return choose_plot(game, choices);
}

Point choose_point(Choices& choices) {
    return {choose_number(choices, 3), choose_number(choices, 1)};
}

// One in so many is past the end of the list.
template <class Kind>
Kind choose_kind(Choices& choices, std::size_t count) {
    return static_cast<Kind>(choices.below(32) == 31 ? count : choices.below(count));
}

Command choose_mode_command(const Game& game, Choices& choices) {
    if (game.mode() == Mode::campaign) {
        return UseSkill{choose_kind<SkillKind>(choices, 3), choose_point(choices)};
    }
    switch (choices.below(8)) {
    case 5: return Grant{choose_number(choices, 200) - 100, choose_whole(choices, {0, 1, -1})};
    case 6:
    case 7:
        return DamageArea{choose_point(choices),
                          choose_number(choices, 2),
                          choose_number(choices, 10),
                          {choose_number(choices, 0.5), choose_number(choices, 1)}};
    default:
        return Spawn{choose_kind<EnemyKind>(choices, game.rules().enemies().size()),
                     {choose_number(choices, 4), choose_number(choices, 4),
                      choose_number(choices, 1), choose_number(choices, 1),
                      choose_number(choices, 1)},
                     choose_number(choices, 2)};
    }
}

} // namespace

void require(bool holds, std::string_view what) {
    if (!holds) {
        throw std::runtime_error(std::string(what));
    }
}

std::size_t Choices::below(std::size_t count) {
    if (bytes_.empty() || count == 0) {
        return 0;
    }
    const auto byte = static_cast<unsigned char>(bytes_[0]);
    bytes_.remove_prefix(1);
    return byte % count;
}

std::string random_bytes(std::uint64_t seed, std::size_t count) {
    std::mt19937_64 engine(seed);
    std::string bytes(count, 0);
    for (char& byte : bytes) {
        byte = static_cast<char>(engine());
    }
    return bytes;
}

Source meadow_rules() {
    return {"meadow.json", R"({"base": "none", "name": "meadow", "speeds": [0.5, 1, 3],
  "map": {"rows": 5, "cols": 8, "path": [[1, 0], [1, 6], [3, 6], [3, 1]], "unbuildable": [[0, 7]]},
  "towers": {
    "frost": {"price": 20, "damage": 2, "range": 2, "rate": 1, "max_hp": 40, "splash": 1,
              "slow": {"factor": 0.5, "seconds": 2}, "targeting": "nearest", "colour": "#88ccff"},
    "bolt": {"price": 35, "damage": 20, "range": 3, "rate": 2, "max_hp": 30, "label": "번개"}},
  "upgrades": {"heal": {"cost": 5, "growth": 1.2, "share": 0.5},
               "damage": {"cost": 30, "growth": 1.5, "per_level": 1.5},
               "max_hp": {"cost": 30, "growth": 1, "per_level": 2},
               "range": {"cost": 30, "growth": 1.5, "per_level": 0.5}},
  "tiers": {"plain": 0, "fine": 2},
  "enemies": {"mole": {}, "hare": {"hp": 0.5, "speed": 2, "attack": 3, "surge": 0.2}},
  "difficulties": {"mild": {"lives": 200, "start_gold": 100, "growth": 1, "count": 1}},
  "rounds": [{"mole": 3}, {"mole": 3, "hare": 2}],
  "endless": {"overflow_growth": 1.5, "max_count": 60}})"};
}

Setup choose_setup(const Rules& rules, Mode mode, Choices& choices) {
    Setup setup{.seed = choices.below(256) << choices.among({0, 56}), .mode = mode};
    if (choices.below(4) > 0) {
        setup.gold = choices.among({3e3, 1e5, 0x1p53, 1e308});
    }
    if (mode == Mode::campaign) {
        const int level =
            std::min(choices.among({1, 20, 40, 60, 80, 100, 33}), campaign_rules(rules)->max_level);
        const Result<Profile> profile = usual_profile(rules, level);
        require(bool(profile), profile.reason());
        const Result<Loadout> loadout = loadout_for(
            rules, *profile, level, choices.among({StageLength::blitz, StageLength::standard}));
        require(bool(loadout), loadout.reason());
        setup.loadout = *loadout;
        setup.lives = choices.among({1000, 1000, 3});
        return setup;
    }
    setup.difficulty = rules.difficulties()[choices.below(rules.difficulties().size())].name;
    setup.pacing = choices.among({Pacing::frame, Pacing::fixed});
    setup.round = choices.among({1, 1, 5, 9, 12, 14, 22, limits::round - 1});
    if (choices.below(4) == 3) {
        setup.lives = choices.among({1, 3, 30, limits::lives});
    }
    return setup;
}

Command choose_command(const Game& game, Choices& choices) {
    if (game.paused() && choices.below(2) == 0) {
        return Resume{};
    }
    const std::size_t roll = choices.below(32);
    if (roll < 6) {
        return Build{choose_kind<TowerKind>(choices, game.rules().towers().size()),
                     choose_plot(game, choices)};
    }
    if (roll < 13) {
        return Upgrade{choose_tower(game, choices), choose_kind<Stat>(choices, all_stats.size()),
                       choose_whole(choices, {1, 1, 5})};
    }
    switch (roll) {
    case 13:
    case 14: return Heal{choose_tower(game, choices)};
    case 15: return Sell{choose_tower(game, choices)};
    case 16:
    case 17:
        return SetTargeting{choose_tower(game, choices),
                            choose_kind<Targeting>(choices, all_targetings.size())};
    case 18: return Pause{};
    case 19: return choices.below(32) < 31 ? Command(Resume{}) : EndGame{choices.below(2) == 1};
    case 20: return NextRound{};
    default: break;
    }
    const bool waiting = game.state() == State::ready;
    return waiting && roll < 26 ? NextRound{} : choose_mode_command(game, choices);
}

double choose_dt(Choices& choices) {
    return choices.below(2) == 0 ? choices.among({0.1, 0.016667, 1.0 / 60, 1.0 / 60})
                                 : choose_number(choices, 0.07);
}

double choose_speed(const Rules& rules, Choices& choices) {
    const std::span<const double> speeds = rules.speeds();
    return choices.below(2) == 0 ? speeds.back() : speeds[choices.below(speeds.size())];
}

Game reloaded(const Game& game) {
    Result<Loaded> loaded = load(game.rules(), save(game));
    require(bool(loaded), loaded.reason());
    require(loaded->warnings.empty(), "a game's own save gave a warning");
    require(loaded->game.paused() || game.over(), "a save did not open paused");
    if (!game.paused()) {
        static_cast<void>(loaded->game.apply(Resume{}));
    }
    require(loaded->game == game, "a loaded game differs from the one that was saved");
    return std::move(loaded->game);
}

Game play_in_sync(const Rules& rules, Mode mode, std::string_view bytes) {
    Choices choices(bytes);
    Game game = *Game::create(rules, choose_setup(rules, mode, choices));
    Game twin = game;
    const std::size_t most_enemies = 600; // A larger field is slower, and no different.
    while (!choices.exhausted() && !game.over() && game.enemies().size() < most_enemies) {
        if (choices.below(3) == 0) {
            const Command command = choose_command(game, choices);
            require(game.apply(command).error() == twin.apply(command).error(),
                    "a loaded game answered a command differently");
            continue;
        }
        twin = reloaded(twin);
        const double dt = choose_dt(choices);
        const double speed = choose_speed(rules, choices);
        require(game.step(dt, speed).error() == twin.step(dt, speed).error() && game == twin,
                "a loaded game went on differently");
    }
    require(reloaded(twin) == game, "a loaded game ended differently");
    return game;
}

} // namespace td::fuzz
