// A batch's progress on standard error, if that is a terminal.
#pragma once

#include <td/sim/batch.hpp>

#include <chrono>

namespace td::cli {

class ProgressBar {
public:
    // Without a known end it only counts.
    explicit ProgressBar(bool has_end = true);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar(); // Clears its line.

    [[nodiscard]] sim::Execution execution(int threads);

private:
    using Clock = std::chrono::steady_clock;
    void draw(int done, int total);

    bool shown_;
    bool has_end_;
    Clock::time_point started_ = Clock::now();
    Clock::time_point drawn_{};
};

} // namespace td::cli
