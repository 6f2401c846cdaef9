// What the things around a step cost, each as a ratio to siege in the same run.
#include "floor.hpp"
#include "reference/heap.hpp"
#include "workloads.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

namespace td::bench {
namespace {

double play_afresh(const Script& script) {
    Game game = new_game(script);
    return play(game, script);
}

double play_and_read(const Script& script) {
    Game game = new_game(script);
    game.set_events(true);
    return play(game, script, [&game] {
        double sum = 0;
        for (const EnemyView& enemy : game.enemies()) {
            sum += enemy.position.x + enemy.position.y + enemy.hp;
        }
        for (const Event& event : game.events()) {
            sum += static_cast<double>(event.index());
        }
        benchmark::DoNotOptimize(sum);
    });
}

double peak_bytes(const Script& script) {
    const HeapWatch heap;
    play_afresh(script);
    return static_cast<double>(heap.peak_bytes());
}

// All of round 80 is on the field.
Game crowded_game() {
    Game game = siege_board();
    static_cast<void>(game.apply(NextRound{}));
    while (game.queued() > 0) {
        static_cast<void>(game.step(1.0 / 60, 8));
    }
    return game;
}

double copy_once(const Game& game) {
    constexpr int copies = 100;
    return timed([&] {
               for (int i = 0; i < copies; ++i) {
                   Game copy = game;
                   benchmark::DoNotOptimize(copy);
               }
           }) /
           copies;
}

double step_once(Game game) {
    constexpr int steps = 100;
    return timed([&] {
               for (int i = 0; i < steps; ++i) {
                   static_cast<void>(game.step(1.0 / 60, 8));
               }
           }) /
           steps;
}

// Sells and rebuilds each tower in turn, and adds each frame with its command to its own samples.
double rebuild_towers(Game game, const std::vector<Samples>& frames) {
    const std::vector<TowerView> towers(game.towers().begin(), game.towers().end());
    auto frame = frames.begin();
    double total = 0;
    for (const TowerView& tower : towers) {
        for (const Command& command :
             {Command(Sell{tower.cell}), Command(Build{tower.kind, tower.cell})}) {
            const double seconds = timed([&] {
                static_cast<void>(game.apply(command));
                static_cast<void>(game.step(1.0 / 60, 8));
            });
            (frame++)->add(seconds);
            total += seconds;
        }
    }
    return total;
}

void print_budget(const char* what, double value, double limit) {
    fmt::print("{:<68} {:>7.2f} {:>7.2f}  {}\n", what, value, limit,
               value <= limit ? "met" : "MISSED");
}

} // namespace

Summary add_budgets() {
    const Script siege = workload("siege");
    const Script flood = workload("flood");
    const Game crowded = crowded_game();
    std::vector<Samples> rebuilds(2 * crowded.towers().size());

    const std::vector<Samples> samples = measure_in_turn(
        "budgets", 21,
        {[=] { return play_afresh(siege); }, [=] { return play_and_read(siege); },
         [=] { return play_afresh(flood); }, [=] { return copy_once(crowded); },
         [=] { return step_once(crowded); }, [=] { return rebuild_towers(crowded, rebuilds); }});

    return [=] {
        const auto [alone, read, tenfold, copy, step] =
            std::tuple(samples[0], samples[1], samples[2], samples[3], samples[4]);
        if (!alone) {
            return true;
        }
        const double frame = alone.median() / static_cast<double>(frames_in(siege));
        const double flood_frame = tenfold.median() / static_cast<double>(frames_in(flood));
        const double crowd = Floor({flood}).mean_enemies() / Floor({siege}).mean_enemies();
        const double worst_rebuild = std::ranges::max(rebuilds, {}, &Samples::median).median();

        fmt::print("\n{:<68} {:>7} {:>7}\n", "Budgets", "ratio", "limit");
        print_budget("siege with events on and every enemy read, to siege alone",
                     read.median() / alone.median(), 4);
        print_budget("flood's time a frame, to siege's (limit: the ratio of their enemies)",
                     flood_frame / frame, crowd);
        print_budget("flood's peak memory, to siege's", peak_bytes(flood) / peak_bytes(siege),
                     crowd);
        print_budget("copying a 1,000-enemy game, to one of its steps",
                     copy.median() / step.median(), 10);
        print_budget("the slowest frame with a sale or a build, to siege's average",
                     worst_rebuild / frame, 100);
        return true;
    };
}

} // namespace td::bench
