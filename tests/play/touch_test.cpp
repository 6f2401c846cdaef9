// What fingers do.
#include "play/fixture.hpp"

namespace td::play {
namespace {

struct PlayTouch : testing::Test {
    using Phase = PointerInput::Phase;
    static constexpr Cell lawn{4, 4};

    PlayTouch() {
        player.client.resize({390, 844});
        player.start();
    }
    Vec middle_of(const std::string& id) {
        return player.placed(id).rect.middle() * player.client.ui.scale();
    }
    void touch(const std::string& id) { player.click_at(middle_of(id), 0); }
    void touch_and_cancel(Vec at) {
        player.pointer(Phase::down, at, 0);
        player.pointer(Phase::cancel, {}, 0);
        player.pointer(Phase::up, at, 0);
    }

    void hold(Vec at) {
        player.pointer(Phase::down, at, 0);
        player.wait(0.6);
    }
    /// Moves a finger that is down, in ten frames.
    void sweep(Vec from, Vec by, int finger = 0) {
        for (int step = 1; step <= 10; ++step) {
            player.pointer(Phase::move, from + by * (static_cast<float>(step) / 10), finger);
            player.client.advance(1.0 / 60);
        }
    }
    void open_perks() {
        player.app.campaign.open();
        player.app.campaign.camp.profile.shards = 1000;
        player.redraw();
        touch("tab.perks");
    }
    /// How much of the last perk is still below its list.
    float left_to_scroll() {
        return player.placed("perk." + campaign_rules(player.app.rules)->perks.back().name)
            .scrolled_out;
    }
    [[nodiscard]] const scene::Camera& camera() const { return player.app.rig.camera; }

