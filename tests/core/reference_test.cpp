// The plain version, the general store and lanes play the same random games, and must agree on
// every bit and every event. TD_PROPERTY_GAMES sets how many of each sort.
#include "core/random_mechanics.hpp"
#include "game/snapshot.hpp"
#include "reference/plain.hpp"
#include "reference/steering.hpp"

#include <cstdlib>
#include <set>

namespace td::test {
namespace {

struct Sort {
    const char* name;
    Mode mode;
    bool random_rules;
    bool with_effects;
    bool with_bosses;
    bool by_id = false;     // The commands that name a tower, an enemy or a path.
    bool mechanics = false; // Rules that use them all.
};

// What the games came to, so that tame ones cannot pass for proof.
struct Seen {
    std::int64_t kills = 0;
    int frames_in_lanes = 0;
    int moves_between_stores = 0;
    std::set<std::size_t> events;
    std::set<Error> answers;
    int wins = 0;
};

struct Rival {
    const char* name;
    Store store;
    bool avx2;
    Game game;
};

Rules rules_for(const Sort& sort, Dice& dice) {
    if (sort.mechanics) {
        return random_mechanics(dice);
    }
    return sort.random_rules ? random_rules(dice, sort.with_effects) : standard();
}

class Match {
public:
    Match(const Sort& sort, std::uint64_t seed, Seen& seen)
        : sort_(sort), seen_(seen), dice_{{seed}}, rules_(rules_for(sort, dice_)),
          setup_{.seed = seed,
                 .mode = sort.mode,
                 .difficulty = dice_.among({"easy", "normal", "hard"}),
                 .pacing = dice_.one_in(6) ? Pacing::fixed : Pacing::frame,
                 .round =
                     sort.mechanics ? dice_.between(1, 2) : dice_.among({1, 9, 25, 40, 60, 85}),
                 .gold = dice_.among({600.0, 2e4, 1e7}),
                 .lives = dice_.among({20, 1000, 100000})},
          plain_(rules_, setup_), events_(!dice_.one_in(4)) {
        plain_.set_events(events_);
        const Game first = start(setup_, rules_);
        rivals_ = {{"the general store", Store::general, dice_.one_in(2), first},
                   {"lanes", Store::lanes, dice_.one_in(2), first},
                   {"the usual stores", Store::usual, true, first}};
        std::ranges::for_each(rivals_, [this](Rival& rival) { steer(rival); });
    }

    void play() {
        for (int turn = 0; turn < 60 && !game().over(); ++turn) {
            SCOPED_TRACE("turn " + std::to_string(turn));
            ASSERT_NO_FATAL_FAILURE(give_commands());
            ASSERT_NO_FATAL_FAILURE(run_frames());
            for (Rival& rival : rivals_) {
                if (dice_.one_in(12)) {
                    ASSERT_NO_FATAL_FAILURE(rebuild(rival));
                }
            }
        }
        seen_.wins += game().state() == State::won ? 1 : 0;
        seen_.kills += game().kills();
    }

private:
    [[nodiscard]] const Game& game() const { return rivals_.front().game; }

    void steer(Rival& rival) const {
        rival.game.set_events(events_);
        use_store(rival.game, rival.store);
        if (!rival.avx2) {
            do_without_avx2(rival.game);
        }
    }

    // Neither a copy, nor a game rebuilt from its snapshot or its save, may go another way.
    void rebuild(Rival& rival) {
        Game& own = rival.game;
        if (sort_.by_id && dice_.one_in(2)) {
            const Result<Loaded> loaded = load(rules_, save(own));
            ASSERT_TRUE(loaded) << loaded.reason();
            Snapshot state = snapshot(loaded->game);
            state.clock.paused = own.paused();
            ASSERT_TRUE(state == snapshot(own));
            own = restore(rules_, rules_, state);
        } else {
            own = dice_.one_in(2) ? Game(own) : restore(rules_, rules_, snapshot(own));
        }
        steer(rival);
    }

    Command draw_command() {
        if (sort_.by_id && dice_.one_in(sort_.mechanics ? 4 : 60)) {
            return random_command_by_id(dice_, rivals_.front().game);
        }
        return (sort_.mode == Mode::hosted ? !dice_.one_in(sort_.mechanics ? 2 : 4)
                                           : dice_.one_in(50))
                   ? random_host_command(dice_, game(), sort_.with_effects)
                   : random_command(dice_, game(), sort_.with_effects);
    }

    void compare() const {
        for (const Rival& rival : rivals_) {
            ASSERT_EQ(plain_.difference(rival.game), "") << rival.name;
        }
    }

    void send_boss_or_defended() {
        const bool boss = dice_.one_in(2);
        const EnemyStats stats{.kind = dice_.kind<EnemyKind>(rules_.enemies().size()),
                               .max_hp = dice_.among({40.0, 400.0, 4000.0}),
                               .attack = dice_.among({0.0, 3.0, 40.0}),
                               .speed = dice_.among({0.25, 1.0}),
                               .regen = dice_.among({0.0, 2.0}),
                               .gold = 9,
                               .defence = dice_.among({0.0, 25.0, 100.0}),
                               .rank = boss ? Rank::boss : Rank::elite};
        const auto kind =
            boss ? std::optional(dice_.kind<BossKind>(rules_.bosses().size())) : std::nullopt;
        const double progress = dice_.random.unit() * shortest_path(rules_.board()) / 2;
        plain_.spawn(stats, progress, kind);
        for (Rival& rival : rivals_) {
            spawn_directly(rival.game, stats, progress, kind);
        }
    }

