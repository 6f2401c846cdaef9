// Game::sandbox: a hosted game with a battle's numbers.
#include "support.hpp"

namespace td::test {
namespace {

Game sandbox_at(const Rules& rules, int level) {
    const Profile profile = must(usual_profile(rules, level));
    return begin_battle(rules, must(loadout_for(rules, profile, level, StageLength::blitz)))
        .sandbox();
}

TEST(Sandbox, KeepsTheCommandersPricesAndTowersOnAnEmptyBoard) {
    const Rules rules = test_rules();
    const Profile profile = must(usual_profile(rules, 70));
    Game battle = begin_battle(rules, must(loadout_for(rules, profile, 60, StageLength::blitz)));
    const Build cannon{*rules.find_tower("cannon"), {1, 1}};
    const Quote quote = battle.check(cannon);
    must(battle.apply(cannon));
    for (const Game& sandbox : {battle.sandbox(), battle.sandbox().sandbox()}) {
        EXPECT_EQ(sandbox.mode(), Mode::hosted);
        EXPECT_TRUE(sandbox.towers().empty());
        EXPECT_EQ(sandbox.gold(), battle.gold());
        EXPECT_EQ(sandbox.check(cannon).price, quote.price);
        EXPECT_EQ(sandbox.preview(cannon), battle.tower_at({1, 1})->stats);
    }
}

TEST(Sandbox, SpawnsTheLevelsMonsterUnderItsPressure) {
    const Rules rules = test_rules({R"({"campaign": {"pressure": [[1, 2]]}})"});
    Game sandbox = sandbox_at(rules, 10);
    const EnemyId tank = sandbox.next_enemy();
    must(sandbox.apply(Spawn{.kind = *rules.find_enemy("tank"), .scale = {.hp = 1.5}}));
    must(sandbox.apply(Affect{tank, {.damage = 122}}));
    // A monster of level 10 has 270 HP and 22 DEF.
    EXPECT_DOUBLE_EQ(sandbox.enemy(tank)->max_hp, 270 * 3.2 * 2 * 1.5);
    EXPECT_DOUBLE_EQ(sandbox.enemy(tank)->hp, 270 * 3.2 * 2 * 1.5 - 100);
    must(sandbox.apply(Spawn{.boss = must(plan_level(rules, 10)).boss}));
    EXPECT_DOUBLE_EQ(sandbox.boss()->enemy.max_hp, 2700 * 3 * 2);
}

TEST(Sandbox, IsSavedWithItsCommander) {
    const Rules rules = test_rules();
    Game sandbox = sandbox_at(rules, 70);
    must(sandbox.apply(Build{*rules.find_tower("cannon"), {1, 1}}));
    const std::string text = save(sandbox);
    const Game loaded = must(load(rules, text)).game;
    EXPECT_EQ(loaded.hash(), sandbox.hash());
    EXPECT_EQ(loaded.tower_at({1, 1})->stats, sandbox.tower_at({1, 1})->stats);
    const std::vector<Source> without{{"plain.json", R"({"campaign": null})"}};
    const Result<Loaded> refused = load(must(load_rules(without)), text);
    EXPECT_NE(refused.reason().find("commander: these rules have no campaign"), std::string::npos)
        << refused.reason();
}

TEST(Sandbox, OfAnotherModeKeepsItsDifficulty) {
    Game sandbox = must(Game::create(standard_rules(), {.difficulty = "hard"})).sandbox();
    must(sandbox.apply(Spawn{}));
    EXPECT_EQ(sandbox.enemies().begin()->max_hp, 41); // 34 * 1.2
}

} // namespace
} // namespace td::test
