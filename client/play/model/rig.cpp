#include <model/rig.hpp>

namespace td::play {

scene::Projection Rig::other_projection() const {
    if (camera.projection() != scene::Projection::perspective) {
        return scene::Projection::perspective;
    }
    return portrait_ ? scene::Projection::overhead : scene::Projection::isometric;
}

void Rig::reset() { start_from(portrait_ ? scene::Projection::overhead : landscape_); }

void Rig::set_portrait(bool portrait) {
    if (portrait != portrait_) {
        portrait_ = portrait;
        reset();
    }
}

void Rig::start_from(scene::Projection projection) {
    turn_ = 0;
    zoom_ = 0;
    pan_ = {};
    landscape_ = portrait_ ? landscape_ : projection;
    camera.set_projection(projection);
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
