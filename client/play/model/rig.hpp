/// @file
/// Moves the camera smoothly, for keys, buttons and the wheel.
#pragma once

#include <paint/geometry.hpp>

#include <scene/camera.hpp>

namespace td::play {

class Rig {
public:
    explicit Rig(const Rules& rules) : camera(rules) {}

    /// By steps: a key press or a notch of the wheel is 1.
    void turn(float steps) { turn_ += steps * 48; }
    void zoom(float steps) { zoom_ += steps * 0.12F; }
    void pan(Vec steps) { pan_ = pan_ + steps * 40; }
    /// The projection that switch_projection() leads to.
    [[nodiscard]] scene::Projection other_projection() const;
    void switch_projection() { start_from(other_projection()); }
    /// Returns to the starting view, which in portrait is always the one made for fingers.
    void reset();
    /// A change of shape returns to the new shape's starting view.
    void set_portrait(bool portrait);

    /// Carries out part of the moves that were asked for, or all of them `at_once`.
    void advance(float seconds, bool at_once);
    [[nodiscard]] bool moving() const { return turn_ != 0 || zoom_ != 0 || pan_ != Vec{}; }

    scene::Camera camera;

private:
    void start_from(scene::Projection projection);

    bool portrait_ = false;
    scene::Projection landscape_ = scene::Projection::isometric; ///< The player's choice there.
    float turn_ = 0;                                             ///< Pixels of drag.
    float zoom_ = 0;                                             ///< The logarithm of a factor.
    Vec pan_{};
};

} // namespace td::play
