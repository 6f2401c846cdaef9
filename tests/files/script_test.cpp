#include "support.hpp"

#include <algorithm>
#include <random>

namespace td::files_test {
namespace {

Script script_from(std::string_view text) {
    Result<LoadedScript> loaded = load_script(standard(), text);
    EXPECT_TRUE(loaded) << loaded.reason();
    return loaded ? loaded->script : Script{};
}

Player player_of(const Script& script) {
    return *Player::create(standard(), script_from(*save_script(standard(), script)));
}

// Plays at about 60 frames a second, with a wall clock's jitter, and builds now and then.
void play_recorded(Recorder& recorder, Game& game, int frames) {
    std::mt19937_64 engine(game.hash());
    const std::span<const Cell> plots = standard().board().plots();
    static_cast<void>(recorder.apply(game, NextRound{}));
    for (int frame = 0; frame < frames; ++frame) {
        if (frame % 60 == 0) {
            const Cell cell = plots[engine() % plots.size()];
            static_cast<void>(recorder.apply(game, Build{TowerKind{0}, cell}));
            static_cast<void>(recorder.apply(game, Upgrade{cell, all_stats[engine() % 7]}));
        }
        ASSERT_TRUE(recorder.step(game, static_cast<double>(16'167 + engine() % 1000) / 1e6));
    }
}

Script recording_of(int frames) {
    const td::Setup setup{.seed = 3, .round = 10, .gold = 2000};
    Game game = *Game::create(standard(), setup);
    Recorder recorder(setup);
    play_recorded(recorder, game, frames);
    return recorder.script(game);
}

TEST(Scripts, OnlyTheListIsRequired) {
    const Script script = script_from(R"({"script": [{"do": "step", "dt": 0.5},
        {"do": "Upgrade", "row": 1.0, "col": 2, "stat": "MAX_HP"}]})");
    EXPECT_EQ(script.setup, td::Setup{});
    EXPECT_EQ(script.entries,
              (std::vector<Entry>{Step{.dt = 0.5}, Upgrade{{1, 2}, Stat::max_hp, 1}}));
}

TEST(Scripts, EveryEntryAndSetupSurvivesAFile) {
    Script script{.setup = {UINT64_MAX, Mode::hosted, "hard", Pacing::fixed, 9, 0.1, 3},
                  .entries = {Build{TowerKind{2}, {1, 2}}, Upgrade{{1, 2}, Stat::rate, 5},
                              Heal{{1, 2}}, Sell{{-1, 2}}, SetTargeting{{1, 2}, Targeting::weakest},
                              NextRound{}, Pause{}, Resume{}, UseSkill{SkillKind{1}, {0.5, 2}},
                              Spawn{EnemyKind{5}, {2, 3, 4, 5, 6}, 7}, Grant{-1.5, 2},
                              DamageArea{{1, 2}, 3, 4, {0, 5}}, EndGame{true}, Report{},
                              Step{1.0 / 60, 8, 600}, Step{.speed = 2, .micros = {0, 16667}},
                              Checkpoint{UINT64_MAX}}};
    EXPECT_EQ(script_from(*save_script(standard(), script)), script);

    const Profile profile = *usual_profile(standard(), 70);
    script.setup = {.mode = Mode::campaign,
                    .loadout = *loadout_for(standard(), profile, 60, StageLength::standard)};
    EXPECT_EQ(player_of(script).game(), *Game::create(standard(), script.setup));

    script.entries = {Build{TowerKind{40}, {}}};
    EXPECT_EQ(save_script(standard(), script).error(), Error::unknown_kind);
}

TEST(Scripts, FaultsNameTheirEntry) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"do": "biuld", "row": 1})", "script[0].do: unknown command \"biuld\"; did you mean"},
        {R"({"od": "pause"})", "did you mean \"do\""},
        {R"({"do": "sell", "row": 1, "column": 1})", "did you mean \"col\""},
        {R"({"do": "build", "tower": "laser", "row": 1, "col": 1})", "unknown tower"},
        {R"({"do": "upgrade", "row": 1, "col": 1, "stat": "rate", "levels": 0})", "levels"},
        {R"({"do": "step"})", "missing key \"dt\""},
        {R"({"do": "step", "dt": -1})", "script[0].dt"},
        {R"({"do": "step", "dt": 1, "speed": 3})", "no speed 3, only 1, 2, 4, 8"},
        {R"({"do": "step", "dt": 1, "micros": [1]})", "either"},
        {R"({"do": "step", "micros": [1, -1]})", "script[0].micros[1]"},
        {R"({"do": "step", "dt": 1, "frames": 1000000001})", "to 1000000000"},
        {R"({"do": "step", "dt": 1, "frames": 1e9}, {"do": "step", "dt": 1})", "limit of"}};
    for (const auto& [entry, complaint] : cases) {
        const Result<LoadedScript> loaded =
            load_script(standard(), "{\"script\": [" + entry + "]}");
        EXPECT_TRUE(refused_with(loaded.status(), complaint));
        EXPECT_EQ(loaded.status().faults().size(), 1U) << loaded.reason();
    }
    EXPECT_EQ(load_script(standard(), R"({"version": 3})").error(), Error::newer_version);
}

