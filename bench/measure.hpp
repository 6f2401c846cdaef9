// Clocks, and measurements that run under Google Benchmark and keep their figures for the summary.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace td::bench {

// Seconds that this thread has run, which other programs on the machine do not add to.
double thread_seconds();
double wall_seconds();

// Seconds of this thread that a call takes.
template <class Work>
double timed(Work work) {
    const double start = thread_seconds();
    work();
    return thread_seconds() - start;
}

// The values that a measurement gave. It has none if a --benchmark_filter left it out.
class Samples {
public:
    void add(double value) const { values_->push_back(value); }
    explicit operator bool() const { return !values_->empty(); }
    // The least value that this share of all are at or under.
    [[nodiscard]] double quantile(double share) const;
    [[nodiscard]] double median() const { return quantile(0.5); }
    [[nodiscard]] double mean() const;

private:
    std::shared_ptr<std::vector<double>> values_ = std::make_shared<std::vector<double>>();
};

// Registers a benchmark that calls `once` that many times. `once` returns the seconds that count.
Samples measure(const std::string& name, int runs, const std::function<double()>& once);
// The same for several that are compared. They take turns, so that a busy spell of the machine
// falls on all of them alike.
std::vector<Samples> measure_in_turn(const std::string& name, int runs,
                                     const std::vector<std::function<double()>>& rivals);

// Prints a group's part of the summary, after all has run. False if one of its checks failed.
using Summary = std::function<bool()>;

// Each registers a group of benchmarks.
Summary add_races();
Summary add_headline();
Summary add_budgets();
Summary add_maze_builds();
Summary add_simulator();

} // namespace td::bench
