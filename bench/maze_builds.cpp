// What building costs in a crowded maze: the frame with a build in it, and asking about every plot.
#include "workloads.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

namespace td::bench {
namespace {

constexpr double limit_micros = 1000;

// A minute in.
Game crowded_maze() {
    Workload made = maze();
    made.script.entries.resize(made.script.entries.size() - 2 * 90);
    Game game = new_game(made.script, made.rules);
    play(game, made.script);
    game.set_events(true);
    return game;
}

double check_every_plot(const Game& game) {
    return timed([&] {
        for (const Cell plot : game.rules().board().plots()) {
            benchmark::DoNotOptimize(game.check(Build{TowerKind{}, plot}));
        }
    });
}

// Builds along a diagonal, and adds each frame with its build to its own samples.
double build_across(Game game, const std::vector<Samples>& frames) {
    double total = 0;
    for (int i = 0; const Samples& frame : frames) {
        const double seconds = timed([&] {
            static_cast<void>(game.apply(Build{TowerKind{1}, {i, (5 * i + 3) % 64}}));
            static_cast<void>(game.step(1.0 / 60));
        });
        frame.add(seconds);
        total += seconds;
        ++i;
    }
    return total;
}

} // namespace

Summary add_maze_builds() {
    const auto game = std::make_shared<std::optional<Game>>();
    const auto crowded = [game]() -> const Game& {
        return *game ? **game : game->emplace(crowded_maze());
    };
    const std::vector<Samples> frames(64);
    const std::vector<Samples> samples =
        measure_in_turn("maze-builds", 21,
                        {[=] { return check_every_plot(crowded()); },
                         [=] { return build_across(crowded(), frames); }});
    return [=] {
        if (!samples[0]) {
            return true;
        }
        const double slowest = 1e6 * std::ranges::max(frames, {}, &Samples::median).median();
        double worst = 0;
        for (const Samples& frame : frames) {
            worst = std::max(worst, 1e6 * frame.quantile(1));
        }
        fmt::print(
            "\nThe 64x64 maze with {} walkers, in microseconds\n"
            "the slowest frame with a build {:.0f} (limit {:.0f}: {}), its worst run {:.0f}; "
            "check(Build) on all {} plots {:.0f}\n",
            crowded().enemies().size(), slowest, limit_micros,
            slowest <= limit_micros ? "met" : "MISSED", worst,
            crowded().rules().board().plots().size(), 1e6 * samples[0].median());
        return true;
    };
}

} // namespace td::bench
