// The mode "waves". What is due at second s enters in tick 10 s + 1, and walks in that tick.
#include "support.hpp"

namespace td::test {
namespace {

// Two rats a second apart, and then one. At 10 cells a second, each is on the road for 20 ticks.
Trial two_waves(const std::string& keys, const Setup& setup = in_waves()) {
    return Trial({rat("'speed':10"), "'waves':{" + keys + R"(, 'list':[
        {'groups':[{'enemy':'rat', 'count':2}], 'reward':30}, {'groups':[{'enemy':'rat'}], 'reward':7}]})"},
                 setup);
}

TEST(Waves, GroupsRunSideBySideAndTakeTheirPathsInTurn) {
    Trial t({line("low", {0, 4.5}, {20, 4.5}), R"('host_commands':true, 'waves':{'list':[{'groups':[
        {'enemy':'rat', 'count':3, 'path':['low', 'road']},
        {'enemy':'rat', 'count':2, 'gap':0.25, 'delay':0.5, 'hp':1.5, 'speed':2, 'gold':3}]}]})"},
            in_waves());
    t.run(5);
    expect({t.game.state(), t.game.round(), t.game.enemies().size()}, {State::ready, 0, 0});
    t.apply(NextRound{});
    expect({t.game.queued()}, {5});
    t.run(30);
    expect(t.when<EnemySpawned>(), {5 + 1, 5 + 6, 5 + 9, 5 + 11, 5 + 21});
    expect(t.each(&EnemySpawned::path), {1, 0, 0, 0, 1});
    expect(t.hp(), {100, 150, 150, 100, 100});
    expect(t.each(&EnemyView::progress), {3, 2 * (3 - 0.5), 2 * (3 - 0.75), 2, 1});
    t.hurt(EnemyId{2}, 150);
    expect({t.game.gold(), t.last<RoundStarted>().enemies}, {1000 + 4 * 3, 5});
}

TEST(Waves, TheRewardWaitsForChildrenWhoHaveTheWavesMultipliers) {
    Trial t({enemy("egg", "'hp':5, 'gold':1, 'children':[{'enemy':'rat', 'count':2}]"),
             "'host_commands':true",
             "'waves':{'interest':0.1, 'list':[{'groups':[{'enemy':'egg', 'hp':2, 'speed':3, "
             "'gold':5}], 'reward':30}]}"},
            in_waves());
    t.apply(NextRound{});
    t.run();
    t.hurt(EnemyId{1}, 10);
    expect(t.hp(), {200, 200});
    expect(t.each(&EnemyView::speed), {3, 3});
    t.hurt(EnemyId{2}, 200);
    t.run();
    expect({t.game.gold(), t.game.over()}, {1000 + 5 + 20, false});
    t.hurt(EnemyId{3}, 200);
    t.run();
    const auto cleared = t.last<WaveCleared>();
    expect(
        {cleared.round, cleared.reward, cleared.interest, t.game.gold(), t.last<GameEnded>().won},
        {1, 30, 104.5, 1045 + 30 + 104.5, true});
}

TEST(Waves, AWinIsRatedByTheLivesThatAreLeft) {
    // Three rats leak, of that many lives.
    for (const auto& [lives, more, stars] : {std::tuple{3, "", 0},
                                             {5, "", 1},
                                             {6, "", 2},
                                             {29, "", 2},
                                             {30, "", 3},
                                             {5, ", 'stars':{'two':0.1, 'three':0.4}", 3}}) {
        Trial t({rat("'speed':10"), "'waves':{'list':[{'groups':[{'enemy':'rat', 'count':3}]}]}",
                 "'difficulties':{'normal':{'lives':" + std::to_string(lives) + "}}" + more},
                in_waves());
        t.apply(NextRound{});
        expect({t.game.stars()}, {0});
        t.run(50);
        expect({t.game.over(), t.game.stars()}, {true, stars});
    }
}

TEST(Waves, EachStartHasItsOwnTime) {
    // The second rat enters at 1 s and leaves at 3 s. The pause is 1.5 s.
    for (const auto& [keys, ticks] : {std::pair<const char*, Numbers>{"'pause':1.5", {1, 11, 46}},
                                      {"'pause':1.5, 'start':'timer'", {1, 11, 26}},
                                      {"'pause':1.5, 'start':'called'", {1, 11}}}) {
        Trial t = two_waves(keys);
        t.apply(NextRound{});
        t.run(100);
        expect(t.when<EnemySpawned>(), ticks);
        expect({t.game.state(), t.game.lives()},
               {ticks.size() == 3 ? State::won : State::playing, 20 - ticks.size()});
    }
}

TEST(Waves, ACallPaysForTheSecondsThatItSkips) {
    Trial t = two_waves("'pause':4, 'early_bonus':2");
    t.apply(NextRound{});
    t.run(40); // The field has been empty for a second.
    expect({t.game.next_wave_in().value(), t.game.check(NextRound{}).refund, t.game.gold()},
           {3, 6, 1030});
    t.apply(NextRound{});
    t.run();
    expect(t.each(&RoundStarted::bonus), {0, 6});
    expect({t.game.gold(), t.game.next_wave_in().has_value(), t.refusal(NextRound{})},
           {1036, false, Error::not_available});
}

TEST(Waves, ACallDropsNothingAndEachWaveIsPaidAsItEnds) {
    Trial t = two_waves("'start':'timer', 'pause':4, 'early_bonus':2");
    t.apply(NextRound{});
    t.run(5);
    t.apply(NextRound{}); // It skips 0.5 s until the last rat, and the pause.
    t.run(30);
    expect(t.when<EnemySpawned>(), {1, 6, 11});
    expect(t.each(&WaveCleared::round), {2, 1});
    expect(t.when<GameEnded>(), {30});
    expect({t.game.gold(), t.game.state()}, {1000 + 2 * 4.5 + 7 + 30, State::won});
}

TEST(Waves, AGameCanBeginAtALaterWaveAndReadTheNext) {
    Trial t = two_waves("'pause':1", {.mode = Mode::waves, .round = 2, .lives = 1});
    const WaveSpec& next = t.game.rules().waves()[t.game.round()];
    const WaveGroup& group = next.groups.at(0);
    expect({next.reward, group.count, group.gap, group.delay, group.paths.at(0)}, {7, 1, 1, 0, 0});
    t.apply(NextRound{});
    t.run(30); // Its one rat takes the last life, which is no win.
    expect({t.game.round(), t.game.state(), t.game.gold(),
            Game::create(t.game.rules(), {.mode = Mode::waves, .round = 3}).error()},
           {2, State::game_over, 1000, Error::invalid_argument});
}

} // namespace
} // namespace td::test
