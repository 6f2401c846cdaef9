// Labels, text, gestures, layout and the canvas.
#include "play/fixture.hpp"
#include "play/waves_tour.hpp"

#include <text/utf8.hpp>
#include <ui/labels.hpp>

#include <set>

namespace td::play {
namespace {

TEST(PlayLabels, ShortOnesRoundDownToThreeDigits) {
    const std::pair<double, const char*> cases[] = {{0, "0"},
                                                    {20.9, "20"},
                                                    {9'999, "9999"},
                                                    {9'999.99, "9999"},
                                                    {10'000, "10.0k"},
                                                    {12'399, "12.3k"},
                                                    {999'999, "999k"},
                                                    {1e6, "1.00M"},
                                                    {1'130'000, "1.13M"},
                                                    {4'350'000, "4.35M"},
                                                    {0x1p31, "2.14B"},
                                                    {0x1p32, "4.29B"},
                                                    {999'999'999'999, "999B"},
                                                    {1e12, "1.00T"},
                                                    {1e15 - 1, "999T"},
                                                    {1e15, "1.00e15"},
                                                    {0x1p53, "9.00e15"},
                                                    {0x1p64, "1.84e19"},
                                                    {1.797e308, "1.79e308"},
                                                    {INFINITY, "∞"}};
    for (const auto& [value, label] : cases) {
        EXPECT_EQ(short_label(value), label);
    }
}

TEST(PlayLabels, ExactOnesKeepEveryDigit) {
    EXPECT_EQ(exact_label(999.9), "999");
    EXPECT_EQ(exact_label(1000), "1,000");
    EXPECT_EQ(exact_label(0x1p31 + 1), "2,147,483,649");
    EXPECT_EQ(exact_label(0x1p53 + 2), "9,007,199,254,740,994");
    EXPECT_EQ(exact_label(0x1p64), "18,446,744,073,709,551,616");
    EXPECT_EQ(exact_label(INFINITY), "∞");
}

TEST(PlayLabels, StatsAndClocks) {
    EXPECT_EQ(stat_label(0), "0");
    EXPECT_EQ(stat_label(2.4 + 0.4), "2.8");
    EXPECT_EQ(stat_label(8.477912479), "8.48");
    EXPECT_EQ(stat_label(100), "100");
    EXPECT_EQ(percent_label(1 - 0.85), "15%");
    EXPECT_EQ(clock_label(65.9), "1:05");
    EXPECT_EQ(clock_label(7389), "2:03:09");
}

TEST(PlayText, FollowsTheSystemsLanguage) {
    EXPECT_EQ(Text("ko_KR.UTF-8").language(), "ko");
    EXPECT_EQ(Text("ko:en").language(), "ko");
    EXPECT_EQ(Text("kok_IN").language(), "en");
    EXPECT_EQ(Text("").language(), "en");
}

TEST(PlayText, AValueIsNeverReadAsASlot) {
    EXPECT_EQ(Text("en")("entry.endless", {"{1}", "7"}), "{1} · Round 7");
}

TEST(PlayText, BothLanguagesHaveTheSameKeysAndSlotsAndTheFontHasTheirLetters) {
    const Text english("en");
    const Text korean("ko");
    const Font font = load_font();
    ASSERT_EQ(english.table().size(), korean.table().size());
    for (const auto& [key, words] : english.table()) {
        const std::string other = korean(key);
        for (const char* mark : {"{0}", "{1}", "{2}", "{3}", "{4}", "{5}", "|"}) {
            EXPECT_EQ(words.find(mark) == words.npos, other.find(mark) == other.npos) << key;
        }
        const std::string both = words + other + "×∞…";
        for (std::string_view rest = both; !rest.empty();) {
            const char32_t letter = utf8::take(rest);
            EXPECT_TRUE(letter == '\n' || font.has(letter)) << key;
        }
    }
}

TEST(PlayText, EverythingInTheStandardRulesIsTranslated) {
    const Text korean("ko");
    const Rules rules = standard_rules();
    const auto expect_all = [&](const std::string& group, const auto& specs) {
        for (const auto& spec : specs) {
            EXPECT_NE(korean.find(group + "." + spec.name), "") << spec.name;
        }
    };
    expect_all("tower", rules.towers());
    expect_all("enemy", rules.enemies());
    expect_all("difficulty", rules.difficulties());
    expect_all("boss", rules.bosses());
    for (const BossSpec& boss : rules.bosses()) {
        expect_all("phase", boss.phases);
    }
    const CampaignRules& campaign = *campaign_rules(rules);
    expect_all("band", campaign.bands);
    expect_all("perk", campaign.perks);
    expect_all("skill", campaign.skills);
    expect_all("equipment", campaign.equipment);
}

TEST(PlayInput, KoreanLettersMapToTheirKeys) {
    EXPECT_EQ(key_of_jamo(U'ㅂ')->key, Key{'Q'});
    EXPECT_EQ(key_of_jamo(U'ㄷ')->key, Key{'E'});
    EXPECT_EQ(key_of_jamo(U'ㅍ')->key, Key{'V'});
    EXPECT_EQ(key_of_jamo(U'ㅜ')->key, Key{'N'});
    EXPECT_TRUE(key_of_jamo(U'ㅃ')->shift);
    EXPECT_FALSE(key_of_jamo(U'q'));
}

TEST(PlayInput, TellsTapsDragsAndPinchesApart) {
    using Phase = PointerInput::Phase;
    using Kind = Gesture::Kind;
    Gestures gestures;
    EXPECT_EQ(gestures.feed({Phase::down, {100, 100}}).kind, Kind::press);
    EXPECT_EQ(gestures.feed({Phase::move, {103, 102}}).kind, Kind::none);
    EXPECT_EQ(gestures.feed({Phase::up, {103, 102}}).kind, Kind::tap);

    gestures.feed({Phase::down, {100, 100}});
    EXPECT_EQ(gestures.feed({Phase::move, {130, 100}}).moved, (Vec{30, 0}));
    EXPECT_EQ(gestures.feed({Phase::move, {100, 100}, -1, false, true}).kind, Kind::pan);
    EXPECT_EQ(gestures.feed({Phase::up, {100, 100}}).kind, Kind::release);

    gestures.feed({Phase::down, {100, 100}, 0});
    gestures.feed({Phase::down, {200, 100}, 1});
    EXPECT_FLOAT_EQ(gestures.feed({Phase::move, {250, 100}, 1}).zoom, 1.5F);
    EXPECT_EQ(gestures.feed({Phase::up, {250, 100}, 1}).kind, Kind::release);
    EXPECT_EQ(gestures.feed({Phase::up, {100, 100}, 0}).kind, Kind::release);
}

TEST(PlayLayout, PortraitAndShortBeginWhereTheyShould) {
    EXPECT_TRUE(Layout({860, 774}, 1, {}).portrait);
    EXPECT_FALSE(Layout({861, 900}, 1, {}).portrait);
    EXPECT_FALSE(Layout({860, 773}, 1, {}).portrait);
    EXPECT_TRUE(Layout({900, 560}, 1, {}).compact);
    EXPECT_FALSE(Layout({900, 561}, 1, {}).compact);
    const Layout sheet({420, 860}, 1, {.details = true});
    EXPECT_NEAR(sheet.details.h, 860.0 / 3, 1);
    EXPECT_LT(sheet.board.h, Layout({420, 860}, 1, {}).board.h);
    EXPECT_EQ(Layout({1280, 720}, 1, {.details = true}).board, Layout({1280, 720}, 1, {}).board);
}

void expect_panels_apart(const Layout& layout) {
    const std::array panels{layout.bar,     layout.strip,     layout.cards,
                            layout.details, layout.transport, layout.tools};
    EXPECT_GT(std::min(layout.board.w, layout.board.h), 100);
    for (std::size_t a = 0; a < panels.size(); ++a) {
        EXPECT_TRUE(panels[a].empty() ||
                    layout.window.contains({panels[a].right(), panels[a].bottom()}));
        for (std::size_t b = 0; b < a; ++b) {
            EXPECT_TRUE(panels[a].overlap(panels[b]).empty()) << a << " and " << b;
        }
    }
}

TEST(PlayLayout, PanelsFitAndNeverOverlapAtAnySizeOrScale) {
    for (int width = 200; width < 4000; width += 173) {
        for (int height = 200; height < 2400; height += 131) {
            for (int variant = 0; variant < 8; ++variant) {
                expect_panels_apart(Layout({static_cast<float>(width), static_cast<float>(height)},
                                           variant < 4 ? 1.F : 2.F,
                                           {variant % 2 == 1, variant % 4 > 1}));
            }
            ASSERT_FALSE(HasFailure()) << width << "x" << height;
        }
    }
}

TEST(PlayCanvas, RepaintingOnlyWhatChangedGivesTheSamePicture) {
    const Folder folder;
    Copy player(folder);
    Canvas kept;
    const auto paint = [&](Canvas& canvas) {
        return canvas.paint(1280, 720, player.client.ui.strokes());
    };
    player.redraw();
    paint(kept);
    player.start();
    paint(kept);
    player.redraw();
    EXPECT_TRUE(paint(kept).empty());
    player.build({4, 4});
    player.tap({4, 4});
    paint(kept);
    Canvas fresh;
    paint(fresh);
    EXPECT_TRUE(std::equal(kept.pixels().begin(), kept.pixels().end(), fresh.pixels().begin()));
    EXPECT_NE(kept.pixels()[40 * 1280 + 640], 0U);
    EXPECT_EQ(kept.pixels()[360 * 1280 + 500], 0U);
}

void expect_tidy(Copy& player, const std::string& screen) {
    const Ui& ui = player.client.ui;
    for (const std::string& words : ui.clipped()) {
        ADD_FAILURE() << screen << " clips: " << words;
    }
    for (const Ui::Placed& a : ui.placed()) {
        for (const Ui::Placed& b : ui.placed()) {
            const bool buttons = &a < &b && a.control.action && b.control.action;
            EXPECT_FALSE(buttons && !a.rect.overlap(b.rect).inset(0.1F).empty())
                << screen << ": " << a.control.id << " overlaps " << b.control.id;
        }
    }
}

using Setting = std::tuple<std::pair<int, int>, std::string>;
class PlayScreens : public testing::TestWithParam<Setting> {};

TEST_P(PlayScreens, ClipNoTextAndOverlapNoButton) {
    const auto& [size, language] = GetParam();
    const Folder folder;
    Copy player(Launch{standard_rules(), folder.path, language});
    player.client.resize({static_cast<float>(size.first), static_cast<float>(size.second)});
    player.redraw();
    const Visit check = [&](const std::string& screen) { expect_tidy(player, screen); };
    tour_endless(player, check);
    tour_campaign(player, folder.path, check);
    player.app.go_to(Screen::start);
    player.redraw();
    tour_games(player, check);
}

INSTANTIATE_TEST_SUITE_P(Every, PlayScreens,
                         testing::Combine(testing::Values(std::pair{1920, 1080},
                                                          std::pair{1280, 720}, std::pair{900, 500},
                                                          std::pair{860, 400}, std::pair{420, 860}),
                                          testing::Values("en", "ko")));

/// Towers grow only once the boss has come, so that it passes through its phases.
void fight_tidily(Copy& player, const BossGate& gate) {
    player.start(
        {.mode = Mode::campaign, .gold = 1e30, .lives = 9999, .loadout = {.level = gate.level}});
    const auto to_all = [&](auto command_at) {
        for (const Cell cell : player.app.rules.board().plots().subspan(40)) {
            static_cast<void>(player.app.play.session->apply(command_at(cell)));
        }
    };
    to_all([](Cell cell) { return Build{static_cast<TowerKind>(cell.col % 4), cell}; });
    player.key('N');
    player.click("speed.8");
    player.wait_until([&] { return player.game().boss().has_value(); });
    for (int turn = 1; !player.game().over(); ++turn) {
        if (turn % 8 == 0) {
            to_all([](Cell cell) { return Upgrade{cell, Stat::damage}; });
        }
        player.wait(0.2);
        expect_tidy(player, "the boss of level " + std::to_string(gate.level));
    }
}

TEST(PlayBosses, TheirBarsAndBannersFitSmallWindows) {
    for (const char* language : {"en", "ko"}) {
        for (const Vec size : {Vec{900, 500}, Vec{420, 860}}) {
            Copy player(Launch{standard_rules(), "", language});
            player.client.resize(size);
            for (const BossGate& gate : campaign_rules(player.app.rules)->gates) {
                fight_tidily(player, gate);
            }
        }
    }
}

TEST(PlayRules, AnOddRuleSetIsShownAndPlayed) {
    for (const Vec size : {Vec{1280, 720}, Vec{900, 500}, Vec{420, 860}}) {
        const Folder folder;
        Copy player(folder, rules_in("odd"));
        player.client.resize(size);
        EXPECT_FALSE(player.shows("campaign"));
        expect_tidy(player, "start");
        player.click("start.gentle");
        expect_tidy(player, "game");
        EXPECT_TRUE(player.placed("card.basic").control.tip.starts_with("Archer"));
        player.click("speed");
        EXPECT_EQ(player.app.play.session->speed(), 2);

        player.build({4, 4}, '6');
        player.tap({4, 4});
        expect_tidy(player, "details");
        EXPECT_FALSE(player.shows("upgrade.splash+1"));
        EXPECT_FALSE(player.shows("heal"));
        player.key('G');
        EXPECT_EQ(player.game().tower_at({4, 4})->targeting, Targeting::last);
        player.key(keys::f5);
        EXPECT_EQ(folder.read("glidev.defense3d.save.v1.json"), "")
            << "other rules have their own slot";
        player.key(keys::f9);
        EXPECT_EQ(player.game().towers().size(), 1U);
    }
}

} // namespace
} // namespace td::play
