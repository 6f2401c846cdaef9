// The built-in games, as the start screen offers them.
#include <screens/screens.hpp>

namespace td::play {
namespace {

constexpr std::size_t games_across = 3;

Icon icon_of_landscape(std::string_view model) {
    return model == "snow"     ? Icon::snowflake
           : model == "beach"  ? Icon::tide
           : model == "autumn" ? Icon::regen
                               : Icon::flag;
}

/// The game's colour as a sky over a hill, with the sign of its landscape.
void draw_vignette(const Frame& frame, Rect rect, const Look& look) {
    Ui& ui = frame.ui;
    const Colour ink = rgb(look.colour);
    const float side = std::min(rect.w, rect.h);
    ui.fill(rect, 9, {ink.mixed(rgb(0x1c2659), 0.7F), ink.darker(0.12F)});
    ui.glow(rect.centred(side * 0.4F, side * 0.4F), side, side * 0.4F,
            ink.lighter(0.4F).faded(0.5F));
    ui.border(rect, 9, {ink.faded(0.5F), ink.lighter(0.5F).faded(0.8F)});
    ui.icon(rect.moved(0, 1.5F), icon_of_landscape(look.model), side * 0.62F,
            ink.darker(0.7F).faded(0.6F));
    ui.icon(rect, icon_of_landscape(look.model), side * 0.62F, {colour::white, ink.lighter(0.6F)});
}

void draw_game_card(const Frame& frame, Rect rect, const BuiltInGame& game) {
    Ui& ui = frame.ui;
    const Look& look = game.rules.look();
    const std::string& label = frame.text.label(look);
    const std::string& about = frame.text.description(look);
    const std::map<std::string, int>& won = frame.app.library.shelf.stars;
    const int stars = won.contains(game.name) ? won.at(game.name) : 0;
    const bool wide = rect.w >= 230;
    const Control control = with(frame.calls("game." + game.name, &App::go_to_game, &game),
                                 keys::none, wide ? "" : about);
    Rect inside = ui.card(rect, control, rgb(look.colour), false).inset(wide ? 7 : 4);
    if (!wide) {
        frame.stars(inside.cut_bottom(13), stars, 11);
        ui.text(inside.cut_bottom(18), label, type::strong.sized(12).centred());
        draw_vignette(frame, inside, look);
        return;
    }
    draw_vignette(frame, inside.cut_left(52, 9), look);
    Rect head = inside.cut_top(20);
    frame.stars(head.cut_right(44, 4), stars, 13);
    ui.text(head, label, type::strong.sized(15));
    ui.passage(inside, about, type::note.sized(11));
}

float game_card_height(bool listed) { return listed ? 68 : 84; }

} // namespace

float games_height(bool listed) {
    const std::size_t count = built_in_games().size();
    const std::size_t rows = listed ? count : (count + games_across - 1) / games_across;
    return 16 + static_cast<float>(rows) * (game_card_height(listed) + 8);
}

void draw_games(const Frame& frame, Rect rect, bool listed) {
    const std::span<const BuiltInGame> games = built_in_games();
    frame.section(rect.cut_top(18, 6), frame.text("start.games"));
    Frame::grid(rect, games.size(), listed ? 1 : games_across, game_card_height(listed),
                [&](std::size_t which, Rect place) { draw_game_card(frame, place, games[which]); });
}

} // namespace td::play
