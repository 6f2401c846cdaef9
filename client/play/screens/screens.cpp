#include <screens/screens.hpp>

namespace td::play {
namespace {

void draw_game(const Frame& frame) {
    const Session& session = frame.session();
    if (frame.game().mode() == Mode::waves) {
        draw_waves_hud(frame);
    }
    draw_camera_tools(frame);
    if (frame.game().mode() == Mode::campaign) {
        draw_battle_hud(frame);
    } else {
        draw_next_round(frame);
    }
    if (!session.replay()) {
        draw_cards(frame);
    }
    draw_fallen(frame);
    draw_details(frame);
    draw_top_bar(frame);
    draw_foe_card(frame);
    frame.ui.shortcut(keys::escape,
                      {"deselect", [&app = frame.app] { app.play.session->selection.escape(); }});
    if (session.replay()) {
        draw_transport(frame);
        draw_banner(frame);
    } else if (!frame.game().over()) {
        draw_banner(frame, draw_hint(frame));
        draw_block_warning(frame);
    } else if (session.result_due()) {
        frame.game().mode() == Mode::campaign ? draw_result(frame) : draw_game_over(frame);
    }
}

/// Only the topmost layer is drawn over the game: dialogs on dialogs would be hard to read.
void draw_layer(const Frame& frame) {
    App& app = frame.app;
    if (!app.dialogs.questions.empty()) {
        draw_question(frame, app.dialogs.questions.front());
        return;
    }
    switch (app.overlay) {
    case Overlay::none: frame.ui.shortcut(keys::f1, frame.opens("help.key", Overlay::help)); break;
    case Overlay::menu: draw_menu(frame); break;
    case Overlay::settings: draw_settings(frame); break;
    case Overlay::files: draw_files(frame); break;
    case Overlay::help: draw_help(frame); break;
    }
}

} // namespace

Rect draw_app(const Frame& frame) {
    App& app = frame.app;
    Rect board = frame.layout.window;
    switch (app.screen) {
    case Screen::start: board = draw_start(frame); break;
    case Screen::campaign: draw_campaign(frame); break;
    case Screen::library: draw_library(frame); break;
    case Screen::game:
        draw_game(frame);
        board = frame.layout.board;
        break;
    }
    draw_layer(frame);
    if (app.dialogs.toast) {
        draw_toast(frame, *app.dialogs.toast);
    }
    frame.ui.shortcut(keys::f11, {"full_screen.key", [&app] {
                                      app.change_settings([on = !app.settings.full_screen](
                                                              Settings& s) { s.full_screen = on; });
                                  }});
    return board;
}

} // namespace td::play
