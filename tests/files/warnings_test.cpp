// What is said of rule files that load but mislead, and of files that are no rules at all.
#include "support.hpp"

namespace td::files_test {
namespace {

// The warnings for one folder, whose files are a.json, b.json and so on.
std::string warnings_for(const std::vector<std::string>& texts) {
    std::vector<Source> folder;
    folder.reserve(texts.size());
    for (const std::string& text : texts) {
        folder.push_back({static_cast<char>('a' + folder.size()) + std::string(".json"), text});
    }
    EXPECT_TRUE(load_rules(folder)) << load_rules(folder).reason();
    std::string lines;
    for (const Fault& warning : rule_warnings({&folder, 1})) {
        lines += describe(warning) + '\n';
    }
    return lines;
}

TEST(RuleWarnings, TheStandardRulesHaveNone) {
    const std::vector<Source> files = standard_rule_files();
    EXPECT_TRUE(rule_warnings({&files, 1}).empty());
}

TEST(RuleWarnings, NameEachValueThatALaterFileOfTheFolderOverrides) {
    EXPECT_EQ(warnings_for({R"({"towers": {"basic": {"price": 1, "range": 2}}, "speeds": [1]})",
                            R"({"Towers": {"basic": {"PRICE": 3, "range": 2}}, "speeds": [2]})"}),
              "a.json:1:32: Towers.basic.PRICE: 1 has no effect: b.json:1 is laid later, and "
              "overrides it with 3\n"
              "a.json:1:59: speeds: [1] has no effect: b.json:1 is laid later, and overrides it "
              "with [2]\n");
    EXPECT_EQ(warnings_for({R"({"tiers": {"gold": null}})", R"({"tiers": {"gold": 30}})"}),
              "a.json:1:20: tiers.gold: null has no effect: b.json:1 is laid later, and overrides "
              "it with 30\n");
    EXPECT_EQ(warnings_for({R"({"tiers": {"gold": 30, "tin": 1}})",
                            R"({"tiers": {"$replace": true, "tin": 1}})"}),
              "a.json:1:20: tiers.gold: 30 has no effect: b.json:1 is laid later, and overrides it "
              "with $replace\n");
}

TEST(RuleWarnings, OneFolderIsMeantToOverrideAnother) {
    const std::vector<std::vector<Source>> folders{{{"a.json", R"({"speeds": [1]})"}},
                                                   {{"b.json", R"({"speeds": [2]})"}}};
    EXPECT_TRUE(rule_warnings(folders).empty());
}

TEST(RuleWarnings, NameTheLimitThatThinsARoundOut) {
    EXPECT_EQ(warnings_for({R"({"rounds": [{"basic": 40}]})"}), "");
    EXPECT_EQ(warnings_for({R"({"rounds": [{"basic": 1}, {"basic": 7, "fast": 7, "tank": 7,
                                "regen": 7, "bruiser": 7, "swarm": 6}]})"}),
              "a.json:1:27: rounds[1]: lists 41 enemies on normal, but sends 35 with more HP; to "
              "send them all, raise endless.soft_count (40)\n");
    EXPECT_EQ(warnings_for({R"({"rounds": [{"basic": 30}], "endless": {"max_count": 25}})"}),
              "a.json:1:13: rounds[0]: lists 30 enemies on normal, but sends 25 with more HP; to "
              "send them all, raise endless.max_count (25)\n");
    const std::string crowded =
        warnings_for({R"({"rounds": [{"basic": 30}], "difficulties": {"hard": {"count": 2}}})"});
    EXPECT_NE(crowded.find("lists 60 enemies on hard, but sends 49"), std::string::npos) << crowded;
}

TEST(RuleWarnings, NameAnEnemysNumberThatRoundingOrAFloorChanges) {
    EXPECT_EQ(warnings_for({R"({"enemies": {"fast": {"attack": 0.01}, "tank": {"gold": 0}}})"}),
              "a.json:1:22: enemies.fast: its attack keeps one decimal, and so is 0 on normal\n"
              "a.json:1:48: enemies.tank: pays 0.5 gold on normal, since enemy_base.min_gold "
              "allows no less\n");
}

TEST(StrayFiles, AreCalledWhatTheyAre) {
    const Game game = *Game::create(standard());
    const std::pair<std::string, std::string_view> strays[] = {
        {R"({"name": "site", "version": "1.0.0", "scripts": {}})", "no rule file: unknown key"},
        {R"({"name": "site", "version": "1.0.0"})", "no rule file"},
        {R"({"compilerOptions": {}})", "no rule file: unknown key"},
        {"[1, 2]", "no rule file"},
        {R"({"version": "1.10", "tilesets": [], "layers": []})", "no rule file, but a Tiled map"},
        {R"({"version": 1.2, "tilesets": [], "tilewidth": 8})", "no rule file, but a Tiled map"},
        {save(game), "no rule file, but a save"},
        {*save_script(standard(), {}), "no rule file, but a script"},
        {*save_profile(standard(), {}), "no rule file, but a profile"}};
    for (const auto& [text, words] : strays) {
        const Status status = rules_from(text).status();
        EXPECT_TRUE(refused_with(status, words));
        EXPECT_EQ(status.faults().size(), 1U) << status.reason();
    }
}

TEST(StrayFiles, ASlipOrALaterReleaseIsNone) {
    EXPECT_TRUE(refused_with(rules_from(R"({"towres": {}})").status(), "did you mean \"towers\""));
    EXPECT_EQ(rules_from(R"({"version": 2, "novelty": 1})").error(), Error::newer_version);
    EXPECT_TRUE(rules_from(R"({"version": 1, "name": "mine"})"));
}

} // namespace
} // namespace td::files_test
