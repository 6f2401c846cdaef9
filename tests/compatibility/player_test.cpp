// td-play finds all that release 1.0.0 left in a player's data folder.
#include "play/fixture.hpp"

namespace td::play {
namespace {

class ReleasedPlayer : public testing::Test {
protected:
    void SetUp() override {
        std::filesystem::copy(release / "player", folder.path,
                              std::filesystem::copy_options::recursive);
    }

    // The first checkpoint of the script that plays on from a slot is the slot's own hash.
    [[nodiscard]] std::uint64_t released_hash(const Rules& rules, const std::string& slot) const {
        const Source file = *read_file(release / "onward" / (slot + ".json"));
        return std::get<Checkpoint>(load_script(rules, file.text)->script.entries.front()).hash;
    }

    void expect_games(App& app, const std::string& slot, std::size_t replays) const {
        const Shelf shelf = app.library.shelf;
        ASSERT_EQ(shelf.unfinished.size(), 1U);
        ASSERT_EQ(shelf.replays.size(), replays);
        app.library.load(Mode::endless);
        ASSERT_TRUE(app.play.session);
        EXPECT_EQ(app.play.session->game().hash(), released_hash(app.rules, slot));
        app.library.resume(shelf.unfinished.front());
        EXPECT_EQ(app.play.session->game().round(), 6);
        for (const Shelved& replay : shelf.replays) {
            app.library.open_replay(replay);
            EXPECT_NE(app.play.session->replay(), nullptr);
        }
        EXPECT_TRUE(app.dialogs.questions.empty());
    }

    std::filesystem::path release = TD_SOURCE_DIR "/tests/files/fixtures/1.0.0";
    Folder folder;
};

TEST_F(ReleasedPlayer, KeepsTheirGames) {
    Program program({standard_rules(), folder.path});
    expect_games(program.running.app, "slot", 2);
}

TEST_F(ReleasedPlayer, KeepsTheGamesOfOtherRules) {
    Program program({*load_rules(release / "frost"), folder.path});
    expect_games(program.running.app, "frost-slot", 1);
}

TEST_F(ReleasedPlayer, KeepsTheirSettingsCommanderAndBattle) {
    Program program({standard_rules(), folder.path});
    App& app = program.running.app;
    EXPECT_EQ(app.settings.language, "en");
    EXPECT_EQ(app.settings.frame_cap, 30);
    EXPECT_TRUE(app.settings.reduced_motion);
    EXPECT_FALSE(app.settings.hints);
    app.campaign.open();
    EXPECT_EQ(app.campaign.camp.profile.xp, 105.41790000000015);
    EXPECT_EQ(app.campaign.camp.profile.deaths, 1);
    EXPECT_EQ(app.campaign.camp.profile.settled, std::vector<std::uint64_t>{0xa361248e53af71e9});
    app.library.load(Mode::campaign);
    ASSERT_TRUE(app.play.session);
    EXPECT_EQ(app.play.session->game().hash(), released_hash(app.rules, "battle"));
    EXPECT_TRUE(app.dialogs.questions.empty());
}

} // namespace
} // namespace td::play
