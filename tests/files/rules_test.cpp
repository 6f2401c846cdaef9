#include "support.hpp"

namespace td::files_test {
namespace {

TEST(RuleFiles, TheStandardFilesHaveNoFault) {
    std::vector<Source> files = standard_rule_files();
    files.push_back({"base.json", R"({"base": "none"})"});
    const Result<Rules> rules = load_rules(files);
    ASSERT_TRUE(rules) << rules.reason();
    EXPECT_TRUE(rules->offers(Mode::campaign));

    files.pop_back();
    EXPECT_EQ(load_rules(files)->fingerprint(), standard().fingerprint());
    EXPECT_EQ(load_rules(files)->name(), "standard");
}

TEST(RuleFiles, APartialFileChangesOnlyWhatItNames) {
    const Rules rules = *rules_from(R"({"Towers": {"CANNON": {"price": 120}}})");
    ASSERT_EQ(rules.towers().size(), 4U);
    EXPECT_EQ(rules.towers()[3].name, "cannon");
    EXPECT_EQ(rules.towers()[3].price, 120);
    EXPECT_EQ(rules.towers()[3].stats, standard().towers()[3].stats);
    EXPECT_EQ(rules.name(), "custom");
    EXPECT_NE(rules.fingerprint(), standard().fingerprint());
    EXPECT_TRUE(rules.offers(Mode::campaign));
}

TEST(RuleFiles, AFaultInTheFileWithTheBaseComesAlone) {
    const Source towers{"towers.json", R"({"towers": {"wall": {"price": 5}}})"};
    for (const char* game : {R"({"base": "starter" "name": "x"})", R"({"base": "startr"})"}) {
        const Status refused =
            load_rules(std::vector<Source>{{"game.json", game}, towers}).status();
        ASSERT_EQ(refused.faults().size(), 1U) << refused.reason();
        EXPECT_EQ(refused.faults()[0].file, "game.json");
    }
}

TEST(RuleFiles, ALesserFaultBesideTheBaseHidesNoOther) {
    const Status refused =
        rules_from(R"({"base": "standard", "towers": {"canon": null, "basic": {"range": -1}}})")
            .status();
    ASSERT_EQ(refused.faults().size(), 2U) << refused.reason();
    EXPECT_EQ(refused.faults()[0].place, "towers.canon");
    EXPECT_EQ(refused.faults()[1].place, "towers.basic.range");
}

TEST(RuleFiles, LaterFilesWin) {
    const Rules rules = *load_rules(std::vector<Source>{
        {"a", R"({"speeds": [3, 1], "name": "first"})"}, {"b", R"({"name": "second"})"}});
    EXPECT_EQ(rules.name(), "second");
    EXPECT_EQ(std::vector(rules.speeds().begin(), rules.speeds().end()), (std::vector{1.0, 3.0}));
}

TEST(RuleFiles, NewKindsAndAnotherMapKeepEveryMode) {
    const Result<Rules> rules = rules_from(R"({
        "towers": {"laser": {"price": 5, "damage": 1, "range": 2, "rate": 9, "max_hp": 9}},
        "enemies": {"ghost": {"speed": 2}},
        "map": {"rows": 3, "cols": 9, "path": [[1, 0], [1, 8]], "unbuildable": [[0, 0]]}})");
    ASSERT_TRUE(rules) << rules.reason();
    EXPECT_EQ(rules->find_tower("laser"), TowerKind{4});
    EXPECT_EQ(rules->towers()[4].stats.splash_share, 0.3);
    EXPECT_EQ(rules->board().plots().size(), 17U);
    EXPECT_TRUE(rules->offers(Mode::campaign));
}

TEST(RuleFiles, AnyOneKindCanBeRemovedWithoutAnotherWord) {
    const auto without = [](const std::string& section, const std::string& name) {
        const Result<Rules> rules = rules_from("{\"" + section + "\": {\"" + name + "\": null}}");
        EXPECT_TRUE(rules) << rules.reason();
        EXPECT_TRUE(rules && rules->plan_round(1) && !rules->plan_round(1)->groups.empty());
        return rules ? *rules : standard();
    };
    for (const TowerSpec& tower : standard().towers()) {
        EXPECT_FALSE(without("towers", tower.name).find_tower(tower.name));
    }
    for (const EnemySpec& enemy : standard().enemies()) {
        EXPECT_FALSE(without("enemies", enemy.name).find_enemy(enemy.name));
    }
    EXPECT_FALSE(without("enemies", "basic").offers(Mode::campaign));
    EXPECT_EQ(without("difficulties", "normal").default_difficulty().name, "easy");
    EXPECT_FALSE(without("upgrades", "splash").offers(Stat::splash));
}

TEST(RuleFiles, ModesCanBeRemoved) {
    const Rules rules = *rules_from(R"({"rounds": null, "campaign": null})");
    EXPECT_FALSE(rules.offers(Mode::endless));
    EXPECT_FALSE(rules.offers(Mode::campaign));
    EXPECT_TRUE(Game::create(rules, {.mode = Mode::hosted}));
}

TEST(RuleFiles, ReplaceDropsWhatWasThere) {
    const Rules rules = *rules_from(R"({"enemies": {"$replace": true, "rat": {}}})");
    EXPECT_EQ(rules.enemies().size(), 1U);
    EXPECT_FALSE(rules.offers(Mode::endless));
}

TEST(RuleFiles, RulesCanStartFromNothing) {
    const Result<Rules> rules = load_rules(std::vector{fuzz::meadow_rules()});
    ASSERT_TRUE(rules) << rules.reason();
    EXPECT_EQ(rules->towers().size(), 2U);
    EXPECT_EQ(rules->towers()[0].stats.slow, (Slow{0.5, 2}));
    EXPECT_EQ(rules->towers()[0].targeting, Targeting::nearest);
    EXPECT_EQ(rules->towers()[0].look.colour, 0x88ccffU);
    EXPECT_FALSE(rules->offers(Stat::rate));
    EXPECT_EQ(rules->plan_round(2)->groups[1].count, 2);
    EXPECT_TRUE(refused_with(rules_from(R"({"base": "none"})").status(), "missing key \"map\""));
}

TEST(RuleFiles, WhatWouldHangOrMakeNoSenseIsRefused) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"enemies": {"fast": {"speed": 0}}})", "mine.json:1:32: enemies.fast.speed: expected"},
        {R"({"enemies": {"fast": {"speed": 1e-6}}})", "enemies.fast: its speed on easy"},
        {R"({"enemies": {"fast": {"hp": 0.001}}})", "rounds to 0"},
        {R"({"towers": {"basic": {"rate": 0}}})", "towers.basic.rate"},
        {R"({"towers": {"basic": {"price": -1}}})", "towers.basic.price"},
        {R"({"towers": {"basic": {"price": "5"}}})", "found the text \"5\""},
        {R"({"towers": {"basic": {"slow": {"factor": 0, "seconds": 1}}}})", "slow.factor"},
        {R"({"towers": {"basic": {"colour": "red"}}})", "#3b82f6"},
        {R"({"towers": {"canon": {"price": 1}}})", "did you mean \"cannon\""},
        {R"({"towers": {"canon": null}})", "did you mean \"cannon\""},
        {R"({"towers": {"$replace": true}})", "towers: must not be empty"},
        {R"({"enemies": {"tnak": {"hp": 9}}})", "did you mean \"tank\""},
        {R"({"tower": {}})", "did you mean \"towers\""},
        {R"({"combat": {"attack_interval": 0}})", "combat.attack_interval"},
        {R"({"map": {"path": [[0, 0], [0, 0]]}})", "two different cells"},
        {R"({"map": {"path": [[0, 0], [2, 2]]}})", "diagonally"},
        {R"({"map": {"path": [[0, 0], [0, 13]]}})", "outside the map"},
        {R"({"map": {"rows": 257}})", "from 1 to 256"},
        {R"({"rounds": []})", "rounds: must not be empty"},
        {R"({"rounds": [{"basic": 0.4}]})", "rounds[0]: this round sends no enemy"},
        {R"({"rounds": [{"tonk": 1}]})", "did you mean \"tank\""},
        {R"({"speeds": [1, 1]})", "twice"},
        {R"({"default_difficulty": "harsh"})", "unknown difficulty"},
        {R"({"campaign": {"nonsense": 1}})", "campaign.nonsense"},
        {R"({"version": 2})", "later release"},
        {"[]", "expected an object"}};
    for (const auto& [text, complaint] : cases) {
        EXPECT_TRUE(refused_with(rules_from(text).status(), complaint)) << text;
    }
}

