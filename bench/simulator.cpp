// How fast td::sim plays: one battle on one core, and a batch on one thread and on two.
#include "workloads.hpp"

#include <td/sim/batch.hpp>

#include <fmt/core.h>

#include <future>

namespace td::bench {
namespace {

// Each call plays the fifth level after the last.
double play_next_battle(int& level) {
    level = level % 100 + 5;
    const Setup setup = *sim::usual_battle(rules(), level, StageLength::blitz, level);
    return timed([&] { static_cast<void>(sim::play(rules(), setup, sim::BotSpec{})); });
}

// The bots try the rules out in their first battle of each level, once in a process.
double first_battles() {
    static const double seconds = [] {
        double sum = 0;
        for (int level = 0; level < 100;) {
            sum += play_next_battle(level);
        }
        return sum;
    }();
    return seconds;
}

double run_batch(int threads) {
    const double start = wall_seconds();
    static_cast<void>(sim::simulate(21, 25, 48, {}, {.threads = threads}));
    return wall_seconds() - start;
}

// What two cores of this machine can give: they may be halves of one, or shared with others.
double run_two_batches_apart() {
    std::future<double> other = std::async(std::launch::async, run_batch, 1);
    const double own = run_batch(1);
    return std::max(own, other.get());
}

} // namespace

Summary add_simulator() {
    const Samples battle = measure("sim/battle", 100, [level = 0]() mutable {
        first_battles();
        return play_next_battle(level);
    });
    const std::vector<Samples> batches = measure_in_turn(
        "sim/threads", 7,
        {[] { return run_batch(1); }, [] { return run_batch(2); }, run_two_batches_apart});
    const Samples& one = batches[0];
    const Samples& two = batches[1];
    const Samples& apart = batches[2];
    return [=] {
        if (battle) {
            fmt::print("\nA Blitz battle with the reference bot, at every fifth level: {:.1f} ms "
                       "on average, after {:.1f} s of learning\n",
                       battle.mean() * 1e3, first_battles() - 20 * battle.mean());
        }
        if (one && two) {
            fmt::print("A batch on two threads is {:.2f} times as fast as on one; two separate "
                       "batches at once gain {:.2f}\n",
                       one.mean() / two.mean(), 2 * one.mean() / apart.mean());
        }
        return true;
    };
}

} // namespace td::bench
