#include <screens/screens.hpp>

namespace td::play {
namespace {

struct Counter {
    std::string id;
    Icon icon;
    Colour ink;
    std::string caption;
    double value = 0;
    std::string of{}; ///< Follows the value: "/20".
};

void draw_counter(const Frame& frame, Rect rect, const Counter& counter) {
    frame.ui.control(
        rect, {.id = counter.id,
               .tip = frame.text(counter.id) + ": " + exact_label(counter.value) + counter.of});
    const float side = frame.tight() ? 28 : 36;
    frame.emblem(rect.cut_left(side, frame.tight() ? 6 : 9), counter.icon, counter.ink);
    Rect lines = rect.centred(rect.w, side + 2);
    frame.ui.text(lines.cut_top(side * 0.4F), counter.caption,
                  type::caption.sized(frame.tight() ? 10 : 11));
    frame.ui.text(lines, count_label(counter.value) + counter.of,
                  type::heading.sized(frame.tight() ? 16 : 20).in(counter.ink));
}

void draw_commander(const Frame& frame, Rect rect, const BattleView& battle) {
    frame.ui.control(
        rect, {.id = "xp",
               .tip = battle.gated ? why_no_xp(frame, battle.level, false)
                                   : frame.text("xp.progress", {exact_label(battle.xp),
                                                                exact_label(battle.xp_to_next)})});
    const float side = frame.tight() ? 28 : 36;
    frame.emblem(rect.cut_left(side, frame.tight() ? 6 : 9), Icon::star, colour::xp);
    Rect lines = rect.centred(rect.w, side - 2);
    const Vec bar_middle{lines.middle().x, lines.bottom() - 4};
    if (battle.gated) {
        frame.ui.text(lines.cut_bottom(frame.tight() ? 11 : 14),
                      why_no_xp(frame, battle.level, true),
                      type::caption.sized(frame.tight() ? 10 : 11).in(colour::gold));
    } else {
        frame.ui.meter(lines.cut_bottom(frame.tight() ? 7 : 9, 3), battle.xp / battle.xp_to_next,
                       battle.boost ? colour::gold : colour::xp);
    }
    frame.ui.text(lines, frame.text("level", {exact_label(battle.level)}),
                  type::strong.sized(frame.tight() ? 13 : 15).in(colour::xp));
    draw_gems(frame, bar_middle);
}

void draw_counters(const Frame& frame, Rect row) {
    const Game& game = frame.game();
    const Text& text = frame.text;
    const float width = std::min(frame.tight() ? 118.F : 142.F, row.w * 0.315F);
    const Rect lives = row.cut_left(width - (frame.layout.large ? 14.F : 6.F), 2);
    if (const float hurt = frame.session().cues.hurt; hurt > 0) {
        frame.ui.fill(lives.inset(-4, -2), 10, colour::life.faded(0.4F * hurt));
    }
    draw_counter(
        frame, lives,
        {"lives", Icon::heart, colour::life, text("lives"), static_cast<double>(game.lives())});
    draw_counter(frame, row.cut_left(width, 2),
                 {"gold", Icon::coin, colour::gold, text("gold"), game.gold()});
    if (const std::optional<BattleView> battle = battle_view(game)) {
        draw_commander(frame, row.cut_left(std::min(row.w - 6, 220.F)), *battle);
        return;
    }
    // Where there is no room for a label of its own, the difficulty joins the round's caption.
    const std::string difficulty = text.name("difficulty", game.difficulty());
    const bool roomy = row.w > 220;
    const bool waves = game.mode() == Mode::waves;
    const std::string id = waves ? "wave" : "round";
    draw_counter(frame, row.cut_left(roomy ? width - (waves ? 14.F : 24.F) : row.w),
                 {id, Icon::flag, colour::round, roomy ? text(id) : text(id) + " · " + difficulty,
                  static_cast<double>(game.round()),
                  waves ? "/" + std::to_string(game.rules().waves().size()) : ""});
    if (roomy) {
        frame.chip(row, Align::left, difficulty, colour::muted.lighter(0.3F));
    }
}

void draw_file_buttons(const Frame& frame, Rect& row, float side) {
    const auto [save, load] = file_items(frame);
    if (!bar_has_files(frame.layout)) {
        frame.ui.shortcut(save.control.key, save.control);
        frame.ui.shortcut(load.control.key, load.control);
        return;
    }
    const bool labelled = row.w > 1150;
    const auto draw = [&](const Item& item, float gap) {
        frame.ui.button(row.cut_right(labelled ? 96 : side, frame.layout.portrait ? 3 : gap),
                        with(item.control, item.control.key, item.face.label),
                        {labelled ? item.face.label : "", item.face.icon, Tone::plain, 13});
    };
    draw(load, 5);
    draw(save, frame.tight() ? 6 : 14);
}

/// With more speeds than this, one button steps through them.
bool speeds_fit(const Frame& frame) {
    return frame.session().speeds().size() <= (frame.session().replay() ? 6 : 4);
}

void draw_paying_button(const Frame& frame, Rect rect, const Control& call,
                        const std::string& label, double bonus) {
    const bool enabled = call.refusal.empty();
    const Colour ink = enabled ? colour::gold.lighter(0.3F) : colour::muted;
    Rect lines = frame.ui.button(rect, call, {.tone = Tone::green}).centred(rect.w - 8, 30);
    frame.ui.text(lines.cut_top(15), label,
                  type::strong.sized(13).in(enabled ? colour::text : colour::muted).centred());
    frame.ui.tagged(lines, Icon::coin, ink, "+" + short_label(bonus),
                    type::strong.sized(12).in(ink).centred());
}

void draw_wave_button(const Frame& frame, Rect rect) {
    const Text& text = frame.text;
    const float size = frame.tight() ? 13 : 14;
    if (frame.game().round() >= std::ssize(frame.app.rules.waves())) {
        frame.ui.well(rect);
        frame.ui.text(rect.inset(4, 0), text("wave.last"),
                      type::strong.sized(size).in(colour::life).centred());
        return;
    }
    const bool ready = frame.game().state() == State::ready;
    const double bonus = frame.game().check(NextRound{}).refund;
    // The countdown comes here while the details have taken the strip's place.
    const std::optional<double> wait =
        frame.layout.strip.empty() ? frame.game().next_wave_in() : std::nullopt;
    const std::string label = wait ? text("wave.next_in", {clock_label(std::ceil(*wait))})
                                   : text(ready ? "wave.start" : "wave.next");
    const Control call = frame.sends("next_round", NextRound{},
                                     ready        ? label
                                     : bonus >= 1 ? text("wave.bonus.tip", {exact_label(bonus)})
                                                  : text("wave.next.tip"),
                                     Key{'N'});
    const Tone tone = ready ? Tone::gold : Tone::green;
    if (bonus < 1) {
        frame.ui.button(rect, call,
                        {label,
                         rect.w < 104 ? Icon::none
                         : ready      ? Icon::play
                                      : Icon::skip,
                         tone, size});
        return;
    }
    draw_paying_button(frame, rect, call, label, bonus);
}

void draw_round_button(const Frame& frame, Rect rect) {
    if (frame.game().mode() == Mode::waves) {
        draw_wave_button(frame, rect);
        return;
    }
    const Text& text = frame.text;
    const bool ready = frame.game().state() == State::ready;
    const bool battle = frame.game().mode() == Mode::campaign;
    if (const Quote hurry = frame.game().check(Hurry{}); battle && hurry) {
        const std::string bonus = exact_label(hurry.refund);
        draw_paying_button(frame, rect,
                           frame.sends("hurry", Hurry{}, text("hurry.tip", {bonus}), Key{'N'}),
                           text("hurry"), hurry.refund);
        return;
    }
    if (battle && !ready) {
        frame.ui.well(rect);
        frame.ui.tagged(rect.inset(4, 0), Icon::clock, colour::muted,
                        clock_label(battle_view(frame.game())->seconds), type::strong.centred());
        return;
    }
    const std::string label = text(battle ? "battle.start" : ready ? "round.start" : "round.next");
    frame.ui.button(
        rect,
        frame.sends("next_round", NextRound{}, ready ? label : text("round.next.tip"), Key{'N'}),
        {label,
         rect.w < 104 ? Icon::none
         : ready      ? Icon::play
                      : Icon::skip,
         ready ? Tone::gold : Tone::green, frame.tight() ? 13.F : 14.F});
}

void draw_game_controls(const Frame& frame, Rect& row) {
    const float side = frame.layout.reach(frame.tight() ? 36 : 42);
    const bool paused = frame.game().paused();
    const auto pause_button = [&](Rect rect) {
        frame.ui.button(
            rect,
            with(frame.calls("pause", &Play::toggle_pause), Key{' '},
                 frame.text(paused ? "resume" : "pause")),
            {.icon = paused ? Icon::play : Icon::pause, .tone = paused ? Tone::gold : Tone::plain});
    };
    draw_file_buttons(frame, row, side);
    if (frame.layout.portrait) {
        pause_button(row.cut_right(side, 3));
        draw_speeds(frame, row);
        draw_round_button(frame, row);
        return;
    }
    draw_round_button(frame, row.cut_right(frame.tight() || row.w < 760 ? 116 : 140, 5));
    pause_button(row.cut_right(side, 8));
    draw_speeds(frame, row);
}

} // namespace

bool bar_has_files(const Layout& layout) {
    // In portrait, seven buttons must leave room for the round's.
    return !layout.large || layout.bar.w >= (layout.portrait ? 7 * layout.reach() + 88 : 800);
}

std::array<Item, 2> file_items(const Frame& frame) {
    const Text& text = frame.text;
    Control save = with(frame.calls("save", &Library::save), keys::f5);
    if (frame.game().over()) {
        save.refusal = text.of("error", Error::game_over);
    }
    return {{{save, {text("save"), Icon::save}},
             {with(frame.calls("load", &Library::load, frame.game().mode()), keys::f9),
              {text("load"), Icon::load}}}};
}

float speeds_width(const Frame& frame) {
    if (!speeds_fit(frame)) {
        return 72;
    }
    const auto count = static_cast<float>(frame.session().speeds().size());
    if (frame.layout.large) {
        return count *
               frame.layout.reach(frame.layout.bar.w > 700 && !frame.layout.compact ? 46 : 0);
    }
    return count * ((frame.tight() ? 33.F : 40.F) + (count > 4 ? 4.F : 0.F)) + 4;
}

void draw_speeds(const Frame& frame, Rect& from) {
    const std::vector<double> speeds = frame.session().speeds();
    const auto now = static_cast<std::size_t>(
        std::find(speeds.begin(), speeds.end(), frame.session().speed()) - speeds.begin());
    const auto sets = [&](std::string id, std::size_t which) {
        return Control{
            std::move(id),
            [&app = frame.app, speed = speeds[which]] { app.play.session->set_speed(speed); },
            frame.says("speed.tip")};
    };
    frame.ui.shortcut(Key{','}, sets("slower", now > 0 ? now - 1 : 0));
    frame.ui.shortcut(Key{'.'}, sets("faster", std::min(now + 1, speeds.size() - 1)));
    if (!speeds_fit(frame)) {
        frame.ui.button(from.cut_right(speeds_width(frame), 8),
                        sets("speed", (now + 1) % speeds.size()),
                        {stat_label(frame.session().speed()) + "×", Icon::none, Tone::primary, 13});
        return;
    }
    const Rect group = from.cut_right(speeds_width(frame), frame.layout.portrait ? 4 : 6);
    frame.ui.well(group);
    for (std::size_t which = 0; which < speeds.size(); ++which) {
        const std::string label = stat_label(speeds[which]);
        frame.ui.button(frame.segment(group, which, speeds.size()), sets("speed." + label, which),
                        {label + "×", Icon::none, which == now ? Tone::primary : Tone::ghost,
                         label.size() > 3 ? 11.F : 13.F});
    }
}

void draw_top_bar(const Frame& frame) {
    const Layout& layout = frame.layout;
    frame.ui.panel(layout.bar);
    Rect row = layout.bar.inset(frame.tight() ? 8 : 10, layout.compact ? 5 : 8);
    if (layout.large) {
        row = layout.portrait ? layout.bar.inset(6) : row.centred(row.w, layout.reach());
    }
    const bool playing = !frame.session().replay();
    if (layout.portrait && playing) {
        Rect second = row.cut_bottom(layout.reach(), 4);
        draw_game_controls(frame, second);
    }
    frame.ui.button(row.cut_right(layout.reach(frame.tight() ? 36 : 42), 5),
                    with(frame.opens("menu", Overlay::menu), Key{'M'}, frame.text("menu")),
                    {.icon = Icon::menu});
    if (!layout.portrait && playing) {
        draw_game_controls(frame, row);
    }
    draw_counters(frame, row);
}

} // namespace td::play
