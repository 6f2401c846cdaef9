// Rules with free paths, mazes, walls and promotions, in an endless game.
#include "play/fixture.hpp"

#include <scene/layout.hpp>

namespace td::play {
namespace {

TEST(Mechanics, OnlyBuildableKindsHaveCardsAndKeys) {
    const Folder folder;
    Copy player(folder, rules_in("free-paths"));
    player.start({.gold = 1000});
    EXPECT_TRUE(player.shows("card.fence"));
    EXPECT_TRUE(player.reads(player.app.text("trait.none")));
    EXPECT_FALSE(player.shows("card.rapid"));
    player.build({5, 2}, '2');
    EXPECT_EQ(player.game().tower_at({5, 2}).value().kind, player.app.rules.find_tower("sniper"));
}

TEST(Mechanics, RulesWithNothingToBuildCanBePlayed) {
    const Folder folder;
    Copy player(folder, rules_from(R"({"campaign": null, "towers": {"basic": {"buildable": false},
        "rapid": null, "sniper": null, "cannon": null}})"));
    player.start();
    player.build({1, 1});
    EXPECT_FALSE(player.shows("card.basic"));
    EXPECT_TRUE(player.game().towers().empty());
}

TEST(Mechanics, TheTargetingButtonNamesRandomButNeverChoosesIt) {
    const Folder folder;
    Copy player(folder, rules_in("free-paths"));
    player.start({.gold = 1000});
    player.build({5, 2}, '2');
    player.tap({5, 2});
    EXPECT_TRUE(player.reads(player.app.text("targeting.random")));
    for (std::size_t press = 0; press < 11; ++press) {
        player.key('G');
        EXPECT_EQ(player.game().tower_at({5, 2}).value().targeting, all_targetings[press % 5]);
    }
}

TEST(Mechanics, EveryPriorityAndNewRefusalHasWordsInBothLanguages) {
    const Text english("en");
    const Text korean("ko");
    EXPECT_EQ(english.of("targeting", Targeting::random), "Random");
    EXPECT_EQ(korean.of("targeting", Targeting::random), "무작위");
    for (const Error error : {Error::blocks_path, Error::unknown_enemy, Error::out_of_range}) {
        EXPECT_NE(english.of("error", error), korean.of("error", error)) << name(error);
    }
}

TEST(Mechanics, ABuildThatWouldCloseAMazeIsRefusedInWords) {
    const Folder folder;
    Copy player(folder, rules_in("free-paths"));
    player.start({.gold = 1000});
    player.build({7, 0}, '4');
    player.build({9, 0}, '4');
    player.tap({7, 0}); // A wall has details too.
    EXPECT_EQ(player.selection().tower(), (Cell{7, 0}));
    player.key(keys::escape);
    player.build({8, 1}, '4');
    EXPECT_TRUE(player.reads(player.app.text("error.blocks_path")));
    EXPECT_EQ(player.game().towers().size(), 2U);
}

TEST(Mechanics, LandmarksStayByTheIslandWhenThePathCrossesNoCell) {
    const Rules rules = rules_from(R"({"map": {"rows": 6, "cols": 6, "path": null, "paths":
        {"far": {"points": [{"x": -900, "y": -50}, {"x": 900, "y": -40}]}}}})");
    ASSERT_TRUE(rules.board().path().empty());
    EXPECT_LT(glm::length(scene::portal_site(rules.board()).at), 5);
    EXPECT_LT(glm::length(scene::core_site(rules.board()).at), 5);

    const Folder folder;
    Copy player(folder, rules);
    player.start(
        {.mode = Mode::campaign, .loadout = *loadout_for(rules, Profile{}, 1, StageLength::blitz)});
    player.key('N');
    player.wait(1);
    EXPECT_EQ(player.game().state(), State::playing);
}

TEST(Mechanics, AReplayOfTicksIsAsLongAsTheyAre) {
    const Script script{.entries = {Step{.dt = 0.1, .frames = 120, .ticks = true}}};
    EXPECT_DOUBLE_EQ(Playback(*Player::create(standard_rules(), script)).length(), 2);
}

} // namespace
} // namespace td::play
