// Each named boss's answer, as docs/campaign.md gives it, against a defence that ignores it.
#include "support.hpp"

#include <cmath>

namespace td::test {
namespace {

struct Defence {
    std::vector<std::string> kinds; // In turn.
    std::vector<int> rows;
    std::vector<int> cols;
};

struct Answer {
    std::string name;
    int level = 0;
    Defence heeding;
    Defence ignoring;
};

// The same gold for each: what the towers leave goes on damage and rate.
Game built(const Rules& rules, int level, const Defence& defence) {
    Loadout loadout = must(loadout_for(rules, must(usual_profile(rules, level)), level, {}));
    loadout.equipment.clear();
    Game game = begin_battle(rules, loadout).sandbox();
    game.set_events(false);
    must(game.apply(Grant{.gold = 3500 * must(plan_level(rules, level)).prices - game.gold()}));
    std::vector<Cell> cells;
    for (const int row : defence.rows) {
        for (const int col : defence.cols) {
            build(game, defence.kinds[cells.size() % defence.kinds.size()], {row, col});
            cells.push_back({row, col});
        }
    }
    for (int level_bought = 0; level_bought < 20; ++level_bought) {
        for (const Cell cell : cells) {
            static_cast<void>(
                game.apply(Upgrade{cell, level_bought % 2 ? Stat::rate : Stat::damage}));
        }
    }
    return game;
}

// How many times as fast it must fire to kill the boss. That changes the size of no hit.
double haste_needed(const Rules& rules, int level, BossKind boss, const Defence& defence) {
    const Game board = built(rules, level, defence);
    const double strength =
        must(stage_of(rules, level, StageLength::blitz)).phases.back().difficulty;
    double low = 0.05;
    double high = 20;
    for (int tries = 0; tries < 9; ++tries) {
        const double haste = std::sqrt(low * high);
        Game game = board;
        for (const TowerView& tower : board.towers()) {
            must(game.apply(Boost{tower.id, {.rate = haste}, 1000}));
        }
        must(game.apply(Spawn{.scale = {.hp = strength, .attack = strength}, .boss = boss}));
        while (!game.enemies().empty()) {
            game.tick();
        }
        (game.kills() > 0 ? high : low) = haste;
    }
    return high;
}

class BossAnswer : public testing::TestWithParam<Answer> {};

TEST_P(BossAnswer, BeatsIgnoringItAndByMoreThanAgainstThePlainBoss) {
    const Rules rules = standard_rules();
    const auto advantage = [&](BossKind boss, const Answer& answer) {
        return haste_needed(rules, answer.level, boss, answer.ignoring) /
               haste_needed(rules, answer.level, boss, answer.heeding);
    };
    const double against_it = advantage(must(plan_level(rules, GetParam().level)).boss, GetParam());
    EXPECT_GT(against_it, 1.15);
    EXPECT_GT(against_it, 1.1 * advantage(must(plan_level(rules, 1)).boss, GetParam()));
}

Defence block_of(std::vector<std::string> kinds) {
    return {std::move(kinds), {7, 8}, {3, 4, 5, 6, 7, 8}};
}

INSTANTIATE_TEST_SUITE_P(
    Shipped, BossAnswer,
    testing::Values(
        Answer{"DragonGaps", 20, {{"rapid"}, {5, 7}, {1, 3, 5, 7, 9, 11}}, block_of({"rapid"})},
        Answer{
            "HydraOnePlace", 40, block_of({"rapid"}), {{"rapid"}, {1, 4, 7, 10, 13, 14}, {3, 9}}},
        Answer{"TitanHeavyHits", 60, block_of({"sniper"}), block_of({"rapid"})},
        Answer{"ArchonManyTowers",
               80,
               {{"rapid"}, {7, 8}, {2, 3, 4, 5, 6, 7, 8, 9}},
               {{"rapid"}, {7, 8}, {5, 6}}},
        Answer{"GlitchGodNotSnipersAlone", 100, block_of({"rapid", "sniper"}),
               block_of({"sniper"})},
        Answer{"GlitchGodNotRapidAlone", 100, block_of({"rapid", "sniper"}), block_of({"rapid"})}),
    [](const auto& test) { return test.param.name; });

} // namespace
} // namespace td::test
