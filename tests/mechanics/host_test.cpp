// The host's commands, and the mechanics in endless and campaign games.
#include "support.hpp"

namespace td::test {
namespace {

TEST(Host, ItAffectsAndRemovesById) {
    Trial t({enemy("egg", "'hp':50, 'traits':['hidden'], 'children':[{'enemy':'rat'}]")});
    const TowerId id = t.build();
    const EnemyId egg = t.spawn(12, "egg");
    t.hurt(egg, 30);
    t.apply(Affect{egg, {.heal = 5, .push = 2}});
    expect({t[egg].hp, t[egg].progress, t.refusal(Affect{egg, {.damage = -1}}),
            t.refusal(Remove{egg, id})},
           {25, 10, Error::invalid_argument, Error::invalid_argument});
    t.apply(Remove{.enemy = egg});
    t.apply(Remove{.tower = id});
    t.run();
    expect({t.game.gold(), t.game.lives(), t.game.kills(), t.game.enemies().size(),
            t.game.tower(id).has_value()},
           {960, 20, 0, 0, false});
    expect({t.last<EnemyRemoved>().at.x, t.last<TowerDestroyed>().tower, t.refusal(Affect{egg}),
            t.refusal(Boost{id})},
           {10, id, Error::unknown_enemy, Error::no_tower});
}

TEST(Host, ATagGoesThroughViewsEventsChildrenAndSaves) {
    constexpr std::uint64_t tag = 0xfedc'ba98'7654'3211;
    Trial t({enemy("egg", "'children':[{'enemy':'rat', 'count':2}]")});
    const EnemyId egg = t.game.next_enemy();
    t.apply(Spawn{.kind = t.enemy_kind("egg"), .progress = 19.95, .tag = tag});
    t.game = reopened(t.game);
    EXPECT_EQ(t[egg].tag, tag);
    t.hurt(egg, 1);
    t.apply(Remove{.enemy = EnemyId{2}});
    t.run();
    for (const std::uint64_t carried : {t.last<EnemyKilled>().tag, t.last<EnemySpawned>().tag,
                                        t.last<EnemyRemoved>().tag, t.last<EnemyLeaked>().tag}) {
        EXPECT_EQ(carried, tag);
    }
}

TEST(Host, ItSpawnsABoss) {
    Trial t({entry("bosses", "king",
                   "'kind':'rat', 'hp':500, 'speed':0.5, 'shield':0.1, "
                   "'phases':{'calm':{'below':1}, 'wild':{'below':0.5, 'haste':4}}")});
    t.apply(Spawn{.scale = {.hp = 2}, .boss = BossKind{}});
    expect({t.game.boss()->enemy.max_hp, t.game.boss()->shield,
            t.refusal(Spawn{.boss = BossKind{1}}), t.refusal(Spawn{.path = PathId{1}})},
           {1000, 100, Error::unknown_kind, Error::unknown_kind});
    t.hurt(EnemyId{1}, 700);
    const BossView king = t.game.boss().value();
    expect({king.enemy.hp, king.phase, king.enemy.speed, king.enemy.rank}, {400, 1, 2, Rank::boss});
}

TEST(Host, ABoostReplacesTheLastAndRunsOut) {
    Trial t;
    const TowerId id = t.build();
    t.stand(10);
    t.run();
    t.apply(Boost{id, {.damage = 9}, 60});
    t.apply(Boost{id, {.damage = 2, .rate = 2, .range = 2}, 1});
    t.run(4);
    expect({t[id].boosted}, {0.6});
    t.run(30);
    expect(t.when<TowerFired>(), {2, 7});
    expect({t.hp().at(0), t[id].boosted, t[id].stats.range}, {60, 0, 3});
}

TEST(Host, ANoteIsKeptInTheSaveAndTheHash) {
    Trial t;
    t.apply(EndGame{});
    const std::uint64_t before = t.game.hash();
    const std::string note("{\"hero\":\"\xec\x9a\xa9\"}\n\0\\", 17);
    t.apply(SetNote{note});
    EXPECT_EQ(reopened(t.game).note(), note);
    expect({t.game.hash() == before, t.refusal(SetNote{"\xff"})}, {false, Error::invalid_argument});
}

TEST(Host, TicksGiveTheSameGameAsStepsAtAnySpeed) {
    Trial t({bow("'projectile':{'speed':4}, 'damage_max':30")});
    t.build();
    t.spawn(0);
    const Game start = t.game;
    t.run(64);
    for (const int speed : {1, 2, 4, 8}) {
        Game game = start;
        for (int frame = 0; frame < 4 * 64 / speed; ++frame) {
            ASSERT_TRUE(game.step(0.025, speed));
        }
        ASSERT_TRUE(game.step(0.03));
        expect({game.hash() == t.game.hash(), game.owed()}, {true, 0.3});
    }
}

// The standard rules, with a free path and an enemy that splits.
Trial standard_with_children(Mode mode, bool host_commands) {
    Trial t({"'map':{'path':null}", line("road", {-1, 0.5}, {14, 15}),
             enemy("basic", "'children':[{'enemy':'tank', 'count':2}]"),
             tower("basic", "'projectile':{'speed':6}"),
             "'waves':{'list':[{'groups':[{'enemy':'basic', 'count':9}]}]}"},
            {.mode = mode}, host_commands ? "'host_commands':true" : "");
    t.build("basic", {1, 3});
    t.apply(NextRound{});
    return t;
}

TEST(Host, OtherModesTakeItsCommandsOnlyIfTheRulesAllow) {
    for (const Mode mode : {Mode::endless, Mode::waves, Mode::campaign}) {
        for (const bool allowed : {false, true}) {
            Trial t = standard_with_children(mode, allowed);
            t.run(60);
            const EnemyId id = t.enemies().at(0).id;
            for (const Command& command :
                 std::vector<Command>{Spawn{}, Grant{1}, Affect{id, {.damage = 1e9}},
                                      Boost{TowerId{1}, {}, 1}, Remove{.tower = TowerId{1}}}) {
                expect({t.game.apply(command).error()},
                       {allowed ? Error::none : Error::not_available});
            }
            expect({t.game.kills(), reopened(t.game).hash() == t.game.hash()},
                   {allowed ? 1 : 0, true});
        }
    }
}

TEST(Modes, ChildrenAndFreePathsWorkAndAreSavedInEach) {
    for (const Mode mode : {Mode::endless, Mode::waves, Mode::campaign}) {
        SCOPED_TRACE(name(mode));
        Trial t = standard_with_children(mode, true);
        t.run(60);
        const EnemyView parent = t.enemies().at(0);
        ASSERT_EQ(parent.kind, t.enemy_kind("basic"));
        t.game = reopened(t.game);
        t.hurt(parent.id, 1e9);
        const EnemyView child = t.enemies().back();
        expect({child.position.x, child.position.y, child.speed},
               {parent.position.x, parent.position.y, 1.1 * 0.6});
        expect({child.max_hp}, {parent.max_hp * 3.2}, 0.5); // These rules round it.
        Game copy = t.game;
        for (int tick = 0; tick < 2400; ++tick) {
            copy = tick % 100 == 0 ? reopened(copy) : std::move(copy);
            copy.tick();
            t.run();
        }
        expect({copy.hash() == t.game.hash(), t.when<EnemyLeaked>().empty()}, {true, false});
    }
}

} // namespace
} // namespace td::test
