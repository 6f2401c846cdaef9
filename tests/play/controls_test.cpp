// What the player's input does to a game.
#include "play/fixture.hpp"

namespace td::play {
namespace {

constexpr Cell plot{4, 4};
constexpr Cell other_plot{10, 8};

struct PlayControls : testing::Test {
    Folder folder;
    Copy player{folder};
};

TEST_F(PlayControls, ADifficultyStartsWithItsOwnGold) {
    player.click("start.easy");
    EXPECT_EQ(player.game().difficulty().name, "easy");
    EXPECT_EQ(player.game().gold(), 300);
}

TEST_F(PlayControls, TheMousePreviewsAndOneClickBuilds) {
    player.start();
    player.click("card.rapid");
    player.pointer(PointerInput::Phase::move, player.pixel_of(plot));
    EXPECT_EQ(player.client.marks().preview,
              (scene::Marks::Preview{TowerKind{1}, plot, 2.4, true}));
    player.tap(plot);
    EXPECT_EQ(player.game().tower_at(plot)->kind, TowerKind{1});
    player.tap({3, 8});
    EXPECT_EQ(player.app.dialogs.toast->words, "Towers cannot stand on the road");
}

TEST_F(PlayControls, AFingerBuildsWithASecondTapOnTheSamePlot) {
    player.start();
    player.key('1');
    player.tap(other_plot, 0);
    player.tap(plot, 0);
    EXPECT_TRUE(player.game().towers().empty());
    EXPECT_EQ(player.client.marks().preview->cell, plot);
    player.tap(plot, 0);
    EXPECT_TRUE(player.game().tower_at(plot));
}

TEST_F(PlayControls, APinchZoomsAndBuildsNothing) {
    player.start();
    player.key('1');
    const Vec at = player.pixel_of(plot);
    player.pointer(PointerInput::Phase::down, at, 0);
    player.pointer(PointerInput::Phase::down, at + Vec{100, 0}, 1);
    player.pointer(PointerInput::Phase::move, at + Vec{150, 0}, 1);
    player.pointer(PointerInput::Phase::up, at + Vec{150, 0}, 1);
    player.pointer(PointerInput::Phase::up, at, 0);
    EXPECT_NEAR(player.app.rig.camera.zoom(), 1.5, 1e-4);
    EXPECT_FALSE(player.selection().pending());
}

TEST_F(PlayControls, ATrackpadZoomsByFractions) {
    player.start();
    player.client.handle(WheelInput{player.pixel_of(plot), 0.25F});
    player.wait(1);
    EXPECT_NEAR(player.app.rig.camera.zoom(), 1.03, 0.005);
}

TEST_F(PlayControls, AnEmptyCellFirstClosesTheDetails) {
    player.start();
    player.key('1');
    player.tap(plot);
    player.tap(plot);
    ASSERT_TRUE(player.shows("sell"));
    player.tap(other_plot);
    EXPECT_FALSE(player.shows("sell"));
    EXPECT_FALSE(player.game().tower_at(other_plot));
    player.tap(other_plot);
    EXPECT_TRUE(player.game().tower_at(other_plot));
}

TEST_F(PlayControls, EscapeClosesDetailsOrPreviewBeforeItDropsTheKind) {
    player.start();
    player.key('1');
    player.tap(plot);
    player.tap(plot);
    player.key(keys::escape);
    EXPECT_FALSE(player.selection().tower());
    player.tap(other_plot, 0);
    player.key(keys::escape);
    EXPECT_FALSE(player.selection().pending());
    EXPECT_TRUE(player.selection().kind());
    player.key(keys::escape);
    EXPECT_FALSE(player.selection().kind());
}

TEST_F(PlayControls, FiveLevelsNeedTheWholePriceAndTheButtonSaysWhatIsMissing) {
    player.start({.gold = 1e6});
    player.build(plot);
    const double price = player.game().check(Upgrade{plot, Stat::damage, 5}).price;
    player.start({.gold = 50 + price - 1});
    player.build(plot);
    player.tap(plot);
    player.click("upgrade.damage+5");
    EXPECT_EQ(player.game().tower_at(plot)->levels, Levels{});
    EXPECT_EQ(player.app.dialogs.toast->words, "You need 1 more gold");
    player.key('A');
    EXPECT_EQ(player.game().tower_at(plot)->levels[index(Stat::damage)], 1);
    EXPECT_EQ(player.placed("heal").control.refusal, "The tower is at full HP");
    EXPECT_FALSE(player.shows("targeting"));
}

TEST(PlayUpgrades, ALevelThatRoundingSwallowsComesWithTheNext) {
    Copy player(Launch{rules_from(R"({"towers": {"basic": {"damage": 1}}})")});
    player.start({.gold = 1000});
    player.build(plot);
    player.tap(plot);
    player.key('A');
    EXPECT_EQ(player.game().tower_at(plot)->stats.damage, 2);
    EXPECT_EQ(player.game().tower_at(plot)->levels[index(Stat::damage)], 2);
}

TEST(PlayUpgrades, OneThatChangesNothingCannotBeBought) {
    for (const auto& [language, reason] : {std::pair{"en", "That would change nothing"},
                                           {"ko", "구매해도 수치가 바뀌지 않습니다"}}) {
        Copy player(Launch{rules_from(R"({"towers": {"basic": {"regen": 0}}})"), "", language});
        player.start({.gold = 1e12});
        player.build(plot);
        player.app.play.command(Upgrade{plot, Stat::armor, 15});
        player.tap(plot);
        const double gold = player.game().gold();
        for (const char* id : {"upgrade.regen+1", "upgrade.regen+5", "upgrade.armor+1"}) {
            EXPECT_EQ(player.placed(id).control.refusal, reason) << id;
            player.click(id);
        }
        for (const char key : {'C', 'X'}) {
            player.key(key);
            player.key(key, true);
        }
        EXPECT_EQ(player.app.dialogs.toast->words, reason);
        EXPECT_EQ(player.game().gold(), gold);
        player.key('A');
        EXPECT_LT(player.game().gold(), gold);
    }
}

TEST_F(PlayControls, ATooltipHasTheExactPriceOfAHugeUpgrade) {
    player.start({.gold = 1e30});
    player.build(plot);
    player.app.play.command(Upgrade{plot, Stat::damage, 60});
    player.tap(plot);
    const double price = player.game().check(Upgrade{plot, Stat::damage}).price;
    ASSERT_GT(price, 0x1p53);
    std::string tip = player.placed("upgrade.damage+1").control.tip;
    std::erase(tip, ',');
    EXPECT_NE(tip.find(std::to_string(static_cast<std::uint64_t>(price))), tip.npos) << tip;
}

TEST_F(PlayControls, OnlyAnUpgradedTowerAsksBeforeItIsSoldAndNoneSellsTwice) {
    player.start();
    player.build(plot);
    player.tap(plot);
    player.key(keys::remove);
    player.key(keys::remove);
    EXPECT_EQ(player.game().gold(), 225);

    player.build(plot);
    player.tap(plot);
    player.key('S');
    player.click("sell");
    player.key(keys::escape);
    EXPECT_TRUE(player.game().tower_at(plot));
    player.click("sell");
    player.key(keys::enter);
    EXPECT_FALSE(player.game().tower_at(plot));
}

TEST_F(PlayControls, APauseForbidsBuildingButNotSellingOrTheCamera) {
    player.start();
    player.build(plot);
    player.key(' ');
    player.build(other_plot);
    EXPECT_EQ(player.app.dialogs.toast->words, "Not while the game is paused");
    player.tap(plot);
    player.click("sell");
    EXPECT_TRUE(player.game().towers().empty());
    const float azimuth = player.app.rig.camera.azimuth();
    player.key('Q');
    player.wait(1);
    EXPECT_NE(player.app.rig.camera.azimuth(), azimuth);
    EXPECT_EQ(player.game().time(), 0);
}

TEST_F(PlayControls, LosingFocusPausesAndAMenuHoldsTheGame) {
    player.start();
    player.key('N');
    player.key('M');
    player.wait(1);
    EXPECT_EQ(player.game().time(), 0);
    player.key(keys::escape);
    player.client.handle(FocusLost{});
    player.client.handle(FocusLost{});
    EXPECT_TRUE(player.game().paused());
}

TEST_F(PlayControls, WhatTheMenuOpensClosesBackToIt) {
    player.start({.mode = Mode::campaign});
    player.key('N');
    player.key('M');
    for (const char* id : {"settings", "help", "give_up"}) {
        player.click(id);
        player.key(keys::escape);
        player.wait(1);
        EXPECT_EQ(player.app.overlay, Overlay::menu) << id;
    }
    EXPECT_EQ(player.game().time(), 0);
    player.key(keys::escape);
    player.key(keys::f1);
    player.key(keys::f1);
    EXPECT_EQ(player.app.overlay, Overlay::none);
}

TEST_F(PlayControls, AReplaysSpeedsAreTheGamesWhateverWasRecorded) {
    player.app.play.watch(
        {{.entries = {NextRound{}, Step{.dt = 0.01, .speed = 8, .frames = 900}}}});
    const auto pace = [&] {
        const double before = player.game().time();
        player.wait(2);
        return (player.game().time() - before) / 2;
    };
    EXPECT_NEAR(pace(), 8, 0.1);
    EXPECT_EQ(player.app.play.session->speed(), 8);
    player.click("speed.1");
    EXPECT_NEAR(pace(), 1, 0.05);
    player.key(',');
    EXPECT_NEAR(pace(), 0.5, 0.05);
    player.click("speed.0.25");
    EXPECT_NEAR(pace(), 0.25, 0.05);
}

TEST_F(PlayControls, TheDetailsCloseWhenTheirTowerFalls) {
    player.start({.round = 60});
    player.build({1, 1});
    player.tap({1, 1});
    for (int round = 0; round < 20 && !player.game().towers().empty(); ++round) {
        player.key('N');
        player.wait(5);
    }
    ASSERT_TRUE(player.game().towers().empty());
    EXPECT_FALSE(player.shows("sell"));
}

TEST_F(PlayControls, OnlyTheUpgradeListScrollsInPortrait) {
    player.client.resize({420, 860});
    player.start();
    player.build(plot);
    player.tap(plot);
    EXPECT_TRUE(player.placed("upgrade.regen+1").rect.empty());
    const Rect sell = player.placed("sell").rect;
    const Vec from = player.placed("upgrade.range+1").rect.middle();
    player.pointer(PointerInput::Phase::down, from, 0);
    player.pointer(PointerInput::Phase::move, from - Vec{0, 400}, 0);
    player.pointer(PointerInput::Phase::up, from, 0);
    player.click("upgrade.regen+1");
    EXPECT_EQ(player.game().tower_at(plot)->levels, (Levels{1}));
    EXPECT_EQ(player.placed("sell").rect, sell);
}

TEST_F(PlayControls, TheMenusWorkWithTheKeyboardAlone) {
    player.key(keys::tab);
    while (player.client.ui.focused != "campaign") {
        player.key(keys::tab);
    }
    player.key(keys::enter);
    EXPECT_EQ(player.app.screen, Screen::campaign);
}

TEST_F(PlayControls, ASkillIsAimedAndThenCoolsDown) {
    player.start({.mode = Mode::campaign, .loadout = {.level = 3}});
    EXPECT_FALSE(player.shows("skill.frost"));
    player.key('N');
    player.key('W');
    player.pointer(PointerInput::Phase::move, player.pixel_of({3, 3}));
    EXPECT_EQ(player.client.marks().aim->radius, skill_view(player.game(), SkillKind{})->radius);
    player.tap({3, 3});
    player.click("skill.meteor");
    EXPECT_EQ(player.app.dialogs.toast->words, "The skill is not ready yet");
}

TEST_F(PlayControls, OnlyTheFirstBattlesShowHints) {
    player.start({.mode = Mode::campaign, .loadout = {.serial = 3}});
    EXPECT_FALSE(player.shows("hint.pick"));
    player.start({.mode = Mode::campaign});
    player.click("hint.pick");
    EXPECT_FALSE(player.shows("hint.pick"));
    player.key('N');
    EXPECT_TRUE(player.shows("hint.timeline"));
}

void fumble(Copy& player, std::mt19937& random) {
    constexpr std::string_view letters = "1234ANSDHGWVQMJL .";
    player.client.refresh();
    const std::span<const Ui::Placed> placed = player.client.ui.placed();
    switch (random() % 6) {
    case 0: player.key(letters[random() % letters.size()], random() % 4 == 0); break;
    case 1: player.key(static_cast<Key>(1 + random() % 13)); break;
    case 2: player.tap({static_cast<int>(random() % 3 + 3), 5}); break;
    case 3: player.wait(0.3); break;
    default:
        player.click_at(placed[random() % placed.size()].rect.middle() * player.client.ui.scale());
    }
}

TEST_F(PlayControls, WhateverThePlayerDoesItsRecordingPlaysTheSameGame) {
    std::mt19937 random(7);
    App& app = player.app;
    int compared = 0;
    for (int spell = 0; spell < 30; ++spell) {
        app.go_to(spell % 3 == 0 ? Screen::library : Screen::start);
        player.redraw();
        for (int turn = 0; turn < 80; ++turn) {
            fumble(player, random);
            ASSERT_EQ(app.screen == Screen::game, app.play.session.has_value());
        }
        if (app.play.session && app.play.session->replay() == nullptr) {
            Player again = *Player::create(app.rules, app.play.session->recording());
            again.play_to_end();
            EXPECT_TRUE(again.game() == player.game());
            ++compared;
        }
    }
    EXPECT_GT(compared, 0);
}

} // namespace
} // namespace td::play
