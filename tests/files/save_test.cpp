#include "support.hpp"

namespace td::files_test {
namespace {

// A cannon with one upgrade, a basic tower, two enemies on the field and six in the queue.
Game game_in_progress() {
    Game game = *Game::create(standard(), {.gold = 1000});
    EXPECT_TRUE(game.apply(Build{TowerKind{3}, {4, 10}}));
    EXPECT_TRUE(game.apply(Upgrade{{4, 10}, Stat::max_hp}));
    EXPECT_TRUE(game.apply(Build{TowerKind{0}, {5, 5}}));
    EXPECT_TRUE(game.apply(NextRound{}));
    EXPECT_TRUE(game.step(0.1, 8));
    EXPECT_TRUE(game.step(0.1, 2));
    return game;
}

Result<Loaded> load_edited(std::string_view from, std::string_view to) {
    return load(standard(), edited(save(game_in_progress()), from, to));
}

TEST(Saves, OpenPausedAndUnchanged) {
    const Game game = game_in_progress();
    const Loaded loaded = *load(standard(), save(game));
    EXPECT_TRUE(loaded.game.paused());
    EXPECT_EQ(loaded.game.speed(), 2);
    EXPECT_EQ(loaded.game.hash(), game.hash());
    EXPECT_TRUE(loaded.warnings.empty());
    EXPECT_EQ(save(loaded.game), save(game));
}

TEST(Saves, Speed3Becomes4AndAnyOtherUnknownSpeed1) {
    const std::vector<std::pair<std::string, double>> cases{
        {"3", 4}, {"8", 8}, {"5", 1}, {"0", 1}, {"-2", 1}, {"2.5", 1}, {"null", 1}, {"\"x\"", 1}};
    for (const auto& [saved, speed] : cases) {
        EXPECT_EQ(load_edited("\"speed\": 2", "\"speed\": " + saved)->game.speed(), speed) << saved;
    }
}

TEST(Saves, ATowerOnThePathOrOffTheMapIsPaidBackInFull) {
    for (const std::string row : {"0", "-1", "16", "2000000000", "1e30"}) {
        const Result<Loaded> loaded = load_edited("\"row\":4", "\"row\":" + row);
        ASSERT_TRUE(loaded) << loaded.reason();
        EXPECT_EQ(loaded->game.towers().size(), 1U);
        EXPECT_EQ(loaded->game.gold(), 950);
        EXPECT_EQ(loaded->warnings.size(), 1U);
    }
}

TEST(Saves, MigrationsRunBeforeTheSenseCheck) {
    const Result<Loaded> loaded = load_edited(
        "\"towers\": [", R"("towers": [{"row": 0, "col": 3, "invested": 5.5, "id": 99},)");
    ASSERT_TRUE(loaded) << loaded.reason();
    EXPECT_EQ(loaded->game.gold(), game_in_progress().gold() + 5.5);
}

TEST(Saves, AMissingSplashLevelIs0) {
    EXPECT_EQ(load_edited(",\"splash\":0", "")->game.hash(), game_in_progress().hash());
}

TEST(Saves, NonsenseIsRefusedAtItsPlace) {
    const std::vector<std::array<std::string, 3>> cases{
        {R"("row":5,"col":5)", R"("row":4,"col":10)", "towers[1]: another tower already stands"},
        {R"("row":5)", R"("row":5.5)", "towers[1].row"},
        {R"("cannon")", R"("canon")", "did you mean \"cannon\""},
        {R"("max_hp":1)", R"("max_hp":-1)", "towers[0].levels.max_hp"},
        {R"("max_hp":1)", R"("max_hp":10001)", "from 0 to 10000"},
        {R"("damage":0,)", "", "missing key \"damage\""},
        {R"("id":2)", R"("id":1)", "towers[1].id: out of order"},
        {R"("id":3)", R"("id":2)", "enemies[0].id: a tower has the same id"},
        {R"("next_id": 5)", R"("next_id": 4)", "below next_id"},
        {R"("hp":34)", R"("hp":35)", "enemies[0].hp"},
        {R"("progress":1)", R"("progress":871)", "the path's length"},
        {R"("speed":1.1)", R"("speed":0)", "roster[0].speed"},
        {R"("queue": [0)", R"("queue": [1)", "queue[0]"},
        {R"("gold": )", R"("gold": -)", "gold: expected a number of at least 0"},
        {R"("gold": 614)", R"("gold": null)", "found null"},
        {R"("kills": )", R"("kills": null, "$comment": )", "found null"},
        {R"("gold": 614)", R"("gold": 1e999)", "too large"},
        {R"("lives": 1000)", R"("lives": 0)", "lives"},
        {R"("owed": 0)", R"("owed": 1e9)", "owed"},
        {R"("playing")", R"("won")", "cannot be won"},
        {R"("normal")", R"("norml")", "did you mean \"normal\""}};
    for (const auto& [from, to, complaint] : cases) {
        const Result<Loaded> loaded = load_edited(from, to);
        EXPECT_TRUE(refused_with(loaded.status(), complaint));
        EXPECT_EQ(loaded.error(), Error::bad_file) << to;
    }
}

TEST(Saves, CountersHaveALimit) {
    EXPECT_TRUE(load_edited(R"("kills": 0)", R"("kills": 9007199254740992)"));
    EXPECT_EQ(load_edited(R"("kills": 0)", R"("kills": 9007199254740993)").error(),
              Error::limit_reached);
}

TEST(Saves, NumbersThatOverflowStillSave) {
    const Rules rules = *rules_from(R"({"upgrades": {"damage": {"growth": 1, "per_level": 1000},
        "regen": {"growth": 1, "per_level": 1000}, "max_hp": {"growth": 1, "per_level": 1000}}})");
    Game game = *Game::create(rules, {.mode = Mode::hosted, .gold = 1e9, .lives = 1});
    ASSERT_TRUE(game.apply(Build{TowerKind{3}, {1, 1}}) &&
                game.apply(Build{TowerKind{0}, {14, 0}}));
    for (const Stat stat : {Stat::damage, Stat::regen, Stat::max_hp}) {
        ASSERT_TRUE(game.apply(Upgrade{{1, 1}, stat, 500}));
    }
    const EnemyScale huge{.hp = 1e308, .attack = 1e308, .regen = 1e308, .gold = 1e308};
    for (int frame = 0; frame < 8; ++frame) {
        ASSERT_TRUE(game.apply(Spawn{{}, {.gold = 1e308}}) && game.step(0.1, 8));
        EXPECT_NO_THROW(fuzz::reloaded(game));
    }
    // The last step ends before it can remove the tower that these have struck.
    for (int i = 0; i < 4; ++i) {
        ASSERT_TRUE(game.apply(Spawn{{}, huge, 86.9}));
    }
    ASSERT_TRUE(game.step(0.1, 8) && game.over());
    EXPECT_NO_THROW(fuzz::reloaded(game));
}

