// The bots under rules whose mechanics they have to find out for themselves.
#include "sim_support.hpp"

namespace td::sim::test {
namespace {

constexpr std::array players{BotKind::novice, BotKind::reference, BotKind::expert};

Rules on_map(const std::string& map, const std::string& more = "") {
    return changed(R"({"campaign": null, "map": {"path": null, )" + map + "}" + more + "}").rules;
}

Played played_by(BotKind kind, const Rules& rules, int rounds = 4) {
    return must(play(rules, {.seed = 1, .gold = 2000}, BotSpec{kind}, {.max_rounds = rounds}));
}

TEST(BotsAndMechanics, DefendAFreePathThatIsLongerThanItsCells) {
    const Rules rules = on_map(R"("rows": 6, "cols": 6, "paths": {"road": {"points":
        [{"x": -30, "y": 0.5}, {"x": 3, "y": 0.5}, {"x": 5.5, "y": 5.5}]}})");
    for (const BotKind kind : players) {
        EXPECT_GT(played_by(kind, rules).game.kills(), 0) << name(kind);
    }
}

TEST(BotsAndMechanics, LoseWhenThePathCrossesNoCell) {
    const Rules rules = on_map(R"("rows": 4, "cols": 4, "paths": {"far": {"points":
        [{"x": -50, "y": -50}, {"x": -45, "y": -50}]}})");
    ASSERT_TRUE(rules.board().path().empty());
    for (const BotKind kind : players) {
        const Played played = played_by(kind, rules, 100);
        EXPECT_EQ(played.game.lives(), 0) << name(kind);
        EXPECT_TRUE(played.game.towers().empty()) << name(kind);
    }
}

TEST(BotsAndMechanics, BuildBesideAMazeWhoseBestPlotsWouldCloseIt) {
    // The corridor's cells see the most of the way. The rows beyond its walls are free.
    const Rules rules = on_map(R"("rows": 5, "cols": 5,
        "walls": [[1,0],[1,1],[1,2],[1,3],[1,4],[3,0],[3,1],[3,2],[3,3],[3,4]],
        "paths": {"maze": {"maze": {"from": [2, 0], "to": [2, 4]}}})");
    for (const BotKind kind : players) {
        EXPECT_GE(played_by(kind, rules).game.towers().size(), 3U) << name(kind);
    }
}

TEST(BotsAndMechanics, BuildNeitherWallsWithoutAMazeNorKindsThatAreNotBuildable) {
    const Rules rules = changed(R"({"campaign": null, "towers": {
        "fence": {"price": 100, "max_hp": 500},
        "keep": {"price": 1, "max_hp": 500, "damage": 900, "range": 9, "rate": 9,
                 "buildable": false}}})")
                            .rules;
    for (const BotKind kind : players) {
        const Game game = played_by(kind, rules).game;
        EXPECT_GE(game.towers().size(), 3U) << name(kind);
        for (const TowerView& tower : game.towers()) {
            EXPECT_LT(index(tower.kind), standard_rules().towers().size()) << name(kind);
        }
    }
    EXPECT_EQ(make_bot(rules, {.tower = "keep"}, 1).reason(),
              R"(bots do not build "keep", which is not buildable)");
}

TEST(BotsAndMechanics, AGameWhoseEnemiesAreHeldForEverIsUnfinished) {
    Variant variant = changed(R"({"campaign": null, "combat": {"enemies_attack": false},
        "statuses": {"stun": {"speed": 0}},
        "towers": {"basic": null, "rapid": null, "sniper": null, "cannon": null,
            "glue": {"price": 100, "damage": 0.000001, "range": 30, "rate": 1, "splash": 30,
                     "statuses": {"stun": 10}}},
        "upgrades": null})");
    const Results results =
        must(run({.mode = Mode::endless, .variants = {variant}, .iterations = 1}));
    EXPECT_EQ(results.variants.at(0).unfinished, 1);
    EXPECT_EQ(played_by(BotKind::reference, variant.rules, 300).record.round, 1);
}

struct Waves {
    Rules rules;
    Played played;

    [[nodiscard]] double spent_on(const char* kind) const {
        return played.record.spent[index(rules.find_tower(kind).value())];
    }
};

