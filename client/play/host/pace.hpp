/// @file
/// When the game's frames are due.
#pragma once

#include <algorithm>
#include <chrono>

namespace td::play {

/// The frame rate changes an endless game, so it is the setting's and not the screen's: if showing
/// a picture took several frames' time, the game plays them all before the next one.
class Pace {
public:
    using Clock = std::chrono::steady_clock;

    explicit Pace(Clock::time_point start) : due_(start) {}

    [[nodiscard]] Clock::time_point due() const { return due_; }

    /// For a platform that calls with each of the screen's frames, a little early or late.
    [[nodiscard]] bool nearly_due(Clock::time_point now) const { return now >= due_ - jitter; }

    /// How many frames to play now, at `rate` a second: at least one. The time of a long stall is
    /// dropped, so that the game does not leap.
    int take_frames(Clock::time_point now, int rate) {
        const std::chrono::nanoseconds period(1'000'000'000 / rate);
        due_ = std::max(due_, now - longest_stall);
        const int frames = 1 + static_cast<int>(std::max(now - due_, Clock::duration{}) / period);
        due_ += frames * period;
        return frames;
    }

private:
    static constexpr std::chrono::milliseconds longest_stall{100};
    static constexpr std::chrono::milliseconds jitter{3};

    Clock::time_point due_;
};

} // namespace td::play