TEST(Saves, EveryTruncationIsRefused) {
    const std::string text = save(game_in_progress());
    for (std::size_t size = 0; size + 1 < text.size(); ++size) {
        ASSERT_EQ(load(standard(), text.substr(0, size)).error(), Error::bad_file) << size;
    }
}

TEST(Saves, ALaterVersionIsRefusedWithoutJudgingItsKeys) {
    const Result<Loaded> loaded = load_edited("\"version\": 1", R"("version": 3, "pets": [])");
    EXPECT_EQ(loaded.error(), Error::newer_version);
    EXPECT_EQ(loaded.status().faults().size(), 1U);
}

TEST(Saves, EnemiesOfAWaveThatOtherRulesLackStillSave) {
    Game game =
        *Game::create(*rules_from(fuzz::harbour_rules().text), {.mode = Mode::waves, .round = 3});
    ASSERT_TRUE(game.apply(NextRound{}) && game.step(0.1));
    const Result<Loaded> loaded = load(*rules_from(fuzz::warren_rules().text), save(game));
    ASSERT_TRUE(loaded) << loaded.reason();
    EXPECT_EQ(loaded->game.enemies().size(), 1U);
    EXPECT_NO_THROW(fuzz::reloaded(loaded->game));
}

TEST(Saves, OtherRulesWarnAndGoOn) {
    const Rules other = *rules_from(R"({"name": "short", "speeds": [1],
        "map": {"path": [[4, 9], [4, 10]]}, "difficulties": {"normal": null},
        "towers": {"rapid": null, "basic": {"max_hp": 10}}, "enemies": {"tank": null}})");
    Result<Loaded> loaded = load(other, save(game_in_progress()));
    ASSERT_TRUE(loaded) << loaded.reason();
    EXPECT_EQ(loaded->warnings.size(), 5U); // Rules, speed, the cannon, the path, the difficulty.
    const std::vector<Warning> details{{WarningKind::other_rules, {"standard", "short"}},
                                       {WarningKind::speed_replaced, {"1"}},
                                       {WarningKind::tower_removed, {"4", "10", "336"}},
                                       {WarningKind::path_shortened},
                                       {WarningKind::difficulty_replaced, {"normal", "easy"}}};
    EXPECT_EQ(loaded->details, details);
    EXPECT_NE(loaded->warnings[0].find("\"short\""), std::string::npos);
    EXPECT_EQ(loaded->game.tower_at({5, 5})->hp, 10);
    EXPECT_EQ(loaded->game.enemies().size(), 2U);
}

TEST(Saves, OnlyAKindThatIsGoneRefuses) {
    const std::string text = save(game_in_progress());
    const Result<Loaded> loaded = load(*rules_from(R"({"towers": {"cannon": null}})"), text);
    EXPECT_TRUE(refused_with(loaded.status(), "towers[0].kind: unknown tower \"cannon\""));
    EXPECT_EQ(loaded.error(), Error::unknown_kind);
    EXPECT_FALSE(load(*rules_from(R"({"enemies": {"basic": null}})"), text));

    const Result<Loaded> shifted = load(*rules_from(R"({"towers": {"rapid": null}})"), text);
    EXPECT_EQ(shifted->game.tower_at({4, 10})->kind, TowerKind{2});
}

} // namespace
} // namespace td::files_test
