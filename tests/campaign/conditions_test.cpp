// What each sort of condition does, and the specialisations that answer them.
#include "support.hpp"

#include <algorithm>

namespace td::test {
namespace {

std::string with_waves(std::string_view condition, std::string_view keys, int count = 1) {
    return R"({"campaign": {"conditions": {")" + std::string(condition) + R"(": {)" +
           std::string(keys) + R"(, "waves": [{"kind": "tank", "density": )" +
           std::to_string(count) + "}]}}}}";
}

// A battle just after that many tanks have entered under a condition with these keys.
Game under(std::string_view keys, int count = 1, int level = 1) {
    const Rules rules = level_rules(R"("own")", {with_waves("own", keys, count)});
    Game game = begin_rich_battle(rules, {.level = level});
    run_ticks(game, 1);
    cast(game, "smite"); // The stream's first.
    run_ticks(game, 60);
    return game;
}

EnemyView first_of(const Game& game) {
    if (game.enemies().empty()) {
        throw std::runtime_error("the field is empty");
    }
    return *game.enemies().begin();
}

void specialise(Game& game, Cell cell, std::string_view form) {
    must(game.apply(Promote{cell, *game.arena().find_tower(form)}));
}

TEST(Conditions, RubbleTakesNoTowerAndOnlyAtItsLevel) {
    const Rules rules = level_rules(
        "", {R"({"campaign": {"conditions": {"own": {"rubble": [{"from": [2, 3], "to": [0, 1]}]}},
             "levels": {"5": {"parts": [], "finale": "end", "conditions": ["own"]},
                        "7": {"parts": [], "finale": "end"}}}})"});
    EXPECT_EQ(campaign_rules(rules)->conditions.back().rubble.size(), 6U); // Row 0 is the road.
    for (const int level : {4, 5, 6, 7}) {
        const Game game = begin_battle(rules, {.level = level});
        const bool buried = level == 5 || level == 6;
        EXPECT_EQ(game.check(Build{{}, {1, 2}}).error, buried ? Error::unbuildable : Error::none);
        EXPECT_EQ(game.arena().board().plots().size(), buried ? 114U : 120U);
        EXPECT_EQ(game.check(Build{{}, {1, 4}}).error, Error::none);
    }
}

TEST(Conditions, APortalsWavesEnterPartOfTheWayAlong) {
    const Game game = under(R"("portal": 45)");
    EXPECT_NEAR(first_of(game).progress, 45 + 1.1 * 0.6 / 60, 1e-9);
    EXPECT_EQ(first_of(game).kind, game.rules().find_enemy("tank"));
    EXPECT_EQ(first_of(game).form, game.arena().find_enemy("own_tank"));
}

TEST(Conditions, FlyersCrossTheIslandOutOfTheCannonsReach) {
    Game game = under(R"("lane": [{"x": 6.5, "y": 0}, {"x": 6.5, "y": 16}],
                         "enemies": {"traits": ["flying"], "speed": 0.5, "hp": 100})");
    build(game, "cannon", {1, 5});
    build(game, "basic", {1, 7});
    run_ticks(game, 299);
    EXPECT_EQ(first_of(game).position.x, 6.5);
    EXPECT_NEAR(first_of(game).position.y, 5 * 1.1 * 0.6 * 0.5, 1e-9);
    EXPECT_EQ(game.tower_at({1, 5})->damage_dealt, 0);
    EXPECT_GT(game.tower_at({1, 7})->damage_dealt, 0);
}

TEST(Conditions, ArmourGrowsWithTheLevelAsDamageDoes) {
    for (const int level : {1, 50}) {
        Game game = under(R"("enemies": {"armor": 45, "regen": 0})", 1, level);
        cast(game, "zap");
        // A quarter of the zap's 60 gets through: 15 of a tank's 70 * 3.2 HP, less its 4 DEF.
        EXPECT_NEAR(1 - first_of(game).hp / first_of(game).max_hp, 15 / 1.04 / 224, 1e-12);
    }
}

TEST(Conditions, AShieldLetsOnlyItsShareOfAHitThrough) {
    Game game = under(R"("enemies": {"hit_cap": 0.25})");
    cast(game, "smite");
    EXPECT_DOUBLE_EQ(first_of(game).hp, 0.75 * first_of(game).max_hp);
}

TEST(Conditions, HealersMendEachOther) {
    Game game = under(R"("enemies": {"regen": 0, "aura": {"radius": 2, "heal": 10}})", 2);
    cast(game, "zap");
    const double hurt = first_of(game).hp;
    run_ticks(game, 125);
    EXPECT_DOUBLE_EQ(first_of(game).hp, hurt + 20);
}

TEST(Conditions, ChildrenEnterWhereTheirParentFellAndWaitForRoom) {
    Game game =
        under(R"("portal": 30, "enemies": {"children": [{"enemy": "swarm", "count": 3}]})", 12);
    run_ticks(game, 30);
    const EnemyView parent = first_of(game);
    cast(game, "smite");
    EXPECT_EQ(game.queued(), 36);
    Game loaded = must(load(game.rules(), save(game))).game;
    must(loaded.apply(Resume{}));
    const std::vector<EnemySpawned> born = only<EnemySpawned>(run_ticks(game, 60));
    EXPECT_EQ(born.size(), 30U);
    EXPECT_EQ(game.queued(), 6);
    cast(game, "smite");
    const EnemySpawned last = only<EnemySpawned>(run_ticks(game, 1)).back();
    EXPECT_EQ(last.parent, parent.id);
    EXPECT_EQ(last.progress, parent.progress);
    EXPECT_EQ(last.kind, game.rules().find_enemy("swarm"));
    EXPECT_EQ(only<EnemySpawned>(run_ticks(loaded, 60)).back().progress, born.back().progress);
}

TEST(Conditions, TheHiddenAreHitOnlyByRapidTowersAndBesideASearchlight) {
    Game game = under(R"("enemies": {"traits": ["hidden"], "speed": 0.01, "hp": 100})", 1, 50);
    build(game, "sniper", {1, 0});
    build(game, "rapid", {1, 1});
    run_ticks(game, 120);
    EXPECT_EQ(game.tower_at({1, 0})->damage_dealt, 0);
    EXPECT_GT(game.tower_at({1, 1})->damage_dealt, 0);
    specialise(game, {1, 1}, "searchlight");
    run_ticks(game, 120);
    EXPECT_GT(game.tower_at({1, 0})->damage_dealt, 0);
}

TEST(Conditions, ADeathNamesTheOneThatTookTheLastLife) {
    const Rules rules = level_rules(R"("own")", {with_waves("own", R"("portal": 86)", 3)});
    Game game = begin_battle(rules, {});
    run_ticks(game, 300);
    const DeathCause cause = *outcome(must(load(rules, save(game))).game)->cause;
    EXPECT_EQ(cause.kind, rules.find_enemy("tank"));
    EXPECT_EQ(cause.condition, named<ConditionKind>(campaign_rules(rules)->conditions, "own"));
}

constexpr const char* own_form = R"({"campaign": {
    "specialisations": {"own": {"tower": "sniper", "level": 5, "price": 80,
                                "bonus": {"damage": 1}, "statuses": {"marked": 2}}},
    "perks": {"own": {"tower": "sniper", "costs": [1], "bonus": {"damage": 0.5}}}}})";

