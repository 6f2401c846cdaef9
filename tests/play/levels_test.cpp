// A campaign level through the screens: its briefing, preview, specialisations and hurrying.
#include "play/fixture.hpp"

namespace td::play {
namespace {

Rules gentle_rules() {
    const Source patch{"gentle.json",
                       R"({"campaign": {"pressure": [[1, 0.01]], "levels": {"$replace": true,
        "1": {"parts": ["landing"], "finale": "escort"},
        "8": {"parts": ["landing"], "finale": "escort", "conditions": ["rockfall", "flyers"]}}}})"};
    return *load_rules(std::span(&patch, 1));
}

TEST(Levels, AreToldBeforehand) {
    const Folder folder;
    folder.write("profile.json", R"({"level": 5})");
    Copy copy(folder);
    copy.click("campaign");
    EXPECT_TRUE(copy.reads("Armoured"));
    copy.click("level.down");
    copy.click("level.down");
    EXPECT_FALSE(copy.reads("Armoured"));
    EXPECT_TRUE(copy.reads("Rockfall"));
    copy.click("level.down");
    EXPECT_FALSE(copy.shows("briefing"));
}

TEST(Levels, TheFirstBattleSaysHowFewLivesThereAre) {
    const Folder folder;
    Copy copy(folder);
    copy.click("campaign");
    copy.click("fight");
    copy.build({1, 1});
    EXPECT_TRUE(copy.reads("only 3 lives"));
}

TEST(Levels, ABattleIsPreviewedSpecialisedHurriedAndRated) {
    const Folder folder;
    Copy copy(folder, gentle_rules());
    copy.start({.mode = Mode::campaign, .gold = 1e5, .loadout = {.level = 8}});
    EXPECT_NE(copy.placed("coming.0").control.tip.find("Flyers"), std::string::npos);
    copy.build({7, 6});
    EXPECT_FALSE(copy.game().tower_at({7, 6}));
    copy.key(keys::escape);
    copy.build({1, 5}, '2');
    copy.key(keys::escape);
    copy.tap({1, 5});
    copy.click("promote.tesla_coil");
    EXPECT_EQ(copy.game().tower_at({1, 5})->form, copy.game().arena().find_tower("tesla_coil"));
    EXPECT_TRUE(copy.reads("Tesla coil"));
    copy.click("speed.8");
    copy.click("next_round");
    copy.wait_until([&] { return static_cast<bool>(copy.game().check(Hurry{})); });
    copy.key('N');
    EXPECT_EQ(battle_view(copy.game())->seconds, 130);
    copy.wait_until([&] { return copy.game().over(); });
    EXPECT_EQ(copy.game().stars(), 3);
}

TEST(Levels, ABossSaysWhatItsPhaseDoesUnderAnyRules) {
    const Source patch{"own.json",
                       R"({"bosses": {"warden": {"phases": {"march": {"heal": 0.001, "reach": 1}}}},
        "campaign": {"levels": {"1": {"parts": [], "finale": "escort"}}}})"};
    const Folder folder;
    Copy copy(folder, *load_rules(std::span(&patch, 1)));
    copy.start({.mode = Mode::campaign});
    copy.click("next_round");
    copy.wait_until([&] { return copy.game().boss().has_value(); });
    copy.wait(5); // The banner has gone.
    EXPECT_TRUE(copy.reads("It heals itself · It reaches further"));
}

TEST(Levels, AnExportOfTheFirstEditionKeepsThePlayersCommander) {
    const Folder folder;
    folder.write("profile.json", R"({"level": 9})");
    Copy copy(folder, *in_edition(standard_rules(), 1));
    copy.click("campaign");
    EXPECT_EQ(copy.app.campaign.camp.profile.level, 9);
}

} // namespace
} // namespace td::play
