// The frame loop's schedule, against a clock of the test's own.
#include <host/pace.hpp>

#include <gtest/gtest.h>

namespace td::play {
namespace {

using namespace std::chrono_literals;

/// The frames of ten seconds, if showing a picture waits for the screen's next refresh.
int frames_on_screen(int hertz, int rate) {
    const std::chrono::nanoseconds refresh(1'000'000'000 / hertz);
    const Pace::Clock::time_point start;
    Pace pace(start);
    int frames = 0;
    for (auto now = start; now < start + 10s; now = std::max(now, pace.due())) {
        frames += pace.take_frames(now, rate);
        now += refresh - (now - start) % refresh;
    }
    return frames;
}

TEST(PlayPace, TheScreenDoesNotChangeTheFrameRate) {
    for (const int hertz : {30, 50, 60, 75, 144, 240}) {
        for (const int rate : {10, 30, 60, 120, 144, 240}) {
            // The frames of the last refresh are not played yet.
            EXPECT_NEAR(frames_on_screen(hertz, rate), 10 * rate, 1.0 + 1.0 * rate / hertz)
                << hertz << " Hz";
        }
    }
}

TEST(PlayPace, AStallIsNotMadeUpFor) {
    const Pace::Clock::time_point start;
    Pace pace(start);
    EXPECT_EQ(pace.take_frames(start + 1h, 50), 6);
    EXPECT_EQ(pace.due(), start + 1h + 20ms);
}

TEST(PlayPace, WakingEarlyStillPlaysOneFrame) {
    const Pace::Clock::time_point start;
    Pace pace(start);
    EXPECT_EQ(pace.take_frames(start, 50), 1);
    EXPECT_EQ(pace.take_frames(start + 19ms, 50), 1);
    EXPECT_EQ(pace.due(), start + 40ms);
}

} // namespace
} // namespace td::play
