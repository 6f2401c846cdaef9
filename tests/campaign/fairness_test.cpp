// Rates of fire, hurrying, selling, stars and what a gate pays.
#include "support.hpp"

#include <algorithm>

namespace td::test {
namespace {

TEST(RateOfFire, IsAsStatedWithAndWithoutQuickHands) {
    const Rules rules = standard_rules();
    for (const auto& [ranks, shots] : {std::pair{0, 528}, {5, 581}}) {
        Loadout loadout{.perks = std::vector<int>(campaign_rules(rules)->perks.size())};
        loadout.perks[index(named<PerkKind>(campaign_rules(rules)->perks, "quick_hands"))] = ranks;
        Game game = begin_rich_battle(rules, loadout).sandbox();
        build(game, "rapid", {1, 1});
        must(game.apply(Upgrade{{1, 1}, Stat::rate, 4}));
        must(game.apply(Spawn{.scale = {.hp = 1e6, .attack = 0, .speed = 0.001}}));
        EXPECT_EQ(std::ssize(only<TowerFired>(run_ticks(game, 3600))), shots);
    }
}

void run_until(Game& game, double seconds) {
    while (battle_view(game)->seconds < seconds) {
        game.tick();
    }
}

TEST(Hurry, IsForARecoveryAlone) {
    Game game = begin_rich_battle(level_rules(), {});
    for (const auto& [second, allowed] :
         {std::pair{1, false}, {35, false}, {41, true}, {59, true}, {61, false}, {126, false}}) {
        run_until(game, second);
        EXPECT_EQ(game.check(Hurry{}).error, allowed ? Error::none : Error::not_available)
            << second;
    }
    EXPECT_EQ(must(Game::create(standard_rules())).check(Hurry{}).error, Error::not_available);
    Game without = begin_rich_battle(level_rules("", {R"({"campaign": {"hurry": 0}})"}), {});
    run_until(without, 41);
    EXPECT_EQ(without.check(Hurry{}).error, Error::not_available);
}

TEST(Hurry, PaysForTheSecondsSkippedAndDropsNoEnemy) {
    const Rules rules = level_rules("", {R"({"campaign": {"skills": {"zap": {"cooldown": 9}}}})"});
    Game game = begin_rich_battle(rules, {.level = 9}); // Prices are four times those of level 1.
    run_until(game, 45);
    Game patient = game;
    cast(game, "zap", {0, 0});
    const double gold = game.gold();
    EXPECT_EQ(game.check(Hurry{}).refund, 15 * 2 * 4);
    must(game.apply(Hurry{}));
    EXPECT_EQ(game.gold(), gold + 120);
    EXPECT_EQ(game.queued(), 7); // Those of 46 s, 48 s and so on.
    EXPECT_EQ(battle_view(game)->seconds, 60);
    EXPECT_EQ(skill_view(game, skill_named(game, "zap"))->ready_in, 9);
    EXPECT_EQ(game.check(Hurry{}).error, Error::not_available);
    const Hurried told = only<Hurried>(run_ticks(game, 1)).at(0);
    EXPECT_EQ(std::pair(told.seconds, told.bonus), std::pair(15.0, 120.0));
    run_until(game, 70);
    run_until(patient, 70);
    EXPECT_EQ(game.next_enemy(), patient.next_enemy());
    must(game.apply(EndGame{}));
    EXPECT_EQ(outcome(game)->seconds, 55);
}

TEST(Hurry, NeverSkipsTheBoostBeforeASpike) {
    const Rules rules = level_rules("", {R"({"campaign": {"boost": {"seconds": 40},
        "levels": {"1": {"parts": ["rest", "late"]}}, "parts": {"short": null,
        "rest": {"seconds": 20, "phases": [
          {"name": "rest", "start": 0, "mood": "recovery", "difficulty": 1, "mix": {"fast": 1}}]},
        "late": {"seconds": 60, "phases": [
          {"name": "rest", "start": 0, "mood": "recovery", "difficulty": 1, "mix": {"fast": 1}},
          {"name": "rush", "start": 50, "mood": "spike", "difficulty": 1, "mix": {"fast": 1}},
          {"name": "rest", "start": 55, "mood": "recovery", "difficulty": 1, "mix": {"fast": 1}}]}}}})"});
    Game game = begin_rich_battle(rules, {});
    run_until(game, 21);
    must(game.apply(Hurry{}));
    EXPECT_EQ(battle_view(game)->seconds, 30);
    game.tick();
    EXPECT_TRUE(battle_view(game)->boost);
    EXPECT_EQ(game.check(Hurry{}).error, Error::not_available);
}

TEST(Selling, PaysNothingOnceTheBossIsSentInASavedBattleToo) {
    const Rules rules = level_rules();
    Game game = begin_rich_battle(rules, {});
    build(game, "cannon", {14, 6});
    run_until(game, 124);
    EXPECT_EQ(game.check(Sell{{14, 6}}).refund, game.tower_at({14, 6})->invested / 2);
    run_until(game, 126);
    EXPECT_EQ(game.check(Sell{{14, 6}}).refund, 0);
    EXPECT_EQ(must(load(rules, save(game))).game.check(Sell{{14, 6}}).refund, 0);
}

// The share of its HP with which the boss gets through, against towers that stay where they are, or
// that are sold and rebuilt ahead of it each time that it has passed.
double boss_left(const Rules& rules, bool rebuilds) {
    Game game = must(Game::create(rules, {.mode = Mode::campaign, .gold = 700, .lives = 1000}));
    const auto spend = [&](int row) {
        for (int col = 1; col < 12; ++col) {
            static_cast<void>(game.apply(Build{*rules.find_tower("rapid"), {row, col}}));
        }
    };
    spend(1);
    must(game.apply(NextRound{}));
    double left = 1;
    for (int row = 1; !game.over(); game.tick()) {
        const std::optional<BossView> boss = game.boss();
        left = boss ? boss->enemy.hp / boss->enemy.max_hp : left;
        if (boss && row < 13 && boss->enemy.position.y > row + 3) {
            for (int col = 1; rebuilds && col < 12; ++col) {
                static_cast<void>(game.apply(Sell{{row, col}}));
            }
            spend(row += 6);
        }
    }
    return left;
}

TEST(Selling, ToRebuildAheadOfTheBossGainsNothing) {
    const std::string strong = R"({"bosses": {"warden": {"hp": 40, "attack": 0}},
                                   "campaign": {"monster": {"gold": {"base": 1, "per_level": 0}}}})";
    const Rules refunding = level_rules("", {strong, R"({"campaign": {"boss_refund": 1}})"});
    EXPECT_LT(boss_left(refunding, true), boss_left(refunding, false));
    const Rules fair = level_rules("", {strong});
    EXPECT_GE(boss_left(fair, true), boss_left(fair, false));
    EXPECT_EQ(campaign_rules(standard_rules())->boss_refund, 0);
}

