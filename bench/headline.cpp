// The promise to a host: a 1,000-enemy round at 8x, with events on, fits in a millisecond a frame.
#include "workloads.hpp"

#include <fmt/core.h>

namespace td::bench {
namespace {

constexpr double frame_budget = 1e-3;

// From the first spawn until the round ends. Each frame is timed by the wall clock.
double play_round(Game game, const Samples& frames) {
    game.set_events(true);
    static_cast<void>(game.apply(NextRound{}));
    double total = 0;
    for (const int round = game.round(); game.round() == round && !game.over();) {
        const double start = wall_seconds();
        static_cast<void>(game.step(1.0 / 60, 8));
        const double seconds = wall_seconds() - start;
        frames.add(seconds);
        total += seconds;
    }
    return total;
}

} // namespace

Summary add_headline() {
    const Samples frames;
    measure("headline", 20, [frames, board = siege_board()] { return play_round(board, frames); });
    return [frames] {
        if (!frames) {
            return true;
        }
        const bool fits = frames.quantile(0.999) <= frame_budget;
        fmt::print(
            "\nRound 80 on normal at 8x, with 120 towers and events on, in microseconds a frame\n"
            "mean {:.2f}, 99.9th percentile {:.1f}, worst {:.1f}: {} the percentile's limit of "
            "{:.0f}\n",
            frames.mean() * 1e6, frames.quantile(0.999) * 1e6, frames.quantile(1) * 1e6,
            fits ? "within" : "OVER", frame_budget * 1e6);
        return fits;
    };
}

} // namespace td::bench
