// Saves and recordings of a game that uses everything.
#include "support.hpp"

namespace td::test {
namespace {

constexpr const char* everything = R"('host_commands':true,
 'map':{'paths':{'road':{'smooth':true, 'points':[{'x':-1,'y':0.5}, {'x':9,'y':0.5}, {'x':12,'y':4}]},
   'sky':{'air':true, 'points':[{'x':0,'y':4}, {'x':12,'y':0}]},
   'maze':{'maze':{'from':[3,0], 'to':[3,10], 'diagonal':true}}}},
 'statuses':{'stun':{'recovery':1, 'disarms':true}, 'burn':{'damage':3, 'damage_type':'fire', 'stacks':3, 'damage_taken':1.1}},
 'towers':{'bow':{'projectile':{'speed':3, 'retarget':true}, 'keep_target':true, 'hits':['flying'], 'promotions':{'fan':5}},
   'wall':{'income':3, 'aura':{'radius':3, 'rate':1.3}, 'guards':{'count':2, 'hp':9, 'damage':2, 'respawn':2}},
   'fan':{'price':1, 'damage':2, 'range':3, 'rate':1, 'statuses':{'burn':2}, 'targeting':'random',
     'projectile':{'speed':3, 'flight':'straight', 'pierce':3, 'count':3, 'spread':40}},
   'mortar':{'price':1, 'damage':2, 'damage_max':6, 'range':4, 'rate':0.5, 'splash':1, 'push':0.4,
     'projectile':{'speed':4, 'flight':'lobbed'}, 'zone':{'radius':1, 'seconds':2, 'statuses':{'stun':0.3}}},
   'coil':{'price':1, 'damage':3, 'range':3, 'rate':0.7, 'beam':{'width':1}, 'chain':{'jumps':2, 'range':3},
     'crit':{'chance':0.5, 'factor':2}, 'zone':{'radius':0.2, 'trap':true, 'damage':1}}},
 'enemies':{'rat':{'hp':30, 'attack':4, 'armor':1, 'shield':5}, 'bat':{'hp':30, 'traits':['flying'], 'lives':2},
   'egg':{'hp':25, 'attack':9, 'carry_damage':true, 'children':[{'enemy':'rat', 'count':2}], 'aura':{'radius':3, 'interval':0.7, 'heal':2}}},
 'bosses':{'king':{'kind':'rat', 'hp':900, 'phases':{'calm':{'below':1}}}},
 'waves':{'start':'timer', 'pause':3, 'interest':0.01, 'list':[
   {'groups':[{'enemy':'egg', 'count':4, 'path':['maze', 'road'], 'hp':1.2}], 'reward':5},
   {'groups':[{'enemy':'bat', 'count':2, 'path':'sky'}, {'enemy':'rat', 'count':3, 'gap':0.35, 'path':'maze'}]}]})";
constexpr int whole_game = 300; // Ticks.

// What is done before a tick. Towers get the ids 1 to 5, and the host's enemies 6 and 7.
std::vector<Command> orders_at(int tick) {
    switch (tick) {
    case 0:
        return {Build{TowerKind{0}, home},
                Build{TowerKind{1}, {1, 3}},
                Build{TowerKind{2}, {2, 2}},
                Build{TowerKind{3}, {2, 6}},
                Build{TowerKind{4}, {4, 4}},
                Spawn{.path = PathId{2}, .boss = BossKind{}, .tag = ~std::uint64_t{0}},
                Spawn{},
                NextRound{}};
    case 10:
        return {Affect{EnemyId{6}, {4, DamageType{1}, 1, {{StatusKind{1}, 3}}, 0.5, {0.5, 1}}},
                SetNote{"a \"note\""}};
    case 20: return {Boost{TowerId{1}, {1.5, 2, 1.1}, 4}, Remove{.enemy = EnemyId{7}}};
    case 30: return {Build{TowerKind{1}, {3, 7}}};
    case 80: return {Promote{home, TowerKind{2}}, Rally{{1, 3}, {6, 3}}};
    case 120: return {Remove{.tower = TowerId{5}}, Sell{{2, 6}}};
    default: return {};
    }
}

void play_everything(Trial& t, int from, int to) {
    for (int tick = from; tick < to; ++tick) {
        for (const Command& command : orders_at(tick)) {
            t.apply(command);
        }
        t.run();
    }
}

Trial everything_until(int tick) {
    Trial t({everything}, in_waves());
    play_everything(t, 0, tick);
    return t;
}

bool has_version(const std::string& text, char version) {
    return text.at(text.find_first_of("0123456789")) == version;
}

TEST(Files, ASaveBetweenAnyTwoTicksGoesOnToTheSameHash) {
    const Trial whole = everything_until(whole_game);
    for (const Numbers& ticks :
         {whole.when<ProjectileChanged>(), whole.when<ChainJumped>(), whole.when<BeamFired>(),
          whole.when<ZoneChanged>(), whole.when<StatusChanged>(), whole.when<AuraPulsed>(),
          whole.when<GuardChanged>(GuardChanged::Change::returned), whole.when<IncomePaid>()}) {
        EXPECT_FALSE(ticks.empty());
    }
    Trial t = everything_until(0);
    const Trial blank = t;
    for (int tick = 0; tick < whole_game; ++tick) {
        Trial rest = blank;
        rest.game = reopened(t.game);
        ASSERT_TRUE(rest.game == t.game) << tick;
        rest.game.set_events(false);
        play_everything(rest, tick, whole_game);
        ASSERT_EQ(rest.game.hash(), whole.game.hash()) << tick;
        play_everything(t, tick, tick + 1);
    }
}

TEST(Files, ARecordingOfEveryNewCommandIsWrittenReadAndReplayed) {
    Game game = everything_until(0).game;
    Recorder recorder(in_waves());
    for (int tick = 0; tick < whole_game; ++tick) {
        for (const Command& command : orders_at(tick)) {
            ASSERT_TRUE(recorder.apply(game, command));
        }
        if (tick % 7 == 0) {
            ASSERT_TRUE(recorder.step(game, 0.1));
        } else {
            recorder.tick(game);
        }
    }
    const Script script = recorder.script(game);
    const Script read =
        must(load_script(game.rules(), must(save_script(game.rules(), script)))).script;
    EXPECT_TRUE(read == script);
    Player player = must(Player::create(game.rules(), read));
    player.seek(200);
    player.seek(50);
    player.play_to_end();
    expect({player.refusals().size(), player.mismatch().has_value(),
            player.game().hash() == everything_until(whole_game).game.hash()},
           {0, false, true});
}

TEST(Files, TheVersionIsTwoOnlyForWhatIsNew) {
    const Rules rules = standard_rules();
    const td::Setup setup{.mode = Mode::hosted};
    const std::vector<std::pair<Entry, const char*>> rows{
        // The script's version, and the save's.
        {Step{.dt = 0.1, .frames = 30}, "11"},
        {Spawn{}, "11"},
        {Step{.ticks = true}, "21"},
        {Spawn{.tag = 1}, "22"},
        {Spawn{.boss = BossKind{}}, "21"},
        {SetNote{"x"}, "22"},
        {SetTargeting{home, Targeting::random}, "22"},
        {Boost{TowerId{1}, {2}, 5}, "22"},
        {Affect{EnemyId{2}, {.damage = 1}}, "21"},
        {Remove{.enemy = EnemyId{2}}, "21"}};
    for (const auto& [added, versions] : rows) {
        const Script script{.setup = setup, .entries = {Build{{}, home}, Spawn{}, added}};
        Player player = must(Player::create(rules, script));
        player.play_to_end();
        const std::string text = must(save_script(rules, script));
        EXPECT_TRUE(player.refusals().empty() && has_version(text, versions[0]) &&
                    has_version(save(player.game()), versions[1]))
            << text;
    }
    EXPECT_TRUE(has_version(save(everything_until(0).game), '2'));
}

TEST(Files, ASaveOpensUnderChangedRulesWithAWarningAndPlaysOn) {
    const std::string text = save(everything_until(45).game);
    for (const std::string& change :
         {bow("'projectile':null"), tower("mortar", "'zone':null"),
          tower("wall", "'guards':{'count':1, 'hp':2}"), tower("wall", "'guards':null"),
          bow("'guards':{'hp':5}"), status("burn", "'stacks':1"),
          enemy("egg", "'children':null, 'aura':null"),
          path("maze", "'maze':{'to':[7,0], 'diagonal':false}"),
          path("maze", "'maze':null, 'points':[{'x':0,'y':7.5}, {'x':1,'y':7.5}]"),
          std::string("'waves':{'list':[{'groups':[{'enemy':'rat'}]}]}")}) {
        SCOPED_TRACE(change);
        const Loaded loaded = must(load(rules_of({everything, change}), text));
        expect({loaded.details.at(0).kind}, {WarningKind::changed_rules});
        Game game = reopened(loaded.game);
        for (int tick = 0; tick < 2000 && !game.over(); ++tick) {
            game.tick();
        }
        expect({game.state()}, {State::won});
    }
}

TEST(Files, ADamagedSaveIsRefusedWithPlaceAndCause) {
    const Game game = everything_until(45).game;
    const std::string sound = save(game);
    // The first value of `key` after `section` is replaced.
    struct Damage {
        const char *section, *key, *value, *place, *cause;
    };
    for (const Damage& damage : std::vector<Damage>{
             {"", "version", "3", "version", "later release"},
             {"", "next_effect", "1", "projectiles[0]", "below next_effect"},
             {"'projectiles'", "kind", "'wall'", "projectiles[0]", "no such projectile"},
             {"'projectiles'", "x", "1e300", "projectiles[0]", "too far from the map"},
             {"'zones'", "kind", "'bow'", "zones[0]", "leaves no zone"},
             {"'squads'", "tower", "1", "squads[0]", "no tower with guards"},
             {"'squads'", "hp", "99", "squads[0]", "more HP"},
             {"'enemies'", "path", "'moon'", "enemies[0].path", "unknown path"},
             {"'enemies'", "begin", "50", "enemies[0].step", "two neighbouring cells"},
             {"'enemies'", "status", "'flu'", "enemies[0].statuses[0].status", "unknown status"},
             {"'enemies'", "stacks", "9", "enemies[0].statuses", "more stacks"},
             {"'enemies'", "wave", "2", "enemies", "not among the open ones"},
             {"'open_waves'", "round", "2", "open_waves", "must not pass"}}) {
        std::string text = sound;
        const std::size_t key =
            text.find('"' + std::string(damage.key) + "\":", text.find(requoted(damage.section)));
        const std::size_t value = text.find(':', key) + 1;
        ASSERT_NE(key, std::string::npos) << damage.place;
        text.replace(value, text.find_first_of(",}", value) - value, requoted(damage.value));
        expect_fault(load(game.rules(), text, "slot.json").status().faults(), "slot.json",
                     damage.place, damage.cause);
    }
}

} // namespace
} // namespace td::test