    Copy player{Launch{.rules = standard_rules(), .fingers = true}};
};

TEST_F(PlayTouch, ACancelledTouchBuildsNothingAndTheNextTapCounts) {
    touch("card.basic");
    player.tap(lawn, 0);
    touch_and_cancel(player.pixel_of(lawn));
    EXPECT_TRUE(player.game().towers().empty());
    player.tap(lawn, 1);
    EXPECT_TRUE(player.game().tower_at(lawn));
}

TEST_F(PlayTouch, ACancelledTouchPressesAndSlidesNothing) {
    touch_and_cancel(middle_of("pause"));
    EXPECT_FALSE(player.game().paused());
    EXPECT_EQ(player.client.ui.pressed + player.client.ui.hovered, "");

    player.app.play.watch({{.entries = {NextRound{}, Step{.dt = 0.01, .frames = 900}}}});
    player.redraw();
    touch_and_cancel(middle_of("seek"));
    EXPECT_EQ(player.app.play.session->replay()->position(), 0);
    touch("seek");
    EXPECT_NEAR(player.app.play.session->replay()->position(), 4.5, 0.1);
}

TEST_F(PlayTouch, ALongPressExplainsAButtonAndDoesNotPressIt) {
    const Vec at = middle_of("next_round");
    player.pointer(Phase::down, at, 0);
    player.wait(0.2);
    player.pointer(Phase::up, at, 0);
    ASSERT_EQ(player.game().round(), 1);

    hold(at);
    EXPECT_TRUE(player.reads("Call the next round"));
    EXPECT_EQ(std::ranges::count(player.client.ui.lines(), "N"), 0) << "a finger has no keys";
    player.pointer(Phase::up, at, 0);
    EXPECT_EQ(player.game().round(), 1);
    EXPECT_FALSE(player.reads("Call the next round"));
}

TEST_F(PlayTouch, ALongPressExplainsCountersAndDisabledButtons) {
    hold(middle_of("gold"));
    EXPECT_TRUE(player.reads("Gold: 250"));
    player.pointer(Phase::cancel, {}, 0);
    EXPECT_FALSE(player.reads("Gold: 250"));

    touch("pause");
    hold(middle_of("next_round"));
    EXPECT_TRUE(player.reads("Not while the game is paused"));
    player.pointer(Phase::up, middle_of("next_round"), 0);
    EXPECT_FALSE(player.app.dialogs.toast);
}

TEST_F(PlayTouch, AButtonWithNothingToExplainCanBePressedSlowly) {
    touch("menu");
    hold(middle_of("settings"));
    player.pointer(Phase::up, middle_of("settings"), 0);
    EXPECT_EQ(player.app.overlay, Overlay::settings);
}

TEST_F(PlayTouch, ATooltipIsClearOfTheFingerAndOfTheNotch) {
    player.client.show_on({{390, 844}, 1, {0, 47, 0, 34}});
    for (const char* id : {"lives", "gold", "menu", "pause", "card.basic", "card.cannon", "view"}) {
        const Vec at = middle_of(id);
        player.pointer(Phase::down, at, 0);
        player.redraw();
        const std::size_t before = player.client.ui.strokes().size();
        player.wait(0.6);
        ASSERT_GT(player.client.ui.strokes().size(), before) << id;
        for (const Stroke& stroke : player.client.ui.strokes().subspan(before)) {
            EXPECT_TRUE(stroke.rect.overlap(Rect{at.x, at.y, 0, 0}.inset(-30)).empty()) << id;
            EXPECT_EQ(stroke.rect.overlap({0, 47, 390, 763}), stroke.rect) << id;
        }
        player.pointer(Phase::cancel, {}, 0);
    }
}

TEST_F(PlayTouch, ADragTurnsTheViewAndBuildsNothing) {
    touch("card.basic");
    const Vec from = player.pixel_of(lawn);
    player.pointer(Phase::down, from, 0);
    sweep(from, {100, 0});
    player.pointer(Phase::up, from + Vec{100, 0}, 0);
    EXPECT_NEAR(camera().azimuth(), -30, 0.01);
    EXPECT_FALSE(player.selection().pending());
}

TEST_F(PlayTouch, APinchKeepsTheGroundBetweenTheFingers) {
    const Vec at = player.pixel_of(lawn);
    player.pointer(Phase::down, at - Vec{40, 0}, 0);
    player.pointer(Phase::down, at + Vec{40, 0}, 1);
    sweep(at - Vec{40, 0}, {-40, 30}, 0);
    sweep(at + Vec{40, 0}, {40, 30}, 1);
    EXPECT_NEAR(camera().zoom(), 2, 1e-3);
    EXPECT_LT((player.pixel_of(lawn) - at - Vec{0, 30}).length(), 1);
}

TEST_F(PlayTouch, FingersComeAndGoInAPinchWithoutAJump) {
    touch("card.basic");
    player.pointer(Phase::down, {130, 400}, 0);
    player.pointer(Phase::move, {150, 400}, 0);
    const float azimuth = camera().azimuth();
    player.pointer(Phase::down, {250, 400}, 1);
    player.pointer(Phase::down, {200, 500}, 2);
    EXPECT_EQ(camera().zoom(), 1);
    player.pointer(Phase::move, {200, 560}, 2);
    const float zoom = camera().zoom();
    EXPECT_GT(zoom, 1.2);

    player.pointer(Phase::cancel, {}, 2);
    player.pointer(Phase::move, {260, 400}, 1);
    EXPECT_NEAR(camera().zoom(), zoom * 1.1, 1e-3);
    player.pointer(Phase::up, {150, 400}, 0);
    const Vec before = player.pixel_of(lawn);
    player.pointer(Phase::move, {280, 400}, 1);
    player.pointer(Phase::up, {280, 400}, 1);
    EXPECT_NEAR(player.pixel_of(lawn).x - before.x, 20, 0.1);
    EXPECT_EQ(camera().azimuth(), azimuth);
    EXPECT_FALSE(player.selection().pending());
}

TEST_F(PlayTouch, APinchThatStartsOnAPanelPressesNothingAndZoomsIfItReachesTheBoard) {
    const Vec card = middle_of("card.basic");
    for (const Vec second : {middle_of("card.rapid"), card - Vec{0, 200}}) {
        EXPECT_EQ(camera().zoom(), 1);
        player.pointer(Phase::down, card, 0);
        player.pointer(Phase::down, second, 1);
        sweep(second, {0, -100}, 1);
        player.pointer(Phase::up, second - Vec{0, 100}, 1);
        player.pointer(Phase::up, card, 0);
        EXPECT_FALSE(player.selection().kind());
    }
    EXPECT_NEAR(camera().zoom(), 1.5, 1e-3);
}

TEST_F(PlayTouch, ATouchWhoseEndWasLostSpoilsNoOther) {
    player.pointer(Phase::down, player.pixel_of(lawn), 0);
    touch("pause");
    EXPECT_TRUE(player.game().paused());
}

TEST_F(PlayTouch, AListFollowsTheFingerGlidesOnAndStopsAtATouch) {
    open_perks();
    const Vec from = middle_of("perk.masonry");
    const float start = left_to_scroll();
    player.pointer(Phase::down, from, 0);
    sweep(from, {0, -100});
    player.wait(0.3);
    player.pointer(Phase::up, from - Vec{0, 100}, 0);
    player.wait(1);
    EXPECT_NEAR(left_to_scroll(), start - 100, 0.1) << "a finger that rests flings nothing";

    player.pointer(Phase::down, from, 0);
    sweep(from, {0, -100});
    player.pointer(Phase::up, from - Vec{0, 100}, 0);
    player.wait(0.1);
    const float gliding = left_to_scroll();
    EXPECT_LT(gliding, start - 230);
    touch("perk.war_chest");
    player.wait(1);
    EXPECT_EQ(left_to_scroll(), gliding);
    EXPECT_EQ(player.app.campaign.camp.profile.shards, 1000);
    EXPECT_FALSE(player.app.dialogs.toast);
}

TEST_F(PlayTouch, ASliderInAListSlidesOnlyAlongItself) {
    player.app.campaign.open();
    Camp& camp = player.app.campaign.camp;
    camp.profile.level = camp.level = 50;
    player.redraw();
    const Vec from = middle_of("level");
    player.pointer(Phase::down, from, 0);
    sweep(from, {5, -60});
    player.pointer(Phase::up, from + Vec{5, -60}, 0);
    player.wait(1);
    EXPECT_EQ(camp.level, 50);
    player.pointer(Phase::down, middle_of("level"), 0);
    sweep(middle_of("level"), {-190, 5});
    EXPECT_EQ(camp.level, 1);
}

TEST_F(PlayTouch, AFingerThatJustMissesATowerStillChoosesIt) {
    player.app.play.command(Build{TowerKind{}, {5, 1}});
    const Vec road = player.pixel_of({5, 1}) - Vec{15, 0};
    player.click_at(road);
    EXPECT_FALSE(player.selection().tower()) << "a mouse is exact";
    player.click_at(road, 0);
    EXPECT_EQ(player.selection().tower(), (Cell{5, 1}));
}

TEST_F(PlayTouch, ARotationEndsADragAndKeepsTheGameTheSelectionAndADialog) {
    player.build(lawn);
    player.tap(lawn, 0);
    player.pointer(Phase::down, {200, 300}, 0);
    sweep({200, 300}, {60, 0});
    const Game before = player.game();
    player.client.resize({844, 390});
    player.pointer(Phase::move, {300, 200}, 0);
    player.pointer(Phase::up, {300, 200}, 0);
    EXPECT_EQ(camera().azimuth(), 45);
    EXPECT_EQ(player.selection().tower(), lawn);
    EXPECT_GT(middle_of("sell").x, 500);

    touch("menu");
    player.pointer(Phase::down, middle_of("to_start"), 0);
    player.client.resize({390, 844});
    player.pointer(Phase::up, middle_of("to_start"), 0);
    ASSERT_EQ(player.app.overlay, Overlay::menu);
    touch("menu.back");
    EXPECT_TRUE(player.shows("sell"));
    EXPECT_TRUE(player.game() == before);
}

TEST_F(PlayTouch, HintsAndHelpSpeakOfTapsOnceAFingerIsUsed) {
    EXPECT_FALSE(player.reads("tap"));
    touch("card.basic");
    EXPECT_TRUE(player.reads("Now tap a"));
    touch("menu");
    touch("help");
    EXPECT_TRUE(player.reads("Pinch") && player.reads("Long press"));
    EXPECT_FALSE(player.reads("Click") || player.reads("Esc"));

    Copy desktop(Launch{.rules = standard_rules(), .touch = true});
    desktop.click("help");
    EXPECT_TRUE(desktop.reads("Tap a plot"));
    EXPECT_FALSE(desktop.reads("Pinch") || desktop.reads("Long press"));
}

} // namespace
} // namespace td::play
