// Towers that have fallen: the reminder over the board, and the panel that rebuilds them.
#include <screens/towers.hpp>

#include <numeric>

namespace td::play {
namespace {

Batch rebuilding(const Frame& frame, std::span<const TowerView> fallen) {
    return plan_rebuilding(frame.game(), frame.session().prices, fallen);
}

Control shows_fallen(const Frame& frame, std::string id, std::optional<Cell> cell) {
    return {std::move(id),
            [&app = frame.app, cell] { app.play.session->selection.show_fallen(cell); }};
}

std::string total_levels(const Frame& frame, const TowerView& tower) {
    return frame.text("upgrade.level",
                      {short_label(std::accumulate(tower.levels.begin(), tower.levels.end(), 0))});
}

void draw_rebuild(const Frame& frame, Rect rect, std::string id, const TowerView& tower,
                  Key key = keys::none) {
    const Batch batch = rebuilding(frame, {&tower, 1});
    draw_batch_button(frame, rect,
                      buys(frame, std::move(id), batch, frame.text("rebuild.tip"), key), batch,
                      frame.text("rebuild"), Tone::green);
}

void draw_rebuild_all(const Frame& frame, Rect rect, Key key) {
    const Batch batch = rebuilding(frame, frame.session().roster.fallen());
    const std::string title = batch.partial()    ? frame.text("rebuild.part", {share_label(batch)})
                              : batch.wanted > 1 ? frame.text("rebuild.all")
                                                 : frame.text("rebuild");
    draw_batch_button(frame, rect,
                      buys(frame, "rebuild.all", batch, frame.text("rebuild.tip"), key), batch,
                      title, Tone::green);
}

void draw_fallen_reminder(const Frame& frame) {
    const Rect tools = frame.layout.tools;
    if (tools.empty()) { // The details have taken its row.
        frame.ui.shortcut(Key{'B'}, buys(frame, "rebuild.all",
                                         rebuilding(frame, frame.session().roster.fallen()), ""));
        return;
    }
    const float height = frame.layout.reach(38) + 6;
    constexpr float width = 176;
    Rect low = Rect(tools).cut_bottom(height);
    Rect high = low.moved(0, -tools.h - 4);
    const Rect box =
        clearest(frame, std::array{Rect(low).cut_right(width), low.centred(width, height),
                                   Rect(high).cut_left(width), high.cut_right(width)});
    frame.ui.panel(box, false, 12);
    frame.ui.border(box, 12, colour::life.faded(0.7F));
    Rect inside = box.inset(3);
    const Rect count = frame.ui.button(
        inside.cut_left(62, 3),
        with(shows_fallen(frame, "fallen", {}), keys::none, frame.text("fallen.title")),
        {.tone = Tone::danger});
    frame.ui.tagged(count.inset(3, 0), Icon::ruin, colour::text,
                    short_label(static_cast<double>(frame.session().roster.fallen().size())),
                    type::strong.centred());
    draw_rebuild_all(frame, inside, Key{'B'});
}

void draw_fallen_row(const Frame& frame, Rect row, const TowerView& tower) {
    const std::string place =
        "." + std::to_string(tower.cell.row) + "." + std::to_string(tower.cell.col);
    draw_rebuild(frame, row.cut_right(76, 4), "rebuild" + place, tower);
    Rect face = frame.ui
                    .card(row, shows_fallen(frame, "fallen" + place, tower.cell),
                          accent_of(frame.app.arena(), tower.form), false)
                    .inset(4, 2);
    if (frame.ui.shows(face)) {
        frame.portrait(face.cut_left(face.h, 6), {tower.form, tower.tier});
        frame.ui.text(face.cut_top(face.h * 0.55F), name_of(frame, tower.form),
                      type::strong.sized(13));
        frame.ui.text(face, total_levels(frame, tower), type::caption);
    }
}

void draw_fallen_list(const Frame& frame) {
    const std::span<const TowerView> fallen = frame.session().roster.fallen();
    const auto count = static_cast<float>(fallen.size());
    const float foot = frame.layout.reach(40);
    Rect inside = open_tower_panel(frame, 46 + (foot + 8) * count + foot);
    Rect head = inside.cut_top(30, 8);
    draw_close_button(frame, head);
    frame.emblem(head.cut_left(30, 8), Icon::ruin, colour::life);
    frame.chip(head, Align::right, exact_label(count), colour::life);
    frame.ui.text(head, frame.text("fallen.title"), type::heading.sized(16));
    const Rect buttons = inside.cut_bottom(foot, 8);
    draw_rebuild_all(frame, buttons.column(0, 2, 6), Key{'B'});
    frame.ui.button(buttons.column(1, 2, 6),
                    with(frame.calls("dismiss.all", &Play::dismiss, std::nullopt), keys::remove,
                         frame.text("dismiss.tip")),
                    {frame.text("dismiss.all"), Icon::none, Tone::plain, 13});
    frame.ui.scroll("fallen", inside, [&](Rect& rest) {
        for (const TowerView& tower : fallen) {
            draw_fallen_row(frame, rest.cut_top(foot + 4, 4), tower);
        }
    });
}

void draw_fallen_levels(const Frame& frame, Rect row, const TowerView& tower) {
    for (std::size_t which = 0; which < upgrade_rows.size(); ++which) {
        const Stat stat = upgrade_rows[which].first;
        const int level = tower.levels[index(stat)];
        const Colour ink = level > 0 ? colour_of(stat) : colour::muted.faded(0.5F);
        Rect tile = row.column(which, upgrade_rows.size(), 4);
        frame.ui.well(tile, 8);
        frame.ui.control(
            tile, {.id = "fallen." + std::string(name(stat)), .tip = frame.text.of("stat", stat)});
        tile = tile.inset(1, 4);
        frame.ui.icon(tile.cut_top(tile.h / 2), icon_of(stat), 14, ink);
        frame.ui.text(tile, short_label(level), type::strong.sized(12).in(ink).centred());
    }
}

void draw_fallen_tower(const Frame& frame, const TowerView& tower) {
    const Text& text = frame.text;
    const std::size_t count = frame.session().roster.fallen().size();
    const float foot = frame.layout.reach(40);
    Rect inside = open_tower_panel(frame, 112 + foot + (count > 1 ? foot + 6 : 0));
    Rect head = inside.cut_top(52, 8);
    frame.showcase(head.cut_left(head.h, 10), {tower.form, tower.tier}, colour::life);
    Rect title = head.cut_top(26);
    draw_close_button(frame, title);
    frame.ui.text(title, name_of(frame, tower.form), type::heading.sized(16));
    frame.chip(head, Align::left, text("fate.fallen"), colour::life, Icon::ruin);
    frame.ui.tagged(head, Icon::frame, colour::muted, text.of("targeting", tower.targeting),
                    type::note);
    draw_fallen_levels(frame, inside.cut_top(44, 8), tower);

    const Rect own = inside.cut_top(foot, 6);
    draw_rebuild(frame, own.column(0, 2, 6), "rebuild", tower, Key{'B'});
    frame.ui.button(
        own.column(1, 2, 6),
        with(frame.calls("dismiss", &Play::dismiss, tower.cell), keys::remove, text("dismiss.tip")),
        {text("dismiss"), Icon::none, Tone::plain, 13});
    if (count > 1) {
        const Rect all = inside.cut_top(foot);
        draw_rebuild_all(frame, all.column(0, 2, 6), keys::none);
        frame.ui.button(all.column(1, 2, 6), shows_fallen(frame, "fallen", {}),
                        {text("fallen.all", {exact_label(static_cast<double>(count))}), Icon::none,
                         Tone::plain, 13});
    }
}

} // namespace

void draw_fallen(const Frame& frame) {
    const Session& session = frame.session();
    if (session.roster.fallen().empty() || session.replay() || frame.game().over()) {
        return;
    }
    if (!session.selection.shows_fallen()) {
        draw_fallen_reminder(frame);
    } else if (const std::optional<Cell> cell = session.selection.fallen()) {
        draw_fallen_tower(frame, *session.roster.fallen_at(*cell));
    } else {
        draw_fallen_list(frame);
    }
}

} // namespace td::play
