// Projectiles, chains, beams, rings and zones. What is fired in tick 1 first flies in tick 2.
#include "support.hpp"

namespace td::test {
namespace {

using Flown = ProjectileChanged::Change;

// A bow that fires once, with these keys.
Trial one_shot(const std::string& keys, Layers more = {},
               const Setup& setup = {.mode = Mode::hosted}) {
    more.insert(more.begin(), {bow("'rate':0.001"), bow(keys)});
    Trial t(more, setup);
    t.build();
    return t;
}

// It runs east from the side of the bow, so that progress p is 0.5 + p from it.
std::string gallery() { return line("road", {6, 1.5}, {20, 1.5}); }

TEST(Shots, AHomingOneCatchesItsTargetEvenIfTheTowerIsSold) {
    Trial t = one_shot("'projectile':{'speed':3}", {gallery()});
    const EnemyId id = t.spawn(1.5);
    t.run(2);
    const ProjectileView shot = *t.game.projectiles().begin();
    expect({shot.id, shot.tower, shot.target, shot.from.x, shot.position.x, shot.to.x, shot.speed,
            t[id].hp},
           {1, 1, id, 5.5, 5.8, 7.7, 3, 100});
    t.apply(Sell{home});
    t.hurt(id, 95);
    t.run(20); // It was 2.1 behind, and gains 0.2 a tick.
    expect(t.when<ProjectileChanged>(), {1, 1 + 11, 12});
    expect(t.each(&ProjectileChanged::change), {Flown::launched, Flown::hit, Flown::ended});
    expect({t.last<EnemyKilled>().tower, t.game.gold(), t.game.projectiles().size()},
           {1, 960 + 20 + 4, 0});
}

TEST(Shots, AHomingOneWhoseTargetDiesIsLostOrTakesTheNearest) {
    for (const bool retarget : {false, true}) {
        Trial t = one_shot(retarget ? "'projectile':{'speed':1, 'retarget':true}"
                                    : "'projectile':{'speed':1}",
                           {gallery()});
        t.stand_at({0, 1.5, 2});
        t.run(16); // It is at progress 1.
        t.hurt(EnemyId{4}, 100);
        t.run(20);
        expect(t.hp(), {100, retarget ? 90 : 100});
        expect(t.when<ProjectileChanged>(Flown::ended), {retarget ? 21 : 17});
    }
}

TEST(Shots, ALobbedOneBurstsWhereItsTargetWas) {
    Trial t = one_shot("'projectile':{'speed':2, 'flight':'lobbed'}, 'splash':0.5", {gallery()});
    t.spawn(1.4); // Aimed at when at 1.5, which is a second's flight away.
    t.spawn(0.2);
    t.run(11);
    expect(t.hp(), {100, 90});
    expect(t.when<ProjectileChanged>(Flown::hit), {11});
    expect({t.last<ProjectileChanged>().at.x}, {7.5});
}

TEST(Shots, AStraightOneHitsEachOnceUpToItsPierceAndLifetime) {
    for (const auto& [keys, hp] :
         {std::pair<const char*, Numbers>{"", {100, 100, 90, 100}},
          {", 'pierce':2", {100, 90, 90, 100}},
          {", 'pierce':9", {100, 90, 90, 100}}, // The range ends it.
          {", 'pierce':9, 'lifetime':0.7", {90, 90, 90, 100}},
          {", 'pierce':9, 'lifetime':0.7, 'radius':2", {90, 90, 90, 90}}}) {
        for (const bool long_passes : {false, true}) {
            Trial t =
                one_shot("'projectile':{'speed':10, 'flight':'straight'" + std::string(keys) + "}",
                         {gallery()}, by_frames());
            t.stand_at({5, 2, 1, 8});
            for (int pass = 0; pass < (long_passes ? 2 : 9); ++pass) {
                long_passes ? t.long_pass() : t.run();
            }
            expect(t.hp(), hp);
            EXPECT_TRUE(t.game.projectiles().empty());
        }
    }
}

TEST(Shots, ALongPassLetsNoFlightOvershoot) {
    for (const std::string flight : {"homing", "lobbed", "straight"}) {
        Trial t =
            one_shot("'projectile':{'speed':500, 'flight':'" + flight + "'}", {}, by_frames());
        t.stand(7);
        t.long_pass();
        t.long_pass();
        expect(t.hp(), {90});
    }
}

TEST(Shots, AStraightOneMeetsAWalkerAtTheSameMomentHoweverLongThePass) {
    // The shot's whole flight, 4 cells east, takes 0.2 s of the second pass. A runner who starts
    // that pass a cell short of the line, at 10 cells a second, is on it with the shot 2 cells out.
    // One who starts 4 cells short comes too late.
    for (const auto& [start, hp] : {std::pair{3.0, 90}, {0.0, 100}}) {
        Trial t = one_shot(
            "'projectile':{'speed':20, 'flight':'straight', 'lifetime':0.2, 'pierce':9}",
            {gallery(), line("cross", {7.5, -2.5}, {7.5, 30}), rat("'speed':10")}, by_frames());
        t.stand(0.5);
        t.long_pass();
        t.spawn(start, "rat", "cross");
        t.long_pass();
        expect(t.hp(), {90, hp});
    }
}

TEST(Shots, AFanSpreadsEvenlyAboutTheAim) {
    for (const auto& [keys, ends] :
         {std::pair<const char*, Numbers>{"'count':3, 'spread':180}", {0, -3, 3, 0, 0, 3}},
          {"'count':2, 'spread':60}", {1.5 * std::sqrt(3), -1.5, 1.5 * std::sqrt(3), 1.5}},
          {"'count':4, 'spread':360}", {3, 0, 0, 3, -3, 0, 0, -3}}}) {
        Trial t = one_shot("'projectile':{'speed':1, 'flight':'straight', " + std::string(keys),
                           {gallery()});
        t.stand(2);
        t.run();
        Numbers found;
        for (const ProjectileView& shot : t.game.projectiles()) {
            found.insert(found.end(), {shot.to.x - 5.5, shot.to.y - 1.5});
        }
        expect(found, ends);
    }
}

TEST(Shots, AChainJumpsToTheNearestNotYetHit) {
    for (const int jumps : {2, 9}) {
        Trial t = one_shot(
            "'targeting':'nearest', 'damage':80, 'chain':{'range':2, 'share':0.5, 'jumps':" +
            std::to_string(jumps) + "}");
        t.stand_at({5.5, 4, 6.5, 8, 10, 12.1});
        t.run();
        expect(t.hp(), {20, 100, 60, 80, jumps == 2 ? 100 : 90, 100});
        const auto jump = t.last<ChainJumped>();
        expect({jump.from.x, jump.to.x, jump.damage},
               jumps == 2 ? Numbers{6.5, 8, 20} : Numbers{8, 10, 10});
    }
}

TEST(Shots, ABeamHitsAllOnItsLine) {
    Trial t = one_shot("'targeting':'nearest', 'beam':{'width':1, 'length':6}",
                       {line("road", {0, 1.5}, {5, 1.5}), line("cross", {2, 0}, {2, 8})});
    t.stand_at({4.5, 0});
    for (const double y : {0.9, 1.1, 1.9, 2.1}) {
        t.stand(y, "rat", "cross");
    }
    t.run();
    expect(t.hp(), {90, 90, 100, 90, 90, 100});
    const auto beam = t.last<BeamFired>();
    expect({beam.from.x, beam.to.x, beam.to.y, beam.width}, {5.5, -0.5, 1.5, 1});
}

TEST(Shots, ARingHitsAllInRange) {
    Trial t = one_shot("'ring':true");
    t.stand_at({2.6, 2.7, 8.3, 8.4});
    t.run();
    expect(t.hp(), {100, 90, 90, 100});
    expect({t.last<AreaDamaged>().hits, t[TowerId{1}].damage_dealt}, {2, 20});
}

TEST(Shots, AZoneStrikesEveryIntervalWhileItLasts) {
    Trial t = one_shot("'zone':{'radius':1, 'seconds':1.5, 'interval':0.5, 'damage':4}");
    t.stand_at({8, 8.9, 9.1});
    t.run();
    const ZoneView zone = *t.game.zones().begin();
    expect({zone.tower, zone.position.x, zone.position.y, zone.radius, zone.trap, zone.seconds},
           {1, 8, 0.5, 1, false, 1.4});
    t.run(30);
    expect(t.hp(), {100 - 10 - 3 * 4, 88, 100});
    expect(t.when<ZoneChanged>(ZoneChanged::Change::struck), {1, 6, 11});
    expect(t.when<ZoneChanged>(ZoneChanged::Change::ended), {16});
}

TEST(Shots, ATrapWaitsForTheFirstEnemyAndStrikesOnce) {
    Trial t = one_shot("'damage':100, 'zone':{'radius':0.5, 'trap':true, 'damage':30}");
    t.stand(5);
    t.spawn(0.05); // Within 0.5 of 5 after 4.45 s.
    t.spawn(0.05);
    t.spawn(0);
    t.apply(Affect{EnemyId{5}, {.slow = {0.5, 2}}});
    t.run(80);
    expect(t.hp(), {70, 70, 100});
    expect(t.when<ZoneChanged>(), {1, 45, 45});
}

} // namespace
} // namespace td::test
