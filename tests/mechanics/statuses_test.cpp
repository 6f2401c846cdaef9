// Statuses, and the rest of a payload.
#include "support.hpp"

namespace td::test {
namespace {

TEST(Statuses, DifferentOnesMultiplyAndEachEndsOnTime) {
    Trial t({status("mud", "'speed':0.5"), status("frost", "'speed':0.4")});
    const EnemyId id = t.spawn(0);
    t.lay(id, "mud", 2);
    t.lay(id, "frost", 1);
    expect({t[id].speed, t[id].slowed, t[id].statuses}, {0.2, true, 0b110});
    t.run(30);
    expect({t[id].progress, t[id].slowed, t[id].statuses}, {0.2 + 0.5 + 1, false, 0});
    expect(t.when<StatusChanged>(), {1, 1, 10, 20});
    expect(t.each(&StatusChanged::active), {true, true, false, false});
}

TEST(Statuses, LayingAgainKeepsTheLongerTimeAndAddsAStack) {
    Trial t({status("venom", "'stacks':2, 'damage':3, 'speed':0.5")});
    const EnemyId id = t.spawn(0);
    for (const double seconds : {1, 4, 2}) {
        t.lay(id, "venom", seconds);
    }
    const StatusView venom = t.game.statuses(id).at(0);
    expect({venom.kind, venom.stacks, venom.seconds, t[id].speed}, {1, 2, 4, 0.25});
    t.run(50);
    expect(t.hp(), {100 - 2 * 3 * 4});
}

TEST(Statuses, ABurnIgnoresArmourButNotItsTypeOrDefence) {
    Trial t({status("burn", "'damage':40, 'damage_type':'fire'"),
             rat("'armor':9, 'defence':100, 'damage_taken':{'fire':0.5}")});
    t.lay(t.spawn(0), "burn", 1.25);
    t.run(20);
    expect(t.hp(), {100 - 40 * 1.25 * 0.5 / 2});
}

TEST(Statuses, ItCannotTakeAgainUntilItHasRecovered) {
    Trial t({status("stun", "'recovery':1.5"), bow("'damage':0, 'statuses':{'stun':0.5}")});
    t.build();
    const EnemyId id = t.spawn(3);
    t.run(15); // The shot of tick 11 fell in the recovery, which lasts from tick 6 to 21.
    expect({t[id].progress, t[id].slowed, t.game.statuses(id).size()}, {3 + 1.5 - 0.5, false, 0});
    t.run(15);
    expect(t.when<StatusChanged>(), {1, 6, 21, 26});
}

TEST(Statuses, TheDisarmedAttackNeitherTowersNorGuards) {
    Trial t({"'combat':{'enemies_attack':true}", bow("'max_hp':1"),
             status("fear", "'disarms':true"), rat("'attack':7"),
             tower("wall", "'max_hp':50, 'guards':{'hp':50}")});
    const TowerId id = t.build("wall");
    t.lay(t.stand(5.5), "fear", 2);
    t.run(19);
    expect({t[id].hp, t.game.guards().begin()->hp}, {50, 50});
    t.run(5);
    expect({t[id].hp, t.game.guards().begin()->hp}, {43, 43});
}

TEST(Statuses, AKillGoesToTheTowerThatLaidIt) {
    Trial t({status("burn", "'damage':20"), bow("'rate':0.01, 'statuses':{'burn':9}")});
    const TowerId id = t.build();
    const EnemyId victim = t.spawn(8);
    t.run();
    expect({t.game.statuses(victim).at(0).tower}, {id});
    t.run(50);
    expect(t.when<EnemyKilled>(), {1 + 45}); // 90 HP at 2 a tick.
    const auto kill = t.last<EnemyKilled>();
    expect({kill.tower, kill.progress, kill.at.x, kill.gold, t[id].kills}, {id, 12.6, 12.6, 4, 1});
}

TEST(Statuses, APushGoesBackRoundCornersAndStopsAtTheEntrance) {
    Trial t({path("road", "'points':[{'x':4,'y':0.5}, {'x':6.5,'y':0.5}, {'x':6.5,'y':8}]"),
             bow("'push':2")});
    t.build();
    const EnemyId id = t.stand(3.5);
    t.run();
    expect({t[id].position.x, t[id].position.y, t[id].heading.x}, {4 + 1.5, 0.5, 1});
    t.run(10);
    expect({t[id].progress, t[id].hp}, {0, 80});
}

} // namespace
} // namespace td::test
