// Levels, XP and gates within a battle, and the profile that outlasts it.
#include "support.hpp"

#include <algorithm>
#include <limits>

namespace td::test {
namespace {

Rules duel_rules(double xp_rate = 1) {
    return test_rules(
        {duel_stage(), R"({"campaign": {"xp_rate": [[1, )" + std::to_string(xp_rate) + "]]}}"});
}

Game next_battle(const Rules& rules, const Profile& profile, int level) {
    return begin_battle(rules, must(loadout_for(rules, profile, level, StageLength::blitz)));
}

Settlement win(const Rules& rules, const Profile& profile, int level) {
    Game game = next_battle(rules, profile, level);
    smite_to_the_end(game);
    const Settlement paid = must(settle(rules, profile, *outcome(game)));
    EXPECT_EQ(paid.profile.level, battle_view(game)->level);
    EXPECT_EQ(paid.profile.xp, battle_view(game)->xp);
    return paid;
}

TEST(Levels, MonstersAndPricesFollowTheBattleAndTowersTheCommander) {
    const Rules rules = test_rules({R"({"campaign": {"pressure": [[1, 1.5]]}})", blitz_stage(R"(
        "seconds": 60, "boss_time": 50, "phases": [{"name": "a", "start": 0, "mood": "build_up",
        "difficulty": 2, "spawn_interval": 1e6, "mix": {"regen": 1}, "elites": 1}])")});
    Game game = begin_battle(rules, {.level = 9, .commander_level = 50});
    EXPECT_EQ(game.gold(), 400 * 4);
    build(game, "cannon", {14, 0});
    EXPECT_EQ(game.gold(), (400 - 300) * 4);
    EXPECT_EQ(game.check(Upgrade{{14, 0}, Stat::damage}).price, 45 * 12 * 0.5);
    const TowerStats cannon = game.tower_at({14, 0})->stats;
    EXPECT_DOUBLE_EQ(cannon.damage, 90.0 * 1550 * 202 / (70 * 104));
    EXPECT_DOUBLE_EQ(cannon.max_hp, 320.0 * 4 * 155 / 8);

    // An elite of level 9 has 492 HP, 42 ATK, 24 DEF and 64 gold.
    must(game.apply(Sell{{14, 0}}));
    run_ticks(game, 1);
    const EnemyView elite = *game.enemies().begin();
    EXPECT_EQ(elite.max_hp, 492 * 1.5 * 2 * 1.5);
    EXPECT_EQ(elite.speed, 1.1 * 0.9);
    cast(game, "smite");
    EXPECT_EQ(only<EnemyKilled>(run_ticks(game, 1)).at(0).gold, 64 * 1.6);
}

TEST(Levels, AttackAndRegenerationScaleWithTheMonster) {
    const Rules rules = test_rules({R"({"towers": {"basic": {"range": 0.1}}})", blitz_stage(R"(
        "seconds": 60, "boss_time": 50, "phases": [{"name": "a", "start": 0, "mood": "build_up",
        "difficulty": 2, "spawn_interval": 1e6, "mix": {"regen": 1}}])")});
    Game game = begin_battle(rules, {.level = 9});
    build(game, "basic", {1, 8});
    run_ticks(game, 1);
    cast(game, "zap");
    const double hurt = game.enemies().begin()->hp;
    run_ticks(game, 60);
    EXPECT_NEAR(game.enemies().begin()->hp - hurt, 0.4 * 5 * (246.0 * 2 / 34), 1e-9);
    EXPECT_DOUBLE_EQ(only<TowerHit>(run_ticks(game, 600)).at(0).damage, 32 * 0.9 * 2);
}

TEST(Levels, ALevelGainedMidBattleRaisesTowersAtOnce) {
    const Rules rules = duel_rules();
    Game game = begin_battle(rules, {.level = 1, .xp = 110});
    build(game, "basic", {14, 0});
    run_ticks(game, 1);
    cast(game, "smite");
    const TowerView tower = *game.tower_at({14, 0});
    EXPECT_DOUBLE_EQ(tower.stats.damage, 10.0 * 91 * 106 / (70 * 104));
    EXPECT_DOUBLE_EQ(tower.stats.regen, 2.0 * 4 * 11 / 8);
    EXPECT_DOUBLE_EQ(tower.hp, 150.0 * 4 * 11 / 8);
    EXPECT_EQ(game.check(Build{tower.kind, {1, 1}}).price, 50);
    EXPECT_EQ(battle_view(game)->xp, 110 + 15 - 115);
    EXPECT_EQ(only<LevelGained>(run_ticks(game, 1)).at(0).level, 2);
}

TEST(Levels, KillsDropTwiceTheGemsBeforeASpike) {
    const Rules rules = test_rules({R"({"campaign": {"xp_rate": [[1, 0.5]]}})", blitz_stage(R"(
        "seconds": 99, "boss_time": 50, "phases": [
        {"name": "a", "start": 0, "mood": "build_up", "difficulty": 1, "mix": {"basic": 1}},
        {"name": "b", "start": 34, "mood": "spike", "difficulty": 1, "mix": {"basic": 1}},
        {"name": "c", "start": 38, "mood": "recovery", "difficulty": 1, "mix": {"basic": 1}}])")});
    Game game = begin_battle(rules, {});
    std::string gems;
    double xp = 0;
    for (const GemsDropped& drop : only<GemsDropped>(smite_to_the_end(game))) {
        EXPECT_EQ(drop.xp, drop.gems * 15 * 0.5);
        gems += std::to_string(drop.gems);
        xp += drop.xp;
    }
    EXPECT_EQ(gems.substr(0, 20), "11" + std::string(15, '2') + "111");
    EXPECT_EQ(outcome(game)->xp, xp);
}

TEST(Gates, LevelAndXpStopAtAnUnbeatenBossEvenMidBattle) {
    const Rules rules = duel_rules(1e6);
    Game game = next_battle(rules, {.level = 18}, 18);
    run_ticks(game, 1);
    cast(game, "smite");
    EXPECT_EQ(only<LevelGained>(run_ticks(game, 1)).size(), 2U);
    EXPECT_TRUE(battle_view(game)->gated);

    Profile profile = win(rules, {.level = 18}, 18).profile;
    EXPECT_EQ(std::pair(profile.level, profile.xp), std::pair(20, 0.0));
    profile = win(rules, profile, 19).profile;
    EXPECT_EQ(std::pair(profile.level, profile.xp), std::pair(20, 0.0));
    EXPECT_EQ(loadout_for(rules, profile, 21, StageLength::blitz).error(), Error::not_available);

    const Settlement beaten = win(rules, profile, 20);
    EXPECT_EQ(std::pair(beaten.profile.level, beaten.profile.xp), std::pair(21, 0.0));
    EXPECT_TRUE(beaten.first_victory);
    EXPECT_EQ(beaten.profile.bosses_beaten, std::vector{must(plan_level(rules, 20)).boss});
    EXPECT_FALSE(win(rules, beaten.profile, 20).first_victory);
}

TEST(Settling, ALossOrARetreatKeepsItsXp) {
    const Rules rules = duel_rules();
    Game game = next_battle(rules, {}, 1);
    run_ticks(game, 1);
    cast(game, "smite");
    EXPECT_FALSE(outcome(game));
    EXPECT_EQ(game.apply(EndGame{.won = true}).error(), Error::not_available);
    Game retreat = game;
    must(retreat.apply(EndGame{}));
    run_ticks(game, 600 * 60);
    EXPECT_TRUE(outcome(game)->cause && !outcome(retreat)->cause);
    for (const Game* lost : {&game, &retreat}) {
        const Profile after = must(settle(rules, {}, *outcome(*lost))).profile;
        EXPECT_EQ(std::tuple(after.xp, after.shards, after.battles, after.deaths),
                  std::tuple(15.0, 0, 1, 1));
    }
}

TEST(Settling, AReloadedBattleNeverPaysTwice) {
    const Rules rules = duel_rules();
    Game game = next_battle(rules, {}, 1);
    run_ticks(game, 300);
    const std::string saved = save(game);
    smite_to_the_end(game);
    Profile profile = must(settle(rules, {}, *outcome(game))).profile;
    EXPECT_EQ(profile.shards, 11);
    profile = win(rules, profile, 1).profile;
    EXPECT_EQ(profile.shards, 22) << "a new battle on the same seed is another battle";
    profile = must(load_profile(rules, must(save_profile(rules, profile)))).profile;

    Game again = must(load(rules, saved)).game.fork(99);
    must(again.apply(Resume{}));
    build(again, "basic", {1, 1});
    smite_to_the_end(again);
    EXPECT_EQ(settle(rules, profile, *outcome(again)).error(), Error::already_paid);
}

TEST(Settling, ABattleSetAsideStillPaysAfterAnother) {
    const Rules rules = duel_rules();
    Game aside = begin_battle(rules, {}, 77);
    const Profile profile = win(rules, {}, 1).profile;
    smite_to_the_end(aside);
    EXPECT_EQ(must(settle(rules, profile, *outcome(aside))).profile.shards, 22);
}

TEST(Settling, RefusesWhatCannotBe) {
    const Rules rules = duel_rules();
    const double nan = std::numeric_limits<double>::quiet_NaN();
    EXPECT_EQ(settle(rules, {}, {.level = 2, .won = true}).error(), Error::not_available);
    EXPECT_EQ(settle(rules, {}, {.level = 1, .xp = nan}).error(), Error::invalid_argument);
    EXPECT_EQ(settle(rules, {.level = 101}, {.level = 1}).reason(),
              "profile.level: 101 is not from 1 to 100");
    for (const Loadout& loadout :
         {Loadout{.level = 0}, Loadout{.stage = StageLength{7}}, Loadout{.xp = nan},
          Loadout{.level = 5, .commander_level = 4}, Loadout{.perks = {99}},
          Loadout{.perks = std::vector<int>(99)}, Loadout{.equipment = {EquipmentKind{99}}}}) {
        EXPECT_EQ(Game::create(rules, {.mode = Mode::campaign, .loadout = loadout}).error(),
                  Error::invalid_argument);
    }
    EXPECT_FALSE(Game::create(rules, {.mode = Mode::campaign, .pacing = Pacing::frame}));
}

Rules shop_rules() {
    return test_rules({duel_stage(), R"({"campaign": {
        "bands": {"early": {"usual_wins": 2}},
        "perks": {"$replace": true, "a": {"costs": [10, 50], "bonus": {"damage": 0.1}},
                  "b": {"level": 3, "costs": [20], "bonus": {"lives": 1}}},
        "equipment": {"$replace": true,
                      "late": {"level": 55, "tower": "basic", "bonus": {"range": 1}},
                      "soon": {"level": 51, "tower": "basic", "bonus": {"rate": 1}}}}})"});
}

TEST(Profile, BuysPerksRankByRank) {
    const Rules rules = shop_rules();
    constexpr PerkKind a{0};
    Profile profile{.shards = 59};
    EXPECT_EQ(buy_perk(rules, profile, PerkKind{1}).error(), Error::not_available);
    EXPECT_EQ(buy_perk(rules, profile, PerkKind{2}).error(), Error::unknown_kind);
    profile = must(buy_perk(rules, profile, a));
    const PerkQuote quote = check_perk(rules, profile, a);
    EXPECT_EQ(std::tuple(quote.error, quote.rank, quote.shards),
              std::tuple(Error::not_enough_shards, 1, 50));
    ++profile.shards;
    profile = must(buy_perk(rules, profile, a));
    EXPECT_EQ(profile, (Profile{.shards = 0, .perks = {2}}));
    EXPECT_EQ(buy_perk(rules, profile, a).error(), Error::limit_reached);
}

TEST(Profile, BossesDropEachPieceOnceAndATowerKindWearsOne) {
    const Rules rules = shop_rules();
    constexpr EquipmentKind late{0};
    constexpr EquipmentKind soon{1};
    EXPECT_FALSE(win(rules, {.level = 59}, 50).found);
    const Settlement first = win(rules, {.level = 59}, 55);
    EXPECT_EQ(first.found, soon);
    EXPECT_EQ(equip(rules, first.profile, late).error(), Error::not_available);
    const Settlement second = win(rules, first.profile, 55);
    EXPECT_EQ(second.found, late);
    EXPECT_EQ(second.profile.equipped, std::vector{soon});
    EXPECT_FALSE(win(rules, second.profile, 55).found);
    EXPECT_EQ(must(equip(rules, second.profile, late)).equipped, std::vector{late});
    EXPECT_EQ(must(choose_as_usual(rules, second.profile)).equipped, std::vector{late});
    EXPECT_TRUE(unequip(second.profile, soon).equipped.empty());
}

TEST(Profile, TheUsualOneHasSpentWhatItsWinsPaid) {
    const Rules rules = shop_rules();
    EXPECT_EQ(must(usual_profile(rules, 1)), Profile{});
    EXPECT_EQ(must(usual_profile(rules, 3)),
              (Profile{.level = 3, .shards = 2 * (11 + 12) - 30, .perks = {1, 1}}));
    const Profile late = must(usual_profile(rules, 55));
    EXPECT_EQ(late.equipped, std::vector{EquipmentKind{1}});
    EXPECT_EQ(late.bosses_beaten.size(), 2U);
}

TEST(Profile, AWholeCampaignEndsInTheHallOfFame) {
    const Rules rules = duel_rules(1e5);
    Profile profile;
    while (profile.hall_of_fame.empty()) {
        ASSERT_LT(profile.battles, 100);
        profile = must(choose_as_usual(rules, win(rules, profile, profile.level).profile));
    }
    EXPECT_EQ(profile.level, 100);
    EXPECT_EQ(profile.bosses_beaten.size(), 5U);
    EXPECT_EQ(profile.hall_of_fame[0].battles, profile.battles);
    const auto place_of = [&](int lives, double seconds) {
        const Outcome end{.level = 100, .won = true, .seconds = seconds, .lives = lives};
        return must(settle(rules, profile, end)).fame;
    };
    const FameEntry first = profile.hall_of_fame[0];
    EXPECT_EQ(place_of(first.lives, first.seconds - 1), 0);
    EXPECT_EQ(place_of(first.lives - 1, 1), 1);
    EXPECT_EQ(must(load_profile(rules, must(save_profile(rules, profile)))).profile, profile);
}

TEST(ProfileFile, OutlastsAReorderingOfTheRules) {
    const std::string text = R"({"version": 1, "level": 3.0, "Perks": {"B": 1}, /* by hand */})";
    EXPECT_EQ(must(load_profile(shop_rules(), text)).profile,
              (Profile{.level = 3, .perks = {0, 1}}));
    const Rules reordered = test_rules({R"({"campaign": {"perks":
        {"$replace": true, "b": {"costs": [5], "bonus": {}}, "a": {"costs": [5], "bonus": {}}}}})"});
    EXPECT_EQ(must(load_profile(reordered, text)).profile.perks, std::vector{1});
}

TEST(ProfileFile, OutlastsTheLossOfARankAPerkOrAPiece) {
    const Rules rules = shop_rules();
    const Profile rich{.level = 30, .shards = 7, .perks = {2, 1}, .owned = {EquipmentKind{0}}};
    const std::string text = must(save_profile(rules, rich));
    const Rules poorer = test_rules({R"({"campaign": {"equipment": {"$replace": true},
        "perks": {"$replace": true, "a": {"costs": [5], "bonus": {}}}}})"});
    const LoadedProfile loaded = must(load_profile(poorer, text));
    EXPECT_EQ(loaded.profile, (Profile{.level = 30, .shards = 7, .perks = {1}}));
    EXPECT_EQ(loaded.warnings.size(), 4U) << "the rules, the rank, the perk and the piece";
    EXPECT_TRUE(must(load_profile(rules, must(save_profile(poorer, {})))).warnings.empty());
}

TEST(ProfileFile, IsCheckedForSense) {
    const Rules rules = shop_rules();
    const std::vector<std::array<std::string, 2>> cases{
        {R"("xp": -1)", "xp: expected a number of at least 0"},
        {R"("shards": null)", "shards: expected a whole number"},
        {R"("shard": 5)", R"(shard: unknown key "shard")"},
        {R"("perks": {"a": 3})", "perks.a: expected a whole number from 0 to 2"},
        {R"("owned": ["son"])", R"(owned[0]: unknown equipment "son")"},
        {R"("owned": ["soon", "soon"])", "owned: soon is there twice"},
        {R"("equipped": ["soon"])", "equipped: soon is not owned"},
        {R"("owned": ["soon", "late"], "equipped": ["soon", "late"])", "for one tower kind"},
        {R"("battles": 1, "deaths": 2)", "deaths: 2 is not from 0 to 1"},
        {R"("settled": ["0xZ"])", "settled[0]: expected"}};
    for (const auto& [keys, fault] : cases) {
        const Result<LoadedProfile> read =
            load_profile(rules, "{\"level\": 1,\n" + keys + '}', "me.json");
        EXPECT_EQ(read.error(), Error::bad_file) << keys;
        EXPECT_TRUE(read.reason().starts_with("me.json:2:")) << read.reason();
        EXPECT_NE(read.reason().find(fault), std::string::npos) << read.reason();
    }
    EXPECT_EQ(load_profile(rules, "{}").error(), Error::bad_file);
    EXPECT_EQ(load_profile(rules, "").error(), Error::bad_file);
    EXPECT_EQ(load_profile(rules, R"({"version": 3, "x": 1})").error(), Error::newer_version);
    EXPECT_EQ(save_profile(rules, {.perks = {0, 0, 1}}).error(), Error::invalid_argument);
}

} // namespace
} // namespace td::test