Waves waves_of(const std::string& game, const BotSpec& bot = {}, const std::string& change = "{}") {
    const std::vector<Source> files{
        must(read_file(TD_SOURCE_DIR "/tests/sim/games/" + game + ".json")),
        {"change.json", change}};
    const Rules rules = must(load_rules(files));
    return {rules, must(play(rules, {.seed = 1, .mode = Mode::waves}, bot))};
}

TEST(BotsAndMechanics, AnswerArmourAndFlyersOnFewPlotsWithTheRightPromotions) {
    const Waves waves = waves_of("roads");
    EXPECT_TRUE(waves.played.record.won);
    EXPECT_GT(waves.spent_on("longbow"), 0);
    EXPECT_GT(waves.spent_on("storm"), 0);
    EXPECT_EQ(waves.spent_on("dud"), 0);
    EXPECT_FALSE(waves_of("roads", {.tower = "bow"}).played.record.won);
}

TEST(BotsAndMechanics, DetectTheHiddenAndInvestInIncomeThatRepays) {
    const Waves waves = waves_of("swarms");
    EXPECT_TRUE(waves.played.record.won);
    EXPECT_GT(waves.spent_on("lamp"), 0);
    EXPECT_GT(waves.spent_on("farm"), 0);
    EXPECT_EQ(waves.spent_on("statue"), 0);
    EXPECT_EQ(waves_of("swarms", {}, R"({"towers": {"farm": {"income": 5}}})").spent_on("farm"), 0);
}

TEST(BotsAndMechanics, GoOnBuildingAgainstWhatTheyCanHurt) {
    // No mage hits a bat, but there are lives for all 36.
    const Waves waves =
        waves_of("roads", {.tower = "mage"}, R"({"difficulties": {"normal": {"lives": 45}}})");
    EXPECT_TRUE(waves.played.record.won);
    EXPECT_GT(waves.spent_on("storm"), 0);
}

TEST(BotsAndMechanics, TakeOverAHostsGameAndWaitOutItsPause) {
    Game game = must(Game::create(standard_rules(), {.mode = Mode::hosted}));
    ASSERT_TRUE(game.apply(Spawn{}));
    const auto bot = must(make_bot(game.rules(), {}, 1));
    ASSERT_TRUE(game.apply(Pause{}));
    for (int look = 0; look < 3; ++look) {
        EXPECT_FALSE(bot->decide(game).command);
    }
    ASSERT_TRUE(game.apply(Resume{}));
    EXPECT_TRUE(std::holds_alternative<Build>(bot->decide(game).command.value()));
}

TEST(BotsAndMechanics, WallAMazeIn) {
    const Waves waves = waves_of("maze");
    EXPECT_TRUE(waves.played.record.won);
    EXPECT_GT(waves.spent_on("wall"), 0);
    Game game = waves.played.game.sandbox();
    for (const TowerView& tower : waves.played.game.towers()) {
        ASSERT_TRUE(game.apply(Grant{.gold = 100}));
        ASSERT_TRUE(game.apply(Build{tower.kind, tower.cell}));
    }
    ASSERT_TRUE(game.apply(Spawn{}));
    EXPECT_GT(game.enemies().begin()->distance_left, 2 * waves.rules.board().length());
}

TEST(BotsAndMechanics, BuyATowerThatSlowsAtAFairPriceOnly) {
    const auto spending = [](int price, const td::Setup& setup) {
        const Rules rules =
            changed(R"({"edition": 1, "towers": {"frost": {"damage": 1, "range": 2.4, "rate": 1,
            "max_hp": 150, "splash": 1, "slow": {"factor": 0.4, "seconds": 2.5},
            "price": )" +
                    std::to_string(price) + "}}}")
                .rules;
        return must(play(rules, setup, BotSpec{}, {.speed = 4, .max_rounds = 30}))
            .record.spending[4];
    };
    const td::Setup battle = must(usual_battle(standard_rules(), 35, StageLength::blitz, 1));
    for (const td::Setup& setup : {battle, td::Setup{}}) {
        EXPECT_GT(spending(60, setup), 0.01) << name(setup.mode);
        EXPECT_EQ(spending(6000, setup), 0) << name(setup.mode);
    }
}

} // namespace
} // namespace td::sim::test
