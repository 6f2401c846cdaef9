// The director and the spawner: what holds in every battle, however it is stepped.
#include "reference/heap.hpp"
#include "support.hpp"

#include <td/script.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace td::test {
namespace {

std::int64_t ticks_in(double seconds) { return std::llround(seconds * 60); }

// Follows a battle tick by tick, and holds it to its stage.
class Referee {
public:
    explicit Referee(const Game& game) : stage_(*battle_view(game)->stage) {}

    void watch(const Game& game) {
        const BattleView view = *battle_view(game);
        const std::int64_t tick = view.tick - 1;
        batch_ = 0;
        for (const Event& event : game.events()) {
            std::visit([&](const auto& happening) { see(happening, tick); }, event);
        }
        if (batch_ > 0) {
            require(batch_ <= 6, "a batch is over 6", tick);
            require(tick - last_batch_ >= 3, "batches are under 3 ticks apart", tick);
            last_batch_ = tick;
        }
        const PhaseSpec& phase = stage_.phases[phase_];
        const bool streams =
            (tick - ticks_in(phase.start)) % ticks_in(2 * phase.spawn_interval) == 0;
        // A skill that ends the battle comes between two ticks, so this one was seen before.
        due_ += streams && tick != std::exchange(last_tick_, tick) ? 1 : 0;
        // Only a boss's summons come on top of what the timeline sends.
        const std::int64_t accounted = spawned_ + game.queued();
        require(boss_sent_ ? accounted >= due_ : accounted == due_, "an enemy was lost", tick);
        require(view.boost == boost_due(tick) && boost_ == view.boost, "the boost is wrong", tick);
        require(view.phase == phase_ && view.mood == phase.mood, "the phase is wrong", tick);
        most_queued_ = std::max(most_queued_, game.queued());
    }

    void close(const Game& game) const {
        const Outcome end = *outcome(game);
        const std::int64_t ticks = battle_view(game)->tick;
        const auto passed = [&](const TriggerSpec& wave) { return ticks_in(wave.time) < ticks; };
        EXPECT_EQ(triggers_, std::ranges::count_if(stage_.triggers, passed));
        EXPECT_EQ(rewards_, end.won ? 1 : 0);
        EXPECT_EQ(ends_, 1);
        EXPECT_EQ(end.cause.has_value(), !end.won);
        EXPECT_EQ(end.shards > 0, end.won);
    }

    [[nodiscard]] int most_queued() const { return most_queued_; }

private:
    static void require(bool holds, const char* otherwise, std::int64_t tick) {
        if (!holds) {
            throw std::runtime_error(std::string(otherwise) + " at tick " + std::to_string(tick));
        }
    }

    [[nodiscard]] bool boost_due(std::int64_t tick) const {
        const auto next = std::find_if(stage_.phases.begin() + phase_ + 1, stage_.phases.end(),
                                       [](const PhaseSpec& p) { return p.mood == Mood::spike; });
        return next != stage_.phases.end() && tick >= ticks_in(next->start - 30);
    }

    void see(const StageTransition& transition, std::int64_t tick) {
        require(transition.phase == ++phase_, "a phase was skipped", tick);
        require(tick == ticks_in(stage_.phases[phase_].start), "a phase is off its time", tick);
    }
    void see(const ScriptedSpawn& wave, std::int64_t tick) {
        due_ += wave.count;
        if (wave.rank >= Rank::boss) {
            require(!boss_sent_ && tick == ticks_in(stage_.boss_time), "the boss is off", tick);
            boss_sent_ = true;
            return;
        }
        const TriggerSpec& trigger = stage_.triggers.at(triggers_++);
        require(tick == ticks_in(trigger.time) && wave.count == trigger.density, "a wave is off",
                tick);
        require(!wave.spike || stage_.phases[phase_].mood == Mood::spike, "a stray spike", tick);
    }
    void see(const EnemySpawned& enemy, std::int64_t tick) {
        ++batch_;
        ++spawned_;
        require(enemy.alive <= std::min(30, stage_.phases[phase_].max_enemies),
                "the field is too full", tick);
    }
    void see(const ExpBoostChanged& boost, std::int64_t /*tick*/) { boost_ = boost.active; }
    void see(const PermanentReward& /*reward*/, std::int64_t /*tick*/) { ++rewards_; }
    void see(const GameEnded& /*end*/, std::int64_t /*tick*/) { ++ends_; }
    template <class Other>
    void see(const Other& /*other*/, std::int64_t /*tick*/) {}

