// What the panels must leave in sight.
#include "play/fixture.hpp"

#include <scene/layout.hpp>
#include <scene/lens.hpp>

namespace td::play {
namespace {

constexpr std::array window_sizes{Vec{1920, 1080}, Vec{1280, 720}, Vec{1024, 768}, Vec{900, 500},
                                  Vec{860, 400},   Vec{480, 860},  Vec{400, 700}};

void expect_landmarks_in_sight(Copy& player, const std::string& moment) {
    const Vec size = player.client.size();
    Canvas canvas;
    canvas.paint(static_cast<int>(size.x), static_cast<int>(size.y), player.client.ui.strokes());
    const Board& board = player.app.rules.board();
    const scene::Lens lens(player.app.rig.camera.view());
    const scene::Vec3 across = scene::bearing(scene::portal_site(board).heading + scene::pi / 2);
    const scene::Vec3 horns = scene::portal_middle(board) + scene::skyward * 1.15;
    for (const scene::Vec3 point :
         {scene::portal_middle(board), horns + across * 0.9, horns - across * 0.9,
          scene::core_middle(board), scene::core_middle(board) + scene::skyward * 0.7}) {
        const scene::Vec3 at = lens.project(point);
        const auto pixel = static_cast<std::size_t>(std::floor(at.y) * size.x + at.x);
        EXPECT_LT(canvas.pixels()[pixel] >> 24, 160U)
            << moment << " at " << size.x << "x" << size.y << " covers " << at.x << ", " << at.y;
    }
}

TEST(PlaySight, NothingCoversThePortalOrTheCrystal) {
    Copy player(Launch{standard_rules()});
    for (const Vec size : window_sizes) {
        player.client.resize(size);
        for (const std::string view : {"isometric ", "perspective "}) {
            player.start({.round = 30});
            expect_landmarks_in_sight(player, view + "hint");
            player.key(' ');
            expect_landmarks_in_sight(player, view + "pause");
            player.start({.mode = Mode::campaign, .loadout = {.level = 40}});
            player.key(' ');
            expect_landmarks_in_sight(player, view + "battle");
            player.key('V');
        }
    }
}

TEST(PlaySight, TheStartScreenShowsEveryWayToPlayInAShortWindow) {
    const Folder folder;
    Copy player(folder);
    player.client.resize({860, 400});
    player.start();
    player.key('N');
    player.key(keys::f5);
    player.app.go_to(Screen::start);
    player.redraw();
    for (const char* id : {"start.easy", "continue", "recover", "campaign"}) {
        EXPECT_GE(player.placed(id).rect.h, 48) << id;
    }
}

TEST(PlaySight, NoTooltipCoversTheDetails) {
    Copy player(Launch{standard_rules()});
    for (const Vec size : window_sizes) {
        player.client.resize(size);
        player.start();
        player.build({4, 4});
        player.tap({4, 4});
        const float scale = player.client.ui.scale();
        const Rect details = player.client.layout().details;
        const auto head = [&] {
            Canvas canvas;
            canvas.paint(static_cast<int>(size.x), static_cast<int>(size.y),
                         player.client.ui.strokes());
            const auto row = canvas.pixels().subspan(static_cast<std::size_t>(
                std::floor((details.y + 48) * scale) * size.x + (details.x + 20) * scale));
            return std::vector(row.begin(), row.begin() + static_cast<int>(240 * scale));
        };
        const auto before = head();
        player.pointer(PointerInput::Phase::move,
                       player.placed("upgrade.damage+1").rect.middle() * scale);
        player.wait(0.5);
        EXPECT_TRUE(player.reads("Damage of a shot"));
        EXPECT_TRUE(head() == before) << size.x << "x" << size.y;
    }
}

TEST(PlaySight, PortraitCardsShowTraitsAndNumbers) {
    for (const Vec size : {Vec{480, 860}, Vec{380, 560}, Vec{820, 1180}}) {
        Copy player(Launch{standard_rules()});
        player.client.resize(size);
        player.start();
        for (const char* words : {"Cheap early defence", "Blasts whole crowds", "3.4", "240"}) {
            EXPECT_TRUE(player.reads(words)) << words;
        }
        for (const std::string& words : player.client.ui.clipped()) {
            ADD_FAILURE() << size.x << " clips: " << words;
        }
    }
}

} // namespace
} // namespace td::play
