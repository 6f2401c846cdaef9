/// @file
/// Tells taps, drags and pinches apart, for the mouse and for fingers alike.
#pragma once

#include <input/input.hpp>

#include <vector>

namespace td::play {

struct Gesture {
    enum class Kind : std::uint8_t {
        none,
        press,
        join, ///< One more finger has landed.
        tap,
        secondary_tap,
        drag,
        pan,
        pinch,
        release, ///< A pointer was lifted, and it was no tap.
        cancel
    };
    Kind kind = Kind::none;
    Vec at{}; ///< Of a pinch, the middle of its fingers.
    Vec moved{};
    float zoom = 1; ///< Of a pinch.
};

class Gestures {
public:
    Gesture feed(const PointerInput& input);
    /// Forgets the pointers that are down, whose release will not be reported.
    void cancel() { contacts_.clear(); }
    /// Whether any pointer is down.
    [[nodiscard]] bool active() const { return !contacts_.empty(); }
    /// Whether one pointer is down, and has stayed where it landed.
    [[nodiscard]] bool resting() const { return active() && !dragging_; }

private:
    struct Contact {
        int finger = 0;
        Vec at{};
    };

    Gesture press(const PointerInput& input);
    Gesture move(Contact& contact, const PointerInput& input);
    [[nodiscard]] Vec middle() const;
    /// How far the fingers are from their middle, on average.
    [[nodiscard]] float spread() const;

    std::vector<Contact> contacts_;
    bool dragging_ = false;
    bool pinched_ = false;
    bool secondary_ = false;
};

} // namespace td::play