    void give_commands() {
        const bool hosted = sort_.mode == Mode::hosted;
        if (sort_.with_bosses && dice_.one_in(3)) {
            send_boss_or_defended();
        }
        for (int left = dice_.between(0, hosted ? 30 : 10); left > 0; --left) {
            const Command command = draw_command();
            const Error expected = plain_.apply(command);
            seen_.answers.insert(expected);
            for (Rival& rival : rivals_) {
                ASSERT_EQ(rival.game.check(command).error, expected) << command.index();
                ASSERT_EQ(rival.game.apply(command).error(), expected) << command.index();
            }
        }
        compare();
    }

    void run_frames() {
        const double speed = dice_.among({1.0, 2.0, 4.0, 8.0, 8.0});
        const double steady = dice_.among({frame, frame, 0.0625, 0.03125, 0.1, 0.0});
        const bool by_ticks = sort_.by_id && dice_.one_in(10);
        const bool jitter = dice_.one_in(4);
        for (int left = dice_.between(1, 12); left > 0; --left) {
            const double dt = jitter ? dice_.random.unit() * 0.12 : steady;
            by_ticks ? plain_.tick() : plain_.step(dt, speed);
            for (Rival& rival : rivals_) {
                use_store(rival.game, rival.store);
                if (by_ticks) {
                    rival.game.tick();
                } else {
                    ASSERT_TRUE(rival.game.step(dt, speed));
                }
                ASSERT_EQ(plain_.event_difference(rival.game), "") << rival.name;
            }
            ASSERT_FALSE(in_lanes(game()));
            const bool now = in_lanes(rivals_[1].game);
            seen_.frames_in_lanes += now ? 1 : 0;
            seen_.moves_between_stores += std::exchange(was_in_lanes_, now) != now ? 1 : 0;
            for (const Event& event : game().events()) {
                seen_.events.insert(event.index());
            }
        }
        compare();
    }

    Sort sort_;
    Seen& seen_;
    Dice dice_;
    Rules rules_;
    td::Setup setup_;
    plain::PlainGame plain_;
    bool events_;
    std::vector<Rival> rivals_;
    bool was_in_lanes_ = false;
};

class AgainstPlain : public testing::TestWithParam<Sort> {};

TEST_P(AgainstPlain, RandomGamesAgreeBitForBit) {
    const Sort& sort = GetParam();
    const char* wanted = std::getenv("TD_PROPERTY_GAMES");
    const int games = wanted != nullptr ? std::stoi(wanted) : 40;
    Seen seen;
    for (int seed = 0; seed < games; ++seed) {
        Dice again{{static_cast<std::uint64_t>(seed)}};
        ASSERT_NO_FATAL_FAILURE(Match(sort, seed, seen).play())
            << "seed " << seed << (sort.mechanics ? '\n' + RuleWriter(again).write() : "");
    }
    EXPECT_GT(seen.kills, 10 * games);
    if (!sort.with_effects) { // Otherwise few rule sets fit lanes at all.
        EXPECT_GT(seen.moves_between_stores, games / 2);
        EXPECT_GT(seen.frames_in_lanes, (sort.with_bosses ? 5 : 20) * games);
    }
    EXPECT_TRUE(seen.events.contains(Event(TowerDestroyed{}).index()));
    EXPECT_EQ(seen.events.contains(Event(BossChanged{}).index()), sort.with_bosses);
    EXPECT_EQ(seen.events.contains(Event(BossAttacked{}).index()), sort.with_bosses);
    if (sort.mode == Mode::waves) {
        for (auto event = Event(WaveCleared{}).index(); event <= Event(GuardChanged{}).index();
             ++event) {
            EXPECT_TRUE(seen.events.contains(event)) << "no event of sort " << event;
        }
        EXPECT_TRUE(seen.answers.contains(Error::blocks_path) &&
                    seen.answers.contains(Error::out_of_range));
        EXPECT_GT(seen.wins, games / 20);
    }
}

INSTANTIATE_TEST_SUITE_P(
    , AgainstPlain,
    testing::Values(Sort{"StandardMap", Mode::endless, false, false, false},
                    Sort{"RandomMaps", Mode::endless, true, false, false},
                    Sort{"SlowsAndPriorities", Mode::endless, true, true, false},
                    Sort{"BossesAmongLanes", Mode::endless, true, false, true},
                    Sort{"HostedInLanes", Mode::hosted, true, false, false},
                    Sort{"Hosted", Mode::hosted, true, true, true},
                    Sort{"ByIdAmongLanes", Mode::hosted, true, false, true, true},
                    Sort{"MechanicsInWaves", Mode::waves, true, true, true, true, true},
                    Sort{"MechanicsInEndless", Mode::endless, true, true, true, true, true},
                    Sort{"MechanicsHosted", Mode::hosted, true, true, true, true, true}),
    [](const auto& sort) { return sort.param.name; });

} // namespace
} // namespace td::test
