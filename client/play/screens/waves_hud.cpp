// What a game of waves adds: the coming wave, the way that it takes, and the enemies' cards.
#include <screens/facts.hpp>
#include <screens/screens.hpp>

namespace td::play {
namespace {

const Look& look_of(const Frame& frame, const Foe& foe) {
    const Rules& rules = frame.app.rules;
    return foe.boss ? rules.bosses()[index(*foe.boss)].look : rules.enemies()[index(foe.kind)].look;
}

std::string foe_name(const Frame& frame, const Foe& foe) {
    const Rules& rules = frame.app.rules;
    return foe.boss ? frame.text.name("boss", rules.bosses()[index(*foe.boss)])
                    : frame.text.name("enemy", rules.enemies()[index(foe.kind)]);
}

std::string foe_id(const Frame& frame, const Foe& foe) {
    const Rules& rules = frame.app.rules;
    return "next." + (foe.boss ? "boss." + rules.bosses()[index(*foe.boss)].name
                               : rules.enemies()[index(foe.kind)].name);
}

/// Dots along the way that an enemy entering now would take.
void draw_route(const Frame& frame, PathId path) {
    constexpr float pitch = 13;
    const Colour ink =
        frame.app.rules.board().paths()[index(path)].air ? colour::round : colour::gold;
    const std::vector<Point> route = frame.game().route(path);
    float along = 0;
    int dots_left = 400; // A route may run far off the map.
    for (std::size_t leg = 1; leg < route.size(); ++leg) {
        const Vec from = frame.place_of(route[leg - 1]);
        const Vec way = frame.place_of(route[leg]) - from;
        const float length = way.length();
        for (; along < length && dots_left > 0; --dots_left) {
            const Vec at = from + way * (along / length);
            const Rect dot = Rect{at.x, at.y, 0, 0}.inset(-3);
            frame.ui.fill(dot.inset(-1.5F), 5, colour::night.faded(0.75F));
            frame.ui.fill(dot, 3, lit(ink));
            along += pitch;
        }
        along -= length;
    }
}

/// The scene shows all of the coming wave's ways. This picks out those of one of its kinds.
void draw_ways(const Frame& frame) {
    const Foes& foes = frame.session().foes;
    const Foes::Card* card = foes.card();
    for (const Foe& foe : foes.coming()) {
        const bool asked = card != nullptr && card->asked && card->foe.subject() == foe.subject();
        if (asked || frame.ui.hovered == foe_id(frame, foe)) {
            for (const PathId path : foe.paths) {
                draw_route(frame, path);
            }
        }
    }
}

void draw_coming_foe(const Frame& frame, Rect rect, const Foe& foe) {
    Ui& ui = frame.ui;
    const std::string& about = frame.text.description(look_of(frame, foe));
    const Ui::Feel feel =
        ui.control(rect, {foe_id(frame, foe),
                          [&app = frame.app, foe] { app.play.session->foes.toggle_card(foe); },
                          foe_name(frame, foe) + " ×" + exact_label(foe.count) +
                              (about.empty() ? "" : "\n" + about) + listed(facts_of(frame, foe))});
    if (feel.hovered) {
        ui.fill(rect.inset(0, 3), 8, colour::rim.faded(0.16F));
    }
    const bool wide = rect.w >= 60;
    const Rect picture =
        wide ? Rect(rect).cut_left(38).centred(36, 36) : rect.centred(32, 32).moved(0, -4);
    frame.portrait(picture, foe.subject());
    if (wide) {
        ui.text({picture.right() + 1, rect.y, rect.w - 39, rect.h}, short_label(foe.count),
                type::strong.sized(13));
    } else {
        ui.text(Rect(rect).cut_bottom(15).moved(0, -1), short_label(foe.count),
                type::strong.sized(11).centred());
    }
    const Facts traits = traits_of(frame, foe);
    Rect badge{picture.x - 2, rect.y + 3, 15, 15};
    for (const Fact& trait : std::span(traits).first(std::min<std::size_t>(traits.size(), 2))) {
        ui.fill(badge, 8, colour::night.faded(0.85F));
        ui.icon(badge, trait.icon, 11, lit(trait.ink));
        badge.y += 14;
    }
    if (!frame.session().foes.has_met(foe)) {
        const Rect mark{picture.right() - 9, rect.y + 3, 13, 13};
        ui.fill(mark, 7, lit(colour::gold));
        ui.text(mark, "!", type::strong.sized(11).in(colour::night).centred());
    }
}

void draw_coming_wave(const Frame& frame, Rect strip) {
    Ui& ui = frame.ui;
    const std::span<const Foe> coming = frame.session().foes.coming();
    const std::optional<double> wait = frame.game().next_wave_in();
    constexpr float head = 54;
    const auto count = static_cast<float>(coming.size());
    const float pitch = std::clamp((strip.w - head - 20) / count, frame.layout.reach(36), 68.F);
    strip.w = std::min(strip.w, head + 20 + pitch * count);
    ui.panel(strip, false, 12);

    Rect row = strip.inset(10, 0);
    Rect name = row.cut_left(head).inset(0, 5);
    const std::string number = short_label(frame.game().round() + 1);
    ui.text(name.cut_top(name.h * 0.45F), frame.text("next") + (wait ? " " + number : ""),
            type::caption.sized(10));
    if (wait) {
        const Colour ink = *wait <= 3 ? colour::life : colour::gold;
        ui.tagged(name, Icon::clock, ink, clock_label(std::ceil(*wait)),
                  type::strong.sized(13).in(ink));
    } else {
        ui.tagged(name, Icon::flag, colour::round, number, type::strong.in(colour::round));
    }
    for (std::size_t shown = 0; shown < coming.size(); ++shown) {
        const std::size_t left = coming.size() - shown;
        if (row.w < pitch + (left > 1 ? 18.F : -1.F)) {
            std::string rest;
            for (const Foe& foe : coming.subspan(shown)) {
                rest += (rest.empty() ? "" : "\n") + foe_name(frame, foe) + " ×" +
                        exact_label(foe.count);
            }
            ui.control(row, {.id = "next.more", .tip = rest});
            ui.text(row, "+" + std::to_string(left), type::note.centred());
            break;
        }
        draw_coming_foe(frame, row.cut_left(pitch), coming[shown]);
    }
}

Rect foe_card_place(const Frame& frame, float width, float height) {
    const Layout& layout = frame.layout;
    if (layout.portrait) { // In the row of the camera's buttons, which make way.
        return Rect(layout.tools).cut_bottom(height).cut_left(width);
    }
    Rect high{layout.strip.x, layout.strip.bottom() + 8, layout.strip.w, height};
    Rect low = Rect(layout.tools).cut_bottom(height);
    return clearest(
        frame, std::array{Rect(high).cut_left(width), low.cut_right(width), high.cut_right(width)});
}

} // namespace

bool shows_foe_card(const Frame& frame) {
    return frame.session().foes.card() != nullptr && !frame.game().over() &&
           !frame.layout.tools.empty();
}

void draw_foe_card(const Frame& frame) {
    if (!shows_foe_card(frame)) {
        return;
    }
    Ui& ui = frame.ui;
    const Foes::Card& card = *frame.session().foes.card();
    const Foe& foe = card.foe;
    const Look& look = look_of(frame, foe);
    const Colour accent = rgb(scene::colour_for(look, index(foe.kind))).lighter(0.2F);
    const std::string& about = frame.text.description(look);
    const Facts facts = facts_of(frame, foe);
    // In portrait every line of it covers some of the board.
    const bool slim = frame.layout.portrait;
    const Type style = type::note.sized(slim ? 11 : 12).in(colour::text.faded(0.85F));
    const float padding = slim ? 5 : 8;
    const float picture = frame.tight() ? 50 : 72;
    const float width = std::min(frame.layout.strip.w, slim                   ? 420.F
                                                       : frame.layout.compact ? 290.F
                                                                              : 356.F);
    const float column = width - picture - 2 * padding - 8;
    const float lines = std::min(ui.paragraph_height(column, about, style) * 0.9F, 48.F);
    const float numbers = std::min(facts_height(frame, column, facts, 11), 2 * fact_pitch);
    const float title = slim ? 18 : 22;
    const Rect box =
        foe_card_place(frame, width, std::max(picture, title + lines + numbers) + 2 * padding);

    ui.panel(box);
    ui.border(box, 14, {accent.faded(0.9F), accent.faded(0.25F)});
    ui.control(box, {"foe.close", [&app = frame.app] { app.play.session->foes.close_card(); }});
    Rect inside = box.inset(padding);
    frame.showcase(inside.cut_left(picture, 8).centred(picture, picture), foe.subject(), accent);
    Rect head = inside.cut_top(title);
    ui.icon(head.cut_right(16, 4), Icon::close, 13, colour::muted);
    if (!card.asked) {
        frame.chip(head, Align::right, frame.text("foe.new"), colour::gold);
    }
    ui.text(head, foe_name(frame, foe), type::strong.sized(slim ? 14 : 15));
    draw_facts(frame, inside.cut_bottom(numbers), facts, 11);
    ui.passage(inside, about, style);
}

void draw_waves_hud(const Frame& frame) {
    Rect strip = frame.layout.strip;
    if (frame.game().over() || strip.empty()) {
        return;
    }
    draw_ways(frame);
    if (!frame.session().foes.coming().empty()) {
        draw_coming_wave(frame, strip);
        strip = strip.moved(0, strip.h + 4);
    }
    if (const std::optional<BossView> boss = frame.game().boss()) {
        draw_boss_bar(frame, strip, *boss);
    }
}

} // namespace td::play
