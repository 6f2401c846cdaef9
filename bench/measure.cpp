#include "measure.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <numeric>

namespace td::bench {

double thread_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

double wall_seconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

double Samples::quantile(double share) const {
    std::ranges::sort(*values_);
    const auto rank =
        static_cast<std::size_t>(std::ceil(share * static_cast<double>(values_->size())));
    return (*values_)[std::max<std::size_t>(rank, 1) - 1];
}

double Samples::mean() const {
    return std::accumulate(values_->begin(), values_->end(), 0.0) /
           static_cast<double>(values_->size());
}

Samples measure(const std::string& name, int runs, const std::function<double()>& once) {
    const Samples samples;
    const auto repeat = [samples, once](benchmark::State& state) {
        while (state.KeepRunning()) {
            const double seconds = once();
            samples.add(seconds);
            state.SetIterationTime(seconds);
        }
    };
    benchmark::RegisterBenchmark(name.c_str(), repeat)
        ->Iterations(runs)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
    return samples;
}

std::vector<Samples> measure_in_turn(const std::string& name, int runs,
                                     const std::vector<std::function<double()>>& rivals) {
    const std::vector<Samples> samples(rivals.size());
    measure(name, runs, [samples, rivals] {
        double total = 0;
        for (std::size_t i = 0; i < rivals.size(); ++i) {
            const double seconds = rivals[i]();
            samples[i].add(seconds);
            total += seconds;
        }
        return total;
    });
    return samples;
}

} // namespace td::bench
