// The chosen tower: its numbers, upgrades, healing and sale.
#include <screens/screens.hpp>

namespace td::play {
namespace {

/// In the order shown, each with its key.
constexpr std::array<std::pair<Stat, char>, all_stats.size()> upgrade_rows{{{Stat::damage, 'A'},
                                                                            {Stat::range, 'S'},
                                                                            {Stat::rate, 'D'},
                                                                            {Stat::splash, 'F'},
                                                                            {Stat::max_hp, 'Z'},
                                                                            {Stat::armor, 'X'},
                                                                            {Stat::regen, 'C'}}};

std::string value_of(const TowerStats& stats, Stat stat) {
    switch (stat) {
    case Stat::regen: return stat_label(stats.regen);
    case Stat::max_hp: return stat_label(stats.max_hp);
    case Stat::armor: return percent_label(std::max(0.0, 1 - stats.damage_taken));
    case Stat::damage: return stat_label(stats.damage);
    case Stat::range: return stat_label(stats.range);
    case Stat::rate: return stat_label(stats.rate);
    case Stat::splash: return stat_label(stats.splash);
    }
    return "";
}

/// Where rounding swallows a level, the way on is to buy it together with the next.
Upgrade with_an_effect(const Game& game, const Upgrade& wanted) {
    constexpr int most_idle_levels = 50;
    for (Upgrade more = wanted; more.levels <= wanted.levels + most_idle_levels; ++more.levels) {
        if (!game.check(more).no_effect) {
            return more;
        }
    }
    return wanted;
}

void draw_purchase(const Frame& frame, Rect rect, const TowerView& tower, const Upgrade& wanted,
                   Key key) {
    const Upgrade upgrade = with_an_effect(frame.game(), wanted);
    const double price = frame.game().check(upgrade).price;
    const TowerStats after = frame.game().preview(upgrade).value_or(tower.stats);
    const std::string amount = "+" + std::to_string(upgrade.levels);
    Control control = frame.sends(
        "upgrade." + std::string(name(upgrade.stat)) + "+" + std::to_string(wanted.levels), upgrade,
        frame.text("upgrade.tip",
                   {frame.text.of("stat.about", upgrade.stat), value_of(tower.stats, upgrade.stat),
                    value_of(after, upgrade.stat), exact_label(price)}),
        key);
    control.shift = wanted.levels > 1;
    const bool enabled = control.refusal.empty();
    Rect top = frame.ui.button(rect, std::move(control), {.tone = Tone::primary}).inset(2, 3);
    frame.ui.text(top.cut_top(top.h / 2), amount,
                  type::strong.sized(12).in(enabled ? colour::text : colour::muted).centred());
    const Colour ink = enabled ? colour::gold.lighter(0.3F) : colour::muted.faded(0.7F);
    frame.ui.tagged(top, frame.layout.compact ? Icon::none : Icon::coin, ink, short_label(price),
                    type::strong.sized(12).in(ink).centred());
}

void draw_upgrade(const Frame& frame, Rect row, const TowerView& tower, Stat stat, Key key) {
    Ui& ui = frame.ui;
    const Upgrade one{tower.cell, stat, 1};
    const float width = frame.layout.compact ? 54 : 62;
    const Rect five = row.cut_right(width, 4);
    draw_purchase(frame, row.cut_right(width, 6), tower, one, key);
    draw_purchase(frame, five, tower, {tower.cell, stat, 5}, key);
    frame.emblem(row.cut_left(30, 8), icon_of(stat), colour_of(stat));

    Rect values = row.centred(row.w, 36);
    Rect head = values.cut_top(18);
    const int level = tower.levels[index(stat)];
    const std::string rank = level > 0 ? frame.text("upgrade.level", {short_label(level)}) : "";
    const float rank_width = ui.text_width(rank, type::caption.sized(10));
    head.cut_left(ui.text({head.x, head.y, head.w - rank_width - 4, head.h},
                          frame.text.of("stat", stat), type::strong.sized(13)),
                  4);
    ui.text(head, rank, type::caption.sized(10).in(colour_of(stat)));
    values.cut_left(ui.text(values.column(0, 2, 14), value_of(tower.stats, stat), type::note), 2);
    if (const std::optional<TowerStats> after =
            frame.game().preview(with_an_effect(frame.game(), one));
        after && after != tower.stats) {
        ui.icon(values.cut_left(10, 2), Icon::forward, 9, colour::muted);
        ui.text(values, value_of(*after, stat), type::strong.sized(12).in(colour::good));
    }
}

Colour tier_colour(std::size_t tier, std::size_t tiers) {
    constexpr std::array metals{rgb(0xe0a070), rgb(0xd5dcec), colour::gold, rgb(0x8ff0ff)};
    return metals[(tier - 1) * metals.size() / (tiers - 1)];
}

void draw_tower_head(const Frame& frame, Rect head, const TowerView& tower) {
    const Rules& rules = frame.app.rules;
    const TowerSpec& spec = rules.towers()[index(tower.kind)];
    frame.showcase(head.cut_left(head.h, 10), {tower.kind, tower.tier},
                   accent_of(rules, tower.kind));
    Rect title = head.cut_top(head.h * 0.48F);
    frame.ui.button(
        title.cut_right(30, 2).inset(0, -3),
        with({"details.close", [&app = frame.app] { app.play.session->selection.escape(); }},
             keys::none, frame.text("close")),
        {"", Icon::close, Tone::ghost, 11});
    if (tower.tier > 0) {
        const std::string& tier = rules.tiers()[tower.tier].name;
        frame.chip(title, Align::right, frame.text.find("tier." + tier, tier),
                   tier_colour(tower.tier, rules.tiers().size()));
    }
    frame.ui.text(title, frame.text.name("tower", spec), type::heading.sized(16));

    const double share = tower.hp / tower.stats.max_hp;
    frame.ui.meter(head.cut_bottom(8, 1), share,
                   share > 0.5    ? colour::good
                   : share > 0.25 ? colour::gold
                                  : colour::life);
    const std::string hp = count_label(std::ceil(std::max(tower.hp, 0.0))) + " / " +
                           count_label(std::ceil(tower.stats.max_hp));
    head.cut_left(
        frame.ui.tagged(head, Icon::heart, colour::life, hp, type::note.sized(11).in(colour::text)),
        4);
    if (tower.stunned > 0 || tower.invulnerable > 0) {
        const bool stunned = tower.stunned > 0;
        frame.ui.tagged(head, stunned ? Icon::bolt : Icon::shield,
                        stunned ? colour::gold : colour::round,
                        frame.text(stunned ? "tower.stunned" : "tower.invulnerable"),
                        type::note.sized(11).right());
    }
}

void draw_record(const Frame& frame, Rect row, const TowerView& tower) {
    const auto entry = [&](Rect rect, const std::string& key, double value) {
        frame.ui.well(rect, 8);
        frame.ui.control(
            rect, {.id = "tower." + key, .tip = frame.text(key) + ": " + exact_label(value)});
        rect = rect.inset(8, 0);
        rect.cut_right(frame.ui.text(rect, short_label(value), type::strong.sized(12).right()), 4);
        frame.ui.text(rect, frame.text(key), type::caption);
    };
    entry(row.cut_left(row.w * 0.56F, 6), "dealt", tower.damage_dealt);
    entry(row, "kills", static_cast<double>(tower.kills));
}

void draw_targeting(const Frame& frame, Rect row, const TowerView& tower) {
    const Targeting next = all_targetings[(index(tower.targeting) + 1) % all_targetings.size()];
    frame.ui.button(row.cut_right(116, 6),
                    frame.sends("targeting", SetTargeting{tower.cell, next},
                                frame.text("targeting.tip"), Key{'G'}),
                    {frame.text.of("targeting", tower.targeting), Icon::none, Tone::plain, 12});
    frame.emblem(row.cut_left(30, 8), Icon::frame, colour::muted);
    frame.ui.text(row, frame.text("targeting"), type::strong.sized(13));
}

void draw_heal_and_sell(const Frame& frame, Rect row, const TowerView& tower) {
    const Text& text = frame.text;
    const Quote heal = frame.game().check(Heal{tower.cell});
    const double refund = frame.game().check(Sell{tower.cell}).refund;
    if (heal || heal.price > 0 || heal.error == Error::full_hp) { // Else the rules have no healing.
        frame.ui.button(row.cut_left(row.w / 2 - 3, 6),
                        frame.sends("heal", Heal{tower.cell},
                                    text("heal.tip", {exact_label(heal.price)}), Key{'H'}),
                        {text("heal", {short_label(heal.price)}), Icon::cross, Tone::green, 13});
    }
    Control sell = with(frame.calls("sell", &Play::sell, tower.cell), keys::remove,
                        text("sell.tip", {exact_label(refund)}));
    sell.refusal = frame.app.play.refusal(Sell{tower.cell});
    frame.ui.button(row, sell, {text("sell", {short_label(refund)}), Icon::sell, Tone::danger, 13});
}

} // namespace

void draw_details(const Frame& frame) {
    const Rules& rules = frame.app.rules;
    const TowerView tower = *frame.game().tower_at(*frame.session().selection.tower());
    // The standard endless game always shoots the enemy that is furthest along.
    const bool aims = frame.game().mode() != Mode::endless || !frame.app.standard;
    const auto rows = static_cast<float>(std::count_if(
        all_stats.begin(), all_stats.end(), [&](Stat stat) { return rules.offers(stat); }));
    Rect box = frame.layout.details;
    if (!frame.layout.portrait) {
        box.h = std::min(box.h, 172 + rows * 48 + (aims ? 40.F : 0.F));
    }
    frame.ui.panel(box);
    frame.ui.keep_clear(box);
    Rect inside = box.inset(frame.tight() ? 10 : 12);
    draw_tower_head(frame, inside.cut_top(frame.tight() ? 52 : 60, 8), tower);
    draw_heal_and_sell(frame, inside.cut_bottom(38, 8), tower);
    if (!frame.layout.portrait) {
        draw_record(frame, inside.cut_top(26, 8), tower);
    }
    frame.ui.scroll("upgrades", inside, [&](Rect& rest) {
        for (const auto& [stat, key] : upgrade_rows) {
            if (rules.offers(stat)) {
                draw_upgrade(frame, rest.cut_top(43, 5), tower, stat, Key{key});
            }
        }
        if (aims) {
            draw_targeting(frame, rest.cut_top(35, 5), tower);
        }
        if (frame.layout.portrait) {
            draw_record(frame, rest.cut_top(26), tower);
        }
    });
}

} // namespace td::play
