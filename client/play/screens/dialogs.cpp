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
    std::vector<Item> items{
        {frame.opens("menu.back", Overlay::none, Key{'M'}),
         {text("menu.back"), Icon::play, Tone::gold}},
        {frame.opens("settings", Overlay::settings), {text("settings"), Icon::gear}},
        {frame.opens("help", Overlay::help, keys::f1), {text("help"), Icon::help}}};
    if (!frame.session().replay() && !bar_has_files(frame.layout)) {
        const std::array<Item, 2> files = file_items(frame);
        items.insert(items.begin() + 1, files.begin(), files.end());
    }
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
    if (const std::optional<Item> last = last_item(frame)) {
        items.push_back(*last);
    }
    const Layout& layout = frame.layout;
    const std::size_t columns = layout.large && layout.compact && !layout.portrait ? 2 : 1;
    const std::size_t rows = (items.size() + columns - 1) / columns;
    const float height = layout.reach(42);
    const Rect inside = frame.sheet(
        columns == 1 ? 280 : 460, static_cast<float>(rows) * (height + 8) - 8, text("menu"), back);
    frame.ui.scroll("menu", inside, [&](Rect& rest) {
        Frame::grid(rest, items.size(), columns, height, [&](std::size_t which, Rect rect) {
            frame.ui.button(rect, items[which].control, items[which].face);
        });
    });
}

void draw_question(const Frame& frame, const Question& question) {
    const float width = std::min(420.F, frame.layout.room.w - (frame.tight() ? 32.F : 48.F));
    const Type style = type::body.in(colour::text.faded(0.85F));
    const float height = frame.ui.paragraph_height(width, question.body, style);
    Rect inside = frame.dialog(width, height + 70 + frame.layout.reach(42));
    Rect head = inside.cut_top(38, 14);
    frame.emblem(head.cut_left(38, 12), Icon::warning,
                 question.dangerous ? colour::life : colour::gold);
    frame.ui.text(head, question.title, type::heading);
    const Rect buttons = inside.cut_bottom(frame.layout.reach(42), 16);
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
    Rect room =
        in_game ? frame.layout.board.overlap(frame.layout.room) : frame.layout.safe.inset(4);
    room.cut_bottom(!in_game ? 0 : frame.layout.portrait ? 70 : frame.layout.tools.h + 70);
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
