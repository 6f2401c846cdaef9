// The C API plays the same game as the C++ API, and tells the same about it.
#include "determinism/own_campaign.hpp"
#include "twins.hpp"

#include <set>

namespace capi_test {
namespace {

Twins endless_twins() {
    const auto setup = zeros_but<td_setup>([](td_setup& s) {
        s.seed = 9;
        s.difficulty = "hard";
        s.pacing = TD_PACING_FIXED;
        s.round = 14;
        s.has_gold = 1;
        s.gold = 9000;
        s.lives = 77;
    });
    Twins game = twins(setup, {9, td::Mode::endless, "hard", td::Pacing::fixed, 14, 9000, 77});
    EXPECT_EQ(game.apply(command(TD_COMMAND_BUILD, 1, 2, 3), td::Build{td::TowerKind{3}, {1, 2}}),
              TD_OK);
    EXPECT_EQ(game.apply(command(TD_COMMAND_NEXT_ROUND), td::NextRound{}), TD_OK);
    game.step(25);
    return game;
}

TEST(CApiGame, CommandsAndEventsMatchInAnEndlessGame) {
    Twins game = endless_twins();
    td_command upgrade = command(TD_COMMAND_UPGRADE, 1, 2);
    upgrade.stat = TD_STAT_SPLASH;
    EXPECT_EQ(game.apply(upgrade, td::Upgrade{{1, 2}, td::Stat::splash}), TD_OK);
    upgrade.levels = 2;
    EXPECT_EQ(game.apply(upgrade, td::Upgrade{{1, 2}, td::Stat::splash, 2}), TD_OK);
    td_command aim = command(TD_COMMAND_SET_TARGETING, 1, 2);
    aim.targeting = TD_TARGETING_WEAKEST;
    EXPECT_EQ(game.apply(aim, td::SetTargeting{{1, 2}, td::Targeting::weakest}), TD_OK);
    EXPECT_EQ(game.apply(command(TD_COMMAND_HEAL, 1, 2), td::Heal{{1, 2}}), TD_OK);
    game.step(10);
    EXPECT_EQ(game.apply(command(TD_COMMAND_PAUSE), td::Pause{}), TD_OK);
    EXPECT_EQ(game.apply(command(TD_COMMAND_BUILD, 1, 3), td::Build{{}, {1, 3}}), TD_ERROR_PAUSED);
    EXPECT_EQ(game.apply(command(TD_COMMAND_SELL, 1, 2), td::Sell{{1, 2}}), TD_OK);
    EXPECT_EQ(game.apply(command(TD_COMMAND_RESUME), td::Resume{}), TD_OK);
    EXPECT_EQ(game.apply(command(TD_COMMAND_BUILD, 1, 3), td::Build{{}, {1, 3}}), TD_OK);
    game.step(2000);
    EXPECT_EQ(get(td_game_get_info, game.c).state, TD_STATE_GAME_OVER);
    EXPECT_EQ(game.event_types, (std::set{1, 2, 3, 5, 6, 9, 11, 12, 13, 14, 15}));
}

TEST(CApiGame, ViewsMatch) {
    const Twins game = endless_twins();
    const td_game_info info = get(td_game_get_info, game.c);
    EXPECT_EQ(
        std::tuple(info.time, info.speed, info.gold, info.kills, info.lives, info.queued),
        std::tuple(game.cpp.time(), 8, game.cpp.gold(), game.cpp.kills(), 77, game.cpp.queued()));
    EXPECT_EQ(std::tuple(info.mode, info.pacing, info.difficulty, info.state, info.round),
              std::tuple(TD_MODE_ENDLESS, TD_PACING_FIXED, 2, TD_STATE_PLAYING, 14));

    const std::vector<td_enemy> enemies = list(td_game_get_enemies, game.c);
    ASSERT_GT(info.enemies, 5);
    ASSERT_EQ(enemies.size(), info.enemies);
    auto flat = enemies.begin();
    for (const td::EnemyView& e : game.cpp.enemies()) {
        EXPECT_EQ(std::tuple(flat->id, flat->kind, flat->hp, flat->max_hp, flat->speed),
                  std::tuple(td::index(e.id), int(e.kind), e.hp, e.max_hp, e.speed));
        EXPECT_EQ(std::tuple(flat->progress, flat->x, flat->y, flat->heading_x, flat->heading_y),
                  std::tuple(e.progress, e.position.x, e.position.y, e.heading.x, e.heading.y));
        ++flat;
    }

    const td::TowerView view = *game.cpp.tower_at({1, 2});
    td_tower tower;
    ASSERT_EQ(td_game_get_tower(game.c.get(), 1, 2, &tower, sizeof tower), TD_OK);
    EXPECT_EQ(std::tuple(tower.kind, tower.row, tower.col, tower.hp, tower.max_hp, tower.invested),
              std::tuple(3, 1, 2, view.hp, 320, 240));
    EXPECT_EQ(std::tuple(tower.damage_dealt, tower.kills, tower.cooldown),
              std::tuple(view.damage_dealt, view.kills, view.cooldown));
    EXPECT_EQ(list(td_game_get_towers, game.c).at(0).id, td::index(view.id));
    EXPECT_EQ(td_game_get_tower(game.c.get(), 1, 3, &tower, sizeof tower), TD_ERROR_NO_TOWER);

    td_tower_stats stats;
    ASSERT_EQ(td_game_get_tower_stats(game.c.get(), 1, 2, &stats, sizeof stats), TD_OK);
    EXPECT_EQ(std::tuple(stats.damage, stats.range, stats.rate, stats.splash, stats.splash_share),
              std::tuple(90, 2.6, 0.6, 0.8, 0.5));
    td_command upgrade = command(TD_COMMAND_UPGRADE, 1, 2);
    upgrade.stat = TD_STAT_RANGE;
    ASSERT_EQ(td_game_preview(game.c.get(), &upgrade, sizeof upgrade, &stats, sizeof stats), TD_OK);
    EXPECT_EQ(stats.range, 3);
}

TEST(CApiGame, HostedCommandsMatchOnOverlaidRules) {
    const auto setup = zeros_but<td_setup>([](td_setup& s) { s.mode = TD_MODE_HOSTED; });
    Twins game = twins(setup, {.mode = td::Mode::hosted}, R"({"enemies": {"ghost": {"hp": 7}}})");
    td_command order = command(TD_COMMAND_SPAWN, 0, 0, 6);
    EXPECT_EQ(game.apply(order, td::Spawn{td::EnemyKind{6}}), TD_OK);
    order.has_scale = 1;
    std::tie(order.hp_scale, order.attack_scale, order.speed_scale, order.regen_scale,
             order.gold_scale, order.progress) = std::tuple(2, 3, 0.5, 4, 5, 1.5);
    EXPECT_EQ(game.apply(order, td::Spawn{td::EnemyKind{6}, {2, 3, 0.5, 4, 5}, 1.5}), TD_OK);

    order = command(TD_COMMAND_DAMAGE_AREA);
    std::tie(order.x, order.y, order.radius, order.damage, order.slow_factor, order.slow_seconds) =
        std::tuple(2, 0.5, 1, 30, 0.25, 6);
    EXPECT_EQ(game.apply(order, td::DamageArea{{2, 0.5}, 1, 30, {0.25, 6}}), TD_OK);
    game.step(1);
    EXPECT_TRUE(game.event_types.contains(TD_EVENT_AREA_DAMAGED));
    const std::vector<td_enemy> enemies = list(td_game_get_enemies, game.c);
    EXPECT_EQ(enemies.at(0).slowed + enemies.at(1).slowed, 1);

    EXPECT_EQ(game.apply(command(TD_COMMAND_BUILD, 1, 1), td::Build{{}, {1, 1}}), TD_OK);
    order = command(TD_COMMAND_SPAWN);
    order.has_scale = 1;
    std::tie(order.hp_scale, order.attack_scale, order.speed_scale) = std::tuple(99, 999, 0.1);
    EXPECT_EQ(game.apply(order, td::Spawn{{}, {99, 999, 0.1, 0, 0}}), TD_OK);
    game.step(25);
    EXPECT_TRUE(game.event_types.contains(TD_EVENT_TOWER_DESTROYED));

    order = command(TD_COMMAND_GRANT);
    std::tie(order.gold, order.lives, order.won) = std::tuple(-50, 3, 1);
    EXPECT_EQ(game.apply(order, td::Grant{-50, 3}), TD_OK);
    order.type = TD_COMMAND_END_GAME;
    EXPECT_EQ(game.apply(order, td::EndGame{true}), TD_OK);
    EXPECT_EQ(get(td_game_get_info, game.c).state, TD_STATE_WON);
}

TEST(CApiGame, CopiesAndSavesGoOnByThemselves) {
    Twins game = endless_twins();
    td_game* made = nullptr;
    ASSERT_EQ(td_game_copy(game.c.get(), &made), TD_OK);
    const GamePtr copy(made, td_game_free);
    ASSERT_EQ(td_game_fork(game.c.get(), 4, &made), TD_OK);
    EXPECT_EQ(hash_of({made, td_game_free}), game.cpp.fork(4).hash());

    const std::string json = text_of(td_game_save, game.c.get());
    EXPECT_EQ(json, td::save(game.cpp));
    Why why;
    ASSERT_EQ(td_game_load(load_rules().get(), json.data(), json.size(), &made, why), TD_OK);
    EXPECT_STREQ(why.data, "");
    game.c.reset(made);
    EXPECT_EQ(hash_of(copy), hash_of(game.c));
    EXPECT_EQ(send(game.c, command(TD_COMMAND_RESUME)), TD_OK);
    game.step(20);
    EXPECT_NE(hash_of(copy), hash_of(game.c));

    const RulesPtr other = load_rules(R"({"towers": {"basic": {"price": 1}}})");
    ASSERT_EQ(td_game_load(other.get(), json.data(), json.size(), &made, why), TD_OK);
    td_game_free(made);
    EXPECT_TRUE(why.says("rules")) << why.data;
}

TEST(CApiGame, AScriptEndsInTheSameHash) {
    const td::Rules rules = td::standard_rules();
    const std::string json = td::read_file(TD_SOURCE_DIR "/tests/package/script.json")->text;
    td::Player player = *td::Player::create(rules, td::load_script(rules, json)->script);
    player.play_to_end();
    ASSERT_GT(player.game().kills(), 0);

    td_game* made = nullptr;
    ASSERT_EQ(td_script_run(load_rules().get(), json.data(), json.size(), &made, nullptr), TD_OK);
    EXPECT_EQ(hash_of({made, td_game_free}), player.game().hash());

    const std::string wrong = *td::save_script(rules, {.entries = {td::Checkpoint{1}}});
    Why why;
    EXPECT_EQ(td_script_run(load_rules().get(), wrong.data(), wrong.size(), &made, why),
              TD_ERROR_BAD_FILE);
    EXPECT_TRUE(why.says("checkpoint")) << why.data;
}

TEST(CApiCampaign, ABattleMatchesAndPaysOnce) {
    const td::Source source{"overlay.json", golden::own_campaign};
    const td::Rules rules = *td::load_rules(std::span(&source, 1));
    const td::Profile before = *td::usual_profile(rules, 60);
    const RulesPtr c_rules = load_rules(golden::own_campaign);
    td_profile* made = nullptr;
    ASSERT_EQ(td_profile_create(c_rules.get(), 60, &made, nullptr), TD_OK);
    const ProfilePtr profile(made, td_profile_free);

    td_setup setup{};
    std::tie(setup.mode, setup.stage, setup.profile) =
        std::tuple(TD_MODE_CAMPAIGN, TD_STAGE_BLITZ, profile.get());
    const td::Loadout loadout = *td::loadout_for(rules, before, 60, td::StageLength::blitz);
    Twins game =
        twins(setup, {.mode = td::Mode::campaign, .loadout = loadout}, golden::own_campaign);
    td_settlement settlement;
    const auto settle = [&](std::size_t size) {
        return td_profile_settle(profile.get(), game.c.get(), &settlement, size, nullptr);
    };
    EXPECT_EQ(settle(sizeof settlement), TD_ERROR_NOT_AVAILABLE);

    game.apply(command(TD_COMMAND_NEXT_ROUND), td::NextRound{});
    td_command cast = command(TD_COMMAND_USE_SKILL);
    std::tie(cast.x, cast.y) = std::tuple(1.5, 0.5);
    EXPECT_EQ(game.apply(cast, td::UseSkill{{}, {1.5, 0.5}}), TD_OK);
    td_skill skill;
    ASSERT_EQ(td_game_get_skill(game.c.get(), 0, &skill, sizeof skill), TD_OK);
    const td::SkillView view = *td::skill_view(game.cpp, {});
    EXPECT_EQ(std::tuple(skill.unlocked, skill.ready_in, skill.radius, skill.damage),
              std::tuple(1, view.ready_in, view.radius, view.damage));
    EXPECT_EQ(td_game_get_skill(game.c.get(), 65536, &skill, sizeof skill), TD_ERROR_UNKNOWN_KIND);

    bool saw_boss = false;
    for (int turn = 0; !game.cpp.over(); ++turn) {
        const int col = turn % 11 + 1;
        game.apply(command(TD_COMMAND_BUILD, 4, col, 3), td::Build{td::TowerKind{3}, {4, col}});
        game.step(10);
        if (td_boss boss; td_game_get_boss(game.c.get(), &boss, sizeof boss) == TD_OK) {
            EXPECT_EQ(std::tuple(boss.hp, boss.shield),
                      std::tuple(game.cpp.boss()->enemy.hp, game.cpp.boss()->shield));
            saw_boss = true;
        }
    }
    EXPECT_TRUE(saw_boss);
    for (const int type : {8, 16, 17, 18, 19, 21, 22}) {
        EXPECT_TRUE(game.event_types.contains(type)) << type;
    }
    const td_battle battle = get(td_game_get_battle, game.c);
    EXPECT_EQ(std::tuple(battle.level, battle.stage, battle.tick),
              std::tuple(60, TD_STAGE_BLITZ, td::battle_view(game.cpp)->tick));
    const td::Outcome end = *td::outcome(game.cpp);
    const td_outcome outcome = get(td_game_get_outcome, game.c);
    EXPECT_EQ(
        std::tuple(outcome.battle, outcome.won, outcome.xp, outcome.shards, outcome.cause_kind),
        std::tuple(end.battle, 1, end.xp, end.shards, -1));

    EXPECT_EQ(settle(1), TD_ERROR_SHORT_BUFFER);
    EXPECT_EQ(settle(sizeof settlement), TD_OK);
    EXPECT_EQ(settlement.first_victory, 1);
    EXPECT_EQ(settle(sizeof settlement), TD_ERROR_ALREADY_PAID);
    EXPECT_EQ(text_of(td_profile_save, profile.get()),
              *td::save_profile(rules, td::settle(rules, before, end)->profile));
}

TEST(CApiCampaign, AProfileBuysWearsAndReloads) {
    const td::Rules rules = td::standard_rules();
    td::Profile expected = *td::usual_profile(rules, 90);
    expected.perks.clear();
    expected.shards = 500;
    expected.hall_of_fame = {{td::StageLength::blitz, 470, 2, 0, 0, 0}};
    const std::string json = *td::save_profile(rules, expected);
    td_profile* made = nullptr;
    Why why;
    ASSERT_EQ(td_profile_load(load_rules().get(), json.data(), json.size(), &made, why), TD_OK)
        << why.data;
    const ProfilePtr profile(made, td_profile_free);

    const td_perk offer = list(td_profile_get_perks, profile).at(0);
    EXPECT_EQ(std::tuple(offer.rank, offer.answer), std::tuple(0, TD_OK));
    EXPECT_EQ(td_profile_buy_perk(made, 0, nullptr), TD_OK);
    EXPECT_EQ(td_profile_buy_perk(made, -1, nullptr), TD_ERROR_UNKNOWN_KIND);
    EXPECT_EQ(list(td_profile_get_perks, profile).at(0).rank, 1);
    const td_profile_info info = get(td_profile_get_info, profile);
    EXPECT_EQ(std::tuple(info.level, info.shards), std::tuple(90, 500 - offer.shards));

    const int piece = list(td_profile_get_equipment, profile).at(0).kind;
    for (const int on : {1, 0}) {
        EXPECT_EQ(td_profile_equip(made, piece, on, nullptr), TD_OK);
        EXPECT_EQ(list(td_profile_get_equipment, profile).at(0).equipped, on);
        EXPECT_EQ(td_profile_equip(made, 999, on, nullptr), TD_ERROR_UNKNOWN_KIND);
    }
    std::int32_t bosses[8];
    std::size_t count = 0;
    EXPECT_EQ(td_profile_get_bosses(made, bosses, std::size(bosses), &count), TD_OK);
    EXPECT_EQ(count, 4);
    EXPECT_EQ(list(td_profile_get_fame, profile).at(0).seconds, 470);
}

} // namespace
} // namespace capi_test
