// The list of past games, and a replay's controls.
#include <screens/screens.hpp>

namespace td::play {
namespace {

void draw_entry(const Frame& frame, Rect rect, const Shelved& entry, Control control, Icon action) {
    const bool battle = entry.summary && entry.summary->mode == Mode::campaign;
    const bool waves = entry.summary && entry.summary->mode == Mode::waves;
    const Colour accent = battle ? colour::shard : colour::round;
    Rect inside = frame.ui.card(rect, std::move(control), accent, false).inset(9, 7);
    frame.emblem(inside.cut_left(inside.h, 10),
                 battle  ? Icon::crown
                 : waves ? Icon::flag
                         : Icon::infinity,
                 accent);
    frame.ui.icon(inside.cut_right(26, 4), action, 16, lit(colour::gold));
    frame.ui.text(inside.cut_top(inside.h * 0.55F), describe(frame, entry), type::strong);
    frame.ui.text(inside, entry.date, type::note);
}

void draw_seek_bar(const Frame& frame, Rect row, const Playback& replay) {
    const std::string total = clock_label(replay.length());
    const float width = frame.ui.text_width(total, type::strong.sized(12)) + 4;
    frame.ui.text(row.cut_left(width, 10), clock_label(replay.position()),
                  type::strong.sized(12).right());
    frame.ui.text(row.cut_right(width, 10), total, type::note);
    frame.ui.control(
        row, {.id = "seek", .slide = [&app = frame.app, length = replay.length()](float share) {
                  app.play.seek(share * length);
              }});
    const double share = replay.length() > 0 ? replay.position() / replay.length() : 1;
    frame.ui.meter(row.centred(row.w, 8), share, colour::round);
    const Rect knob =
        Rect{row.x + row.w * static_cast<float>(share), row.y, 0, row.h}.centred(16, 16);
    frame.ui.glow(knob, 8, 6, colour::night);
    frame.ui.fill(knob, 8, lit(colour::text));
}

} // namespace

void draw_library(const Frame& frame) {
    const Shelf& shelf = frame.app.library.shelf;
    const Text& text = frame.text;
    const std::size_t columns = frame.layout.portrait ? 1 : 2;
    const auto height_of = [&](const std::vector<Shelved>& list) {
        const std::size_t rows = (list.size() + columns - 1) / columns;
        return rows == 0 ? 0 : 26 + 64 * static_cast<float>(rows);
    };
    const float height =
        height_of(shelf.unfinished) + (shelf.replays.empty() ? 216 : height_of(shelf.replays));
    const Rect inside =
        frame.sheet(680, height, text("library"), frame.calls("back", &App::go_to, Screen::start));
    frame.ui.scroll("library", inside, [&](Rect& rest) {
        if (!shelf.unfinished.empty()) {
            frame.section(rest.cut_top(20, 6), text("library.unfinished"));
        }
        Frame::grid(rest, shelf.unfinished.size(), columns, 56, [&](std::size_t which, Rect rect) {
            const Shelved& entry = shelf.unfinished[which];
            draw_entry(frame, rect, entry,
                       frame.calls("unfinished." + std::to_string(which), &Library::resume, entry),
                       Icon::load);
        });
        frame.section(rest.cut_top(20, 6), text("library.replays"));
        Frame::grid(rest, shelf.replays.size(), columns, 56, [&](std::size_t which, Rect rect) {
            const Shelved& entry = shelf.replays[which];
            draw_entry(frame, rect, entry,
                       frame.calls("replay." + std::to_string(which), &Library::open_replay, entry),
                       Icon::play);
        });
        if (shelf.replays.empty()) {
            frame.ui.icon(rest.cut_top(130), Icon::film, 56, colour::muted.faded(0.4F));
            frame.ui.paragraph(rest.cut_top(60), text("library.empty"),
                               type::body.in(colour::muted).centred());
        }
    });
}

void draw_transport(const Frame& frame) {
    const Playback& replay = *frame.session().replay();
    const Text& text = frame.text;
    const Control pause = with(frame.calls("pause", &Play::toggle_pause), Key{' '},
                               text(replay.playing ? "pause" : "resume"));
    frame.ui.shortcut(Key{'J'}, frame.calls("rewind", &Play::seek, replay.position() - 10));
    frame.ui.shortcut(Key{'L'}, frame.calls("skip", &Play::seek, replay.position() + 10));
    const Rect box = frame.layout.transport;
    if (box.empty()) {
        frame.ui.shortcut(pause.key, pause);
        return;
    }
    frame.ui.panel(box);
    const Layout& layout = frame.layout;
    Rect row = box.inset(10, layout.compact ? 6 : 8);
    if (layout.large) {
        row = layout.portrait ? box.inset(6) : row.centred(row.w, layout.reach());
    }
    // In portrait the speeds need most of a row, so the pause button stands by the bar.
    Rect upper = frame.layout.portrait ? row.cut_top(layout.reach(), 4) : Rect{};
    frame.ui.button((frame.layout.portrait ? upper : row).cut_left(layout.reach(42), 10), pause,
                    {"", replay.playing ? Icon::pause : Icon::play, Tone::primary});
    Control take_over =
        with(frame.calls("take_over", &Play::take_over), keys::enter, text("replay.take_over.tip"));
    if (frame.game().over()) {
        take_over.refusal = text.of("error", Error::game_over);
    }
    const float width = std::min(156.F, row.w - speeds_width(frame) - 6);
    frame.ui.button(row.cut_right(width, 6), take_over,
                    {text("replay.take_over"), Icon::none, Tone::gold, 13});
    draw_speeds(frame, row);
    if (!layout.portrait && row.w > 300) {
        frame.chip(row, Align::left, text("replay"), colour::round, Icon::film);
    }
    draw_seek_bar(frame, frame.layout.portrait ? upper : row.inset(6, 0), replay);
}

} // namespace td::play
