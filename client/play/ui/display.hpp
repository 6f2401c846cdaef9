/// @file
/// What the client is shown on.
#pragma once

#include <paint/geometry.hpp>

namespace td::play {

/// Places are in window pixels, which in a browser are CSS pixels.
struct Display {
    /// What a notch, rounded corners or a system's bar take from each edge.
    struct Insets {
        float left = 0;
        float top = 0;
        float right = 0;
        float bottom = 0;
        bool operator==(const Insets&) const = default;
    };

    Vec size{1280, 720};
    float density = 1; ///< Dots of the screen to a pixel.
    Insets unsafe{};
    bool operator==(const Display&) const = default;
};

} // namespace td::play
