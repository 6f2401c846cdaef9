// What the mouse and fingers do, on the panels and on the board.
#include <app/client.hpp>

namespace td::play {
namespace {

constexpr double long_press = 0.45;
constexpr float fingertip = 18; // Pixels by which a tap may miss a tower.

scene::Pixel pixel_of(Vec at) { return {at.x, at.y}; }

} // namespace

void Client::hover() {
    const Ui::Placed* under = pointer_ ? ui.at(points(*pointer_)) : nullptr;
    std::string id = under != nullptr ? under->control.id : "";
    if (finger_ || (grip_ && grip_->use == Grip::Use::ask)) {
        id = ui.pressed; // A finger points only at what it holds.
    }
    if (id != ui.hovered) {
        ui.hovered = id;
        hover_time_ = 0;
        stale_ = true;
    }
}

scene::Marks Client::marks() const {
    if (!app.play.session) {
        return {};
    }
    const Game& game = app.play.session->game();
    if (!pointer_ || touch() || ui.at(points(*pointer_)) != nullptr) {
        return app.play.session->marks({}, {});
    }
    const scene::Camera& camera = app.rig.camera;
    return app.play.session->marks(camera.pick_cell(pixel_of(*pointer_), game),
                                   camera.pick_point(pixel_of(*pointer_)));
}

void Client::drop_gesture() {
    gestures_.cancel();
    grip_.reset();
    walls_.reset();
    fling_ = {};
    ui.pressed.clear();
    stale_ = true;
}

void Client::advance_pointer(double seconds) {
    if (const float glide = fling_.advance(static_cast<float>(seconds)); glide != 0) {
        stale_ = true;
        if (!ui.scroll_at(flung_at_, glide)) {
            fling_ = {};
        }
    }
    if (!grip_ || grip_->use != Grip::Use::press || !touch() || !gestures_.resting()) {
        return;
    }
    grip_->held += seconds;
    // A button that has nothing to tell is simply being pressed slowly.
    const Ui::Placed* held = ui.find(ui.pressed);
    if (grip_->held >= long_press && held != nullptr &&
        !(held->control.tip.empty() && held->control.refusal.empty())) {
        grip_->use = Grip::Use::ask;
        stale_ = true;
    }
}

void Client::on(const PointerInput& input) {
    using Phase = PointerInput::Phase;
    const bool finger = input.finger >= 0;
    stale_ = std::exchange(finger_, finger) != finger || stale_;
    presses += input.phase == Phase::up ? 1 : 0;
    const bool gone = finger || input.phase == Phase::leave || input.phase == Phase::cancel;
    pointer_ = gone ? std::nullopt : std::optional(input.at);

    const Gesture gesture = gestures_.feed(input);
    const Ui::Placed* under = ui.at(points(gesture.at));
    if (gesture.kind == Gesture::Kind::press) {
        grip_ = under != nullptr ? std::optional(Grip{points(gesture.at)}) : std::nullopt;
        // A touch that stops a gliding list is not aimed at whatever is passing by.
        const bool stops = fling_.gliding() && ui.in_list(points(gesture.at));
        ui.pressed = under != nullptr && !stops ? under->control.id : "";
        ui.focused.clear();
        fling_ = {};
    } else if (gesture.kind == Gesture::Kind::join && grip_ && under == nullptr) {
        // One finger on the board is enough to make it a pinch of the board.
        grip_.reset();
        ui.pressed.clear();
        stale_ = true;
    }
    if (gesture.kind != Gesture::Kind::none) {
        grip_ ? on_panels(gesture) : on_board(gesture, touch(), input.shift);
    }
    hover();
}

void Client::drag_grip(const Gesture& gesture) {
    using Use = Grip::Use;
    const Ui::Placed* held = ui.find(ui.pressed);
    const Vec moved = points(gesture.moved);
    if (grip_->use == Use::press || grip_->use == Use::ask) {
        const bool slider = held != nullptr && held->control.slide;
        if (ui.in_list(grip_->from) && (!slider || std::abs(moved.y) > std::abs(moved.x))) {
            grip_->use = Use::scroll;
            ui.pressed.clear();
        } else if (slider) {
            grip_->use = Use::slide;
        }
    }
    if (grip_->use == Use::scroll) {
        ui.scroll_at(grip_->from, -moved.y);
        fling_.drag(-moved.y);
    }
}

void Client::on_panels(const Gesture& gesture) {
    using Kind = Gesture::Kind;
    using Use = Grip::Use;
    stale_ = true;
    const Vec at = points(gesture.at);
    const Ui::Placed* held = ui.find(ui.pressed);
    const bool slider = held != nullptr && held->control.slide;
    if (gesture.kind == Kind::join || gesture.kind == Kind::cancel) {
        grip_->use = Use::nothing;
        ui.pressed.clear();
    } else if (gesture.kind == Kind::drag) {
        drag_grip(gesture);
    } else if (slider && gesture.kind == (finger_ ? Kind::tap : Kind::press)) {
        grip_->use = Use::slide; // Not as a finger lands: it may yet scroll, or be cancelled.
    }

    const bool lifted = gesture.kind == Kind::tap || gesture.kind == Kind::release;
    if (grip_->use == Use::slide && slider) {
        held->control.slide(std::clamp((at.x - held->rect.x) / held->rect.w, 0.F, 1.F));
    } else if (grip_->use == Use::press && lifted && held != nullptr && held->rect.contains(at)) {
        activate(held);
    } else if (grip_->use == Use::scroll && lifted && touch() && !app.settings.reduced_motion) {
        fling_.let_go();
        flung_at_ = grip_->from;
    }
    if (!gestures_.active()) {
        ui.pressed.clear();
        grip_.reset();
    }
}

bool Client::lay_walls(const Gesture& gesture) {
    const Session* session = app.play.session && !app.halted() ? &*app.play.session : nullptr;
    const std::optional<TowerKind> kind = session != nullptr && !session->selection.has_details()
                                              ? session->selection.kind()
                                              : std::nullopt;
    const bool picked = kind && is_wall(app.rules.towers()[index(*kind)]);
    const scene::Camera& camera = app.rig.camera;
    if (!picked || gesture.kind != Gesture::Kind::drag) {
        const std::optional<Cell> cell = picked && gesture.kind == Gesture::Kind::press
                                             ? camera.pick_cell(pixel_of(gesture.at))
                                             : std::nullopt;
        walls_.reset();
        if (cell && app.arena().board().terrain(*cell) == Terrain::plot) {
            walls_.emplace(camera.pick_point(pixel_of(gesture.at)).value_or(centre(*cell)));
        }
        return false;
    }
    // In parts, since a quick drag may end off the map.
    constexpr int parts = 32;
    for (int part = 1; walls_ && part <= parts; ++part) {
        const Vec at = gesture.at - gesture.moved * (1 - static_cast<float>(part) / parts);
        if (const std::optional<Point> point = camera.pick_point(pixel_of(at))) {
            app.play.lay(walls_->reach(*point));
        }
        stale_ = true;
    }
    return walls_.has_value();
}

void Client::on_board(const Gesture& gesture, bool touch, bool shift) {
    if (lay_walls(gesture)) {
        return;
    }
    scene::Camera& camera = app.rig.camera;
    switch (gesture.kind) {
    case Gesture::Kind::drag: camera.orbit(pixel_of(gesture.moved)); return;
    case Gesture::Kind::pan: camera.pan(pixel_of(gesture.moved)); return;
    case Gesture::Kind::pinch:
        camera.pan(pixel_of(gesture.moved));
        camera.zoom_at(pixel_of(gesture.at), gesture.zoom);
        return;
    default: break;
    }
    if (!app.play.session || app.halted()) {
        return;
    }
    stale_ = true;
    Selection& selection = app.play.session->selection;
    if (gesture.kind == Gesture::Kind::secondary_tap) {
        selection.escape();
    } else if (gesture.kind == Gesture::Kind::tap) {
        const Game& game = app.play.session->game();
        const scene::Pixel at = pixel_of(gesture.at);
        const std::optional<Cell> cell =
            camera.pick_cell(at, game, touch && !selection.skill() ? fingertip : 0);
        app.play.tap({cell, camera.pick_point(at), touch, shift});
    }
}

void Client::on(const WheelInput& input) {
    if (ui.at(points(input.at)) == nullptr) {
        app.rig.zoom(input.notches);
    } else if (ui.scroll_at(points(input.at), -48 * input.notches)) {
        stale_ = true;
    }
}

} // namespace td::play
