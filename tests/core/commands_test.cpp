// Commands, their refusals and their prices, in endless and hosted games.
#include "core/support.hpp"

#include <td/files.hpp>
#include <td/limits.hpp>

#include <bit>
#include <cmath>

namespace td::test {
namespace {

constexpr Cell plot{1, 1};

void expect_refused(Game& game, const Command& command, Error error) {
    const Game before = game;
    EXPECT_EQ(game.check(command).error, error) << "command " << command.index();
    const Status status = game.apply(command);
    EXPECT_EQ(status.error(), error);
    EXPECT_FALSE(status.reason().empty());
    EXPECT_TRUE(game == before);
}

TEST(Commands, ARefusalNamesTheMemberThatIsOutOfRange) {
    Game game = start_hosted();
    must(game, Build{basic, plot});
    const std::pair<Command, std::string_view> cases[] = {
        {Upgrade{plot, Stat::damage, 0}, "levels"},
        {SetTargeting{plot, std::bit_cast<Targeting>(std::uint8_t{9})}, "targeting"},
        {Spawn{grunt, {.hp = -1}}, "scale.hp"},
        {Spawn{grunt, {.speed = 0}}, "scale.speed"},
        {Spawn{grunt, {.gold = NAN}}, "scale.gold"},
        {Spawn{grunt, {}, 87}, "progress"},
        {Grant{INFINITY}, "gold"},
        {Grant{0, -limits::lives - 1}, "lives"},
        {DamageArea{{1, NAN}}, "at.y"},
        {DamageArea{{1, 1}, -1}, "radius"},
        {DamageArea{{1, 1}, 1, 1, {2, 1}}, "slow.factor"}};
    for (const auto& [command, member] : cases) {
        const Status status = game.apply(command);
        EXPECT_EQ(status.error(), Error::invalid_argument);
        ASSERT_EQ(status.faults().size(), 1U) << member;
        EXPECT_EQ(status.faults()[0].place, member);
    }
}

TEST(Events, AnEnemyWithoutAnAttackHitsNoTower) {
    // A few enemies are kept one by one, and a crowd in lanes.
    for (const int harmless : {1, 100}) {
        for (const int armed : {0, 1}) {
            Game game = start_hosted();
            must(game, Build{basic, plot});
            for (int i = 0; i < armed + harmless; ++i) {
                must(game, Spawn{grunt, {.hp = 1000, .attack = i < armed ? 1.0 : 0.0}, 1});
            }
            run(game, 1);
            const std::vector<TowerHit> hits = events_of<TowerHit>(game);
            ASSERT_EQ(std::ssize(hits), armed);
            EXPECT_TRUE(hits.empty() || hits[0].attacks == 1);
        }
    }
}

TEST(Step, RefusesABadTimeOrSpeedAndChangesNothing) {
    Game game = start();
    must(game, NextRound{});
    run(game, 1, 2);
    const Game before = game;
    const std::size_t events = game.events().size();
    for (const double dt : {double{NAN}, double{INFINITY}, -double{INFINITY}, -1e-9}) {
        EXPECT_EQ(game.step(dt, 1).error(), Error::invalid_argument);
    }
    for (const double speed : {0.0, 3.0, 2.5, -1.0, 16.0, double{NAN}}) {
        EXPECT_EQ(game.step(frame, speed).error(), Error::invalid_argument);
    }
    EXPECT_TRUE(game == before);
    EXPECT_EQ(game.events().size(), events);
}

TEST(Step, APausedGameStandsStillButRemembersTheSpeed) {
    Game game = start();
    const std::uint64_t hash = game.hash();
    must(game, Pause{});
    run(game, 10, 4);
    EXPECT_EQ(game.speed(), 4);
    EXPECT_EQ(game.hash(), hash);
}

TEST(Step, FixedPacingIsTheSameAtEverySpeedAndFrameRate) {
    const auto hash_after_16_seconds = [](int fps, int speed) {
        Game game = start({.pacing = Pacing::fixed, .round = 30});
        must(game, Build{rapid, plot});
        must(game, NextRound{});
        run(game, 16 * fps / speed, speed, 1.0 / fps);
        return game.hash();
    };
    EXPECT_EQ(hash_after_16_seconds(30, 8), hash_after_16_seconds(60, 1));
    EXPECT_EQ(hash_after_16_seconds(144, 2), hash_after_16_seconds(60, 1));
}

TEST(Step, FramePacingKeepsTheOriginalsDependenceOnSpeed) {
    const auto shots_in_a_minute = [](int speed) {
        Game game = start_hosted();
        must(game, Build{rapid, plot});
        must(game, Spawn{grunt, {.hp = 1e6, .attack = 0, .speed = 0.01}});
        run(game, 3600 / speed, speed);
        return game.tower_at(plot)->damage_dealt / 7;
    };
    EXPECT_EQ(shots_in_a_minute(1), 212);
    EXPECT_EQ(shots_in_a_minute(8), 150);
}

TEST(Create, RefusesASetupThatMakesNoSense) {
    EXPECT_EQ(Game::create(standard(), {.difficulty = "hardest"}).reason(),
              "there is no difficulty \"hardest\"; the rules have easy, normal, hard");
    EXPECT_FALSE(Game::create(standard(), {.round = 0}));
    EXPECT_FALSE(Game::create(standard(), {.gold = NAN}));
    EXPECT_FALSE(Game::create(standard(), {.lives = 0}));
}

TEST(Commands, TheFirstReasonThatAppliesIsGiven) {
    Game game = start({.gold = 50});
    must(game, Build{basic, plot});
    expect_refused(game, Build{cannon, {-1, 0}}, Error::off_map);
    expect_refused(game, Build{cannon, {0, 0}}, Error::on_path);
    expect_refused(game, Build{cannon, plot}, Error::occupied);
    expect_refused(game, Build{cannon, {1, 2}}, Error::not_enough_gold);
    expect_refused(game, Build{TowerKind{4}, {1, 2}}, Error::unknown_kind);
    expect_refused(game, Heal{{0, 0}}, Error::no_tower);
    expect_refused(game, Heal{plot}, Error::full_hp);
    expect_refused(game, Upgrade{plot, Stat::damage, 0}, Error::invalid_argument);
    expect_refused(game, Upgrade{plot, Stat::damage, 2'000'000'000}, Error::limit_reached);
    expect_refused(game, Spawn{}, Error::not_available);
    must(game, Pause{});
    expect_refused(game, Build{cannon, {-1, 0}}, Error::paused);
    EXPECT_EQ(game.check(Build{cannon, {-1, 0}}).price, 240);
}

TEST(Commands, ATowerSellsOnlyOnce) {
    Game game = start();
    must(game, Build{basic, plot});
    must(game, Upgrade{plot, Stat::damage});
    EXPECT_EQ(game.check(Sell{plot}).refund, 36);
    must(game, Sell{plot});
    expect_refused(game, Sell{plot}, Error::no_tower);
    EXPECT_EQ(game.gold(), 250 - 73 + 36);
}

TEST(Commands, FiveLevelsWithOneGoldTooFewBuyNone) {
    const Upgrade five{plot, Stat::max_hp, 5};
    Game game = start({.mode = Mode::hosted, .gold = 50 + 376});
    must(game, Build{basic, plot});
    EXPECT_EQ(game.check(five).price, 377);
    expect_refused(game, five, Error::not_enough_gold);
    const TowerStats promised = *game.preview(five);
    must(game, Grant{.gold = 1});
    must(game, five);
    EXPECT_EQ(game.tower_at(plot)->stats, promised);
    EXPECT_EQ(game.gold(), 0);
}

TEST(Commands, TheCannonsSixthHealCosts365) {
    Game game = start_hosted();
    must(game, Build{cannon, plot});
    run(game, 51, 1, 0.1);
    for (int heal = 1; heal <= 5; ++heal) {
        must(game, Spawn{grunt, {.hp = 0.01, .attack = 10}});
        run(game, 30, 1, 0.1);
        must(game, Heal{plot});
    }
    EXPECT_EQ(game.check(Heal{plot}).price, 365);
}

TEST(Commands, GoldHpAndPricesPass2To53) {
    Game game = start({.round = 900, .gold = 1e30});
    must(game, Build{cannon, plot});
    must(game, Upgrade{plot, Stat::damage, 60});
    const Quote next = game.check(Upgrade{plot, Stat::damage});
    EXPECT_TRUE(next);
    EXPECT_NEAR(next.price / (108 * std::pow(1.85, 60)), 1, 1e-12);
    EXPECT_GT(next.price, 0x1p53);
    must(game, NextRound{});
    run(game, 10);
    EXPECT_GT(game.enemies().begin()->max_hp, 0x1p53);
    expect_refused(game, Upgrade{plot, Stat::splash, 5000}, Error::not_enough_gold);
    EXPECT_EQ(load(standard(), save(game))->game.hash(), game.hash());
}

TEST(Commands, FiveHundredCallsInOneFrameLeaveOneRoundQueued) {
    Game game = start();
    for (int call = 0; call < 500; ++call) {
        must(game, NextRound{});
    }
    const int planned = game.queued();
    run(game, 1);
    EXPECT_EQ(game.round(), 500);
    EXPECT_LT(planned, 1000);
    EXPECT_EQ(game.queued() + std::ssize(game.enemies()), planned);
    EXPECT_EQ(events_of<RoundStarted>(game).size(), 500U);
}

TEST(Hosted, ThreeLeaksInOneFrameTakeOneLastLife) {
    Game game = start({.mode = Mode::hosted, .lives = 1});
    for (int i = 0; i < 3; ++i) {
        must(game, Spawn{.progress = 86.99});
    }
    run(game, 1);
    EXPECT_EQ(game.lives(), 0);
    EXPECT_EQ(game.state(), State::game_over);
    EXPECT_EQ(events_of<EnemyLeaked>(game).size(), 3U);
    EXPECT_EQ(events_of<GameEnded>(game).size(), 1U);
    expect_refused(game, Resume{}, Error::game_over);
}

TEST(Hosted, NoEnemyCanBeSpawnedThatWouldNeverLeave) {
    Game game = start_hosted();
    for (const double speed : {0.0, 1e-9, -1.0, double{NAN}}) {
        expect_refused(game, Spawn{grunt, {.speed = speed}}, Error::invalid_argument);
    }
    expect_refused(game, Spawn{.progress = 87}, Error::invalid_argument);
    expect_refused(game, Spawn{EnemyKind{6}}, Error::unknown_kind);
}

TEST(Hosted, ASpellKillsPaysAndSlows) {
    Game game = start({.mode = Mode::hosted, .gold = 10});
    must(game, Spawn{.progress = 2});
    must(game, Spawn{grunt, {.hp = 2}, 3});
    must(game, Spawn{.progress = 3.5});
    expect_refused(game, Grant{.gold = -11}, Error::not_enough_gold);
    expect_refused(game, DamageArea{{-1, 0}, 1, 1}, Error::off_map);
    expect_refused(game, DamageArea{{1, 1}, 1, NAN}, Error::invalid_argument);
    must(game, DamageArea{{2.5, 0.5}, 1, 34, {0.5, 1}});
    EXPECT_EQ(game.gold(), 17);
    const std::vector<EnemyView> left = enemies_by_id(game);
    ASSERT_EQ(left.size(), 2U);
    EXPECT_EQ(left[0].speed, 0.55);
    EXPECT_EQ(left[1].hp, 34);
    run(game, 61);
    EXPECT_FALSE(enemies_by_id(game)[0].slowed);
    must(game, EndGame{.won = true});
    EXPECT_EQ(game.state(), State::won);
}

TEST(Hosted, EachPriorityPicksItsEnemy) {
    const Cell post{1, 5};
    for (const Targeting targeting : all_targetings) {
        Game game = start_hosted();
        must(game, Build{basic, post});
        must(game, SetTargeting{post, targeting});
        // One for each priority, in their order.
        for (const auto& [progress, hp] : {std::pair{7, 2}, {3, 2}, {5, 2}, {4, 3}, {6, 1}}) {
            must(game,
                 Spawn{grunt, {.hp = static_cast<double>(hp)}, static_cast<double>(progress)});
        }
        run(game, 1);
        EXPECT_EQ(events_of<TowerFired>(game).at(0).target,
                  enemies_by_id(game)[index(targeting)].id)
            << name(targeting);
    }
}

TEST(Hosted, AFullFieldRefusesMore) {
    Game game = start_hosted();
    game.set_events(false);
    while (game.apply(Spawn{})) {
    }
    EXPECT_EQ(game.check(Spawn{}).error, Error::limit_reached);
    EXPECT_EQ(std::ssize(game.enemies()), limits::enemies);
}

} // namespace
} // namespace td::test
