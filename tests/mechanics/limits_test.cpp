// Rules that would exhaust memory or hang a step, were it not for td/limits.hpp.
#include "support.hpp"

namespace td::test {
namespace {

TEST(Limits, NothingActsMoreOftenInAPassThanTheLimit) {
    for (const std::string& keys :
         Layers{"'damage':1, 'rate':1e30", "'damage':0, 'guards':{'hp':1, 'damage':1, 'rate':1e6}",
                "'damage':0, 'rate':0.01, 'zone':{'radius':1, 'seconds':1e9, 'interval':0.001, "
                "'damage':1}"}) {
        Trial t({bow(keys), rat("'hp':1e6")}, by_frames());
        t.build();
        t.stand(5.5);
        t.long_pass();
        const double before = t.hp().at(0).value;
        t.long_pass();
        t.long_pass();
        expect(t.hp(), {before - 2 * limits::repeats});
    }
    Trial t({rat("'aura':{'radius':1, 'interval':0.001}")}, by_frames());
    t.stand_at({5, 5});
    t.long_pass();
    expect({t.when<AuraPulsed>().size()}, {2 * limits::repeats});
}

TEST(Limits, ThousandsOfHealersInOnePlaceStopAtThePassesLooks) {
    constexpr int healers = 3000;
    Trial t({rat("'aura':{'radius':1, 'interval':0.001, 'heal':1}")});
    for (int i = 0; i < healers; ++i) {
        t.spawn(5);
    }
    t.run();
    expect({t.when<AuraPulsed>().size() * healers}, {limits::pass_looks}, healers);
}

TEST(Limits, GuardsInACrowdStopAtThePassesLooks) {
    constexpr int crowd = 20'000;
    Trial t({tower("wall", "'guards':{'count':16, 'hp':10, 'reach':32}")});
    for (int col = 0; col < 20; ++col) {
        t.build("wall", {1, col});
    }
    for (int i = 0; i < crowd; ++i) {
        t.apply(Spawn{.progress = 5});
    }
    t.run();
    expect({t.when<GuardChanged>(GuardChanged::Change::engaged).size()},
           {limits::pass_looks / crowd});
}

TEST(Limits, ProjectilesAndZonesStopAtTheirsAndCanBeSaved) {
    Trial t({bow("'damage':0, 'rate':1e9, 'projectile':{'speed':0.001, 'count':64}"),
             tower("wall",
                   "'range':3, 'rate':1e9, 'zone':{'radius':1, 'seconds':1e9, 'interval':1e9}")});
    t.game.set_events(false);
    t.build();
    for (int col = 3; col < 8; ++col) {
        t.build("wall", {2, col});
    }
    t.stand(5.5);
    t.run(9); // After the first, 5 * 256 zones a tick.
    const Game loaded = reopened(t.game);
    expect({loaded.projectiles().size(), loaded.zones().size()},
           {limits::projectiles, limits::zones});
}

TEST(Limits, ChildrenStopWhenTheFieldIsFull) {
    Trial t({enemy("egg", "'children':[{'enemy':'rat', 'count':10000}]")});
    t.game.set_events(false);
    for (int i = 0; i <= limits::enemies / limits::descendants; ++i) {
        t.spawn(5, "egg");
    }
    t.apply(DamageArea{{5, 0.5}, 1, 1});
    expect({t.game.enemies().size(), t.refusal(Spawn{})}, {limits::enemies, Error::limit_reached});
}

TEST(Limits, AnEnemyTakesOnlySoManyStatusesAndAGameOnlySoLongANote) {
    Trial t({"'statuses':{" + many(20, "'s#':{}") + "}",
             bow("'statuses':{" + many(20, "'s#':9") + "}")});
    t.build();
    const EnemyId id = t.spawn(5);
    t.run();
    expect(
        {t.game.statuses(id).size(), t.refusal(SetNote{std::string(limits::note_bytes + 1, 'x')})},
        {limits::enemy_statuses, Error::limit_reached});
}

} // namespace
} // namespace td::test
