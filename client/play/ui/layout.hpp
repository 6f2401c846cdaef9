/// @file
/// Where the panels of a game stand, for any size of window. All in points.
#pragma once

#include <ui/display.hpp>

namespace td::play {

struct Layout {
    /// What there is to show, where that moves the panels.
    struct Needs {
        bool details = false;
        bool replay = false;
        bool skills = false;
        bool touch = false;
    };

    /// `wish` is the player's scale. It gives way where the panels would not fit the window.
    Layout(Vec pixels, float wish, Needs needs, Display::Insets unsafe = {});

    /// A button's side: the usual one, or more where that is too small for a finger.
    [[nodiscard]] float reach(float usual = 0) const;

    float scale = 1; ///< Pixels to a point.
    bool portrait = false;
    bool compact = false; ///< The window is short.
    bool large = false;   ///< Buttons are for fingers: in touch mode, and in portrait.
    float margin = 12;
    Rect window{};
    Rect safe{};      ///< The window without its notch and the system's bars.
    Rect room{};      ///< For panels: what is safe, and a margin away from the window's edges.
    Rect bar{};       ///< Lives, gold and the game's controls: two rows in portrait.
    Rect strip{};     ///< The next round, or a battle's timeline.
    Rect cards{};     ///< Empty while something else takes their place.
    Rect details{};   ///< Of the chosen tower.
    Rect transport{}; ///< A replay's controls.
    Rect tools{};     ///< A row for the camera's buttons and the commander's skills; can be empty.
    Rect board{};     ///< What is left for the island.

private:
    void stack(Rect rest, Needs needs);
    void spread(Rect rest, Needs needs);
};

} // namespace td::play
