// The menu, settings, help, questions and toasts.
#include <screens/screens.hpp>

namespace td::play {
namespace {

/// A row of the settings: a name, and a button for each value.
template <class Value, class Choices, class Label>
void draw_choice(const Frame& frame, Rect& rest, const std::string& id, Value Settings::* member,
                 const Choices& choices, Label label) {
    Rect row = rest.cut_top(frame.layout.portrait ? 60 : 36, 8);
    const Rect name = frame.layout.portrait ? row.cut_top(22, 2) : row.cut_left(170, 8);
    frame.ui.control(name, {.id = id, .tip = frame.text.find(id + ".about")});
    frame.ui.text(name, frame.text(id), type::strong);
    frame.ui.well(row);
    for (std::size_t which = 0; which < choices.size(); ++which) {
        const Value value{choices[which]};
        const auto choose = [member, value](Settings& settings) { settings.*member = value; };
        frame.ui.button(
            row.inset(3).column(which, choices.size(), 2),
            frame.calls(id + "." + std::to_string(which), &App::change_settings, choose),
            {label(value), Icon::none,
             frame.app.settings.*member == value ? Tone::primary : Tone::ghost, 13});
    }
}

void draw_switch(const Frame& frame, Rect& rest, const std::string& id, bool Settings::* member) {
    const bool on = frame.app.settings.*member;
    Rect row = rest.cut_top(42, 2);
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
    frame.ui.text(lines, frame.text(id + ".about"), type::note);
}

struct HelpGroup {
    std::string_view name;
    std::vector<std::string_view> entries;
};

/// The text of each entry is its keys, then a bar, then what they do.
void draw_help_group(const Frame& frame, Rect& rest, const HelpGroup& group) {
    frame.section(rest.cut_top(20, 4), frame.text("help." + std::string(group.name)));
    for (const std::string_view entry : group.entries) {
        const std::string both = frame.text("help." + std::string(entry));
        const std::size_t bar = both.find('|');
        const std::string keys = both.substr(0, bar);
        const Type cap = type::caption.in(colour::text).centred();
        Rect row = rest.cut_top(23, 3);
        Rect place = row.cut_left(128, 8);
        place.w = std::min(place.w, frame.ui.text_width(keys, cap) + 16);
        frame.ui.fill(place, 6, {rgb(0x39488a), rgb(0x263268)});
        frame.ui.border(place, 6, {colour::white.faded(0.28F), colour::white.faded(0.04F)});
        frame.ui.text(place.inset(4, 0), keys, cap);
        frame.ui.text(row, both.substr(bar + 1), type::body.sized(13));
    }
    rest.cut_top(8);
}

Control give_up(const Frame& frame) {
    return {"give_up", [&app = frame.app] {
                app.overlay = Overlay::none;
                app.questions.push_back({app.text("give_up"), app.text("give_up.body"),
                                         app.text("give_up"),
                                         [&app] {
                                             app.command(Resume{});
                                             app.command(EndGame{});
                                         },
                                         true});
            }};
}

} // namespace

void draw_menu(const Frame& frame) {
    const Text& text = frame.text;
    const Control back = frame.opens("menu.close", Overlay::none);
    std::vector<std::pair<Control, Face>> items{
        {frame.opens("menu.back", Overlay::none, Key{'M'}),
         {text("menu.back"), Icon::play, Tone::gold}},
        {frame.opens("settings", Overlay::settings), {text("settings"), Icon::gear}},
        {frame.opens("help", Overlay::help, keys::f1), {text("help"), Icon::help}}};
    if (!frame.session().replay() && !frame.game().over()) {
        if (frame.game().mode() == Mode::campaign) {
            items.push_back({give_up(frame), {text("give_up"), Icon::flag}});
        } else {
            items.push_back(
                {frame.calls("restart", &App::restart), {text("restart"), Icon::restart}});
        }
    }
    items.push_back(
        {frame.calls("to_start", &App::go_to, Screen::start), {text("to_start"), Icon::tower}});
    items.push_back({frame.calls("quit", &App::quit), {text("quit"), Icon::exit}});
    const Rect inside =
        frame.sheet(280, static_cast<float>(items.size()) * 50 - 8, text("menu"), back);
    frame.ui.scroll("menu", inside, [&](Rect& rest) {
        Frame::grid(rest, items.size(), 1, 42, [&](std::size_t which, Rect rect) {
            frame.ui.button(rect, items[which].first, items[which].second);
        });
    });
}

void draw_settings(const Frame& frame) {
    const Text& text = frame.text;
    const Rect inside = frame.sheet(500, frame.layout.portrait ? 448 : 352, text("settings"),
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

void draw_help(const Frame& frame) {
    const std::array<HelpGroup, 4> groups{
        {{"towers",
          {"pick", "build", "select", "attack", "defence", "five", "heal", "sell", "escape"}},
         {"battles", {"skills", "targeting"}},
         {"game", {"round", "pause", "speed", "files", "menu", "full_screen"}},
         {"camera", {"orbit", "pan", "zoom", "view", "reset"}}}};
    const Rect inside = frame.sheet(780, frame.layout.portrait ? 700 : 350, frame.text("help"),
                                    frame.opens("help.close", Overlay::none));
    frame.ui.shortcut(keys::f1, frame.opens("help.key", Overlay::none));
    frame.ui.scroll("help", inside, [&](Rect& rest) {
        Rect second = frame.layout.portrait ? Rect{} : rest.cut_right(rest.w / 2 - 12, 24);
        for (std::size_t which = 0; which < groups.size(); ++which) {
            draw_help_group(frame, which < 2 || frame.layout.portrait ? rest : second,
                            groups[which]);
        }
    });
}

void draw_question(const Frame& frame, const Question& question) {
    const float width = std::min(420.F, frame.layout.window.w - 48);
    const Type style = type::body.in(colour::text.faded(0.85F));
    const float height = frame.ui.paragraph_height(width, question.body, style);
    Rect inside = frame.dialog(width, height + 112);
    Rect head = inside.cut_top(38, 14);
    frame.emblem(head.cut_left(38, 12), Icon::warning,
                 question.dangerous ? colour::life : colour::gold);
    frame.ui.text(head, question.title, type::heading);
    const Rect buttons = inside.cut_bottom(42, 16);
    frame.ui.scroll("question", inside, [&](Rect& rest) {
        rest.cut_top(frame.ui.paragraph(rest, question.body, style));
    });

    const Control no = with(frame.calls("no", &App::answer, false), keys::escape);
    const Control yes = with(frame.calls("yes", &App::answer, true), keys::enter);
    if (question.confirm.empty()) {
        frame.ui.shortcut(keys::escape, no);
        frame.ui.button(buttons.column(1, 2, 8), yes,
                        {frame.text("ok"), Icon::none, Tone::primary});
        return;
    }
    frame.ui.button(buttons.column(0, 2, 8), no, {frame.text("cancel")});
    frame.ui.button(
        buttons.column(1, 2, 8), yes,
        {question.confirm, Icon::none, question.dangerous ? Tone::danger : Tone::primary});
}

void draw_toast(const Frame& frame, const Toast& toast) {
    Ui& ui = frame.ui;
    const bool in_game =
        frame.app.screen == Screen::game && !frame.app.halted() && !frame.session().result_due();
    Rect room = in_game ? frame.layout.board : frame.layout.window.inset(4);
    room.cut_bottom(in_game ? frame.layout.tools.h + 70 : 0);
    const Colour ink = toast.bad ? colour::life : colour::good;
    const Type style = type::strong.sized(13);
    const float width = std::min({ui.text_width(toast.words, style) + 56, room.w, 520.F});
    const float height = ui.paragraph_height(width - 52, toast.words, style) + 20;
    const Rect box = room.cut_bottom(height).centred(width, height);
    ui.set_opacity(std::min(1.F, (Toast::lifetime - toast.age) * 4));
    ui.shadow(box, 19, 12, 3, colour::night.faded(0.6F));
    ui.fill(box, 19, rgb(0x0d1433, 0.96F).mixed(ink, 0.1F));
    ui.border(box, 19, ink.faded(0.7F));
    Rect inside = box.inset(14, 10);
    ui.icon(inside.cut_left(16, 8), toast.bad ? Icon::warning : Icon::check, 16, ink);
    ui.paragraph(inside, toast.words, style);
    ui.set_opacity(1);
}

} // namespace td::play
