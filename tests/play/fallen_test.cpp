// Towers that fall: the alert, the marks and rebuilding.
#include "play/crowd.hpp"
#include "play/fixture.hpp"

#include <ui/labels.hpp>

namespace td::play {
namespace {

struct PlayFallen : testing::Test {
    static constexpr Cell first{1, 1};
    static constexpr Cell second{1, 6};
    Copy player{Launch{standard_rules()}};
    double first_cost = 0;
    double second_cost = 0;

    /// Loses an upgraded rapid tower and a plain basic one.
    void lose_both(double gold) {
        player.start({.round = 60, .gold = gold, .lives = 99'999});
        for (const Command& command :
             {Command(Build{TowerKind{1}, first}), Command(Upgrade{first, Stat::damage, 3}),
              Command(Upgrade{first, Stat::range}),
              Command(SetTargeting{first, Targeting::weakest}),
              Command(Build{TowerKind{0}, second})}) {
            player.app.play.command(command);
        }
        first_cost = player.game().tower_at(first)->invested;
        second_cost = player.game().tower_at(second)->invested;
        lose_towers(player, 2);
    }
    std::size_t marks() { return player.client.marks().fallen.size(); }
};

TEST_F(PlayFallen, OneAlertStandsForAllThatFallTogether) {
    start_crowded(player, 40, 0, {.round = 90, .lives = 99'999});
    player.key('K', true);
    lose_towers(player, 1);
    ASSERT_EQ(marks(), 1U);
    EXPECT_TRUE(player.reads("A tower has fallen"));
    player.click("speed.8"); // So that the next ones fall while the alert is on show.
    lose_towers(player, 3);
    EXPECT_TRUE(player.reads(std::to_string(marks()) + " towers have fallen"));
    EXPECT_EQ(std::ranges::count(player.app.play.session->cues.banners, Icon::ruin, &Banner::icon),
              1);
    EXPECT_EQ(player.client.marks().group.size(), 40 - marks());
}

TEST_F(PlayFallen, ATowerComesBackAsItWasForThePriceShown) {
    lose_both(10'000);
    EXPECT_NE(inspect(player.client).find("[1,6]"), std::string::npos);
    player.tap(first, 0);
    EXPECT_TRUE(player.reads(short_label(first_cost)));
    const double gold = player.game().gold();
    player.click("rebuild");
    const TowerView tower = player.game().tower_at(first).value();
    EXPECT_EQ(tower.kind, TowerKind{1});
    EXPECT_EQ(tower.levels, (Levels{0, 0, 0, 3, 1}));
    EXPECT_EQ(tower.targeting, Targeting::weakest);
    EXPECT_EQ(player.game().gold(), gold - first_cost);
    EXPECT_EQ(player.client.marks().fallen, std::vector{second});
    player.key('B');
    EXPECT_TRUE(player.game().tower_at(second));
    EXPECT_FALSE(player.shows("fallen"));
}

TEST_F(PlayFallen, AllComeBackAtOnceButNotInAPause) {
    lose_both(10'000);
    player.key(' ');
    EXPECT_TRUE(player.reads(short_label(first_cost + second_cost)));
    EXPECT_EQ(player.placed("rebuild.all").control.refusal, "Not while the game is paused");
    player.key(' ');
    player.click("rebuild.all");
    EXPECT_EQ(player.game().towers().size(), 2U);
    EXPECT_EQ(marks(), 0U);
}

TEST_F(PlayFallen, ShortGoldRebuildsOnlyWholeTowersAndStillKnowsThePrice) {
    lose_both(10'000);
    lose_both(first_cost + 2 * second_cost);
    ASSERT_LT(player.game().gold(), 100); // Not even enough for a bare rapid tower.
    EXPECT_TRUE(player.reads("Rebuild 1/2"));
    player.click("rebuild.all");
    EXPECT_TRUE(player.game().tower_at(second));
    EXPECT_FALSE(player.game().tower_at(first));
    EXPECT_EQ(player.placed("rebuild.all").control.refusal,
              "You need " + exact_label(std::ceil(first_cost - player.game().gold())) +
                  " more gold");
}

TEST_F(PlayFallen, AMarkGoesWhenItIsDismissedOrBuiltOn) {
    lose_both(10'000);
    player.build(first, '3');
    EXPECT_EQ(player.client.marks().fallen, std::vector{second});
    player.click("fallen");
    player.click("fallen.1.6");
    player.click("dismiss");
    EXPECT_EQ(marks(), 0U);
    EXPECT_FALSE(player.selection().has_details());

    lose_both(10'000);
    player.click("fallen");
    player.click("dismiss.all");
    EXPECT_EQ(marks(), 0U);
    EXPECT_TRUE(player.game().towers().empty());
}

TEST_F(PlayFallen, AReplayShowsTheMarksAndATakeOverCanRebuild) {
    lose_both(10'000);
    player.app.play.watch_again();
    lose_towers(player, 2);
    player.tap(first);
    EXPECT_FALSE(player.selection().has_details());
    player.click("take_over");
    player.key(' ');
    player.key('B');
    EXPECT_EQ(player.game().tower_at(first).value().invested, first_cost);
}

TEST(PlayPrices, TheListAgreesWithTheGameUnderACommandersDiscounts) {
    const Rules rules = standard_rules();
    const Loadout loadout = *loadout_for(rules, *usual_profile(rules, 70), 60, StageLength::blitz);
    Game rich = *Game::create(rules, {.mode = Mode::campaign, .gold = 1e6, .loadout = loadout});
    const Game poor = *Game::create(rules, {.mode = Mode::campaign, .gold = 0, .loadout = loadout});
    ASSERT_TRUE(rich.apply(Build{TowerKind{3}, {4, 4}}));
    const TowerView fallen{
        .kind = TowerKind{3}, .cell = {7, 7}, .levels = {0, 0, 0, 0, 0, 7}, .form = TowerKind{3}};
    for (const Game& game : {rich, poor}) {
        EXPECT_EQ(PriceList().to_regain(game, fallen, Stat::rate),
                  rich.check(Upgrade{{4, 4}, Stat::rate, 7}).price);
    }
}

/// A list may cut a button off, so each counts at its largest while the list is scrolled through.
void expect_room_for_fingers(Copy& player, const std::string& screen, Rect area) {
    std::map<std::string, Vec> sizes;
    const float scale = player.client.ui.scale();
    for (int turn = 0; turn < 40; ++turn) {
        player.redraw();
        for (const auto& [rect, control, scrolled_out] : player.client.ui.placed()) {
            if (control.action && !rect.empty() && area.contains(rect.middle())) {
                Vec& size = sizes[control.id];
                size = {std::max(size.x, rect.w * scale), std::max(size.y, rect.h * scale)};
            }
        }
        for (const std::string& words : player.client.ui.clipped()) {
            FAIL() << screen << " clips: " << words;
        }
        player.client.ui.scroll_at(area.middle(), 24);
    }
    player.client.ui.scroll_at(area.middle(), -1e4);
    EXPECT_FALSE(sizes.empty()) << screen;
    for (const auto& [id, size] : sizes) {
        EXPECT_GE(std::min(size.x, size.y), 39.99F) << screen << ": " << id;
    }
}

TEST(PlayFingers, TheTowerPanelsAndTheEndHaveRoomForThem) {
    for (const Vec size : {Vec{390, 844}, Vec{844, 390}, Vec{820, 1180}}) {
        for (const char* language : {"en", "ko"}) {
            SCOPED_TRACE(std::to_string(size.x) + " " + language);
            const Folder folder;
            Copy player(Launch{standard_rules(), folder.path, language, "", "", true});
            player.client.resize(size);
            const auto check = [&](const std::string& screen) {
                player.redraw();
                expect_room_for_fingers(player, screen, player.client.layout().details);
            };
            start_crowded(player, 120, 1e30);
            player.key('K', true);
            check("rich");
            player.key('I');
            check("spent");
            player.selection().escape();
            player.tap({7, 7});
            check("one");

            start_crowded(player, 12, 300, {.round = 60, .lives = 60});
            lose_towers(player, 3);
            expect_room_for_fingers(player, "reminder", player.placed("fallen").rect);
            expect_room_for_fingers(player, "reminder", player.placed("rebuild.all").rect);
            player.click("fallen");
            check("list");
            player.selection().show_fallen(player.client.marks().fallen.front());
            check("fallen");
            player.app.play.session->set_speed(8);
            player.wait_until([&] { return player.app.play.session->result_due(); });
            expect_room_for_fingers(player, "over", player.client.layout().window);
        }
    }
}

} // namespace
} // namespace td::play
