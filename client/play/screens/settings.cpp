// The settings sheet.
#include <screens/screens.hpp>

namespace td::play {
namespace {

/// A row of the settings: a name, and a button for each value.
template <class Value, class Choices, class Label>
void draw_choice(const Frame& frame, Rect& rest, const std::string& id, Value Settings::* member,
                 const Choices& choices, Label label) {
    Rect row = rest.cut_top(frame.layout.reach(36) + (frame.layout.portrait ? 24.F : 0.F), 8);
    const Rect name = frame.layout.portrait ? row.cut_top(22, 2) : row.cut_left(170, 8);
    frame.ui.control(name, {.id = id, .tip = frame.text.find(id + ".about")});
    frame.ui.text(name, frame.text(id), type::strong);
    frame.ui.well(row);
    for (std::size_t which = 0; which < choices.size(); ++which) {
        const Value value{choices[which]};
        const auto choose = [member, value](Settings& settings) { settings.*member = value; };
        frame.ui.button(
            frame.segment(row, which, choices.size()),
            frame.calls(id + "." + std::to_string(which), &App::change_settings, choose),
            {label(value), Icon::none,
             frame.app.settings.*member == value ? Tone::primary : Tone::ghost, 13});
    }
}

void draw_switch(const Frame& frame, Rect& rest, const std::string& id, bool Settings::* member) {
    const bool on = frame.app.settings.*member;
    Rect row = rest.cut_top(frame.layout.reach(42), 2);
    const Ui::Feel feel = frame.ui.control(
        row, frame.calls(id, &App::change_settings,
                         [member, on](Settings& settings) { settings.*member = !on; }));
    const Rect track = row.cut_right(46, 8).centred(46, 26);
    frame.ui.fill(track, 13,
                  on ? Gradient{rgb(0x2a5fe0), rgb(0x4f9bff)}
                     : Gradient(colour::night.faded(0.6F)));
    frame.ui.border(track, 13, colour::rim.faded(feel.hovered ? 0.7F : 0.3F));
    frame.ui.fill({track.x + (on ? 23.F : 3.F), track.y + 3, 20, 20}, 10,
                  lit(on ? colour::text : colour::muted));
    Rect lines = row.inset(0, 3);
    frame.ui.text(lines.cut_top(19), frame.text(id), type::strong);
    frame.ui.text(lines, frame.says(id + ".about"), type::note);
}

} // namespace

void draw_settings(const Frame& frame) {
    const Text& text = frame.text;
    const Layout& layout = frame.layout;
    const float choice = layout.reach(36) + (layout.portrait ? 32.F : 8.F);
    const Rect inside = frame.sheet(500, 4 * choice + 4 * (layout.reach(42) + 2), text("settings"),
                                    frame.opens("settings.close", Overlay::none));
    frame.ui.scroll("settings", inside, [&](Rect& rest) {
        draw_choice(frame, rest, "settings.language", &Settings::language, Settings::languages,
                    [&](const std::string& value) { return text("language." + value); });
        draw_choice(frame, rest, "settings.scale", &Settings::ui_scale, Settings::scales,
                    percent_label);
        draw_choice(frame, rest, "settings.quality", &Settings::quality, Settings::qualities,
                    [&](const std::string& value) { return text("quality." + value); });
        draw_choice(frame, rest, "settings.frame_cap", &Settings::frame_cap, Settings::frame_caps,
                    exact_label);
        draw_switch(frame, rest, "settings.full_screen", &Settings::full_screen);
        draw_switch(frame, rest, "settings.reduced_motion", &Settings::reduced_motion);
        draw_switch(frame, rest, "settings.touch", &Settings::touch);
        draw_switch(frame, rest, "settings.hints", &Settings::hints);
    });
}

} // namespace td::play