    StageSpec stage_;
    int phase_ = -1;
    int triggers_ = 0;
    int batch_ = 0;
    int rewards_ = 0;
    int ends_ = 0;
    int most_queued_ = 0;
    std::int64_t last_batch_ = -3;
    std::int64_t last_tick_ = -1;
    std::int64_t due_ = 0;
    std::int64_t spawned_ = 0;
    bool boost_ = false;
    bool boss_sent_ = false;
};

Game reloaded(const Game& game) {
    Game loaded = must(load(game.rules(), save(game))).game;
    if (!loaded.over()) {
        must(loaded.apply(Resume{}));
    }
    return loaded;
}

// Plays to the end, going on from a copy or a save every 20 seconds.
void play_refereed(Game& game, ListPlayer player, Referee& referee) {
    for (int tick = 0; !game.over(); ++tick) {
        ASSERT_LT(tick, 3600 * 60) << "the battle does not end";
        if (tick % 1200 == 1199) {
            Game next = tick % 2400 == 1199 ? Game(game) : reloaded(game);
            ASSERT_TRUE(next == game);
            game = std::move(next);
        }
        if (tick % 60 == 0) {
            player.act(game);
        }
        const HeapWatch heap;
        const Status stepped = game.step(one_tick);
        ASSERT_TRUE(stepped && heap.allocations() == 0) << "a step allocated at tick " << tick;
        referee.watch(game);
    }
    referee.close(game);
}

class EveryBattle : public testing::TestWithParam<int> {};

// A full board mostly wins, a few towers leak, and none with lives to spare fill the field.
TEST_P(EveryBattle, KeepsToItsStageWithoutAllocating) {
    const Rules rules = test_rules();
    const int level = GetParam();
    std::uint64_t seed = 1000 * static_cast<std::uint64_t>(level);
    for (const StageLength stage : all_stage_lengths) {
        const Loadout loadout =
            must(loadout_for(rules, must(usual_profile(rules, level)), level, stage));
        for (const auto& [towers, lives] : {std::pair{28, 50}, {2, 3}, {0, 10'000}}) {
            SCOPED_TRACE(testing::Message() << name(stage) << ", " << towers << " towers");
            Game game = must(Game::create(
                rules,
                {.seed = ++seed, .mode = Mode::campaign, .lives = lives, .loadout = loadout}));
            must(game.apply(NextRound{}));
            Referee referee(game);
            play_refereed(game, ListPlayer(towers), referee);
            if (towers == 0) {
                EXPECT_TRUE(outcome(game)->cause->boss);
                EXPECT_GT(referee.most_queued(), 30);
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Levels, EveryBattle, testing::Values(1, 20, 33, 40, 60, 67, 80, 100));

TEST(Battle, AnIslandFullOfTowersDoesNotAllocateAtTopSpeed) {
    const Rules rules = test_rules({R"({"campaign": {"pressure": [[1, 300]], "tower_hp": 3000}})"});
    Game game = begin_rich_battle(rules, {.level = 100});
    for (const Cell cell : rules.board().plots()) {
        build(game, "rapid", cell);
        must(game.apply(Upgrade{cell, Stat::rate, 6}));
        must(game.apply(Upgrade{cell, Stat::range, 3}));
    }
    std::size_t most_events = 0;
    const HeapWatch heap;
    while (!game.over() && game.step(0.1, 8)) {
        most_events = std::max(most_events, game.events().size());
    }
    EXPECT_EQ(heap.allocations(), 0U);
    EXPECT_GT(most_events, 500U);
}

// The hash after each turn of 4 seconds, which is a whole number of frames at every pace.
std::vector<std::uint64_t> hashes_at_pace(const Rules& rules, double fps, double speed,
                                          void (*interrupt)(Game&) = nullptr) {
    const Profile profile = must(usual_profile(rules, 100));
    Game game = begin_battle(rules, must(loadout_for(rules, profile, 100, StageLength::blitz)));
    ListPlayer player(28);
    std::vector<std::uint64_t> hashes;
    while (!game.over()) {
        player.act(game);
        for (int frame = 0; frame < fps * 4 / speed; ++frame) {
            must(game.step(1 / fps, speed));
            if (interrupt != nullptr && frame == 1 && !game.over()) {
                interrupt(game);
            }
        }
        hashes.push_back(game.hash());
    }
    return hashes;
}

TEST(Battle, IsTheSameAtEverySpeedAndFrameRate) {
    const Rules rules = test_rules({R"({"campaign": {"lives": 1000}})"});
    const std::vector<std::uint64_t> expected = hashes_at_pace(rules, 60, 1);
    EXPECT_GT(expected.size(), 100U);
    for (const auto& [fps, speed] : {std::pair{60, 8}, {30, 1}, {30, 8}, {144, 1}, {144, 8}}) {
        EXPECT_EQ(hashes_at_pace(rules, fps, speed), expected) << fps << " fps, " << speed << 'x';
    }
    const auto pause = [](Game& game) {
        must(game.apply(Pause{}));
        run_ticks(game, 100);
        must(game.apply(Resume{}));
    };
    EXPECT_EQ(hashes_at_pace(rules, 144, 8, pause), expected);
    EXPECT_EQ(hashes_at_pace(rules, 144, 8, [](Game& game) { game = reloaded(game); }), expected);
    EXPECT_EQ(hashes_at_pace(rules, 30, 8, [](Game& game) { game.set_events(false); }), expected);
}

// Two waves in a short stage whose field holds 8, and whose second phase is three times as hard.
Rules crowded_rules() {
    return test_rules({blitz_stage(R"("seconds": 100, "boss_time": 50, "phases": [
        {"name": "a", "start": 0, "mood": "build_up", "difficulty": 1, "max_enemies": 8,
         "spawn_interval": 1e6, "mix": {"swarm": 1}},
        {"name": "b", "start": 30, "mood": "spike", "difficulty": 3, "max_enemies": 8,
         "spawn_interval": 1e6, "mix": {"swarm": 1}},
        {"name": "c", "start": 40, "mood": "recovery", "difficulty": 2, "max_enemies": 8,
         "spawn_interval": 1e6, "mix": {"swarm": 1}}], "triggers": [
        {"time": 1, "kind": "basic", "density": 40, "shake": 0.5},
        {"time": 31, "kind": "fast", "rank": "elite", "density": 20, "spike": true}])")});
}

TEST(Battle, TriggersFollowTheBattlesOwnClock) {
    Game game = must(Game::create(crowded_rules(), {.mode = Mode::campaign}));
    EXPECT_TRUE(run_ticks(game, 600).empty()) << "the clock waits for NextRound";
    must(game.apply(NextRound{}));
    EXPECT_EQ(game.apply(NextRound{}).error(), Error::not_available);
    run_ticks(game, 30);
    must(game.apply(Pause{}));
    EXPECT_TRUE(run_ticks(game, 600).empty());
    must(game.apply(Resume{}));
    must(game.step(3600)); // A laptop that slept: a frame counts for 0.1 s at the most.
    EXPECT_TRUE(only<ScriptedSpawn>(run_ticks(game, 24)).empty());
    const std::vector<ScriptedSpawn> waves = only<ScriptedSpawn>(run_ticks(game, 1));
    ASSERT_EQ(waves.size(), 1U);
    EXPECT_EQ(waves[0].count, 40);
    EXPECT_EQ(waves[0].shake, 0.5);
}

TEST(Spawner, LetsAWaveInBySixesUpToThePhasesCount) {
    Game game = begin_rich_battle(crowded_rules(), {});
    run_ticks(game, 60);
    std::vector<std::size_t> batches;
    batches.reserve(7);
    for (int tick = 0; tick < 7; ++tick) {
        batches.push_back(only<EnemySpawned>(run_ticks(game, 1)).size());
    }
    EXPECT_EQ(batches, (std::vector<std::size_t>{6, 0, 0, 1, 0, 0, 0}));
    EXPECT_EQ(game.queued(), 33);
}

TEST(Spawner, DropsNoneAndLetsTheBossInFirst) {
    Game game = begin_rich_battle(crowded_rules(), {});
    std::vector<EnemySpawned> entered = only<EnemySpawned>(run_ticks(game, 55 * 60));
    ASSERT_EQ(entered.size(), 8U);
    EXPECT_FALSE(game.boss()) << "it too waits for room";
    std::string order;
    while (game.queued() > 0) {
        if (!game.boss()) {
            cast(game, "smite");
        }
        for (const EnemySpawned& enemy : only<EnemySpawned>(run_ticks(game, 1))) {
            order +=
                enemy.rank == Rank::boss ? '!' : game.rules().enemies()[index(enemy.kind)].name[0];
        }
        cast(game, "zap");
    }
    EXPECT_EQ(order, '!' + std::string(33, 'b') + 's' + std::string(20, 'f') + 's');
}

TEST(Spawner, AHeldEnemyTakesTheHigherMultiplier) {
    Game game = begin_rich_battle(crowded_rules(), {});
    const auto hp_of_next_batch = [&] {
        cast(game, "smite");
        run_ticks(game, 3);
        return game.enemies().begin()->max_hp;
    };
    run_ticks(game, 20 * 60);
    EXPECT_EQ(hp_of_next_batch(), 70);
    run_ticks(game, 15 * 60);
    EXPECT_EQ(hp_of_next_batch(), 70 * 3) << "the spike's, though an easier phase sent it";
    run_ticks(game, 10 * 60);
    EXPECT_EQ(hp_of_next_batch(), 70 * 2);
    while (game.queued() > 10) {
        hp_of_next_batch();
    }
    EXPECT_DOUBLE_EQ(hp_of_next_batch(), 140 * 0.55 * 3) << "its own, in an easier phase";
}

TEST(Battle, TheCauseOfDeathNamesThePhaseThatSentTheEnemy) {
    const Rules rules = crowded_rules();
    const auto cause_with = [&](int lives) {
        Game game = must(Game::create(rules, {.mode = Mode::campaign, .lives = lives}));
        must(game.apply(NextRound{}));
        while (!game.over()) {
            must(game.step(0.1, 8));
        }
        EXPECT_TRUE(reloaded(game).hash() == game.hash());
        EXPECT_EQ(outcome(reloaded(game)), outcome(game));
        return *outcome(game)->cause;
    };
    // Six leave on one tick, with one life left.
    EXPECT_EQ(cause_with(2), (DeathCause{*rules.find_enemy("basic"), Rank::normal, {}, 0}));
    const BossKind warden = must(plan_level(rules, 1)).boss;
    EXPECT_EQ(cause_with(1000), (DeathCause{rules.bosses()[index(warden)].kind, Rank::boss, warden,
                                            2, Mood::recovery}));

    Game game = begin_battle(rules, {});
    while (battle_view(game)->seconds < 31) {
        cast(game, "smite");
        run_ticks(game, 1);
    }
    run_ticks(game, 60 * 60);
    EXPECT_EQ(outcome(game)->cause,
              (DeathCause{*rules.find_enemy("fast"), Rank::elite, {}, 1, Mood::spike}));
}

TEST(Battle, AForkKeepsWhatIsSeenAndDrawsTheRestAnew) {
    Game game = begin_rich_battle(test_rules({blitz_stage(R"("seconds": 99, "boss_time": 90,
        "phases": [{"name": "a", "start": 0, "mood": "build_up", "difficulty": 1,
                    "mix": {"basic": 1, "fast": 1, "tank": 1}, "elites": 0.5}])")}),
                                  {});
    run_ticks(game, 600);
    const auto future = [](Game from) {
        std::vector<std::pair<EnemyKind, Rank>> stream;
        for (const EnemySpawned& enemy : only<EnemySpawned>(run_ticks(from, 2400))) {
            stream.emplace_back(enemy.kind, enemy.rank);
        }
        return stream;
    };
    EXPECT_EQ(game.fork(5).enemies().size(), game.enemies().size());
    EXPECT_EQ(future(game.fork(5)), future(game.fork(5)));
    EXPECT_NE(future(game.fork(5)), future(game));
    EXPECT_EQ(future(game.fork(5)).size(), future(game).size());
}

TEST(Battle, ASaveMeetsOneBossEvenIfItsStageHasChanged) {
    const Rules late_boss = crowded_rules();
    const Rules early_boss = test_rules({duel_stage()});
    for (const auto& [from, to] : {std::pair{late_boss, early_boss}, {early_boss, late_boss}}) {
        Game game = begin_rich_battle(from, {});
        std::vector<Event> events = run_ticks(game, 45 * 60);
        game = must(load(to, save(game))).game;
        must(game.apply(Resume{}));
        const std::vector<Event> later = run_ticks(game, 600 * 60);
        events.insert(events.end(), later.begin(), later.end());
        EXPECT_EQ(std::ranges::count(only<EnemySpawned>(events), Rank::boss, &EnemySpawned::rank),
                  1);
        EXPECT_TRUE(game.over());
    }
}

TEST(Battle, RunsFromAScript) {
    const Rules rules = test_rules({duel_stage()});
    const std::string text = R"({"mode": "campaign", "seed": 4,
        "loadout": {"level": 55, "perks": {"masonry": 1}, "equipment": ["tar_rounds"]},
        "script": [{"do": "build", "tower": "basic", "row": 1, "col": 1}, {"do": "next_round"},
                   {"do": "step", "dt": 0.1, "frames": 101},
                   {"do": "use_skill", "skill": "smite", "x": 6.5, "y": 8}]})";
    const Script script = must(load_script(rules, text)).script;
    Player player = must(Player::create(rules, script));
    player.play_to_end();
    EXPECT_TRUE(player.refusals().empty());
    EXPECT_TRUE(outcome(player.game()).value().won);
    EXPECT_LT(player.game().tower_at({1, 1})->stats.slow.factor, 1);
    EXPECT_EQ(must(load_script(rules, must(save_script(rules, script)))).script.setup,
              script.setup);
}

TEST(Battle, ASaveThatMakesNoSenseIsRefused) {
    Game game = begin_rich_battle(crowded_rules(), {});
    run_ticks(game, 51 * 60);
    const std::string sound = save(game);
    const std::vector<std::array<std::string_view, 3>> cases{
        {R"("rank":"boss")", R"("rank":"elite")", "there must be one on the field or waiting"},
        {R"("next_summon": 3000,)", "", "the boss cannot have been sent"},
        {R"("phase":2)", R"("phase":-1)", "waiting[0].phase: expected a whole number"},
        {R"("enemy_phases": [0,)", R"("enemy_phases": [)", "enemy_phases: expected 8 entries"},
        {R"("perks":{})", R"("perks":{"masonry":99})", "loadout.perks.masonry: expected"},
        {R"("level":1)", R"("level":7)", "commander_level: 1 is not from 7 to 100"},
        {R"("fixed")", R"("frame")", "pacing"}};
    for (const auto& [from, to, fault] : cases) {
        std::string text = sound;
        ASSERT_NE(text.find(from), std::string::npos) << from << " in " << text;
        const Result<Loaded> loaded =
            load(game.rules(), text.replace(text.find(from), from.size(), to));
        EXPECT_NE(loaded.reason().find(fault), std::string::npos) << to << ": " << loaded.reason();
    }
}

} // namespace
} // namespace td::test
