// How the screens and the board fit phones and tablets.
#include "play/fixture.hpp"
#include "play/waves_tour.hpp"

namespace td::play {
namespace {

struct Device {
    std::string_view name;
    Display display;
    bool touch = true;
};

constexpr Display upright_phone{{390, 844}};
constexpr Display notched_phone{{390, 844}, 1, {0, 47, 0, 34}};
constexpr Display sideways_phone{{844, 390}};
constexpr std::array devices{Device{"upright", upright_phone},
                             Device{"upright_mouse", upright_phone, false},
                             Device{"upright_notched", notched_phone},
                             Device{"sideways", sideways_phone},
                             Device{"sideways_notched", {{844, 390}, 1, {47, 0, 47, 21}}},
                             Device{"tablet", {{820, 1180}}},
                             Device{"small", {{360, 640}}},
                             Device{"short", {{375, 667}}}};

Rect safe_pixels(const Display& display) {
    const Display::Insets edges = display.unsafe;
    return {edges.left, edges.top, display.size.x - edges.left - edges.right,
            display.size.y - edges.top - edges.bottom};
}

bool is_button(const Ui::Placed& placed) {
    return (placed.control.action || placed.control.slide) && placed.rect.w > 0;
}

void expect_fit_for_fingers(const Client& client, const Display& display) {
    const Ui& ui = client.ui;
    for (const std::string& words : ui.clipped()) {
        ADD_FAILURE() << "clips: " << words;
    }
    const Rect safe = safe_pixels(display).inset(-0.5F);
    for (const Ui::Placed& one : ui.placed()) {
        const Vec corner = Vec{one.rect.x, one.rect.y} * ui.scale();
        const Vec size = Vec{one.rect.w, one.rect.h} * ui.scale();
        const bool dimming = one.control.id.empty() && one.rect == client.layout().window;
        if (!one.rect.empty() && !dimming) {
            EXPECT_TRUE(safe.contains(corner) && safe.contains(corner + size)) << one.control.id;
        }
        if (!is_button(one)) {
            continue;
        }
        EXPECT_GE(std::lround(size.x), 40) << one.control.id;
        EXPECT_GE(std::lround(size.y + one.scrolled_out * ui.scale()), 40) << one.control.id;
        for (const Ui::Placed& other : ui.placed()) {
            EXPECT_FALSE(&one < &other && is_button(other) &&
                         !one.rect.overlap(other.rect).inset(0.1F).empty())
                << one.control.id << " overlaps " << other.control.id;
        }
    }
}

class PlayDevices : public testing::TestWithParam<std::tuple<std::size_t, std::string>> {};

TEST_P(PlayDevices, HaveLargeButtonsAndWholeTextsInsideTheSafeArea) {
    const auto& [which, language] = GetParam();
    const Device& device = devices[which];
    const Folder folder;
    Copy player(Launch{.rules = standard_rules(),
                       .folder = folder.path,
                       .language = language,
                       .touch = device.touch,
                       .fingers = device.touch});
    player.client.show_on(device.display);
    player.redraw();
    const Visit check = [&](const std::string& screen) {
        SCOPED_TRACE(screen);
        expect_fit_for_fingers(player.client, device.display);
    };
    tour_endless(player, check);
    tour_campaign(player, folder.path, check);
    player.app.go_to(Screen::start);
    player.redraw();
    tour_games(player, check);
}

INSTANTIATE_TEST_SUITE_P(Every, PlayDevices,
                         testing::Combine(testing::Range(std::size_t{0}, devices.size()),
                                          testing::Values("en", "ko")),
                         [](const auto& test) {
                             return std::string(devices[std::get<0>(test.param)].name) + "_" +
                                    std::get<1>(test.param);
                         });

struct PlayPhone : testing::Test {
    PlayPhone() { player.client.show_on(upright_phone); }

    /// The least distance between neighbouring cells, in the whole pixels that --inspect reports.
    float spacing() {
        const auto place = [&](Cell cell) {
            const Vec at = player.pixel_of(cell);
            return Vec{std::round(at.x), std::round(at.y)};
        };
        const Board& board = player.app.rules.board();
        float least = 1e9;
        for (int row = 0; row < board.rows(); ++row) {
            for (int col = 0; col < board.cols(); ++col) {
                for (const Cell next : {Cell{row + 1, col}, Cell{row, col + 1}}) {
                    if (board.terrain(next) != Terrain::off_map) {
                        least = std::min(least, (place(next) - place({row, col})).length());
                    }
                }
            }
        }
        return least;
    }
    [[nodiscard]] scene::Projection projection() const {
        return player.app.rig.camera.projection();
    }

