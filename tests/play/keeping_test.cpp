// Saves, settings, the profile, recovery files and replays.
#include "play/fixture.hpp"

#include <json/writer.hpp>

namespace td::play {
namespace {

struct PlayFiles : testing::Test {
    const std::string slot = "glidev.defense3d.save.v1.json";
    Folder folder;
    Copy player{folder};

    void save_with_gold(Copy& copy, double gold) {
        copy.start({.gold = gold});
        copy.key(keys::f5);
    }
    void play_a_little() {
        player.start();
        player.build({1, 2}, '2');
        player.key('N');
        player.wait(6);
        player.build({1, 5});
        player.click("speed.4");
        player.wait(14);
    }
};

void win_short_battle(Copy& player) {
    player.build({1, 1}, '2');
    player.key('N');
    player.wait_until([&] { return player.app.play.session->result_due(); });
    ASSERT_EQ(player.game().state(), State::won);
}

TEST_F(PlayFiles, LoadingKeepsNothingOfTheGameInProgress) {
    player.start();
    player.build({4, 4});
    player.click("speed.2");
    player.key(keys::f5);
    Game saved = player.game();
    ASSERT_TRUE(saved.apply(Pause{}));

    play_a_little();
    player.key('3');
    player.tap({1, 2});
    player.app.play.session->cues.banners.emplace_back();
    const int resets = player.art.resets;
    player.key(keys::f9);
    EXPECT_TRUE(player.game() == saved);
    EXPECT_EQ(player.app.play.session->speed(), 2);
    EXPECT_EQ(player.client.marks(), scene::Marks{});
    EXPECT_FALSE(player.selection().kind());
    EXPECT_FALSE(player.app.play.session->cues.animating());
    EXPECT_GT(player.art.resets, resets);
}

TEST_F(PlayFiles, ADamagedSaveIsSetAsideAndItsBackupOffered) {
    save_with_gold(player, 111);
    save_with_gold(player, 222);
    folder.write(slot, "{\"version\": 1, \"gol");
    player.key(keys::f9);
    EXPECT_EQ(player.game().gold(), 222) << "the running game is left alone";
    EXPECT_EQ(folder.read(slot + ".damaged-1"), "{\"version\": 1, \"gol");
    player.click("yes");
    EXPECT_EQ(player.game().gold(), 111);
}

TEST_F(PlayFiles, NewerFilesAreNeitherOpenedNorReplaced) {
    const std::string newer = R"({"version": 99, "future": true})";
    for (const std::string& name :
         {slot, std::string("profile.json"), std::string("settings.json")}) {
        folder.write(name, newer);
    }
    Copy later(folder);
    const auto expect_told = [&] {
        ASSERT_EQ(later.app.dialogs.questions.size(), 1U);
        EXPECT_EQ(later.app.dialogs.questions[0].title, "From a newer version");
        later.click("yes");
    };
    expect_told();
    later.click("continue");
    expect_told();
    later.click("campaign");
    expect_told();
    later.key(keys::f11);
    expect_told();
    save_with_gold(later, 5);
    expect_told();
    EXPECT_EQ(folder.read(slot) + folder.read("profile.json") + folder.read("settings.json"),
              newer + newer + newer);
}

TEST_F(PlayFiles, AFolderThatCannotBeWrittenIsReportedAndDoesNotTrapThePlayer) {
    folder.write("file", "");
    Copy stuck(Launch{standard_rules(), folder.path / "file" / "td"});
    stuck.app.dialogs.questions.clear();
    save_with_gold(stuck, 100);
    ASSERT_EQ(stuck.app.dialogs.questions.size(), 1U);
    EXPECT_EQ(stuck.app.dialogs.questions[0].title, "Could not save");
    stuck.click("yes");
    stuck.build({4, 4});
    stuck.client.handle(CloseAsked{});
    EXPECT_FALSE(stuck.app.quitting);
    stuck.click("yes");
    EXPECT_TRUE(stuck.app.quitting);
}

TEST_F(PlayFiles, AGameThatCannotBeKeptIsNotLeftUnasked) {
    save_with_gold(player, 900);
    folder.write("recovery", "a file in the folder's way");
    player.build({4, 4});
    const std::function<void()> ways_out[] = {
        [&] { player.app.go_to(Screen::start); }, [&] { player.app.play.restart(); },
        [&] { player.app.library.load(Mode::endless); }, [&] { player.app.quit(); },
        [&] { player.app.quit(); }};
    for (const auto& leave : ways_out) {
        leave();
        player.redraw();
        player.click("no");
        ASSERT_TRUE(player.app.play.session && !player.app.quitting);
        EXPECT_EQ(player.game().towers().size(), 1U);
    }
    player.key(keys::f9);
    player.click("yes");
    EXPECT_TRUE(player.game().towers().empty());
}

TEST_F(PlayFiles, QuickLoadsDoNotPushALongGameOut) {
    player.start({.round = 200});
    player.key('N');
    save_with_gold(player, 100);
    for (int load = 0; load < 15; ++load) {
        player.key(keys::f9);
        player.key(' ');
    }
    player.app.go_to(Screen::start);
    ASSERT_EQ(player.app.library.shelf.unfinished.size(), 10U);
    EXPECT_EQ(player.app.library.shelf.unfinished.back().summary->reached, 200);
}

TEST_F(PlayFiles, ARenamedGameIsKeptForGood) {
    const std::string best = save(*Game::create(player.app.rules, {.gold = 777}));
    folder.write("recovery/my best.json", best);
    play_a_little();
    player.app.go_to(Screen::start);
    player.app.library.resume(Shelved(player.app.library.shelf.unfinished.at(1)));
    ASSERT_EQ(player.game().gold(), 777);
    player.app.play.command(Resume{});
    player.app.go_to(Screen::start);
    EXPECT_EQ(folder.read("recovery/my best.json"), best);
}

TEST_F(PlayFiles, AChangeToARuleFolderKeepsItsCommander) {
    const auto mod = [&](const std::string& perks) {
        const Source file{"mod", R"({"campaign": {"lives": 9, "perks": {)" + perks + "}}}"};
        return Launch{
            .rules = *load_rules({&file, 1}), .folder = folder.path, .rule_paths = {u8"내 판"}};
    };
    const Launch before = mod("");
    Profile veteran = *usual_profile(before.rules, 70);
    veteran.shards = 5000;
    const std::string text = *save_profile(before.rules, veteran);
    folder.write("rules-내_판/profile.json", text);

    Copy after(mod(R"("masonry": null)"));
    after.click("campaign");
    EXPECT_NE(after.app.dialogs.questions.at(0).body.find("Masonry"), std::string::npos);
    after.app.campaign.wear(veteran.equipped[0], false);
    EXPECT_EQ(after.app.campaign.camp.profile.level, 70);
    const std::string kept = "profile.before-" + json::hex_text(after.app.rules.fingerprint());
    EXPECT_EQ(folder.read("rules-내_판/" + kept + ".json"), text);
}

TEST_F(PlayFiles, ACopyAsksBeforeItReplacesAnotherCopysSave) {
    Copy second(folder);
    save_with_gold(player, 111);
    save_with_gold(second, 222);
    EXPECT_EQ(load(standard_rules(), folder.read(slot))->game.gold(), 111);
    second.click("yes");
    EXPECT_EQ(load(standard_rules(), folder.read(slot))->game.gold(), 222);
    EXPECT_EQ(load(standard_rules(), folder.read(slot + ".bak"))->game.gold(), 111);
}

TEST_F(PlayFiles, SettingsAreRememberedButTheCommandLinesAreNot) {
    Copy first(Launch{standard_rules(), folder.path, "en", "", "high", true});
    first.click("settings");
    first.click("settings.language.2");
    EXPECT_EQ(first.app.text.language(), "ko");
    player.click("settings");
    player.click("settings.reduced_motion");
    player.click("settings.scale.2");
    EXPECT_EQ(Copy(folder).app.settings,
              (Settings{.language = "ko", .ui_scale = 1.25, .reduced_motion = true}));
}

TEST_F(PlayFiles, AfterACrashTheGameGoesOnFromItsLastRound) {
    play_a_little();
    ASSERT_GT(player.game().round(), 1);
    Copy after(folder);
    after.click("recover");
    EXPECT_EQ(after.game().round(), player.game().round());
    EXPECT_EQ(after.game().towers().size(), player.game().towers().size());
    EXPECT_EQ(folder.read(slot), "") << "the slot stays manual";
}

TEST_F(PlayFiles, ClosingKeepsEachCopysGameExactly) {
    Copy second(folder);
    second.start({.difficulty = "hard"});
    second.key('N');
    play_a_little();
    second.client.handle(CloseAsked{});
    player.client.handle(CloseAsked{});
    Copy after(folder);
    EXPECT_EQ(after.app.library.shelf.unfinished.size(), 2U);
    after.click("recover");
    EXPECT_EQ(after.game().hash(), player.game().hash());
}

TEST_F(PlayFiles, ALostGameLeavesAReplayAndNothingToRecover) {
    player.start({.lives = 1});
    player.key('N');
    player.wait_until([&] { return player.app.play.session->result_due(); });
    const Copy after(folder);
    EXPECT_TRUE(after.app.library.shelf.unfinished.empty());
    EXPECT_EQ(after.app.library.shelf.replays.size(), 1U);
}

TEST_F(PlayFiles, ARestartDoesNotWriteAgainWhatIsKeptAlready) {
    // Every write takes a new name.
    const auto kept_files = [&] {
        const Shelf shelf = Copy(folder).app.library.shelf;
        return std::pair(shelf.unfinished.at(0).file, shelf.replays.at(0).file);
    };
    for (const Mode mode : {Mode::endless, Mode::campaign}) {
        player.start({.mode = mode});
        player.build({4, 4});
        player.app.quit();
        const auto before = kept_files();
        player.app.play.restart();
        EXPECT_TRUE(player.game().towers().empty());
        EXPECT_EQ(kept_files(), before);
    }
}

TEST_F(PlayFiles, TheLastTwentyReplaysAreKept) {
    folder.write("replays/mine.json", "{\"script\": []}");
    for (int round = 1; round <= 23; ++round) {
        player.start({.round = round});
        player.key('N');
    }
    player.app.go_to(Screen::library);
    const std::vector<Shelved>& replays = player.app.library.shelf.replays;
    ASSERT_EQ(replays.size(), 21U);
    EXPECT_EQ(replays[0].file.filename(), "mine.json");
    EXPECT_EQ(replays[1].summary->reached, 23);
    EXPECT_EQ(replays[20].summary->reached, 4);
}

TEST_F(PlayFiles, AReplayPlaysPausesSeeksAndIsTakenOver) {
    play_a_little();
    const std::uint64_t last = player.game().hash();
    player.app.go_to(Screen::library);
    player.redraw();
    player.click("replay.0");
    const Playback& replay = *player.app.play.session->replay();
    player.click("speed.2");
    player.wait(1);
    player.key(' ');
    player.wait(1);
    EXPECT_NEAR(replay.position(), 2, 0.11);
    player.key(' ');
    player.wait_until([&] { return !replay.playing; });
    EXPECT_EQ(player.game().hash(), last);
    EXPECT_FALSE(replay.player().mismatch());

    player.click("seek");
    player.wait(0.05);
    EXPECT_NEAR(replay.position(), replay.length() / 2, 0.06);
    const std::uint64_t middle = player.game().hash();
    player.click("take_over");
    EXPECT_EQ(player.game().hash(), middle);
    player.key(' ');
    player.wait(3);
    Player again = *Player::create(player.app.rules, player.app.play.session->recording());
    again.play_to_end();
    EXPECT_EQ(again.game().hash(), player.game().hash());
    EXPECT_NE(player.game().hash(), middle);
}

TEST_F(PlayFiles, TheRecordingOfALoadedGameStandsAlone) {
    play_a_little();
    player.key(keys::f5);
    player.key(keys::f9);
    player.key(' ');
    player.wait(2);
    const std::uint64_t last = player.game().hash();
    player.app.go_to(Screen::library);
    player.app.library.open_replay(player.app.library.shelf.replays[0]);
    player.wait(3);
    EXPECT_EQ(player.game().hash(), last);
}

TEST_F(PlayFiles, AReplaySaysWhenItMissesACheckpoint) {
    player.app.play.watch({{.entries = {Checkpoint{1}, Step{.dt = 0.05, .frames = 9}}}});
    player.wait(0.2);
    ASSERT_TRUE(player.app.dialogs.toast);
    EXPECT_EQ(player.app.dialogs.toast->words, player.app.text("replay.differs"));
}

TEST_F(PlayFiles, AProfileDamagedDuringABattleIsRestoredAndThenPaid) {
    Copy commander(folder, rules_in("short-battle"));
    commander.click("campaign");
    commander.click("fight");
    for (int battle = 0; battle < 2; ++battle) {
        win_short_battle(commander);
        commander.click("restart");
    }
    const std::filesystem::path games =
        commander.app.library.shelf.replays[0].file.parent_path().parent_path();
    ASSERT_TRUE(common::write_file(games / "profile.json", "{"));
    commander.build({1, 1}, '2');
    commander.key('N');
    commander.wait_until([&] { return commander.app.halted(); });
    commander.click("yes");
    EXPECT_EQ(commander.app.play.session->payment.settlement->profile.battles, 2);
}

TEST_F(PlayFiles, ASavedBattleHasItsOwnSlotAndPaysOnce) {
    Copy commander(folder, rules_in("short-battle"));
    commander.click("campaign");
    commander.click("fight");
    commander.key(keys::f5);
    win_short_battle(commander);
    commander.click("campaign");
    const Profile paid = commander.app.campaign.camp.profile;
    EXPECT_GT(paid.shards, 0);
    EXPECT_FALSE(commander.app.library.shelf.slot);

    commander.click("continue");
    commander.key(' ');
    win_short_battle(commander);
    EXPECT_EQ(commander.app.play.session->payment.problem, "This battle has paid already");
    commander.click("campaign");
    EXPECT_EQ(commander.app.campaign.camp.profile, paid);
}

TEST_F(PlayFiles, TwoCopiesBothAddToTheProfile) {
    const Rules rules = rules_in("short-battle");
    Copy first(folder, rules);
    Copy second(folder, rules);
    for (Copy* copy : {&first, &second}) {
        copy->click("campaign");
        copy->click("fight");
    }
    win_short_battle(first);
    win_short_battle(second);
    first.click("campaign");
    EXPECT_EQ(first.app.campaign.camp.profile.battles, 2);
}

TEST_F(PlayFiles, PerksAndEquipmentAreKept) {
    const Rules& rules = player.app.rules;
    Profile rich = *usual_profile(rules, 70);
    rich.perks.clear();
    rich.shards = 1000;
    folder.write("profile.json", *save_profile(rules, rich));
    player.click("campaign");
    player.click("tab.perks");
    player.click("perk." + campaign_rules(rules)->perks[0].name);
    player.click("tab.equipment");
    player.click("equipment." + campaign_rules(rules)->equipment[index(rich.equipped[0])].name);
    const Profile kept = load_profile(rules, folder.read("profile.json"))->profile;
    EXPECT_EQ(kept.perks[0], 1);
    EXPECT_LT(kept.shards, 1000);
    EXPECT_EQ(kept.equipped.size(), rich.equipped.size() - 1);
}

TEST_F(PlayFiles, GivingUpWhilePausedEndsTheBattle) {
    player.click("campaign");
    player.click("fight");
    player.key('N');
    player.key(' ');
    player.key('M');
    player.click("give_up");
    player.click("yes");
    player.wait(2);
    player.click("campaign");
    EXPECT_EQ(player.app.campaign.camp.profile.battles, 1);
}

} // namespace
} // namespace td::play
