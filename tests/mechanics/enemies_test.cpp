// Traits, defences, children and auras.
#include "support.hpp"

namespace td::test {
namespace {

TEST(Enemies, OnlyATowerThatHitsAllItsTraitsAimsAtItOrHurtsIt) {
    // The ghost is the first, so whoever can aims at it. The splash covers all three.
    for (const auto& [keys, hp] : {std::pair<const char*, Numbers>{"'hits':[]", {90, 100, 100}},
                                   {"'hits':['flying']", {95, 90, 100}},
                                   {"'hits':['hidden']", {90, 100, 100}},
                                   {"'hits':['hidden', 'flying']", {95, 95, 90}},
                                   {"'only':['flying']", {100, 90, 100}}}) {
        Trial t({bow(keys), bow("'splash':3, 'splash_share':0.5"),
                 enemy("bat", "'hp':100, 'traits':['flying']"),
                 enemy("ghost", "'hp':100, 'traits':['flying', 'hidden']")});
        t.build();
        t.stand(4);
        t.stand(5, "bat");
        t.stand(6, "ghost");
        t.run();
        expect(t.hp(), hp);
    }
}

TEST(Enemies, DamagePassesTypeStatusesArmourDefenceAndShieldInOrder) {
    for (const auto& [keys, lost] :
         {std::pair{"'damage_taken':{'ice':0}", 20.0 * 3},
          {"'damage_taken':{'fire':0.5}", 10 * 3},
          {"'armor':4", 60 - 4},
          {"'armor':59", 60 / 10},
          {"'defence':300", 60 / 4},
          {"'shield':25", 60 - 25},
          {"'shield':70", 0},
          {"'damage_taken':{'fire':0.5}, 'armor':4, 'defence':100, 'shield':5",
           (30 - 4) / 2 - 5}}) {
        Trial t({rat(keys), bow("'damage':20, 'damage_type':'fire'"),
                 status("curse", "'damage_taken':3")});
        t.build();
        t.lay(t.stand(5), "curse", 9);
        t.run();
        expect(t.hp(), {100 - lost});
    }
}

TEST(Enemies, AShieldWearsDownAndRegenIsAbsolute) {
    Trial t({rat("'shield':15, 'regen':2")});
    const EnemyId id = t.spawn(0);
    t.hurt(id, 10);
    expect({t[id].shield, t[id].hp}, {5, 100});
    t.hurt(id, 10);
    t.run(10);
    expect({t[id].shield, t[id].hp}, {0, 95 + 2});
}

TEST(Enemies, AStatusDoesNotTakeOnTheImmuneOrThroughAFactorOfZero) {
    for (const auto& [keys, wanted] : {std::pair<const char*, Numbers>{"", {90, 1}},
                                       {"'immune':['stun']", {90, 0}},
                                       {"'damage_taken':{'ice':0}", {100, 0}}}) {
        Trial t({rat(keys), bow("'damage_type':'ice', 'statuses':{'stun':1}")});
        t.build();
        const EnemyId id = t.spawn(5);
        t.run();
        expect({t[id].hp, t[id].statuses}, wanted);
    }
}

TEST(Enemies, ChildrenEnterWhereTheirParentDiesButNotWhereItLeaks) {
    Trial t({line("low", {0, 4.5}, {20, 4.5}),
             enemy("egg", "'gold':1, 'children':[{'enemy':'rat', 'count':2}]")});
    const EnemyId egg = t.spawn(7, "egg", "low");
    t.spawn(19.95, "egg");
    t.hurt(egg, 50);
    t.run();
    expect(t.hp(), {100, 100});
    expect(t.each(&EnemyView::progress), {7.1, 7.1});
    expect(t.each(&EnemyView::path), {1, 1});
    expect(t.each(&EnemySpawned::parent), {0, 0, egg, egg});
    expect({t.game.gold(), t.game.lives()}, {1001, 19});
}

TEST(Enemies, CarriedDamageGoesDownTheGenerations) {
    Trial t(
        {enemy("green", "'hp':3, 'carry_damage':true, 'children':[{'enemy':'blue', 'count':2}]"),
         enemy("blue", "'hp':4, 'carry_damage':true, 'children':[{'enemy':'rat'}]")});
    const TowerId id = t.build();
    t.stand(5, "green");
    t.run();
    expect(t.hp(), {100 - (10 - 3 - 4), 97});
    expect({t[id].kills, t.game.kills()}, {3, 3});
}

TEST(Enemies, ATowerThatCouldNotSeeTheParentShootsTheChildAtOnce) {
    Trial t({enemy("blimp", "'traits':['flying'], 'children':[{'enemy':'rat'}]")});
    t.build();
    const EnemyId blimp = t.stand(5, "blimp");
    t.run(5);
    t.hurt(blimp, 1);
    t.run();
    expect(t.when<TowerFired>(), {6});
}

TEST(Enemies, AHealerMendsTheOthersInItsRadiusUpToTheirMaximum) {
    Trial t({enemy("medic", "'hp':100, 'aura':{'radius':2, 'interval':0.5, 'heal':8}")});
    t.hurt(t.stand(5, "medic"), 50);
    t.hurt(t.stand(7), 50);
    t.hurt(t.stand(4), 10);
    t.hurt(t.stand(7.1), 50);
    t.run(14);
    expect(t.hp(), {50, 50 + 2 * 8, 100, 50});
    expect(t.when<AuraPulsed>(), {5, 10});
    expect(t.each(&AuraPulsed::hits), {2, 2});
}

TEST(Enemies, ADrummerHastensTheOthers) {
    Trial t({status("haste", "'speed':2"),
             enemy("drummer", "'aura':{'radius':1, 'statuses':{'haste':0.5}}")});
    t.spawn(0, "drummer");
    t.spawn(0);
    t.run(19);
    expect(t.each(&EnemyView::progress), {1.9, 1.9 + 0.5});
}

} // namespace
} // namespace td::test
