// How fast td::sim plays: one battle on one core, and a batch on one thread and on two.
#include "workloads.hpp"

#include <td/sim/batch.hpp>

#include <fmt/core.h>

namespace td::bench {
namespace {

// Each call plays the next level.
double play_next_battle(int& level) {
    level = level % 100 + 1;
    const Setup setup = *sim::usual_battle(rules(), level, StageLength::blitz, level);
    return timed([&] { static_cast<void>(sim::play(rules(), setup, sim::BotSpec{})); });
}

double run_batch(int threads) {
    const double start = wall_seconds();
    static_cast<void>(sim::simulate(21, 25, 48, {}, {.threads = threads}));
    return wall_seconds() - start;
}

} // namespace

Summary add_simulator() {
    const Samples battle =
        measure("sim/battle", 100, [level = 0]() mutable { return play_next_battle(level); });
    const std::vector<Samples> batches = measure_in_turn(
        "sim/threads", 7, {[] { return run_batch(1); }, [] { return run_batch(2); }});
    const Samples& one = batches[0];
    const Samples& two = batches[1];
    return [=] {
        if (battle) {
            fmt::print("\nA Blitz battle with the reference bot, over levels 1 to 100: {:.1f} ms "
                       "on average\n",
                       battle.mean() * 1e3);
        }
        if (one && two) {
            fmt::print("A batch on two threads is {:.2f} times as fast as on one\n",
                       one.median() / two.median());
        }
        return true;
    };
}

} // namespace td::bench
