// The bots under rules with mechanics that they do not know how to use.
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

TEST(BotsAndMechanics, SpendNothingOnWallsOrOnKindsThatAreNotBuildable) {
    const Rules rules = changed(R"({"campaign": null, "towers": {
        "fence": {"price": 0, "max_hp": 500},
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
    EXPECT_EQ(make_bot(rules, {.tower = "fence"}, 1).reason(),
              R"(bots do not build "fence", which has no attack)");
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

TEST(BotsAndMechanics, TheModeWavesIsRefused) {
    const Rules rules =
        changed(R"({"waves": {"list": [{"groups": [{"enemy": "basic", "count": 1}]}]}})").rules;
    EXPECT_EQ(play(rules, {.mode = Mode::waves}, BotSpec{}).reason(),
              "bots cannot play the mode waves");
}

} // namespace
} // namespace td::sim::test