TEST(Repair, AlsoHastensTheTowersThatItReaches) {
    Game game =
        begin_rich_battle(level_rules("", {R"({"campaign": {"skills": {"repair": {"level": 1,
        "radius": 2, "haste": {"factor": 1.5, "seconds": 4}}}}})"}),
                          {});
    build(game, "sniper", {7, 1});
    build(game, "sniper", {7, 4});
    cast(game, "repair", centre({7, 1}));
    run_ticks(game, 239);
    EXPECT_EQ(game.tower_at({7, 1})->stats.rate, 0.75);
    EXPECT_EQ(game.tower_at({7, 4})->stats.rate, 0.5);
    run_ticks(game, 1);
    EXPECT_EQ(game.tower_at({7, 1})->stats.rate, 0.5);
}

Outcome victory_at(const Rules& rules, const Profile& profile, int level, int lives_lost = 0) {
    const Loadout loadout = must(loadout_for(rules, profile, level, StageLength::blitz));
    Game game = begin_battle(rules, loadout, profile.settled.size() + lives_lost);
    must(game.apply(Grant{.lives = -lives_lost}));
    smite_to_the_end(game);
    EXPECT_EQ(game.stars(), outcome(game)->stars);
    return *outcome(game);
}

constexpr const char* hosted =
    R"({"host_commands": true, "campaign": {"shards": {"base": 10, "per_level": 1}}})";

TEST(Stars, GoByTheLivesLeftAndTheProfileKeepsTheMost) {
    const Rules rules = level_rules("", {hosted});
    Profile profile{.level = 3};
    for (const auto& [lost, stars, kept] : {std::array{2, 1, 1}, {0, 3, 3}, {1, 2, 3}}) {
        const Outcome won = victory_at(rules, profile, 2, lost);
        profile = must(settle(rules, profile, won)).profile;
        EXPECT_EQ(won.stars, stars);
        EXPECT_EQ(profile.stars, (std::vector{0, kept}));
    }
    const std::string text = must(save_profile(rules, profile));
    EXPECT_EQ(must(load_profile(rules, text)).profile.stars, profile.stars);
    EXPECT_NE(text.find(R"("version": 2)"), std::string::npos);
    EXPECT_NE(load_profile(rules, R"({"level": 2, "stars": [4]})").reason().find("stars[0]"),
              std::string::npos);
}

TEST(GateShards, ArePaidOnce) {
    const Rules rules = level_rules("", {hosted});
    for (const auto& [level, first, again] : {std::array{60, 210, 70}, {100, 550, 110}}) {
        const Profile before{.level = level};
        const Outcome set_aside = victory_at(rules, before, level, 1);
        const Settlement paid = must(settle(rules, before, victory_at(rules, before, level)));
        EXPECT_EQ(paid.shards, first);
        EXPECT_EQ(victory_at(rules, paid.profile, level).shards, again);
        EXPECT_EQ(must(settle(rules, paid.profile, set_aside)).profile.shards, first + again);
    }
}

} // namespace
} // namespace td::test
