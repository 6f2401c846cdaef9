// Aim, chance, auras, guards, income, promotions and walls.
#include "support.hpp"

namespace td::test {
namespace {

TEST(Towers, ItKeepsItsTargetUntilThatLeavesTheRange) {
    Trial t({bow("'keep_target':true, 'targeting':'last'")});
    const TowerId id = t.build();
    const EnemyId kept = t.spawn(6.5); // Out of range after 1.83 s.
    t.run();
    const EnemyId other = t.stand(4);
    expect({t[id].target}, {kept});
    t.run(20);
    expect(t.each(&TowerFired::target), {kept, kept, other});
}

TEST(Towers, ChanceIsFairAndFollowsTheSeed) {
    // The HP lost to 1 + 3000 shots. Each margin below is over four standard deviations.
    const auto lost = [](const char* keys, std::uint64_t seed = 1) {
        Trial t({bow("'rate':1000"), bow(keys), rat("'hp':1e6")},
                {.seed = seed, .mode = Mode::hosted});
        t.build();
        t.stand_at({4, 5, 6, 9});
        t.run(31);
        Numbers all = t.hp();
        for (Number& hp : all) {
            hp.value = 1e6 - hp.value;
        }
        return all;
    };
    expect(lost("'targeting':'random'"), {10'000, 10'000, 10'000, 0}, 1100);
    expect(lost("'damage_max':20"), {0, 0, 3001 * 15, 0}, 700);
    expect(lost("'crit':{'chance':0.25, 'factor':3}"), {0, 0, 3001 * 15, 0}, 2000);
    expect(lost("'crit':{'chance':1, 'factor':3}"), {0, 0, 3001 * 30, 0});
    expect(lost("'damage_max':20"), lost("'damage_max':20"), 0);
    EXPECT_NE(lost("'damage_max':20")[2].value, lost("'damage_max':20", 2)[2].value);
}

TEST(Towers, AShotsEventTellsOfACriticalHit) {
    Trial t({bow("'crit':{'chance':1, 'factor':3}")});
    t.build();
    t.stand(5);
    t.run();
    expect({t.last<TowerFired>().critical, t.last<TowerFired>().damage}, {true, 30});
}

TEST(Towers, AurasOfDifferentKindsMultiplyAndThoseOfOneKindDoNot) {
    Trial t(
        {tower("drum", "'price':0, 'aura':{'radius':2, 'damage':1.5, 'rate':2}"),
         rat("'traits':['hidden']"),
         tower("eye", "'price':0, 'aura':{'radius':1, 'damage':2, 'range':2, 'hits':['hidden']}"),
         bow("'aura':{'radius':1, 'damage':9}")});
    const TowerId id = t.build();
    const auto numbers = [&] {
        return Numbers{t[id].stats.damage, t[id].stats.rate, t[id].stats.range};
    };
    t.stand(10);
    t.build("drum", {1, 3});
    t.build("drum", {2, 5});
    t.build("eye", {2, 6}); // 1.41 away.
    t.run(5);
    expect(numbers(), {15, 2, 3});
    t.build("eye", {1, 6});
    t.run();
    expect(numbers(), {30, 2, 6});
    expect(t.hp(), {70});
    for (const Cell cell : {Cell{1, 6}, {1, 3}, {2, 5}}) {
        t.apply(Sell{cell});
    }
    t.run(20);
    expect(numbers(), {10, 1, 3});
    expect(t.hp(), {70});
}

TEST(Towers, AGuardHoldsFightsFallsAndReturns) {
    using Change = GuardChanged::Change;
    Trial t({tower("wall", "'guards':{'hp':25, 'damage':7, 'rate':2, 'respawn':2}"),
             rat("'attack':10")});
    const TowerId id = t.build("wall");
    const EnemyId foe = t.spawn(4.05); // Within 0.5 of the post at 5.5 in tick 10.
    t.run(15);
    GuardView guard = *t.game.guards().begin();
    expect({guard.tower, guard.post.x, guard.post.y, guard.hp, guard.max_hp, guard.enemy},
           {id, 5.5, 0.5, 15, 25, foe});
    expect({t[foe].held, t[foe].speed, t[foe].progress}, {true, 0, 5.05});
    t.run(20);
    guard = *t.game.guards().begin();
    expect({guard.hp, guard.respawn, guard.enemy}, {0, 1.5, 0});
    t.run(15);
    expect(t.when<GuardChanged>(Change::struck), {10, 15, 20, 25, 30});
    expect(t.when<GuardChanged>(Change::hurt), {10, 20, 30});
    expect(t.when<GuardChanged>(Change::fell), {30});
    expect(t.when<GuardChanged>(Change::returned), {50});
    expect({t[foe].hp, t[foe].progress, t.game.guards().begin()->hp}, {100 - 5 * 7, 7.05, 25});
}

TEST(Towers, EachGuardHoldsOneWithoutTraitsUntilItIsRalliedOrSold) {
    Trial t({tower("wall", "'range':3, 'guards':{'count':2, 'hp':1}"),
             enemy("bat", "'traits':['flying']"),
             line("sky", {0, 1.5}, {20, 1.5}, ", 'air':true")});
    t.build("wall");
    t.build("bow", {7, 0});
    for (const char* kind : {"bat", "rat", "rat", "rat"}) {
        t.spawn(5, kind);
    }
    t.run(10);
    expect(t.each(&EnemyView::progress), {6, 5.1, 5.1, 6});
    expect({t.refusal(Rally{home, {9, 1}}), t.refusal(Rally{{7, 0}, {1, 1}})},
           {Error::out_of_range, Error::not_available});
    t.apply(Rally{home, {3.5, 1.4}});
    t.run(2);
    expect({t.game.guards().begin()->post.x, t.game.guards().begin()->post.y}, {3.5, 0.5});
    t.spawn(3.2);
    t.run();
    expect(t.each(&EnemyView::held), {false, false, false, false, true});
    t.apply(Sell{home});
    expect(t.each(&EnemyView::speed), Numbers(5, 1));
}

TEST(Towers, IdleGuardsHoldAnEnemyAsSoonAsTheyAreRalliedToIt) {
    Trial t({tower("wall", "'guards':{'hp':10}")});
    t.build("wall");
    t.spawn(15);
    t.run(2);
    expect(t.each(&EnemyView::held), {false});
    t.apply(Rally{home, {15, 0.5}});
    t.run();
    expect(t.each(&EnemyView::held), {true});
}

TEST(Towers, IncomeIsPaidAtTheEndOfEachWaveOrRound) {
    for (const Mode mode : {Mode::waves, Mode::endless, Mode::hosted}) {
        Trial t({tower("wall", "'income':12.5"), rat("'speed':10"),
                 "'rounds':[{'rat':1}], 'waves':{'list':[{'groups':[{'enemy':'rat'}]}]}"},
                {.mode = mode});
        t.build("wall");
        t.apply(NextRound{});
        t.run(18);
        expect({t.game.gold()}, {998});
        if (mode == Mode::hosted) {
            t.apply(NextRound{});
        }
        t.run(3);
        expect({t.game.gold(), t.last<IncomePaid>().gold}, {998 + 12.5, 12.5});
    }
}

TEST(Towers, InACampaignIncomeIsPaidAsEachPhaseEnds) {
    Trial t({tower("basic", "'income':5, 'max_hp':1e9")}, {.mode = Mode::campaign, .lives = 1000},
            "");
    t.build("basic");
    t.apply(NextRound{});
    const auto ticks = static_cast<int>(60 * battle_view(t.game)->stage->phases.at(1).start);
    t.run(ticks + 1);
    expect(t.when<IncomePaid>(), {ticks + 1});
}

TEST(Towers, APromotionKeepsTheIdAimAndStatistics) {
    Trial t({bow("'promotions':{'longbow':60, 'wall':2000}"),
             tower("longbow", "'buildable':false, 'damage':25, 'range':5, 'rate':1")});
    const TowerId id = t.build();
    const Promote promote{home, t.tower_kind("longbow")};
    t.apply(SetTargeting{home, Targeting::weakest});
    t.hurt(t.stand(5), 95);
    t.stand(10);
    t.run();
    expect({t.refusal(Build{promote.kind, {3, 3}}), t.refusal(Promote{home, t.tower_kind("wall")}),
            t.game.preview_promotion(promote)->damage},
           {Error::not_available, Error::not_enough_gold, 25});
    t.apply(promote);
    t.run(10);
    const TowerView now = t[id];
    expect({now.kind, now.targeting, now.kills, now.damage_dealt, now.invested},
           {promote.kind, Targeting::weakest, 1, 10 + 25, 100});
    expect({t.game.gold(), t.game.check(Sell{home}).refund, t.last<TowerPromoted>().price,
            t.refusal(promote)},
           {900 + 4, 50, 60, Error::not_available});
}

TEST(Towers, AKindWithoutAPriceUpgradesAtThatOfTheCheapestWayToIt) {
    Trial t({bow("'promotions':{'longbow':60, 'ballista':200}"),
             tower("ballista", "'buildable':false, 'damage':50, 'range':5, 'rate':1"),
             tower("longbow", "'buildable':false, 'damage':25, 'range':5, 'rate':1, "
                              "'promotions':{'ballista':50}"),
             "'economy':{'price_unit':10}, "
             "'upgrades':{'damage':{'cost':2, 'growth':1, 'per_level':2}}"});
    t.build();
    t.apply(Promote{home, t.tower_kind("ballista")});
    expect({t.game.check(Upgrade{home, Stat::damage}).price}, {2 * (40 + 60 + 50) / 10});
}

TEST(Towers, ARangeUpgradeDoesNotTieDownGuardsThatCouldGoAnywhere) {
    Trial t({tower("wall", "'guards':{'hp':10}"),
             "'upgrades':{'range':{'cost':2, 'growth':1, 'per_level':0.25}}"});
    t.build("wall");
    t.apply(Upgrade{home, Stat::range});
    EXPECT_EQ(t.refusal(Rally{home, {18, 0.5}}), Error::none);
}

TEST(Towers, ASplashWithoutDamageStillHasItsShotsType) {
    Trial t({bow("'splash':1, 'splash_share':0, 'statuses':{'mark':5}"), status("mark", ""),
             enemy("ghost", "'damage_taken':{'normal':0}")});
    t.build();
    t.stand_at({6, 5.8});
    t.stand(5.6, "ghost");
    t.run();
    expect({t.when<StatusChanged>().size()}, {3 + 2}); // Three stuns, and a mark on each rat.
}

TEST(Towers, OneWithoutAnAttackIsAWall) {
    Trial t;
    const TowerId id = t.build("wall");
    t.stand(5.5);
    t.run(20);
    expect({t[id].stats.rate, t.when<TowerFired>().size()}, {0, 0});
}

} // namespace
} // namespace td::test
