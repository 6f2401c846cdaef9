#include "progress_bar.hpp"

#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace td::cli {
namespace {

constexpr int bar_line_width = 70;

bool errors_go_to_a_terminal() {
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(fileno(stderr)) != 0;
#endif
}

} // namespace

ProgressBar::ProgressBar(bool has_end) : shown_(errors_go_to_a_terminal()), has_end_(has_end) {}

ProgressBar::~ProgressBar() {
    if (shown_) {
        std::fprintf(stderr, "\r%*s\r", bar_line_width, "");
    }
}

sim::Execution ProgressBar::execution(int threads) {
    return {threads, [this](int done, int total) {
                draw(done, total);
                return true;
            }};
}

void ProgressBar::draw(int done, int total) {
    const Clock::time_point now = Clock::now();
    if (!shown_ || now - drawn_ < std::chrono::milliseconds(100)) {
        return;
    }
    drawn_ = now;
    std::string line = std::to_string(done) + " played";
    if (has_end_) {
        constexpr std::size_t cells = 30;
        const double share = static_cast<double>(done) / total;
        const double left = std::chrono::duration<double>(now - started_).count() * (1 / share - 1);
        std::string bar(static_cast<std::size_t>(share * cells), '#');
        bar.resize(cells, '.');
        line = '[' + bar + "] " + std::to_string(done) + '/' + std::to_string(total) + ", " +
               std::to_string(static_cast<std::int64_t>(left)) + " s left";
    }
    std::fprintf(stderr, "\r%-*s", bar_line_width, line.c_str());
}

} // namespace td::cli
