#include "support.hpp"

#include <cmath>

namespace capi_test {
namespace {

void play_frames(const GamePtr& game, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        ASSERT_EQ(frame % 2 == 0 ? td_game_step(game.get(), 0.02, 2, nullptr)
                                 : td_game_tick(game.get()),
                  TD_OK);
    }
}

GamePtr recorded_game(const RulesPtr& rules, int frames) {
    GamePtr game = create_game(rules, zeros_but<td_setup>([](td_setup& setup) { setup.seed = 7; }));
    EXPECT_EQ(td_game_record(game.get()), TD_OK);
    EXPECT_EQ(send(game, command(TD_COMMAND_BUILD, 1, 10)), TD_OK);
    EXPECT_EQ(send(game, command(TD_COMMAND_BUILD, 1, 10)), TD_ERROR_OCCUPIED);
    EXPECT_EQ(send(game, command(TD_COMMAND_NEXT_ROUND)), TD_OK);
    play_frames(game, frames);
    return game;
}

GamePtr open_replay(const RulesPtr& rules, const std::string& script) {
    td_game* replay = nullptr;
    Why why;
    EXPECT_EQ(td_script_open(rules.get(), script.data(), script.size(), &replay, why), TD_OK)
        << why.data;
    return {replay, td_game_free};
}

TEST(CApiScripts, ARecordingOfANewGameBeginsWithItsSetup) {
    const RulesPtr rules = load_rules();
    const GamePtr game = recorded_game(rules, 700);
    const auto loaded =
        td::load_script(td::standard_rules(), text_of(td_game_get_script, game.get()));
    ASSERT_TRUE(loaded) << loaded.reason();
    EXPECT_FALSE(loaded->script.save);
    auto player = td::Player::create(td::standard_rules(), loaded->script);
    player->play_to_end();
    EXPECT_EQ(player->game().hash(), hash_of(game));
    EXPECT_EQ(player->checkpoints_met(), 2);
    EXPECT_TRUE(player->refusals().empty());
}

TEST(CApiScripts, ARecordingCanBeginInTheMiddle) {
    const RulesPtr rules = load_rules();
    const GamePtr game = recorded_game(rules, 300);
    ASSERT_EQ(td_game_record(game.get()), TD_OK);
    play_frames(game, 50);
    const GamePtr replay = open_replay(rules, text_of(td_game_get_script, game.get()));
    EXPECT_EQ(hash_of(replay), hash_of(recorded_game(rules, 300)));
    ASSERT_EQ(td_game_seek(replay.get(), 1000), TD_OK);
    EXPECT_EQ(hash_of(replay), hash_of(game));
    EXPECT_EQ(get(td_game_get_playback, replay).frames, 50);
}

TEST(CApiScripts, AReplayIsReadLikeAGameAndMovedOnlyByItsScript) {
    const RulesPtr rules = load_rules();
    const GamePtr game = recorded_game(rules, 700);
    const GamePtr replay = open_replay(rules, text_of(td_game_get_script, game.get()));
    ASSERT_EQ(td_game_play_frame(replay.get()), TD_OK);
    EXPECT_EQ(list(td_game_get_events, replay).at(0).type, TD_EVENT_TOWER_BUILT);
    while (get(td_game_get_playback, replay).done == 0) {
        ASSERT_EQ(td_game_play_frame(replay.get()), TD_OK);
    }
    EXPECT_EQ(hash_of(replay), hash_of(game));
    EXPECT_EQ(get(td_game_get_playback, replay).mismatch, -1);

    ASSERT_EQ(td_game_seek(replay.get(), 100), TD_OK);
    EXPECT_EQ(td_game_seek(replay.get(), -1), TD_ERROR_INVALID_ARGUMENT);
    EXPECT_EQ(td_game_tick(replay.get()), TD_ERROR_NOT_AVAILABLE);
    EXPECT_EQ(td_game_step(replay.get(), 0.01, 1, nullptr), TD_ERROR_NOT_AVAILABLE);
    EXPECT_EQ(td_game_record(replay.get()), TD_ERROR_NOT_AVAILABLE);
    EXPECT_EQ(send(replay, command(TD_COMMAND_SELL, 1, 10)), TD_ERROR_NOT_AVAILABLE);
    EXPECT_EQ(hash_of(replay), hash_of(recorded_game(rules, 100)));

    td_game* copy = nullptr;
    ASSERT_EQ(td_game_copy(replay.get(), &copy), TD_OK);
    const GamePtr own(copy, td_game_free);
    play_frames(own, 600);
    EXPECT_EQ(hash_of(own), hash_of(game));
}

TEST(CApiScripts, AReplayTellsWhereItDiffers) {
    const std::string script = text_of(td_game_get_script, recorded_game(load_rules(), 700).get());
    const GamePtr replay =
        open_replay(load_rules(R"({"towers": {"basic": {"damage": 1}}})"), script);
    ASSERT_EQ(td_game_seek(replay.get(), 700), TD_OK);
    EXPECT_EQ(get(td_game_get_playback, replay).mismatch, 600);
}

TEST(CApiScripts, AnOrdinaryGameHasNeitherScriptNorPlayback) {
    const GamePtr game = create_game(load_rules());
    td_text text{};
    td_playback playback{};
    EXPECT_EQ(td_game_get_script(game.get(), &text), TD_ERROR_NOT_AVAILABLE);
    EXPECT_EQ(td_game_play_frame(game.get()), TD_ERROR_NOT_AVAILABLE);
    EXPECT_EQ(td_game_get_playback(game.get(), &playback, sizeof playback), TD_ERROR_NOT_AVAILABLE);
    EXPECT_EQ(td_game_get_playback(game.get(), nullptr, sizeof playback), TD_ERROR_NULL_ARGUMENT);
    EXPECT_EQ(td_game_record(nullptr), TD_ERROR_NULL_ARGUMENT);
    EXPECT_EQ(td_game_seek(nullptr, 0), TD_ERROR_NULL_ARGUMENT);
}

TEST(CApiActions, TheMaskIsWhatCheckAccepts) {
    const GamePtr game = create_game(load_rules(), zeros_but<td_setup>([](td_setup& setup) {
                                         setup.mode = TD_MODE_CAMPAIGN;
                                         setup.level = 19;
                                     }));
    ASSERT_EQ(send(game, command(TD_COMMAND_BUILD, 1, 1)), TD_OK);
    ASSERT_EQ(send(game, command(TD_COMMAND_NEXT_ROUND)), TD_OK);
    const std::vector<td_command> actions = list(td_game_get_actions, game);
    std::vector<std::uint8_t> legal(actions.size());
    std::size_t count = 0;
    EXPECT_EQ(td_game_get_legal(game.get(), legal.data(), legal.size() - 1, &count),
              TD_ERROR_SHORT_BUFFER);
    ASSERT_EQ(td_game_get_legal(game.get(), legal.data(), count, &count), TD_OK);
    ASSERT_EQ(count, actions.size());
    for (std::size_t i = 0; i < count; ++i) {
        td_quote quote{};
        ASSERT_EQ(td_game_check(game.get(), &actions[i], sizeof(td_command), &quote, sizeof quote),
                  TD_OK);
        ASSERT_EQ(legal[i] == 1, quote.answer == TD_OK) << i;
    }
    EXPECT_EQ(legal.front(), 0);
    EXPECT_EQ(legal.back(), 1);
}

TEST(CApiMap, APlaceIsWhereAnEnemyStands) {
    const RulesPtr rules = load_rules();
    const td_enemy enemy = list(td_game_get_enemies, recorded_game(rules, 400)).at(0);
    td_place place{};
    ASSERT_EQ(td_rules_get_place(rules.get(), enemy.path, enemy.progress, &place, sizeof place),
              TD_OK);
    EXPECT_EQ(std::tie(place.x, place.y, place.heading_x, place.heading_y),
              std::tie(enemy.x, enemy.y, enemy.heading_x, enemy.heading_y));
    EXPECT_EQ(td_rules_get_place(rules.get(), 1, 0, &place, sizeof place), TD_ERROR_UNKNOWN_KIND);
    EXPECT_EQ(td_rules_get_place(rules.get(), 0, std::nan(""), &place, sizeof place),
              TD_ERROR_INVALID_ARGUMENT);
    EXPECT_EQ(td_rules_get_place(rules.get(), 0, HUGE_VAL, &place, sizeof place), TD_OK);
    EXPECT_EQ(place.x, list(td_rules_get_points, rules, 0).back().x);
}

} // namespace
} // namespace capi_test
