#include "floor.hpp"

#include <benchmark/benchmark.h>

#if defined(__x86_64__) && defined(__ELF__)
#define TD_WIDEST_VECTORS gnu::target_clones("avx2", "default")
#else
#define TD_WIDEST_VECTORS
#endif

namespace td::bench {
namespace {

// Both enemies and towers regain HP up to a maximum, and have two more numbers that run with time.
struct Bodies {
    explicit Bodies(std::size_t count)
        : hp(count, 1), max_hp(count, 2), running(count), cooldown(count) {}
    std::vector<double> hp, max_hp, running, cooldown;
};

[[TD_WIDEST_VECTORS]] void update_bodies(double* __restrict hp, const double* __restrict max_hp,
                                         double* __restrict running, double* __restrict cooldown,
                                         std::size_t count, double step) {
    for (std::size_t i = 0; i < count; ++i) {
        const double healed = hp[i] + step;
        const double cooled = cooldown[i] - step;
        running[i] += step;
        hp[i] = healed < max_hp[i] ? healed : max_hp[i];
        cooldown[i] = cooled > 0 ? cooled : 0;
    }
}

void update(Bodies& bodies, std::size_t count) {
    update_bodies(bodies.hp.data(), bodies.max_hp.data(), bodies.running.data(),
                  bodies.cooldown.data(), count, 0.1);
    benchmark::ClobberMemory();
}

} // namespace

Floor::Floor(const Workload& workload) {
    Game game = new_game(workload.script, workload.rules);
    play(game, workload.script,
         [&] { frames_.push_back({game.enemies().size(), game.towers().size()}); });
}

double Floor::run() const {
    Bodies enemies(std::ranges::max(frames_, {}, &Census::enemies).enemies);
    Bodies towers(std::ranges::max(frames_, {}, &Census::towers).towers);
    benchmark::DoNotOptimize(enemies);
    benchmark::DoNotOptimize(towers);
    return timed([&] {
        for (const Census& frame : frames_) {
            update(enemies, frame.enemies);
            update(towers, frame.towers);
        }
    });
}

double Floor::mean_enemies() const {
    double sum = 0;
    for (const Census& frame : frames_) {
        sum += static_cast<double>(frame.enemies);
    }
    return sum / static_cast<double>(frames_.size());
}

} // namespace td::bench
