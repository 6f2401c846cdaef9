#include <app/client.hpp>
#include <screens/screens.hpp>

#include <utility>

namespace td::play {
namespace {

constexpr double refresh_interval = 0.1;
constexpr double tooltip_delay = 0.35;

bool repeats(Key key) {
    constexpr std::array moves{Key{'Q'},   Key{'E'},    Key{'+'}, Key{'-'},
                               keys::left, keys::right, keys::up, keys::down};
    return std::find(moves.begin(), moves.end(), key) != moves.end();
}

scene::Pixel pixel_of(Vec at) { return {at.x, at.y}; }

} // namespace

Layout Client::layout() const {
    const bool details = app.play.session && app.play.session->selection.tower();
    const bool replay = app.play.session && app.play.session->replay() != nullptr;
    return {size(), static_cast<float>(app.settings.ui_scale), {details, replay}};
}

void Client::show_on(const Display& display) {
    stale_ = std::exchange(display_, display) != display || stale_;
}

void Client::advance(double seconds) {
    repeat_in_ -= seconds;
    if (held_ != keys::none && repeat_in_ <= 0) {
        repeat_in_ = 0.12;
        refresh();
        activate(ui.bound_to(held_, false));
    }
    const auto outline = [this] {
        return std::tuple(app.dialogs.questions.size(), app.dialogs.toast.has_value(),
                          app.animating(), app.play.session && app.play.session->selection.tower());
    };
    const auto before = outline();
    app.advance(seconds);
    hover_time_ += seconds;
    since_refresh_ += seconds;
    stale_ = stale_ || app.animating() || outline() != before || since_refresh_ >= refresh_interval;
}

void Client::refresh() {
    if (!std::exchange(stale_, false)) {
        return;
    }
    since_refresh_ = 0;
    const scene::View view = app.rig.camera.view();
    compose();
    const std::string hovered = ui.hovered;
    hover();
    // Notes keep clear of landmarks, which move when the board is fitted anew.
    if (ui.unsettled() || ui.hovered != hovered || app.rig.camera.view() != view) {
        compose();
    }
}

void Client::compose() {
    described_ = true;
    const Layout now = layout();
    ui.set_density(display_.density);
    ui.begin(now.window, now.scale);
    const Rect board = draw_app({ui, app, app.text, now});
    const bool touch = finger_ || app.settings.touch;
    ui.finish(hover_time_ >= tooltip_delay && (!touch || grabbed_));
    app.rig.camera.fit(
        static_cast<int>(size().x), static_cast<int>(size().y),
        {board.x * now.scale, board.y * now.scale, board.w * now.scale, board.h * now.scale});
}

void Client::hover() {
    const Ui::Placed* under = pointer_ ? ui.at(points(*pointer_)) : nullptr;
    if (const std::string id = under != nullptr ? under->control.id : ""; id != ui.hovered) {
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
    if (!pointer_ || finger_ || app.settings.touch || ui.at(points(*pointer_)) != nullptr) {
        return app.play.session->selection.marks(game, {}, {});
    }
    const scene::Camera& camera = app.rig.camera;
    return app.play.session->selection.marks(game, camera.pick_cell(pixel_of(*pointer_), game),
                                             camera.pick_point(pixel_of(*pointer_)));
}

void Client::handle(const Input& input) {
    // What an earlier input changed must be on the screen that this one is matched against.
    refresh();
    std::visit([this](const auto& one) { on(one); }, input);
}

void Client::activate(const Ui::Placed* placed) {
    if (placed == nullptr || !placed->control.action) {
        return;
    }
    // The screen may be a tenth of a second old, and show as disabled what no longer is.
    const std::string id = placed->control.id;
    compose();
    if (placed = ui.find(id); placed != nullptr) {
        const Control& control = placed->control;
        control.refusal.empty() ? control.action() : app.dialogs.notify(control.refusal, true);
    }
    hover_time_ = -1;
    stale_ = true;
}

void Client::on(const KeyInput& input) {
    if (!input.down) {
        ++presses_;
        held_ = held_ == input.key ? keys::none : held_;
        return;
    }
    stale_ = true;
    if (input.key == keys::tab) {
        ui.focus_next(input.shift);
    } else if (input.key == keys::enter && ui.find(ui.focused) != nullptr) {
        activate(ui.find(ui.focused));
    } else {
        ui.focused.clear();
        held_ = repeats(input.key) ? input.key : held_;
        repeat_in_ = 0.3;
        activate(ui.bound_to(input.key, input.shift));
    }
}

void Client::on(const PointerInput& input) {
    finger_ = input.finger >= 0;
    presses_ += input.phase == PointerInput::Phase::up ? 1 : 0;
    const bool gone = input.phase == PointerInput::Phase::leave ||
                      input.phase == PointerInput::Phase::cancel ||
                      (finger_ && input.phase == PointerInput::Phase::up);
    pointer_ = gone ? std::nullopt : std::optional(input.at);
    hover();
    const Gesture gesture = gestures_.feed(input);
    if (gesture.kind == Gesture::Kind::none) {
        return;
    }
    if (gesture.kind == Gesture::Kind::cancel) {
        grabbed_.reset();
        ui.pressed.clear();
        stale_ = true;
        return;
    }
    if (gesture.kind == Gesture::Kind::press) {
        grabbed_ =
            ui.at(points(gesture.at)) != nullptr ? std::optional(points(gesture.at)) : std::nullopt;
        ui.focused.clear();
    }
    grabbed_ ? on_panels(gesture) : on_board(gesture, finger_ || app.settings.touch);
}

void Client::on_panels(const Gesture& gesture) {
    using Kind = Gesture::Kind;
    stale_ = true;
    if (gesture.kind == Kind::press) {
        ui.pressed = ui.hovered;
        if (finger_) {
            return; // It may yet be cancelled, so it moves no slider.
        }
    }
    const Vec at = points(gesture.at);
    const Ui::Placed* held = ui.find(ui.pressed);
    const bool ends = gesture.kind == Kind::tap || gesture.kind == Kind::release ||
                      gesture.kind == Kind::secondary_tap;
    if (held != nullptr && held->control.slide) {
        held->control.slide(std::clamp((at.x - held->rect.x) / held->rect.w, 0.F, 1.F));
    } else if (gesture.kind == Kind::drag && ui.scroll_at(*grabbed_, -points(gesture.moved).y)) {
        ui.pressed.clear();
    } else if (ends && gesture.kind != Kind::secondary_tap && held != nullptr &&
               held->rect.contains(at)) {
        activate(held);
    }
    if (ends) {
        ui.pressed.clear();
        grabbed_.reset();
    }
}

void Client::on_board(const Gesture& gesture, bool touch) {
    scene::Camera& camera = app.rig.camera;
    switch (gesture.kind) {
    case Gesture::Kind::drag: camera.orbit(pixel_of(gesture.moved)); return;
    case Gesture::Kind::pinch: camera.zoom_by(gesture.zoom); [[fallthrough]];
    case Gesture::Kind::pan: camera.pan(pixel_of(gesture.moved)); return;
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
        if (const auto command =
                selection.tap(game, camera.pick_cell(at, game), camera.pick_point(at), touch)) {
            app.play.command(*command);
        }
    }
}

void Client::on(const WheelInput& input) {
    if (ui.at(points(input.at)) == nullptr) {
        app.rig.zoom(input.notches);
    } else if (ui.scroll_at(points(input.at), -48 * input.notches)) {
        stale_ = true;
    }
}

void Client::on(FocusLost /*input*/) {
    app.play.pause();
    gestures_.cancel();
    grabbed_.reset();
    held_ = keys::none;
    ui.pressed.clear();
    stale_ = true;
}

void Client::on(CloseAsked /*input*/) {
    app.quit();
    stale_ = true;
}

} // namespace td::play
