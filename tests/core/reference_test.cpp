// libtd and the plain version play the same random games, and must agree on every bit.
// TD_PROPERTY_GAMES sets how many of each sort.
#include "core/support.hpp"
#include "game/snapshot.hpp"
#include "reference/plain.hpp"

#include <cstdlib>

namespace td::test {
namespace {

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
MapSpec random_map(Dice& dice) {
    MapSpec map{.rows = dice.between(3, 14), .cols = dice.between(3, 14)};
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

// Round numbers put enemies exactly on the edges of ranges, and make ties.
Rules random_rules(Dice& dice, bool with_effects) {
    return rules_with([&](RuleData& data) {
        data.map = random_map(dice);
        data.combat.attack_range = dice.among({1.0, 1.5, 1.5, 2.0, 2.5, 5.0});
        data.combat.load_limit = dice.among({4.0, 4.0, 1.0, 30.0});
        data.combat.attack_retry = dice.among({0.1, 0.1, 0.25, 2.0});
        data.enemy_base.speed = dice.among({1.1, 1.0, 0.5});
        for (EnemySpec& enemy : data.enemies) {
            enemy.scale.speed = dice.among({enemy.scale.speed, 1.0, 0.5});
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

Command random_host_command(Dice& dice, const Game& game) {
    const Board& board = game.rules().board();
    if (dice.one_in(8)) {
        return DamageArea{
            {dice.between(0, 2 * board.cols()) / 2.0, dice.between(0, 2 * board.rows()) / 2.0},
            dice.among({0.0, 1.0, 2.5, 1e200}),
            dice.among({0.0, 5.0, 60.0}),
            {dice.among({1.0, 1.0, 0.5, 0.0}), 1}};
    }
    if (dice.one_in(8)) {
        return Grant{dice.between(-500, 500) * 1.5, dice.between(-2, 2)};
    }
    if (dice.one_in(400)) {
        return EndGame{dice.one_in(2)};
    }
    const double speed = dice.one_in(4) ? dice.between(10, 60) / 40.0 : 1;
    const int place =
        dice.one_in(4) ? dice.between(0, static_cast<int>(board.length()) * 2 - 1) : 0;
    return Spawn{
        dice.kind<EnemyKind>(game.rules().enemies().size()),
        {.hp = dice.among({1.0, 30.0}), .attack = dice.among({1.0, 1.0, 9.0}), .speed = speed},
        place / 2.0};
}

Command random_command(Dice& dice, const Game& game, bool with_effects) {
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
    if (roll < 95 && with_effects) {
        return SetTargeting{cell, dice.kind<Targeting>(all_targetings.size())};
    }
    return NextRound{};
}

struct Sort {
    const char* name;
    bool random_rules;
    bool with_effects;
    Mode mode;
};

class Duel {
public:
    Duel(const Sort& sort, std::uint64_t seed)
        : sort_(sort), dice_{{seed}},
          rules_(sort.random_rules ? random_rules(dice_, sort.with_effects) : standard()),
          setup_{.seed = seed,
                 .mode = sort.mode,
                 .difficulty = dice_.among({"easy", "normal", "hard"}),
                 .pacing = dice_.one_in(6) ? Pacing::fixed : Pacing::frame,
                 .round = dice_.among({1, 9, 25, 40, 60, 85}),
                 .gold = dice_.among({600.0, 2e4, 1e7}),
                 .lives = dice_.among({20, 1000, 100000})},
          game_(start(setup_, rules_)), plain_(rules_, setup_) {
        game_.set_events(dice_.one_in(2));
    }

    // Returns what first differed, or "".
    std::string play() {
        for (int turn = 0; turn < 60 && !game_.over(); ++turn) {
            std::string found = give_commands();
            found = found.empty() ? run_frames() : found;
            if (!found.empty()) {
                return found + " in turn " + std::to_string(turn);
            }
            // Neither a copy nor a game rebuilt from its snapshot may go another way.
            if (dice_.one_in(12)) {
                game_ = dice_.one_in(2) ? Game(game_) : restore(rules_, snapshot(game_));
            }
        }
        return "";
    }

    [[nodiscard]] std::int64_t kills() const { return game_.kills(); }

private:
    std::string give_commands() {
        const bool hosted = sort_.mode == Mode::hosted;
        for (int left = dice_.between(0, hosted ? 30 : 10); left > 0; --left) {
            const Command command = (hosted ? !dice_.one_in(4) : dice_.one_in(50))
                                        ? random_host_command(dice_, game_)
                                        : random_command(dice_, game_, sort_.with_effects);
            const Error foreseen = game_.check(command).error;
            const Error actual = game_.apply(command).error();
            if (actual != foreseen || actual != plain_.apply(command)) {
                return "the answer to command " + std::to_string(command.index());
            }
        }
        return plain_.difference(game_);
    }

    std::string run_frames() {
        const double speed = dice_.among({1.0, 2.0, 4.0, 8.0, 8.0});
        const double steady = dice_.among({frame, frame, 0.0625, 0.03125, 0.1, 0.0});
        const bool jitter = dice_.one_in(4);
        for (int left = dice_.between(1, 12); left > 0; --left) {
            const double dt = jitter ? dice_.random.unit() * 0.12 : steady;
            if (!game_.step(dt, speed)) {
                return "a refused step";
            }
            plain_.step(dt, speed);
        }
        return plain_.difference(game_);
    }

    Sort sort_;
    Dice dice_;
    Rules rules_;
    td::Setup setup_;
    Game game_;
    plain::PlainGame plain_;
};

class AgainstPlain : public testing::TestWithParam<Sort> {};

TEST_P(AgainstPlain, RandomGamesAgreeBitForBit) {
    const char* wanted = std::getenv("TD_PROPERTY_GAMES");
    const int games = wanted != nullptr ? std::stoi(wanted) : 40;
    std::int64_t kills = 0;
    for (int seed = 0; seed < games; ++seed) {
        Duel duel(GetParam(), seed);
        ASSERT_EQ(duel.play(), "") << "seed " << seed;
        kills += duel.kills();
    }
    EXPECT_GT(kills, 10 * games) << "the games were too tame to show anything";
}

INSTANTIATE_TEST_SUITE_P(, AgainstPlain,
                         testing::Values(Sort{"StandardMap", false, false, Mode::endless},
                                         Sort{"RandomMaps", true, false, Mode::endless},
                                         Sort{"SlowsAndPriorities", true, true, Mode::endless},
                                         Sort{"Hosted", true, true, Mode::hosted}),
                         [](const auto& sort) { return sort.param.name; });

} // namespace
} // namespace td::test
