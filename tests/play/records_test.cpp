// What the end of a game shows, and the personal bests that it keeps.
#include "play/crowd.hpp"
#include "play/fixture.hpp"

namespace td::play {
namespace {

struct PlayRecords : testing::Test {
    Folder folder;
    Copy player{folder};

    static void finish(Copy& copy) {
        copy.app.play.session->set_speed(8);
        copy.wait_until([&] { return copy.game().over(); });
        copy.wait(1.5);
    }
    static void lose_in(Copy& copy, int round, const std::string& difficulty = "normal") {
        copy.start({.difficulty = difficulty, .round = round, .lives = 1});
        copy.key('N');
        finish(copy);
    }
    Records stored() const { return *load_records(folder.read("records.json")); }
};

TEST_F(PlayRecords, OnlyABetterGameIsANewBest) {
    lose_in(player, 7);
    EXPECT_TRUE(player.reads("New personal best!"));
    for (const int round : {5, 7}) {
        lose_in(player, round);
        EXPECT_FALSE(player.reads("New personal best!"));
        EXPECT_TRUE(player.reads("Round 7 · Kills 0"));
    }
    lose_in(player, 9);
    EXPECT_TRUE(player.reads("Before: Round 7"));
    EXPECT_NE(inspect(player.client).find(R"("best":{"new":true,"round":9})"), std::string::npos);
}

TEST_F(PlayRecords, TwoCopiesBothAddAndOtherRulesKeepTheirOwn) {
    Copy other(folder);
    Copy modded(folder, rules_from(R"({"speeds": [1, 8]})"));
    lose_in(player, 7);
    lose_in(other, 4, "hard");
    lose_in(modded, 30);
    lose_in(other, 6);
    EXPECT_TRUE(other.reads("Round 7"));
    EXPECT_EQ(stored(), (Records{{"hard", {4, 0}}, {"normal", {7, 0}}}));
}

TEST_F(PlayRecords, ADamagedFileIsSetAsideAndItsBackupOffered) {
    lose_in(player, 7);
    lose_in(player, 8);
    folder.write("records.json", "{\"best\": [3");
    lose_in(player, 4, "hard");
    EXPECT_EQ(folder.read("records.json.damaged-1"), "{\"best\": [3");
    EXPECT_TRUE(player.reads("Use the backup"));
    player.click("yes");
    player.wait(1.5);
    EXPECT_TRUE(player.reads("New personal best!"));
    EXPECT_EQ(stored(), (Records{{"hard", {4, 0}}, {"normal", {7, 0}}}));
}

TEST_F(PlayRecords, ANewerFileIsLeftAlone) {
    folder.write("records.json", R"({"version": 2})");
    lose_in(player, 7);
    ASSERT_EQ(player.app.dialogs.questions.size(), 1U);
    EXPECT_TRUE(player.reads("From a newer version"));
    EXPECT_EQ(folder.read("records.json"), R"({"version": 2})");
}

TEST_F(PlayRecords, TheBestTowersIncludeSoldAndFallenOnes) {
    player.start({.round = 60, .gold = 1e6, .lives = 200});
    player.app.play.command(Build{TowerKind{3}, {1, 1}});
    player.app.play.command(Upgrade{{1, 1}, Stat::damage, 10});
    player.app.play.command(Build{TowerKind{0}, {1, 3}});
    player.key('N');
    player.wait(3);
    const double dealt = player.game().tower_at({1, 1})->damage_dealt;
    player.app.play.command(Sell{{1, 1}});
    lose_towers(player, 1);
    finish(player);
    const std::vector<Career> best = player.app.play.session->roster.best();
    ASSERT_EQ(best.size(), 2U);
    EXPECT_EQ(best[0].tower.damage_dealt, dealt);
    EXPECT_EQ(best[0].fate, Fate::sold);
    EXPECT_EQ(best[1].fate, Fate::fallen);
    for (const char* words : {"BEST TOWERS", "Sold", "Fallen"}) {
        EXPECT_TRUE(player.reads(words)) << words;
    }
}

TEST_F(PlayRecords, BothEndScreensOpenTheirReplay) {
    for (const Mode mode : {Mode::endless, Mode::campaign}) {
        start_crowded(player, 1, 0, {.mode = mode, .lives = 1});
        player.key('N');
        finish(player);
        EXPECT_TRUE(player.reads("BEST TOWERS"));
        const std::uint64_t hash = player.game().hash();
        const std::string records = folder.read("records.json");
        player.click("watch");
        ASSERT_NE(player.app.play.session->replay(), nullptr);
        EXPECT_FALSE(player.game().over());
        finish(player);
        EXPECT_EQ(player.game().hash(), hash);
        EXPECT_EQ(folder.read("records.json"), records);
    }
    EXPECT_EQ(player.app.store.list(Store::Pile::replays).size(), 2U);
}

} // namespace
} // namespace td::play
