#include <model/rig.hpp>

namespace td::play {

void Rig::switch_projection() {
    reset();
    camera.set_projection(camera.projection() == scene::Projection::isometric
                              ? scene::Projection::perspective
                              : scene::Projection::isometric);
}

void Rig::reset() {
    turn_ = 0;
    zoom_ = 0;
    pan_ = {};
    camera.reset();
}

void Rig::advance(float seconds, bool at_once) {
    if (!moving()) {
        return;
    }
    const bool nearly = std::abs(turn_) < 1.5F && std::abs(zoom_) < 0.004F && pan_.length() < 1.5F;
    const float share = at_once || nearly ? 1 : 1 - std::exp(-16 * seconds);
    camera.orbit({turn_ * share, 0});
    camera.zoom_by(std::exp(zoom_ * share));
    camera.pan({pan_.x * share, pan_.y * share});
    turn_ *= 1 - share;
    zoom_ *= 1 - share;
    pan_ = pan_ * (1 - share);
}

} // namespace td::play
