// The base "starter", and the conventions that it sets.
#include "support.hpp"

namespace td::test {
namespace {

TEST(Starter, TheExampleLoadsAndCanBeWon) {
    const std::vector<Source> brook{{"brook.json", R"({"base": "starter", "name": "brook",
 "map": {"rows": 6, "cols": 10, "paths": {"road": {"points": [{"x": 0, "y": 0.5}, {"x": 6, "y": 0.5}, {"x": 9, "y": 4.5}]}}},
 "towers": {"bow": {"price": 40, "damage": 6, "range": 2.5, "rate": 1.5}},
 "enemies": {"rat": {"hp": 20, "speed": 1.2, "gold": 4}},
 "difficulties": {"normal": {"lives": 20, "start_gold": 100}},
 "waves": {"list": [{"groups": [{"enemy": "rat", "count": 6, "gap": 1}], "reward": 20}]}})"}};
    EXPECT_TRUE(rule_warnings({&brook, 1}).empty());
    Trial t;
    t.game = must(Game::create(must(load_rules(brook)), in_waves()));
    const Rules& rules = t.game.rules();
    expect({t.game.pacing(), rules.board().length(), rules.offers(Stat::damage),
            rules.offers(Mode::endless)},
           {Pacing::fixed, 6 + 5, false, false});
    t.build("bow", {1, 2});
    t.build("bow", {2, 6});
    t.apply(NextRound{});
    t.run(20 * 60);
    expect({t.game.state(), t.game.lives(), t.game.gold()},
           {State::won, 20, 100 - 80 + 6 * 4 + 20});
}

TEST(Starter, ATowerWithATargetFiresAtItsRate) {
    // The first shot falls in tick 1, and ticks 2 to 101 are ten seconds.
    for (const auto& [keys, shots] : {std::pair{"'rate':0.03", 1},
                                      {"'rate':0.35", 1 + 3},
                                      {"'rate':7", 1 + 70},
                                      {"'rate':45.55", 1 + 455},
                                      {"'rate':2000", 1 + 20'000}}) {
        Trial t({bow(keys), rat("'hp':1e6")});
        t.build();
        t.stand(5);
        t.run(101);
        expect(t.hp(), {1e6 - 10 * shots});
    }
}

TEST(Starter, WithoutCarryReloadAReloadTakesWholePasses) {
    Trial t({bow("'rate':7"), "'combat':{'carry_reload':false}"});
    t.build();
    t.stand(5);
    t.run(8);
    expect(t.when<TowerFired>(), {1, 3, 5, 7});
}

TEST(Starter, AnIdleTowerSavesNothingUp) {
    Trial t({bow("'rate':2")});
    t.build();
    t.hurt(t.stand(5), 95);
    t.run(50);
    t.stand(5);
    t.run(11);
    expect(t.when<TowerFired>(), {1, 51, 56, 61});
}

TEST(Starter, NoShotIsWastedOnTheFallen) {
    for (const bool overkill : {false, true}) {
        Trial t({rat("'hp':10"), overkill ? "'combat':{'overkill':true}" : ""});
        t.build();
        t.build("bow", {1, 6});
        t.stand_at({5, 6});
        t.run();
        expect(t.each(&TowerFired::target), {4, overkill ? 4 : 3});
    }
}

TEST(Starter, NothingIsRoundedOrRegainedAndNobodyAttacks) {
    Trial t({rat("'hp':0.75, 'gold':0.03, 'attack':50"), bow("'damage':0.25, 'splash':1")});
    const TowerId id = t.build();
    t.stand_at({5.5, 6});
    t.run(20);
    expect(t.hp(), {0.25, 0.25}); // The splash is in full.
    t.run();
    expect({t.game.gold(), t[id].hp, t.when<TowerHit>().size()}, {960.06, t[id].stats.max_hp, 0});
}

TEST(Starter, BuildingWhilePausedIsAllowed) {
    Trial t;
    Trial strict({"'combat':{'build_while_paused':false}"});
    t.apply(Pause{});
    strict.apply(Pause{});
    t.build();
    t.run();
    expect({t.game.gold(), t.game.time(), strict.refusal(Build{{}, home})},
           {960, 0, Error::paused});
}

} // namespace
} // namespace td::test