    const td::Setup battle{
        .mode = Mode::campaign, .gold = 1e9, .loadout = {.level = 60, .serial = 9}};
    Copy player{Launch{.rules = standard_rules(), .touch = true, .can_quit = false}};
};

TEST_F(PlayPhone, CellsAreAFingerApartAndNoPanelCoversAPlot) {
    for (const Display& display : {upright_phone, notched_phone}) {
        player.client.show_on(display);
        for (const td::Setup& setup : {td::Setup{}, battle}) {
            player.start(setup);
            ASSERT_TRUE(player.shows("card.basic"));
            EXPECT_GE(spacing(), 24);
            EXPECT_EQ(player.pixel_of({1, 3}).x, player.pixel_of({14, 3}).x);
            for (const Cell cell : player.app.rules.board().plots()) {
                EXPECT_EQ(player.client.ui.at(player.pixel_of(cell)), nullptr);
            }
            for (const scene::Area& area : player.app.rig.camera.landmarks()) {
                const Rect mark{area.left, area.top, area.width, area.height};
                EXPECT_GE(mark.x, -0.5);
                for (const Ui::Placed& placed : player.client.ui.placed()) {
                    EXPECT_TRUE(placed.rect.overlap(mark).empty()) << placed.control.id;
                }
            }
        }
    }
}

TEST_F(PlayPhone, CellsStayAFingerApartWhileSeveralTowersAreChosen) {
    player.client.show_on(upright_phone);
    player.start();
    player.click("card.basic");
    for (int taps = 0; taps < 3; ++taps) { // Two build, and the third selects.
        player.tap(Cell{4, 6}, 0);
    }
    ASSERT_TRUE(player.shows("select.add"));
    EXPECT_GE(spacing(), 24);
}

TEST_F(PlayPhone, AShortPhoneGivesUpARowOfCardsForTheBoard) {
    for (const Vec size : {Vec{360, 640}, Vec{375, 667}}) {
        player.client.resize(size);
        player.start();
        EXPECT_EQ(player.placed("card.cannon").rect.y, player.placed("card.basic").rect.y);
        EXPECT_GE(spacing(), 20) << size.y;
    }
}

TEST_F(PlayPhone, EveryTowerOfAFullBoardCanBeTappedAlsoWithTheDetailsOpen) {
    player.start({.gold = 1e9});
    for (const Cell cell : player.app.rules.board().plots()) {
        player.app.play.command(Build{*player.app.rules.find_tower("sniper"), cell});
    }
    for (const Cell cell : player.app.rules.board().plots()) {
        player.tap(cell, 0);
        ASSERT_EQ(player.selection().tower(), cell);
    }
    EXPECT_GE(spacing(), 22);
}

TEST_F(PlayPhone, EachShapeHasItsOwnStartingView) {
    using scene::Projection;
    player.start();
    const scene::View home = player.app.rig.camera.view();
    EXPECT_EQ(projection(), Projection::overhead);
    player.key('V');
    EXPECT_EQ(projection(), Projection::perspective);
    player.key('V');
    EXPECT_EQ(projection(), Projection::overhead);
    player.key('V');
    player.key('Q');
    player.wait(1);
    player.key(keys::home);
    EXPECT_EQ(player.app.rig.camera.view(), home);

    player.client.show_on(sideways_phone);
    player.key(keys::home);
    EXPECT_EQ(projection(), Projection::isometric);
    player.key('V');
    player.client.show_on(upright_phone);
    player.redraw();
    EXPECT_EQ(player.app.rig.camera.view(), home);
    player.client.show_on(sideways_phone);
    player.redraw();
    EXPECT_EQ(projection(), Projection::perspective);
}

TEST_F(PlayPhone, ADialogDimsTheUnsafeEdgesToo) {
    player.client.show_on(notched_phone);
    player.start();
    const auto corners = [&] {
        Canvas canvas;
        canvas.paint(390, 844, player.client.ui.strokes());
        return std::pair(canvas.pixels().front() >> 24, canvas.pixels().back() >> 24);
    };
    EXPECT_EQ(corners(), std::pair(0U, 0U));
    player.click("menu");
    EXPECT_GT(std::min(corners().first, corners().second), 128U);
}

TEST_F(PlayPhone, ANarrowBarLeavesSavingAndLoadingToTheMenu) {
    player.start();
    EXPECT_FALSE(player.placed("save").rect.empty());
    player.client.resize({360, 640});
    EXPECT_TRUE(player.placed("save").rect.empty());
    player.click("menu");
    player.click("load");
    EXPECT_EQ(player.app.dialogs.toast->words, "There is no saved game yet");
}

TEST_F(PlayPhone, ATabOffersNoQuit) {
    EXPECT_FALSE(player.shows("quit"));
    player.start();
    player.click("menu");
    EXPECT_TRUE(player.shows("to_start"));
    EXPECT_FALSE(player.shows("quit"));
}

} // namespace
} // namespace td::play
