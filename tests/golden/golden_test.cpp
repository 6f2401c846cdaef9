// Known prices, stats and rounds of the standard game, by the formulas of docs/rules.md.
#include <td/td.hpp>

#include <gtest/gtest.h>

#include <map>

namespace td {
namespace {

using Counts = std::map<std::string, int>;

Counts counts_of(const Rules& rules, const RoundPlan& plan) {
    Counts counts;
    for (const RoundGroup& group : plan.groups) {
        counts[rules.enemies()[index(group.stats.kind)].name] = group.count;
    }
    return counts;
}

TEST(Golden, TheMapHas120Plots88PathCellsAndLength87) {
    const Rules rules = standard_rules();
    const Board& board = rules.board();
    EXPECT_EQ(board.rows(), 16);
    EXPECT_EQ(board.cols(), 13);
    EXPECT_EQ(board.plots().size(), 120U);
    EXPECT_EQ(board.path().size(), 88U);
    EXPECT_EQ(board.length(), 87);
    EXPECT_EQ(board.path().front(), (Cell{0, 0}));
    EXPECT_EQ(board.path().back(), (Cell{15, 0}));
}

TEST(Golden, Rounds1And12AreUnscaled) {
    const Rules rules = standard_rules();
    const Counts twelfth{{"basic", 8},   {"fast", 8},  {"tank", 5},
                         {"bruiser", 4}, {"regen", 4}, {"swarm", 8}};
    for (const auto& [round, counts] : std::map<int, Counts>{{1, {{"basic", 8}}}, {12, twelfth}}) {
        const RoundPlan plan = *rules.plan_round(round);
        EXPECT_EQ(counts_of(rules, plan), counts);
        EXPECT_EQ(plan.hp_multiplier, 1);
        EXPECT_EQ(plan.gold_multiplier, 1);
        EXPECT_EQ(plan.groups[0].stats.max_hp, 34);
        EXPECT_EQ(plan.groups[0].stats.gold, 7);
    }
}

TEST(Golden, Round50) {
    const Rules rules = standard_rules();
    const RoundPlan plan = *rules.plan_round(50);
    const Counts counts{{"basic", 24},   {"fast", 24},  {"tank", 68},
                        {"bruiser", 55}, {"regen", 55}, {"swarm", 110}};
    EXPECT_EQ(counts_of(rules, plan), counts);
    EXPECT_NEAR(plan.hp_multiplier, 8.477912479, 5e-10);
    EXPECT_NEAR(plan.gold_multiplier, 2.911685505, 5e-10);
    EXPECT_EQ(plan.groups[0].stats.max_hp, 288);
    EXPECT_EQ(plan.groups[0].stats.gold, 20.4);
}

TEST(Golden, EachDifficultyStartsAsSpecified) {
    const std::map<std::string, double> golds{{"easy", 300}, {"normal", 250}, {"hard", 240}};
    for (const auto& [difficulty, gold] : golds) {
        const Game game = *Game::create(standard_rules(), {.difficulty = difficulty});
        EXPECT_EQ(game.gold(), gold);
        EXPECT_EQ(game.lives(), 1000);
    }
}

// The cases allow 1e-9. These hashes, taken from this library, pin every bit of the same games:
// players' recordings hold such hashes, so they may never change.
TEST(Golden, TheCasesEndOnTheirHashes) {
    const Rules rules = standard_rules();
    const std::map<std::string, std::uint64_t> hashes{{"fixed-pacing", 0x9c37b5b86cac2ef9},
                                                      {"game-late", 0x7f6b01def88c90ca},
                                                      {"round-9000", 0xcb750676ae5b71bc}};
    for (const auto& [name, hash] : hashes) {
        const Result<Source> file =
            read_file(TD_SOURCE_DIR "/tests/golden/cases/" + name + ".json");
        ASSERT_TRUE(file) << file.reason();
        Player player = *Player::create(rules, load_script(rules, file->text)->script);
        player.play_to_end();
        EXPECT_EQ(player.game().hash(), hash) << name;
    }
}

} // namespace
} // namespace td
