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

} // namespace
} // namespace td::play