TEST(Scripts, ASaveAndAScriptAreToldApart) {
    const Status as_script = load_script(standard(), save(*Game::create(standard(), {}))).status();
    EXPECT_TRUE(refused_with(as_script, "this is a save, not a script"));
    EXPECT_EQ(as_script.faults().size(), 1U);

    const Status as_save = load(standard(), *save_script(standard(), Script{})).status();
    EXPECT_TRUE(refused_with(as_save, "this is a script, not a save"));
    EXPECT_EQ(as_save.faults().size(), 1U);
}

TEST(Scripts, OtherRulesWarnAndOnlyAMissingKindRefuses) {
    const Script script{.setup = {.difficulty = "hard"},
                        .entries = {Build{TowerKind{3}, {1, 1}}, Step{0.1, 8, 1}}};
    const std::string text = *save_script(standard(), script);
    const Result<LoadedScript> loaded =
        load_script(*rules_from(R"({"speeds": [1, 5], "difficulties": {"hard": null}})"), text);
    ASSERT_TRUE(loaded) << loaded.reason();
    EXPECT_EQ(loaded->warnings.size(), 3U);
    EXPECT_EQ(loaded->script.entries[1], Entry(Step{0.1, 5, 1}));
    EXPECT_EQ(load_script(*rules_from(R"({"towers": {"cannon": null}})"), text).error(),
              Error::unknown_kind);
}

TEST(Replays, ARecordingMeetsItsCheckpoints) {
    Player player = player_of(recording_of(1500));
    player.play_to_end();
    EXPECT_EQ(player.frame(), 1500);
    EXPECT_NEAR(player.seconds(), 25, 0.1);
    EXPECT_EQ(player.checkpoints_met(), 3U);
    EXPECT_FALSE(player.mismatch());
    EXPECT_EQ(player.play_entry(), nullptr);
}

TEST(Replays, TheFirstCheckpointThatDiffersIsNamed) {
    Script script = recording_of(2000);
    const auto first = std::ranges::find_if(script.entries, [](const Entry& entry) {
        return std::holds_alternative<Checkpoint>(entry);
    });
    script.entries.insert(first + 1, NextRound{});
    Player player = player_of(script);
    player.play_to_end();
    EXPECT_EQ(player.checkpoints_met(), 1U);
    EXPECT_EQ(player.mismatch()->frame, 1200);
    player.seek(700);
    EXPECT_FALSE(player.mismatch());
}

TEST(Replays, SeekingGivesTheGameThatPlayingDoes) {
    Script script = recording_of(2500);
    script.entries.insert(script.entries.begin() + 9, Sell{{0, 0}});
    Player player = player_of(script);
    std::vector<std::pair<std::uint64_t, std::size_t>> states;
    for (bool more = true; more; more = player.play_frame()) {
        states.emplace_back(player.game().hash(), player.refusals().size());
    }
    ASSERT_EQ(states.size(), 2501U);
    for (const int frame : {2000, 0, 1, 600, 600, 599, 2500, 1200, 1260, 1801, 60, 2400}) {
        player.seek(frame);
        EXPECT_EQ(player.frame(), frame);
        EXPECT_EQ(std::pair(player.game().hash(), player.refusals().size()), states[frame]);
    }
    player.seek(INT64_MAX);
    EXPECT_TRUE(player.done());
    EXPECT_EQ(player.refusals().size(), 1U);
}

