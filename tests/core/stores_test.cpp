// When a battle moves between its two stores, and what only the general one can hold.
#include "combat/field/field.hpp"
#include "core/support.hpp"
#include "reference/heap.hpp"
#include "reference/steering.hpp"

#include <td/files.hpp>

namespace td::test {
namespace {

Game crowded(const Rules& rules = standard()) {
    Game game = start({.round = 80, .gold = 1e9, .lives = 1'000'000}, rules);
    for (int col = 0; col < 12; ++col) {
        must(game, Build{static_cast<TowerKind>(col % 4), {1, col}});
        must(game, Upgrade{{1, col}, Stat::max_hp, 20});
        must(game, Upgrade{{1, col}, Stat::damage, 5});
    }
    must(game, NextRound{});
    run(game, 10, 8);
    return game;
}

// Late spawns and early calls are what opens further lanes.
TEST(Stores, TheStandardEndlessGameNeverOverflowsTheLanes) {
    for (const char* difficulty : {"easy", "normal", "hard"}) {
        for (const int frames_a_round : {1, 7, 50}) {
            Game game = start({.difficulty = difficulty, .round = 60, .lives = 1'000'000});
            for (int i = 0; i < 600; ++i) {
                if (i % frames_a_round == 0) {
                    must(game, NextRound{});
                }
                run(game, 1, 1 << i / 3 % 4, 0.1 / (1 + i % 7));
                ASSERT_TRUE(in_lanes(game) || game.enemies().size() <= 32)
                    << difficulty << ' ' << i;
            }
        }
    }
}

TEST(Stores, AnotherPriorityMovesTheWholeFieldAndItComesBack) {
    Game game = crowded();
    EXPECT_TRUE(in_lanes(game));
    must(game, SetTargeting{{1, 0}, Targeting::last});
    run(game, 100);
    EXPECT_FALSE(in_lanes(game));
    must(game, SetTargeting{{1, 0}, Targeting::first});
    run(game, 100);
    EXPECT_TRUE(in_lanes(game));
}

TEST(Stores, AnyTraitKeepsItsEnemiesOutOfLanes) {
    EXPECT_FALSE(
        in_lanes(crowded(rules_with([](RuleData& data) { data.enemy_traits[0].reach = 1; }))));
}

TEST(Stores, ASteadyStepOfTheGeneralStoreAllocatesNothing) {
    Game game = crowded(rules_with([](RuleData& data) { data.towers[3].stats.slow = {0.5, 2}; }));
    game.set_events(false);
    run(game, 60, 8);
    ASSERT_EQ(game.queued(), 0);
    const int lives = game.lives();
    const HeapWatch heap;
    run(game, 500, 8);
    EXPECT_EQ(heap.allocations(), 0U);
    EXPECT_EQ(game.round(), 80);
    EXPECT_LT(game.lives(), lives);
    EXPECT_GT(game.kills(), 0);
}

TEST(Traits, WhatBossesDoIsOpenToAnyKind) {
    Game game = start_hosted(rules_with([](RuleData& data) {
        data.enemy_base = {.hp = 100, .attack = 2, .speed = 1};
        data.combat.invulnerable_seconds = 0;
        data.enemy_traits[0] = {
            .ward = 0.05, .hit_cap = 0.2, .heal = 0.1, .haste = 2, .reach = 1, .stun = 3};
    }));
    must(game, Build{basic, {2, 0}});
    must(game, Spawn{grunt});
    must(game, DamageArea{{0.5, 0.5}, 1, 15}); // 15 - 5
    must(game, DamageArea{{0.5, 0.5}, 1, 90}); // At most 20
    EXPECT_EQ(game.enemies().begin()->hp, 70);

    run(game, 1, 1, 0.1);
    EXPECT_DOUBLE_EQ(game.enemies().begin()->hp, 71);
    EXPECT_DOUBLE_EQ(game.enemies().begin()->progress, 0.2);
    // Two cells away, which only its reach spans. The stun keeps the tower from shooting.
    EXPECT_EQ(game.tower_at({2, 0})->hp, 148);
    EXPECT_EQ(game.tower_at({2, 0})->stunned, 3);
}

TEST(Traits, ArmourComesOffEachHitBeforeDefenceAndLeavesATenth) {
    const Source armoured{"mine.json", R"({"enemies": {"basic": {"armor": 6}}})"};
    Game game = start_hosted(*load_rules(std::span(&armoured, 1)));
    spawn_directly(game, {.kind = grunt, .max_hp = 100, .speed = 1, .defence = 100}, 0, {});
    must(game, DamageArea{{0.5, 0.5}, 1, 26}); // (26 - 6) / 2
    EXPECT_EQ(game.enemies().begin()->hp, 90);
    must(game, DamageArea{{0.5, 0.5}, 1, 5}); // 5 / 10 / 2
    EXPECT_EQ(game.enemies().begin()->hp, 89.75);
}

TEST(Statuses, OfDifferentKindsMultiplyAndEndApart) {
    Game game = start_hosted(rules_with(
        [](RuleData& data) { data.statuses.push_back({.name = "mud", .speed = 0.25}); }));
    spawn_directly(game, {.max_hp = 1, .speed = 80}, 0, {});
    constexpr StatusKind mud{0};
    must(game, Affect{EnemyId{1},
                      {.statuses = {{mud, 0.1}, {mud, 0.2}, {mud, 0.1}}, .slow = {0.5, 0.1}}});
    must(game, Affect{EnemyId{1}, {.slow = {0.75, 9}}}); // Too weak to count.
    for (const double progress : {1, 3, 11}) {
        run(game, 1, 1, 0.1);
        EXPECT_EQ(game.enemies().begin()->progress, progress);
    }
}

} // namespace
} // namespace td::test
