// The build panel.
#include <screens/facts.hpp>
#include <screens/screens.hpp>

namespace td::play {
namespace {

struct Card {
    TowerKind kind{};
    std::string name{};
    std::string role{};
    Colour accent{};
    TowerStats stats{};
    double price = 0;
    bool affordable = false;
    Control control{};
};

/// Whether the kinds need more than a few words and the three numbers of a plain shot.
bool has_varied_kinds(const Frame& frame) {
    return std::ranges::any_of(frame.app.rules.towers(), [&](const TowerSpec& spec) {
        return spec.buildable &&
               (spec.stats.rate == 0 || !frame.text.description(spec.look).empty());
    });
}

Card card_of(const Frame& frame, std::size_t which) {
    const Game& game = frame.game();
    const TowerKind kind = buildable_kinds(game.arena())[which];
    const TowerSpec& spec = game.arena().towers()[index(kind)];
    const std::span<const Cell> plots = game.arena().board().plots();
    const Build build{kind, plots.empty() ? Cell{} : plots.front()};
    Card card{build.kind,
              frame.text.name("tower", spec),
              frame.text.about(game.rules(), spec),
              accent_of(game.arena(), build.kind),
              game.preview(build).value_or(spec.stats),
              game.check(build).price};
    card.affordable = card.price <= game.gold();
    std::string tip =
        has_varied_kinds(frame)
            ? frame.text("card.price", {card.name, exact_label(card.price)}) + "\n" + card.role +
                  listed(facts_of(frame, kind, card.stats))
            : frame.text("card.tip", {card.name, exact_label(card.price),
                                      stat_label(card.stats.damage), stat_label(card.stats.range),
                                      stat_label(card.stats.rate), stat_label(card.stats.max_hp)});
    if (!card.affordable) {
        tip +=
            "\n" + frame.text("error.short_by", {exact_label(std::ceil(card.price - game.gold()))});
    }
    card.control = with(
        {"card." + spec.name, [&app = frame.app, kind] { app.play.session->selection.pick(kind); }},
        which < 9 ? static_cast<Key>('1' + which) : keys::none, std::move(tip));
    return card;
}

Rect card_surface(const Frame& frame, Rect rect, const Card& card) {
    return frame.ui.card(rect, card.control, card.accent,
                         frame.session().selection.kind() == card.kind);
}

void draw_price(const Frame& frame, Rect rect, const Card& card, Type style) {
    const Colour ink = card.affordable ? colour::gold : colour::life;
    frame.ui.tagged(rect, Icon::coin, ink, short_label(card.price), style.in(ink));
}

void draw_numbers(const Frame& frame, Rect row, const Card& card, float size) {
    const std::array<std::pair<Stat, double>, 3> shown{{{Stat::damage, card.stats.damage},
                                                        {Stat::range, card.stats.range},
                                                        {Stat::rate, card.stats.rate}}};
    for (std::size_t which = 0; which < shown.size(); ++which) {
        const auto [stat, value] = shown[which];
        frame.ui.tagged(row.column(which, shown.size(), 2), icon_of(stat), colour_of(stat),
                        stat_label(value), type::body.sized(size));
    }
}

void draw_wide_card(const Frame& frame, Rect rect, const Card& card) {
    Rect inside = card_surface(frame, rect, card).inset(7);
    const Rect picture = inside.cut_left(std::min(inside.h, 84.F), 10)
                             .centred(std::min(inside.h, 84.F), std::min(inside.h, 84.F));
    frame.showcase(picture, {card.kind}, card.accent);
    frame.key_cap(picture, card.control.key);
    inside.cut_right(3);
    inside = inside.centred(inside.w, picture.h - 4);

    Rect head = inside.cut_top(inside.h * 0.36F);
    const Type price = type::strong.sized(15).right();
    draw_price(frame, head.cut_right(frame.ui.text_width(short_label(card.price), price) + 23, 2),
               card, price);
    frame.ui.text(head, card.name, type::strong.sized(15));
    const Rect numbers = inside.cut_bottom(inside.h / 2);
    frame.ui.text(inside, card.role, type::note);
    draw_numbers(frame, numbers, card, 12);
}

/// With a description of two lines, and under it the kind's numbers if there is room.
void draw_described_card(const Frame& frame, Rect rect, const Card& card) {
    Rect inside = card_surface(frame, rect, card).inset(5, 4);
    const float side = std::min(inside.h - 2, 60.F);
    const Rect picture = inside.cut_left(side, 7).centred(side, side);
    frame.showcase(picture, {card.kind}, card.accent);
    frame.key_cap(picture, card.control.key);
    inside.cut_right(2);
    inside = inside.centred(inside.w, std::min(inside.h, 72.F));

    Rect head = inside.cut_top(19);
    const Type price = type::strong.right();
    draw_price(frame, head.cut_right(frame.ui.text_width(short_label(card.price), price) + 23, 2),
               card, price);
    frame.ui.text(head, card.name, type::strong);
    if (const Facts facts = facts_of(frame, card.kind, card.stats);
        !facts.empty() && inside.h >= 27 + fact_pitch) {
        draw_facts(frame, inside.cut_bottom(fact_pitch), facts, 11);
    }
    frame.ui.passage(inside, card.role, type::note.sized(11));
}

/// A third or a quarter as wide as a portrait window.
void draw_named_card(const Frame& frame, Rect rect, const Card& card) {
    Rect inside = card_surface(frame, rect, card).inset(3);
    const bool beside = inside.w > 100; // The name has room beside the picture.
    const Rect under = inside.cut_bottom(beside ? 0 : 14);
    const Rect picture = inside.cut_left(std::min(inside.h, inside.w * (beside ? 0.44F : 0.5F)));
    frame.ui.glow(picture.centred(picture.h * 0.5F, picture.h * 0.5F), picture.h, picture.h * 0.5F,
                  card.accent.faded(0.45F));
    frame.portrait(picture.inset(0, beside ? 0 : -2), {card.kind});
    if (beside) {
        inside = inside.centred(inside.w, 38);
    }
    const Type style = type::strong.sized(beside ? 12 : 11).centred();
    frame.ui.text(beside ? inside.cut_top(19) : under, card.name, style);
    draw_price(frame, inside, card, style);
}

/// Half as wide as a portrait window, with all that a wide card tells.
void draw_narrow_card(const Frame& frame, Rect rect, const Card& card) {
    const Rect surface = card_surface(frame, rect, card);
    Rect inside = surface.inset(4);
    Rect picture = inside.cut_left(50, 4);
    draw_price(frame, picture.cut_bottom(16), card, type::strong.sized(12).centred());
    frame.ui.glow(picture.centred(picture.h * 0.5F, picture.h * 0.5F), picture.h, picture.h * 0.5F,
                  card.accent.faded(0.45F));
    frame.portrait(picture.inset(0, -2), {card.kind});
    frame.key_cap(surface, card.control.key);
    frame.ui.text(inside.cut_top(inside.h * 0.38F), card.name, type::strong);
    draw_numbers(frame, inside.cut_bottom(inside.h / 2), card, 11);
    frame.ui.text(inside, card.role, type::note.sized(11));
}

void draw_small_card(const Frame& frame, Rect rect, const Card& card) {
    const Rect surface = card_surface(frame, rect, card);
    Rect inside = surface.inset(3, 4);
    draw_price(frame, inside.cut_bottom(17), card, type::strong.sized(12).centred());
    frame.ui.glow(inside.centred(inside.h * 0.5F, inside.h * 0.5F), inside.h, inside.h * 0.5F,
                  card.accent.faded(0.45F));
    frame.portrait(inside.inset(0, -2), {card.kind});
    frame.key_cap(surface, card.control.key);
}

/// A low panel that shows up to `most_rows` of cards.
void draw_tray(const Frame& frame, std::size_t columns, std::size_t most_rows,
               void (*draw)(const Frame&, Rect, const Card&)) {
    const std::size_t count = buildable_kinds(frame.app.rules).size();
    const auto rows = static_cast<float>(most_rows);
    // With more kinds than fit, the next row peeps out to show that the list scrolls.
    const bool scrolls = count > columns * most_rows;
    Rect box = frame.layout.cards;
    const float pitch = (box.h - 8 - (scrolls ? 16.F : 0.F)) / rows;
    if (const std::size_t needed = (count + columns - 1) / columns; needed < most_rows) {
        box = box.cut_bottom(pitch * static_cast<float>(needed) + 8);
    }
    frame.ui.panel(box);
    frame.ui.scroll("cards", box.inset(8), [&](Rect& rest) {
        Frame::grid(rest, count, columns, pitch - 8, [&](std::size_t which, Rect rect) {
            draw(frame, rect, card_of(frame, which));
        });
        rest.y -= 8;
    });
}

void draw_tally(const Frame& frame, Rect row) {
    const Game& game = frame.game();
    const auto figure = [&](std::size_t which, std::string_view key, double value) {
        frame.figure(row.column(which, 3, 6), frame.text(key), count_label(value), colour::text);
    };
    figure(0, "towers", static_cast<double>(game.towers().size()));
    figure(1, "enemies", static_cast<double>(game.enemies().size()) + game.queued());
    figure(2, "kills", static_cast<double>(game.kills()));
}

void draw_low_cards(const Frame& frame, std::size_t count) {
    const Layout& layout = frame.layout;
    const Rect box = layout.cards;
    const std::size_t rows = box.h < 100 ? 1 : 2;
    const std::size_t across = std::max(2, static_cast<int>(box.w / 190));
    const bool varied = has_varied_kinds(frame);
    if (layout.portrait && rows * across >= 4 && !varied) {
        draw_tray(frame, across, rows, draw_narrow_card);
    } else if (layout.portrait && rows * across >= 4) {
        const std::size_t most = std::max(4, static_cast<int>(box.w / 92));
        draw_tray(frame, std::clamp<std::size_t>((count + rows - 1) / rows, 3, most), rows,
                  draw_named_card);
    } else {
        float width = layout.reach(34);
        for (const TowerKind kind : buildable_kinds(frame.app.rules)) {
            const std::string price = short_label(frame.game().check(Build{kind}).price);
            width = std::max(width, frame.ui.text_width(price, type::strong.sized(10)) + 8);
        }
        const std::size_t most = std::max(5, static_cast<int>((box.w - 8) / (width + 8)));
        draw_tray(frame, std::clamp<std::size_t>(count, 3, most), 1, draw_small_card);
    }
}

} // namespace

bool cards_describe(const Frame& frame) {
    return !has_varied_kinds(frame) || (!frame.layout.portrait && frame.layout.cards.h >= 160);
}

void draw_cards(const Frame& frame) {
    const std::size_t count = buildable_kinds(frame.app.rules).size();
    Rect box = frame.layout.cards;
    if (box.empty() || count == 0) {
        for (std::size_t which = 0; which < std::min<std::size_t>(count, 9); ++which) {
            const Control control = card_of(frame, which).control;
            frame.ui.shortcut(control.key, control);
        }
        return;
    }
    if (frame.layout.portrait || box.h < 160) {
        draw_low_cards(frame, count);
        return;
    }
    // A phone on its side does without the heading, to show the four standard kinds at once.
    const bool bare = frame.layout.compact && frame.layout.large;
    const bool varied = has_varied_kinds(frame);
    const bool tally =
        !frame.layout.compact && (!varied || box.h >= 116 + 84 * static_cast<float>(count));
    const float trim = bare ? 12.F : tally ? 116.F : 44.F;
    const float height = std::clamp((box.h - trim) / static_cast<float>(count) - 8,
                                    bare || varied ? 63.F : 72.F, varied ? 90.F : 100.F);
    box.h = std::min(box.h, trim + (height + 8) * static_cast<float>(count));
    frame.ui.panel(box);
    if (varied) { // Their tooltips are long.
        frame.ui.keep_clear(box);
    }
    Rect inside = box.inset(frame.layout.compact ? 10 : 12);
    if (!bare) {
        frame.section(inside.cut_top(18, 6), frame.text("build"));
    }
    if (tally) {
        draw_tally(frame, inside.cut_bottom(56, 10));
    }
    frame.ui.scroll("cards", inside, [&](Rect& rest) {
        Frame::grid(rest, count, 1, height, [&](std::size_t which, Rect rect) {
            (varied ? draw_described_card : draw_wide_card)(frame, rect, card_of(frame, which));
        });
        rest.y -= 8;
    });
}

} // namespace td::play
