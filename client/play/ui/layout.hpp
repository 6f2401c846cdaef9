/// @file
/// Where the panels of a game stand, for any size of window. All in points.
#pragma once

#include <paint/geometry.hpp>

namespace td::play {

struct Layout {
    /// What there is to show, where that moves the panels.
    struct Needs {
        bool details = false;
        bool replay = false;
    };

    /// `wish` is the player's scale. It gives way where the panels would not fit the window.
    Layout(Vec pixels, float wish, Needs needs);

    float scale = 1; ///< Pixels to a point.
    bool portrait = false;
    bool compact = false; ///< The window is short.
    float margin = 12;
    Rect window{};
    Rect bar{};       ///< Lives, gold and the game's controls: two rows in portrait.
    Rect strip{};     ///< The next round, or a battle's timeline.
    Rect cards{};     ///< Empty while something else takes their place.
    Rect details{};   ///< Of the chosen tower.
    Rect transport{}; ///< A replay's controls.
    Rect tools{};     ///< A row for the camera's buttons and the commander's skills.
    Rect board{};     ///< What is left for the island.

private:
    void stack(Rect rest, Needs needs);
    void spread(Rect rest, Needs needs);
};

} // namespace td::play
