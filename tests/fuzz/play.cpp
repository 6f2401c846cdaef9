#include "play.hpp"

#include <algorithm>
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

// Mostly the id of one that is there.
template <class View>
auto choose_id(const ViewRange<View>& views, Choices& choices) {
    using Id = decltype(View::id);
    if (views.empty() || choices.below(16) == 15) {
        return Id{choices.among<std::uint64_t>({0, 1, 2, 7, std::uint64_t{1} << 32, UINT64_MAX})};
    }
    // The order of enemies is not promised, and the same bytes must choose the same one.
    std::vector<Id> ids;
    for (const View& view : views) {
        ids.push_back(view.id);
    }
    std::ranges::sort(ids);
    return ids[choices.below(ids.size())];
}

Promote choose_promotion(const Game& game, Choices& choices) {
    const std::span<const TowerSpec> kinds = game.arena().towers();
    Promote promote{choose_tower(game, choices), choose_kind<TowerKind>(choices, kinds.size())};
    if (const auto tower = game.tower_at(promote.cell); tower && choices.below(8) < 7) {
        const std::vector<Promotion>& offers = kinds[index(tower->kind)].promotions;
        promote.kind = offers.empty() ? promote.kind : offers[choices.below(offers.size())].kind;
    }
    return promote;
}

Payload choose_payload(const Rules& rules, Choices& choices) {
    Payload payload{.damage = choose_number(choices, 10),
                    .damage_type =
                        static_cast<DamageType>(choices.among({0, 0, 0, 0, 1, 2, 65535})),
                    .heal = choose_number(choices, 2),
                    .push = choose_number(choices, 1),
                    .slow = {choose_number(choices, 0.5), choose_number(choices, 1)}};
    const std::size_t kinds = rules.statuses().size();
    const int doses = choices.below(16) == 15
                          ? choices.among({limits::statuses, limits::statuses + 1})
                          : choices.among({0, 1, 2}) * int{kinds > 0};
    if (doses > 0) {
        payload.statuses.assign(doses, {choose_kind<StatusKind>(choices, kinds), 1});
        payload.statuses.back() = {choose_kind<StatusKind>(choices, kinds),
                                   choose_number(choices, 2)};
    }
    return payload;
}

Spawn choose_marked_spawn(const Rules& rules, Choices& choices) {
    Spawn spawn{.kind = choose_kind<EnemyKind>(choices, rules.enemies().size()),
                .progress = choose_number(choices, 2),
                .path = choose_kind<PathId>(choices, rules.board().paths().size()),
                .tag =
                    choices.among<std::uint64_t>({0, 1, (std::uint64_t{1} << 53) + 1, UINT64_MAX})};
    if (choices.below(4) == 3) {
        spawn.boss = choose_kind<BossKind>(choices, rules.bosses().size());
    }
    return spawn;
}

Remove choose_removal(const Game& game, Choices& choices) {
    const Remove both{choose_id(game.enemies(), choices), choose_id(game.towers(), choices)};
    return choices.among({Remove{.enemy = both.enemy}, Remove{.enemy = both.enemy},
                          Remove{.tower = both.tower}, both});
}

Command choose_mechanics_command(const Game& game, Choices& choices) {
    using namespace std::string_literals;
    switch (choices.below(10)) {
    case 0:
    case 1: return choose_promotion(game, choices);
    case 2: return Rally{choose_tower(game, choices), choose_point(choices)};
    case 3:
    case 4:
        return Affect{choose_id(game.enemies(), choices), choose_payload(game.arena(), choices)};
    case 5: return choose_removal(game, choices);
    case 6:
        return Boost{choose_id(game.towers(), choices),
                     {choose_number(choices, 2), choices.among({0.001, 0.5, 3.0, 1000.0, 1001.0}),
                      choose_number(choices, 1)},
                     choose_number(choices, 1)};
    case 7:
        return SetNote{
            choices.among({""s, "{\"탑\": \"\\\n\"}"s, "a\0\x7f"s, "\xff"s, "\xed\xa0\x80"s})};
    default: return choose_marked_spawn(game.arena(), choices);
    }
}

Command choose_mode_command(const Game& game, Choices& choices) {
    if (game.mode() == Mode::campaign) {
        if (game.check(Hurry{})) {
            return Hurry{};
        }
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

Setup choose_setup(const Rules& rules, Mode mode, Choices& choices) {
    Setup setup{.seed = choices.below(256) << choices.among({0, 56}), .mode = mode};
    if (choices.below(4) > 0) {
        setup.gold = choices.among({3e3, 1e5, 0x1p53, 1e308});
    }
    if (mode == Mode::campaign) {
        const int level = std::min(choices.among({1, 20, 40, 60, 80, 100, 33, 47, 97}),
                                   campaign_rules(rules)->max_level);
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
    if (mode == Mode::waves) {
        setup.round = 1 + (setup.round - 1) % static_cast<int>(rules.waves().size());
    }
    if (choices.below(4) == 3) {
        setup.lives = choices.among({1, 3, 30, limits::lives});
    }
    return setup;
}

Command choose_command(const Game& game, Choices& choices) {
    if (game.paused() && choices.below(2) == 0) {
        return Resume{};
    }
    const std::size_t roll = choices.below(42);
    if (roll >= 32) {
        return choose_mechanics_command(game, choices);
    }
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
                            choose_kind<Targeting>(choices, index(Targeting::random) + 1)};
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
        if (choices.below(8) == 7) {
            game.tick();
            twin.tick();
            require(game == twin, "a loaded game ticked differently");
            continue;
        }
        const double dt = choose_dt(choices);
        const double speed = choose_speed(rules, choices);
        require(game.step(dt, speed).error() == twin.step(dt, speed).error() && game == twin,
                "a loaded game went on differently");
    }
    require(reloaded(twin) == game, "a loaded game ended differently");
    return game;
}

} // namespace td::fuzz