TEST(Specialisations, AreOnSaleFromTheirLevelAtItsPrices) {
    const Rules rules = level_rules("", {own_form});
    for (const int level : {4, 5}) {
        Game game = begin_rich_battle(rules, {.level = level, .commander_level = 9});
        build(game, "sniper", {1, 1});
        build(game, "basic", {1, 2});
        const TowerKind form = *game.arena().find_tower("own");
        const Quote quote = game.check(Promote{{1, 1}, form});
        EXPECT_EQ(quote.error, level == 5 ? Error::none : Error::not_available);
        EXPECT_EQ(quote.price, level == 5 ? 80 * 20 / 8 : 0);
        EXPECT_EQ(game.check(Promote{{1, 2}, form}).error, Error::not_available);
        EXPECT_EQ(game.check(Build{form, {1, 3}}).error, Error::not_available);
    }
    EXPECT_FALSE(rules.find_tower("own"));
}

TEST(Specialisations, KeepTheirKindItsPerksAndItsUpgradePrices) {
    const Rules rules = level_rules("", {own_form});
    Loadout loadout{.level = 5, .perks = std::vector<int>(campaign_rules(rules)->perks.size())};
    loadout.perks.back() = 1;
    Game game = begin_rich_battle(rules, loadout);
    build(game, "sniper", {1, 1});
    const TowerView before = *game.tower_at({1, 1});
    const double upgrade = game.check(Upgrade{{1, 1}, Stat::rate}).price;
    specialise(game, {1, 1}, "own");
    const TowerView after = *game.tower_at({1, 1});
    EXPECT_EQ(after.kind, before.kind);
    EXPECT_EQ(after.form, game.arena().find_tower("own"));
    EXPECT_DOUBLE_EQ(after.stats.damage, 55 * must(plan_level(rules, 5)).tower_damage * 1.5 * 2);
    EXPECT_EQ(game.check(Upgrade{{1, 1}, Stat::rate}).price, upgrade);
    const std::vector<Event> events = run_ticks(game, 1);
    EXPECT_EQ(only<TowerPromoted>(events).at(0).kind, after.form);
    EXPECT_EQ(only<TowerFired>(events).at(0).kind, before.kind);
}

TEST(Specialisations, EachShippedOneDoesSomethingThatItsKindDoesNot) {
    const Rules rules = standard_rules();
    for (const SpecialisationSpec& special : campaign_rules(rules)->specialisations) {
        Game plain =
            must(Game::create(rules, {.mode = Mode::campaign, .loadout = {.level = 44}})).sandbox();
        must(plain.apply(Grant{.gold = 1e9}));
        must(plain.apply(Build{special.tower, {1, 1}}));
        build(plain, "basic", {2, 1});
        for (int i = 0; i < 4; ++i) {
            must(plain.apply(Spawn{.scale = {.hp = 100}, .progress = 1 + 0.1 * i}));
        }
        Game changed = plain;
        specialise(changed, {1, 1}, special.name);
        const auto traces = [](Game& game) {
            const std::vector<Event> events = run_ticks(game, 1);
            return std::tuple(only<ChainJumped>(events).size(), only<BeamFired>(events).size(),
                              only<StatusChanged>(events).size(), first_of(game).slowed,
                              game.tower_at({2, 1})->stats);
        };
        EXPECT_NE(traces(plain), traces(changed)) << special.name;
    }
}

} // namespace
} // namespace td::test
