// td-bench: exits 1 if the headline is over its limit, or a workload ends in another state than on
// the plain version.
#include "measure.hpp"

#include <benchmark/benchmark.h>

#include <cstdio>
#include <exception>

namespace {

bool run_all() {
    using namespace td::bench;
    const std::vector<Summary> summaries{add_races(), add_headline(), add_budgets(),
                                         add_maze_builds(), add_simulator()};
    benchmark::RunSpecifiedBenchmarks();
    bool passed = true;
    for (const Summary& summary : summaries) {
        passed = summary() && passed;
    }
    return passed;
}

} // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    try {
        return run_all() ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "td-bench: %s\n", error.what());
        return 2;
    }
}
