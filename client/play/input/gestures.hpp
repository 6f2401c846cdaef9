/// @file
/// Tells taps, drags and pinches apart, for the mouse and for fingers alike.
#pragma once

#include <input/input.hpp>

#include <vector>

namespace td::play {

struct Gesture {
    enum class Kind : std::uint8_t { none, press, tap, secondary_tap, drag, pan, pinch, release, cancel };
    Kind kind = Kind::none;
    Vec at{};
    Vec moved{};
    float zoom = 1; ///< Of a pinch.
};

class Gestures {
public:
    Gesture feed(const PointerInput& input);
    /// Forgets the pointers that are down, whose release will not be reported.
    void cancel() { contacts_.clear(); }

private:
    struct Contact {
        int finger = 0;
        Vec at{};
    };

    Gesture press(const PointerInput& input);
    Gesture move(Contact& contact, const PointerInput& input);

    std::vector<Contact> contacts_;
    bool dragging_ = false;
    bool secondary_ = false;
};

} // namespace td::play