TEST(Replays, AGameCanBeTakenOverMidEntry) {
    Player player = player_of(recording_of(1000));
    player.seek(777);
    Game game = player.game();
    Recorder recorder(player.played());
    play_recorded(recorder, game, 100);
    Player again = player_of(recorder.script(game));
    again.play_to_end();
    EXPECT_EQ(again.frame(), 877);
    EXPECT_EQ(again.game(), game);
}

TEST(Replays, AResumedGameEmbedsItsSave) {
    Player player = player_of(recording_of(300));
    player.play_to_end();
    Game game = player.game();
    Recorder recorder(game);
    play_recorded(recorder, game, 100);
    Player again = player_of(recorder.script(game));
    EXPECT_EQ(again.game().hash(), player.game().hash());
    again.play_to_end();
    EXPECT_EQ(again.game(), game);
}

TEST(Replays, TakenOverUnderOtherRulesTheyStillVerify) {
    const Rules other = *rules_from(R"({"towers": {"basic": {"price": 49}}})");
    const std::string old = *save_script(standard(), recording_of(2000));
    for (const std::int64_t frame : {100, 600, 1500, 3000}) {
        Player player = *Player::create(other, load_script(other, old)->script);
        player.seek(frame);
        Game game = player.game();
        Recorder recorder(player.played());
        play_recorded(recorder, game, 700);
        const std::string text = *save_script(other, recorder.script(game));
        Player again = *Player::create(other, load_script(other, text)->script);
        again.play_to_end();
        EXPECT_FALSE(again.mismatch()) << frame;
        EXPECT_EQ(again.checkpoints_met(), 2U);
    }
}

// Lists this long are read from their text, an item at a time.
TEST(Scripts, ALongOneIsReadWholeAndItsFaultsArePlaced) {
    Script script{.entries = std::vector<Entry>(9'000, Report{})};
    script.entries[8'000] = Step{.micros = std::vector<std::uint32_t>(30'000, 16'667)};
    std::get<Step>(script.entries[8'000]).micros[29'000] = 12'345;
    script.entries[8'500] = Pause{};
    const std::string text = *save_script(standard(), script);
    EXPECT_TRUE(script_from(text).entries == script.entries);

    const auto fault_after = [&](std::string_view from, std::string_view to) {
        const Status status = load_script(standard(), edited(text, from, to)).status();
        EXPECT_EQ(status.faults().size(), 1U) << status.reason();
        const Fault fault = status.faults().empty() ? Fault{} : status.faults().front();
        const std::string_view before = std::string_view(text).substr(0, text.find(from));
        EXPECT_EQ(fault.line, 1 + std::ranges::count(before, '\n'));
        EXPECT_EQ(fault.column, before.size() - before.rfind('\n'));
        return fault.place;
    };
    EXPECT_EQ(fault_after("12345", "-1"), "script[8000].micros[29000]");
    EXPECT_EQ(fault_after("12345", "1e999"), "script[8000].micros[29000]");
    EXPECT_EQ(fault_after("12345", "'1'"), "script[8000].micros[29000]");
    EXPECT_EQ(fault_after("\"pause\"", "\"paws\""), "script[8500].do");
}

TEST(Replays, TwoHoursTakeUnder10MB) {
    const td::Setup setup{.gold = 1e12, .lives = limits::lives};
    Game game = *Game::create(standard(), setup);
    Recorder recorder(setup);
    play_recorded(recorder, game, 2 * 3600 * 60);
    ASSERT_FALSE(game.over());
    const std::size_t bytes = save_script(standard(), recorder.script(game))->size();
    RecordProperty("bytes", std::to_string(bytes));
    EXPECT_LT(bytes, 10'000'000U);
}

TEST(Replays, ABillionFramesOfAPausedGameAreSkipped) {
    Player player = player_of({.entries = {Pause{}, Step{0.1, 1, limits::script_frames}}});
    player.play_to_end();
    EXPECT_EQ(player.frame(), limits::script_frames);
    EXPECT_EQ(Player::create(standard(), {.entries = {Step{0, 1, INT64_MAX}}}).error(),
              Error::limit_reached);
}

} // namespace
} // namespace td::files_test
