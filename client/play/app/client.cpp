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

} // namespace

Layout Client::layout() const {
    const bool details = app.play.session && app.play.session->selection.has_details();
    const bool replay = app.play.session && app.play.session->replay() != nullptr;
    const bool battle = app.play.session && app.play.session->game().mode() == Mode::campaign;
    return {size(),
            static_cast<float>(app.settings.ui_scale),
            {details, replay, battle, app.settings.touch},
            display_.unsafe};
}

void Client::show_on(const Display& display) {
    // After a rotation, other things lie under the fingers. A browser's bar changes only the
    // height.
    if (display.size.x != display_.size.x) {
        drop_gesture();
    }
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
                          app.animating(),
                          app.play.session && app.play.session->selection.has_details());
    };
    const auto before = outline();
    app.advance(seconds);
    advance_pointer(seconds);
    hover_time_ += seconds;
    since_refresh_ += seconds;
    stale_ = stale_ || app.animating() || outline() != before || since_refresh_ >= refresh_interval;
    // A game of waves pins signs to the board, which must keep up with the camera.
    stale_ =
        stale_ || (app.shown().mode() == Mode::waves && app.rig.camera.view() != composed_view_);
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

void Client::rehearse() {
    const Game backdrop = app.shown();
    if (app.play.session || backdrop.towers().empty()) {
        return;
    }
    const Screen screen = std::exchange(app.screen, Screen::game);
    const Overlay overlay = app.overlay;
    const Rig rig = app.rig;
    Session& session = app.play.session.emplace(backdrop, Recorder(Setup{}));
    const auto describe = [this](Overlay shown) {
        app.overlay = shown;
        compose();
    };
    describe(Overlay::menu);
    describe(Overlay::settings);
    session.selection.tap(backdrop, session.roster, {(*backdrop.towers().begin()).cell});
    describe(Overlay::none);

    app.play.session.reset();
    app.screen = screen;
    app.overlay = overlay;
    app.rig = rig;
    compose();
}

void Client::compose() {
    described_ = true;
    composed_view_ = app.rig.camera.view();
    if (app.play.session) {
        app.play.session->previewed = marks().preview;
    }
    const Layout now = layout();
    ui.set_density(display_.density);
    ui.begin(now, touch());
    // Behind the menus nobody taps the island, and it looks best from its corner.
    app.rig.set_portrait(now.portrait && app.screen == Screen::game);
    const Rect board = draw_app({ui, app, app.text, now});
    if (grip_ && grip_->use == Grip::Use::ask) {
        ui.finish(true, grip_->from);
    } else {
        ui.finish(!touch() && hover_time_ >= tooltip_delay);
    }
    app.rig.camera.fit(
        static_cast<int>(size().x), static_cast<int>(size().y),
        {board.x * now.scale, board.y * now.scale, board.w * now.scale, board.h * now.scale});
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
        ++presses;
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

void Client::on(FocusLost /*input*/) {
    app.play.pause();
    drop_gesture();
    held_ = keys::none;
}

void Client::on(CloseAsked /*input*/) {
    app.quit();
    stale_ = true;
}

} // namespace td::play
