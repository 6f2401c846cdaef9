// The campaign of release 1.0 stays, for all that was made with it.
#include "support.hpp"

namespace td::files_test {
namespace {

constexpr std::uint64_t first_fingerprint = 0x320011a83351a0d9;
std::string released_file(const std::string& name) {
    return TD_SOURCE_DIR "/tests/files/fixtures/1.0.0/" + name;
}

std::string text_of(const std::string& name) { return read_file(released_file(name))->text; }

int edition_of(const std::string& patch) {
    const Result<Rules> rules = rules_from(patch);
    EXPECT_TRUE(rules) << rules.reason();
    return rules ? campaign_rules(*rules)->edition : 0;
}

TEST(Editions, TheFirstHasTheFingerprintThatItWasReleasedWith) {
    EXPECT_EQ(in_edition(standard(), 1)->fingerprint(), first_fingerprint);
    EXPECT_EQ(rules_from(R"({"edition": 1})")->fingerprint(), first_fingerprint);
    EXPECT_EQ(load_rules(std::filesystem::path(released_file("exported")))->fingerprint(),
              first_fingerprint);
    EXPECT_EQ(in_edition(*load_rules(standard_rule_files()), 1)->fingerprint(), first_fingerprint);
    EXPECT_EQ(in_edition(standard(), 2)->fingerprint(), standard().fingerprint());
    EXPECT_EQ(in_edition(standard(), 3).error(), Error::not_available);
}

TEST(Editions, ASavedBattleGoesOnUnderItsOwnAndStaysThere) {
    const Result<Loaded> loaded = load(standard(), text_of("saves/campaign.json"));
    ASSERT_TRUE(loaded) << loaded.reason();
    EXPECT_TRUE(loaded->warnings.empty());
    EXPECT_EQ(loaded->game.rules().fingerprint(), first_fingerprint);
    EXPECT_EQ(load(standard(), save(loaded->game))->game, loaded->game);
    const Result<std::string> recording =
        save_script(standard(), Recorder(loaded->game).script(loaded->game));
    ASSERT_TRUE(recording) << recording.reason();
    Player player = *Player::create(standard(), load_script(standard(), *recording)->script);
    player.play_to_end();
    EXPECT_EQ(player.checkpoints_met(), 1U);
}

TEST(Editions, ARecordingsSetupMakesAGameOfItsOwn) {
    const Result<LoadedScript> loaded =
        load_script(standard(), text_of("recordings/campaign.json"));
    ASSERT_TRUE(loaded) << loaded.reason();
    EXPECT_TRUE(loaded->warnings.empty());
    EXPECT_EQ(Game::create(standard(), loaded->script.setup)->rules().fingerprint(),
              first_fingerprint);
    EXPECT_EQ(load_script(standard(), *save_script(standard(), loaded->script))->script,
              loaded->script);
    EXPECT_EQ(load_script(standard(), R"({"mode": "campaign", "edition": 1, "script": []})")
                  ->script.setup.edition,
              1);
    EXPECT_FALSE(load_script(standard(), R"({"mode": "campaign", "edition": 3, "script": []})"));
}

TEST(Editions, ABattleUnderAFolderOfTheFirstFindsItsWayBackToo) {
    const std::string patch = R"("towers": {"basic": {"damage": 11}}})";
    const Game old =
        *Game::create(*rules_from(R"({"edition": 1, )" + patch), {.mode = Mode::campaign});
    const Rules now = *rules_from("{" + patch);
    EXPECT_EQ(campaign_rules(now)->edition, 2);
    const Result<Loaded> loaded = load(now, save(old));
    EXPECT_TRUE(loaded->warnings.empty());
    EXPECT_EQ(loaded->game.rules().fingerprint(), old.rules().fingerprint());
}

TEST(Editions, RulesGetTheFirstOnlyIfTheSecondDoesNotFitThem) {
    EXPECT_EQ(edition_of(R"({"campaign": {"lives": 5}})"), 2);
    EXPECT_EQ(edition_of(R"({"campaign": {"bands": {"early": {"blitz": {"shards": 2}}}}})"), 1);
    EXPECT_EQ(edition_of(R"({"map": {"cols": 14}})"), 1);
    EXPECT_EQ(edition_of(R"({"map": {"cols": 14}, "edition": 2})"), 2);
    EXPECT_EQ(edition_of(R"({"map": {"cols": 14}, "campaign": {"hurry": 5}})"), 2);
    EXPECT_EQ(edition_of(R"({"towers": {"railgun": {"price": 1, "max_hp": 1}}})"), 1);
    std::vector<Source> exported = standard_rule_files();
    exported.push_back({"small.json", R"({"map": {"rows": 2, "path": [[0, 0], [0, 9]]}})"});
    EXPECT_EQ(campaign_rules(*load_rules(exported))->edition, 1);
    EXPECT_FALSE(rules_from(R"({"campaign": {"conditions": {"armoured": null}}})"));
    EXPECT_FALSE(rules_from(R"({"edition": 3})"));
}

TEST(Editions, AGuessIsWarnedOf) {
    const auto warnings = [](const std::string& patch) {
        return rule_warnings(std::array{std::vector<Source>{{"own.json", patch}}});
    };
    EXPECT_EQ(warnings(R"({"map": {"cols": 14}})").at(0).place, "map");
    EXPECT_TRUE(warnings(R"({"map": {"cols": 14}, "edition": 1})").empty());
    EXPECT_TRUE(warnings(R"({"map": {"cols": 14}, "campaign": null})").empty());
}

TEST(Editions, APlaceOfTheFirstCanStillBeSet) {
    const Result<Source> file = set_rule({}, "campaign.bands.early.blitz.phases[2].difficulty", 7);
    ASSERT_TRUE(file) << file.reason();
    const Rules rules = *load_rules(std::array{*file});
    EXPECT_EQ(stage_of(rules, 3, StageLength::blitz)->phases[2].difficulty, 7);
}

} // namespace
} // namespace td::files_test
