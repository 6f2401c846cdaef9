#include <screens/towers.hpp>

namespace td::play {

std::string name_of(const Frame& frame, TowerKind kind) {
    return frame.text.name("tower", frame.app.arena().towers()[index(kind)]);
}

Rect open_tower_panel(const Frame& frame, float height) {
    const float padding = frame.tight() ? 10 : 12;
    Rect room = frame.layout.details;
    const float needed = std::min(room.h, height + 2 * padding);
    const Rect box = frame.layout.portrait ? room.cut_bottom(needed) : room.cut_top(needed);
    frame.ui.panel(box);
    frame.ui.keep_clear(box);
    return box.inset(padding);
}

void draw_close_button(const Frame& frame, Rect& title) {
    const float side = frame.layout.reach(32);
    frame.ui.button(
        title.cut_right(30, side / 2 - 13).centred(side, side),
        with({"details.close", [&app = frame.app] { app.play.session->selection.escape(); }},
             keys::none, frame.text("close")),
        {"", Icon::close, Tone::ghost, 11});
}

Control buys(const Frame& frame, std::string id, const Batch& batch, std::string tip, Key key) {
    if (batch.partial()) {
        tip += "\n" +
               frame.text("batch.part", {exact_label(batch.count), exact_label(batch.wanted),
                                         exact_label(batch.price), exact_label(batch.full_price)});
    } else if (batch.wanted > 0) {
        tip += "\n" + frame.text("batch.price", {exact_label(batch.shown_price())});
    }
    Control control = with(frame.calls(std::move(id), &Play::buy, batch), key, std::move(tip));
    control.refusal = frame.app.play.refusal(batch);
    return control;
}

void draw_batch_button(const Frame& frame, Rect rect, Control control, const Batch& batch,
                       const std::string& title, Tone tone) {
    Ui& ui = frame.ui;
    const bool enabled = control.refusal.empty();
    const bool partial = enabled && batch.partial();
    Rect top = ui.button(rect, std::move(control), {.tone = partial ? Tone::plain : tone});
    if (!ui.shows(rect)) {
        return;
    }
    if (partial) {
        ui.meter(Rect(top).cut_bottom(4).inset(7, 0.5F), 1.0 * batch.count / batch.wanted,
                 colour::gold);
    }
    top = top.centred(top.w - 2, 30).moved(0, partial ? -1.F : 0.F);
    ui.text(top.cut_top(15), title,
            type::strong.sized(12).in(enabled ? colour::text : colour::muted).centred());
    const Colour ink = enabled ? colour::gold.lighter(0.3F) : colour::muted.faded(0.7F);
    const std::string price = batch.wanted > 0 ? short_label(batch.shown_price()) : "-";
    const Type style = type::strong.sized(12).in(ink).centred();
    const bool coin = batch.wanted > 0 && ui.text_width(price, style) + 22 <= top.w;
    ui.tagged(top, coin ? Icon::coin : Icon::none, ink, price, style);
}

std::string share_label(const Batch& batch) {
    return (batch.partial() ? short_label(batch.count) + "/" : "") + short_label(batch.wanted);
}

} // namespace td::play
