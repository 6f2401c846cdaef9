// A game as a value: its events, views and copies, and the benchmarks' workloads.
#include "core/support.hpp"
#include "game/snapshot.hpp"
#include "reference/heap.hpp"
#include "reference/plain_battle.hpp"

#include <td/script.hpp>
#include <td/sim/play.hpp>

#include <fstream>
#include <sstream>

namespace td::test {
namespace {

// Round 60 against towers that will kill some, lose some and let some through.
Game skirmish() {
    Game game = start({.seed = 3, .round = 60, .gold = 1e5});
    for (int col = 0; col < 12; ++col) {
        must(game, Build{col % 3 == 0 ? cannon : rapid, {1 + col % 2, col}});
        must(game, Upgrade{{1 + col % 2, col}, Stat::damage, 3});
    }
    must(game, NextRound{});
    return game;
}

std::string workload_text(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(TD_SOURCE_DIR "/bench/workloads/" + name).rdbuf();
    return text.str();
}

TEST(Events, ACommandsEventsArriveWithTheNextStep) {
    Game game = start();
    must(game, NextRound{});
    EXPECT_TRUE(game.events().empty());
    run(game, 1);
    const std::span<const Event> events = game.events();
    for (int col = 0; col < 5; ++col) {
        must(game, Build{basic, {1, col}});
    }
    EXPECT_EQ(game.events().data(), events.data());
    EXPECT_EQ(std::get<RoundStarted>(events[0]).enemies, 8);
    must(game, Pause{});
    run(game, 1);
    EXPECT_EQ(events_of<TowerBuilt>(game).size(), 5U);
    run(game, 1);
    EXPECT_TRUE(game.events().empty());
}

TEST(Events, TheyAreInOrderAndAccountForTheGame) {
    Game game = skirmish();
    run(game, 1, 1, 0);
    const double gold_before = game.gold();
    double gold = gold_before;
    std::size_t leaks = 0;
    std::size_t towers = 12;
    for (int i = 0; i < 900; ++i) {
        run(game, 1, 8);
        std::vector<std::size_t> kinds;
        for (const Event& event : game.events()) {
            kinds.push_back(event.index() == 0 ? 99 : event.index()); // A round starts last.
        }
        ASSERT_TRUE(std::ranges::is_sorted(kinds));
        const std::vector<EnemyKilled> kills = events_of<EnemyKilled>(game);
        ASSERT_TRUE(std::ranges::is_sorted(kills, {}, &EnemyKilled::enemy));
        for (const EnemyKilled& kill : kills) {
            gold += kill.gold;
        }
        leaks += events_of<EnemyLeaked>(game).size();
        towers -= events_of<TowerDestroyed>(game).size();
    }
    EXPECT_EQ(gold, game.gold());
    EXPECT_EQ(leaks, 1000U - game.lives());
    EXPECT_EQ(towers, game.towers().size());
    EXPECT_TRUE(gold > gold_before && leaks > 0 && towers < 12);
}

TEST(Events, TheyDoNotShowHowTheEnemiesAreLaidOut) {
    Game game = skirmish();
    const auto hits = [](const Game& of) {
        std::vector<std::tuple<TowerId, int, double>> all;
        for (const TowerHit& hit : events_of<TowerHit>(of)) {
            all.emplace_back(hit.tower, hit.attacks, hit.damage);
        }
        return all;
    };
    std::size_t seen = 0;
    for (int i = 0; i < 150; ++i) {
        Game rebuilt = restore(standard(), standard(), snapshot(game));
        run(game, 1, 8);
        run(rebuilt, 1, 8);
        ASSERT_EQ(hits(game), hits(rebuilt));
        seen += hits(game).size();
    }
    EXPECT_GT(seen, 100U);
}

TEST(Views, TheyShowEveryEnemyOnce) {
    Game game = skirmish();
    run(game, 100, 8);
    const std::vector<EnemyState> states = snapshot(game).battle.enemies;
    const std::vector<EnemyView> views = enemies_by_id(game);
    ASSERT_GT(states.size(), 100U);
    ASSERT_EQ(views.size(), states.size());
    for (std::size_t i = 0; i < views.size(); ++i) {
        const EnemyView& view = views[i];
        const EnemyState& state = states[i];
        ASSERT_EQ(std::tie(view.id, view.kind, view.hp, view.max_hp, view.speed, view.progress),
                  std::tie(state.id, state.stats.kind, state.hp, state.stats.max_hp,
                           state.stats.speed, state.progress));
        ASSERT_EQ(view.position, standard().board().position(state.progress));
        ASSERT_EQ(view.heading, standard().board().heading(state.progress));
    }
}

TEST(Views, AnIteratorShowsNothingOfWhatItsMemoryHeld) {
    Game game = skirmish();
    run(game, 100, 8);
    ASSERT_GT(game.enemies().size(), 100U);
    using Iterator = ViewRange<EnemyView>::Iterator;
    alignas(Iterator) std::array<unsigned char, sizeof(Iterator)> memory{};
    for (volatile unsigned char& byte : memory) {
        byte = 1;
    }
    for (Iterator& view = *new (memory.data()) Iterator(game.enemies().begin());
         view != game.enemies().end(); ++view) {
        ASSERT_EQ(std::tuple(view->slowed, view->boss, view->held, view->shield, view->statuses,
                             view->tag, view->path),
                  std::tuple(false, false, false, 0.0, 0U, 0U, PathId{}));
    }
}

TEST(Copies, ACopyGoesItsOwnWayAndCanBeRewoundTo) {
    Game game = skirmish();
    run(game, 60, 8);
    const Game kept = game;
    EXPECT_TRUE(kept.events().empty());
    run(game, 200, 8);
    const std::uint64_t later = game.hash();
    EXPECT_NE(later, kept.hash());
    game = kept;
    game.set_events(false);
    run(game, 200, 8);
    EXPECT_EQ(game.hash(), later);
    EXPECT_TRUE(game.events().empty());
}

TEST(Copies, AForkKnowsNothingOfTheHiddenFuture) {
    const auto forked = [](std::uint64_t game_seed, std::uint64_t fork_seed) {
        Game game = start({.seed = game_seed, .round = 20});
        must(game, NextRound{});
        return game.fork(fork_seed).hash();
    };
    EXPECT_EQ(forked(1, 5), forked(2, 5));
    EXPECT_NE(forked(1, 5), forked(1, 6));
}

TEST(Workloads, EachReachesItsRecordedEnd) {
    for (const std::string name : {"siege", "flood", "whole-game"}) {
        Player player = *Player::create(
            standard(), load_script(standard(), workload_text(name + ".json"))->script);
        player.play_to_end();
        const std::string end = workload_text(name + ".end.json");
        const std::string figures = end.substr(0, end.find('}')) + ',';
        EXPECT_EQ(report(player.game()).substr(0, figures.size()), figures);
    }
}

TEST(Workloads, ASteadyStepDoesNotAllocate) {
    Player player =
        *Player::create(standard(), load_script(standard(), workload_text("siege.json"))->script);
    player.seek(player.frames() / 2);
    Game game = player.game();
    game.set_events(true);
    const auto play_rounds = [&game] {
        std::size_t allocations = 0;
        for (int round = 0; round < 4; ++round) {
            must(game, NextRound{});
            const HeapWatch heap;
            run(game, 540, 8);
            allocations += heap.allocations();
        }
        return allocations;
    };
    EXPECT_GT(play_rounds(), 0U); // A copy's working space starts empty.
    EXPECT_EQ(play_rounds(), 0U);
}

TEST(Campaign, BossesSkillsAndDefenceAgreeWithThePlainVersion) {
    const Rules first = *in_edition(standard(), 1);
    for (const auto& [rules, level] : {std::pair{first, 3},
                                       {first, 20},
                                       {first, 40},
                                       {first, 60},
                                       {first, 80},
                                       {first, 100},
                                       {standard(), 13},
                                       {standard(), 20},
                                       {standard(), 24},
                                       {standard(), 36}}) {
        const td::Setup setup = *sim::usual_battle(rules, level, StageLength::blitz, 1);
        const sim::Played played = *sim::play(rules, setup, sim::BotSpec{}, {.script = true});
        plain::PlainBattle plain(rules, *played.script);
        plain.play();
        EXPECT_EQ(plain.difference(played.game), "") << "level " << level;
    }
}

} // namespace
} // namespace td::test
