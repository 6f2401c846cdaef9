/// @file
/// Keeps a list gliding after the finger that flicked it has left.
#pragma once

#include <cmath>
#include <utility>

namespace td::play {

class Fling {
public:
    /// The finger has moved the list this far.
    void drag(float distance) { dragged_ += distance; }
    void let_go() { gliding_ = std::abs(speed_) > least_flick; }
    [[nodiscard]] bool gliding() const { return gliding_; }

    /// Returns how far the list glides in this time.
    float advance(float seconds) {
        if (!(seconds > 0)) {
            return 0;
        }
        if (!gliding_) {
            // The last few frames count, so that a finger that stops first flings nothing.
            speed_ +=
                (std::exchange(dragged_, 0.F) / seconds - speed_) * (1 - std::exp(-25 * seconds));
            return 0;
        }
        const float lost = speed_ * (1 - std::exp(-friction * seconds));
        speed_ -= lost;
        if (std::abs(speed_) < least_glide) {
            *this = {};
        }
        return lost / friction;
    }

private:
    static constexpr float least_flick = 200; ///< Points a second.
    static constexpr float least_glide = 40;
    static constexpr float friction = 4;

    float dragged_ = 0; ///< Since the last frame.
    float speed_ = 0;
    bool gliding_ = false;
};

} // namespace td::play