TEST(RuleFiles, KindsAndPathsHaveLimits) {
    const auto with_kinds = [](int count) {
        std::string text = R"({"enemies": {"$replace": true)";
        for (int i = 0; i < count; ++i) {
            text += ",\"e" + std::to_string(i) + "\": {}";
        }
        return rules_from(text + "}}");
    };
    EXPECT_TRUE(with_kinds(limits::kinds));
    EXPECT_EQ(with_kinds(limits::kinds + 1).error(), Error::limit_reached);

    std::string path = "[0, 0]";
    for (int i = 0; i < limits::path_cells / 24 + 1; ++i) {
        path += ",[0, 12],[0, 0]";
    }
    EXPECT_EQ(rules_from(R"({"map": {"path": [)" + path + "]}}").error(), Error::limit_reached);
}

TEST(RuleFiles, SetRuleChangesOneNumber) {
    const auto with = [](std::string_view place, double value) -> Result<Rules> {
        const Result<Source> change = set_rule({}, place, value);
        return change ? load_rules(std::vector{*change}) : change.status();
    };
    EXPECT_EQ(set_rule({}, "towers.cannon.price", 9)->text, R"({"towers":{"cannon":{"price":9}}})");
    EXPECT_EQ(with("rounds[3].tank", 7)->plan_round(4)->groups[2].count, 7);
    EXPECT_EQ(with("towers.basic.splash", 1)->towers()[0].stats.splash, 1);
    EXPECT_TRUE(refused_with(with("towers.canon.price", 1).status(), "did you mean \"cannon\""));
    EXPECT_TRUE(refused_with(with("towers.cannon.prise", 1).status(), "did you mean \"price\""));
    EXPECT_TRUE(refused_with(with("rounds[12].tank", 1).status(), "a list of 12"));
    EXPECT_TRUE(refused_with(with("towers", 1).status(), "no number"));
}

} // namespace
} // namespace td::files_test
