#include <model/file_names.hpp>
#include <screens/frame.hpp>

namespace td::play {

Control Frame::sends(std::string id, const Command& command, std::string tip, Key key) const {
    Control control = with(calls(std::move(id), &Play::command, command), key, std::move(tip));
    control.refusal = app.play.refusal(command);
    return control;
}

Control Frame::opens(std::string id, Overlay overlay, Key key) const {
    return with({std::move(id), [&owner = app, overlay] { owner.open(overlay); }}, key);
}

std::string Frame::says(const std::string& key) const {
    return ui.touch() ? text.find(key + ".tap", text(key)) : text(key);
}

Rect Frame::segment(Rect well, std::size_t which, std::size_t count) const {
    return layout.large ? well.column(which, count, 0) : well.inset(3).column(which, count, 2);
}

void Frame::portrait(Rect rect, Subject subject, Colour tint) const {
    if (!ui.shows(rect)) {
        return;
    }
    if (const Bitmap* picture = app.art.portrait(subject, ui.pixels(rect.h))) {
        ui.picture(rect, *picture, tint);
    }
}

void Frame::showcase(Rect rect, Subject subject, Colour accent) const {
    ui.well(rect);
    ui.glow(rect.inset(rect.h * 0.24F), rect.h, rect.h * 0.44F, accent.faded(0.5F));
    portrait(rect, subject);
}

void Frame::emblem(Rect rect, Icon icon, Colour ink) const {
    const Rect tile = rect.centred(std::min(rect.w, rect.h), std::min(rect.w, rect.h));
    ui.fill(tile, tile.h * 0.28F, {ink.faded(0.28F), ink.faded(0.1F)});
    ui.border(tile, tile.h * 0.28F, {ink.faded(0.5F), ink.faded(0.12F)});
    ui.icon(tile, icon, tile.h * 0.58F, lit(ink));
}

void Frame::chip(Rect& from, Align side, std::string_view words, Colour ink, Icon icon) const {
    const Type style = type::caption.in(ink).centred();
    const float width =
        std::min(from.w, ui.text_width(words, style) + (icon == Icon::none ? 18.F : 34.F));
    const Rect pill = (side == Align::left ? from.cut_left(width, 6) : from.cut_right(width, 6))
                          .centred(width, 21);
    ui.fill(pill, 11, ink.faded(0.16F));
    ui.border(pill, 11, ink.faded(0.4F));
    ui.tagged(pill.inset(6, 0), icon, ink, words, style);
}

void Frame::stars(Rect rect, int earned, float size) const {
    const Rect row = rect.centred(3 * size + 4, size);
    for (int star = 0; star < 3; ++star) {
        ui.icon(row.column(star, 3, 2), Icon::star, size,
                star < earned ? lit(colour::gold) : Gradient(colour::muted.faded(0.3F)));
    }
}

void Frame::key_cap(Rect corner, Key key) const {
    if (key != keys::none && !ui.touch()) {
        const Rect cap{corner.x + 3, corner.y + 3, 16, 16};
        ui.fill(cap, 5, colour::night.faded(0.7F));
        ui.text(cap, key_label(key), type::caption.sized(10).centred());
    }
}

Vec Frame::place_of(Point point, float lift) const {
    const scene::Pixel pixel = app.rig.camera.project(point, lift);
    return Vec{pixel.x, pixel.y} * (1 / layout.scale);
}

void Frame::figure(Rect rect, std::string_view caption, std::string_view value, Colour ink) const {
    ui.well(rect);
    Rect lines = rect.centred(rect.w - 12, rect.h * 0.72F);
    ui.text(lines.cut_top(lines.h * 0.38F), caption, type::caption.centred());
    ui.text(lines, value, type::heading.sized(rect.h * 0.34F).in(ink).centred());
}

void Frame::section(Rect rect, std::string_view words) const {
    rect.cut_left(ui.text(rect, words, type::caption.sized(12)), 10);
    ui.fill(rect.centred(rect.w, 1), 0, colour::rim.faded(0.16F));
}

Rect Frame::dialog(float width, float height) const {
    const Rect room = layout.room;
    const float padding = tight() ? 16 : 24;
    const Rect box =
        room.centred(std::min(width + 2 * padding, room.w), std::min(height + 2 * padding, room.h));
    ui.modal();
    ui.panel(box, true, 18);
    return box.inset(padding);
}

Rect Frame::sheet(float width, float height, std::string_view title, Control leave) const {
    const float gap = layout.large ? 6 : 12;
    Rect inside = dialog(width, height + layout.reach(34) + gap);
    Rect head = inside.cut_top(layout.reach(34), gap);
    ui.button(head.cut_right(layout.reach(36), 8), with(std::move(leave), keys::escape),
              {.icon = Icon::close, .tone = Tone::ghost});
    ui.text(head, title, type::title.sized(22));
    return inside;
}

void Frame::grid(Rect& rest, std::size_t count, std::size_t columns, float height,
                 const std::function<void(std::size_t, Rect)>& item) {
    Rect row;
    for (std::size_t which = 0; which < count; ++which) {
        if (which % columns == 0) {
            row = rest.cut_top(height, 8);
        }
        item(which, row.column(which % columns, columns, 8));
    }
}

std::optional<Item> last_item(const Frame& frame) {
    if (frame.app.transfer.offered()) {
        return Item{frame.calls("files", &Transfer::open), {frame.text("files"), Icon::load}};
    }
    if (!frame.app.launch().can_quit) {
        return std::nullopt;
    }
    return Item{frame.calls("quit", &App::quit), {frame.text("quit"), Icon::exit}};
}

Control with(Control control, Key key, std::string tip) {
    control.key = key;
    control.tip = std::move(tip);
    return control;
}

Icon icon_of(Stat stat) {
    constexpr std::array icons{Icon::regen, Icon::heart, Icon::shield, Icon::sword,
                               Icon::range, Icon::bolt,  Icon::burst};
    return icons[index(stat)];
}

Icon icon_of(const SkillSpec& skill) {
    if (skill.repair > 0) {
        return Icon::wrench;
    }
    return skill.slow.seconds > 0 ? Icon::snowflake : Icon::burst;
}

Colour colour_of(Stat stat) {
    constexpr std::array colours{colour::good,  colour::life, rgb(0xa5b4fc), rgb(0xfdba74),
                                 colour::round, colour::gold, colour::shard};
    return colours[index(stat)];
}

Colour accent_of(const Rules& rules, TowerKind kind) {
    return rgb(scene::colour_for(rules.towers()[index(kind)].look, index(kind)));
}

std::string describe(const Frame& frame, const Shelved& entry) {
    if (!entry.summary) {
        return frame.text("entry.unreadable");
    }
    const Summary& game = *entry.summary;
    if (game.mode == Mode::campaign) {
        return frame.text("entry.battle", {exact_label(game.reached),
                                           frame.text.find("stage." + game.variant, game.variant)});
    }
    std::string difficulty = game.variant;
    for (const DifficultySpec& spec : frame.app.rules.difficulties()) {
        if (spec.name == game.variant || as_file_name(spec.name) == game.variant) {
            difficulty = frame.text.name("difficulty", spec);
        }
    }
    return frame.text(game.mode == Mode::waves ? "entry.waves" : "entry.endless",
                      {difficulty, exact_label(game.reached)});
}

} // namespace td::play
