// Files as each format version wrote them. They must always open, so never edit or remove one.
#include "support.hpp"

namespace td::files_test {
namespace {

std::string fixture(const std::string& name) {
    const Result<Source> file = read_file(TD_SOURCE_DIR "/tests/files/fixtures/" + name + ".json");
    EXPECT_TRUE(file) << file.reason();
    return file ? file->text : "";
}

TEST(Compatibility, Version1Saves) {
    for (const Mode mode : {Mode::endless, Mode::campaign, Mode::hosted}) {
        Result<Loaded> loaded = load(standard(), fixture("save-v1-" + std::string(name(mode))));
        ASSERT_TRUE(loaded) << loaded.reason();
        EXPECT_TRUE(mode == Mode::campaign || loaded->warnings.empty());
        Game& game = loaded->game;
        EXPECT_EQ(game.mode(), mode);
        EXPECT_EQ(game.tower_at({1, 2})->levels[index(Stat::damage)], 2);
        EXPECT_FALSE(game.enemies().empty());
        const double time = game.time();
        ASSERT_TRUE(game.apply(Resume{}) && game.step(0.1));
        EXPECT_NEAR(game.time(), time + 0.1, 0.02);
    }
}

// The campaign may be rebalanced, which changes its battles; the other modes never are.
TEST(Compatibility, Version1Scripts) {
    for (const std::string kind : {"endless", "hosted", "resumed", "campaign"}) {
        const Result<LoadedScript> loaded = load_script(standard(), fixture("script-v1-" + kind));
        ASSERT_TRUE(loaded) << loaded.reason();
        Player player = *Player::create(standard(), loaded->script);
        player.play_to_end();
        EXPECT_EQ(player.frame(), 1300);
        if (kind != "campaign" || loaded->warnings.empty()) {
            EXPECT_EQ(player.checkpoints_met(), 3U) << kind;
        }
    }
}

TEST(Compatibility, Version1Profile) {
    const Result<LoadedProfile> loaded = load_profile(standard(), fixture("profile-v1"));
    ASSERT_TRUE(loaded) << loaded.reason();
    EXPECT_TRUE(loaded->warnings.empty());
    const Profile* profile = &loaded->profile;
    EXPECT_EQ(profile->level, 100);
    EXPECT_EQ(profile->bosses_beaten.size(), 5U);
    EXPECT_EQ(profile->hall_of_fame.size(), 1U);
    EXPECT_EQ(profile->settled, std::vector<std::uint64_t>{0xfedcba9876543210});
    EXPECT_FALSE(profile->equipped.empty());
}

TEST(Compatibility, Version1Rules) {
    const Result<Rules> rules = rules_from(fixture("rules-v1"));
    ASSERT_TRUE(rules) << rules.reason();
    EXPECT_EQ(rules->name(), "meadow");
    EXPECT_EQ(rules->board().length(), 13);
}

} // namespace
} // namespace td::files_test
