// The menu, questions and toasts.
#include <screens/screens.hpp>

namespace td::play {
namespace {

Control give_up(const Frame& frame) {
    return {"give_up", [&app = frame.app] {
                app.dialogs.questions.push_back({app.text("give_up"), app.text("give_up.body"),
                                                 app.text("give_up"),
                                                 [&app] {
                                                     app.open(Overlay::none);
                                                     app.play.command(Resume{});
                                                     app.play.command(EndGame{});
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
                {frame.calls("restart", &Play::restart), {text("restart"), Icon::restart}});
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
