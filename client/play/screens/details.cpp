// The chosen towers: their numbers, upgrades, promotions, healing and sale.
#include <screens/facts.hpp>
#include <screens/towers.hpp>

namespace td::play {
namespace {

/// The one that was tapped last comes last.
using Chosen = std::span<const TowerView>;

template <class Value>
double sum_of(Chosen towers, Value value) {
    double sum = 0;
    for (const TowerView& tower : towers) {
        sum += static_cast<double>(value(tower));
    }
    return sum;
}

bool has_guards(const Rules& rules, Chosen towers) {
    return sum_of(towers,
                  [&](const TowerView& one) { return rules.towers()[index(one.form)].guards; }) > 0;
}

/// Of one tower, unless its numbers say it all.
std::string description_of(const Frame& frame, Chosen towers) {
    const TowerSpec& spec = frame.app.arena().towers()[index(towers.back().form)];
    const bool plain = spec.stats.rate > 0 && frame.text.description(spec.look).empty();
    return towers.size() > 1 || plain ? "" : frame.text.about(frame.game().rules(), spec);
}

Colour tier_colour(std::size_t tier, std::size_t tiers) {
    constexpr std::array metals{rgb(0xe0a070), rgb(0xd5dcec), colour::gold, rgb(0x8ff0ff)};
    return metals[(tier - 1) * metals.size() / (tiers - 1)];
}

void draw_tower_title(const Frame& frame, Rect title, Chosen towers) {
    const Rules& rules = frame.app.arena();
    const TowerView& tower = towers.back();
    std::string words = name_of(frame, tower.form);
    if (towers.size() > 1) {
        const std::string count = exact_label(static_cast<double>(towers.size()));
        const bool alike =
            std::ranges::count(towers, tower.form, &TowerView::form) == std::ssize(towers);
        words = alike ? words + " ×" + count : frame.text("select.count", {count});
    } else if (tower.tier > 0) {
        const std::string& tier = rules.tiers()[tower.tier].name;
        frame.chip(title, Align::right, frame.text.find("tier." + tier, tier),
                   tier_colour(tower.tier, rules.tiers().size()));
    }
    frame.ui.text(title, words, type::heading.sized(16));
}

void draw_tower_head(const Frame& frame, Rect head, Chosen towers) {
    const TowerView& tower = towers.back();
    frame.showcase(head.cut_left(head.h, 10), {tower.form, tower.tier},
                   accent_of(frame.app.arena(), tower.form));
    Rect title = head.cut_top(head.h * 0.48F);
    draw_close_button(frame, title);
    draw_tower_title(frame, title, towers);

    // Rules whose enemies do not attack leave every tower at 1 HP.
    if (tower.stats.max_hp == 1 && !frame.app.arena().offers(Stat::max_hp)) {
        if (towers.size() == 1) {
            const Facts facts = facts_of(frame, tower.form, tower.stats);
            frame.ui.control(
                head, {.id = "tower.facts", .tip = name_of(frame, tower.form) + listed(facts)});
            draw_facts(frame, head.centred(head.w, fact_pitch), facts, 12);
        }
        return;
    }
    const double hp = sum_of(towers, [](const TowerView& one) { return std::max(one.hp, 0.0); });
    const double most = sum_of(towers, [](const TowerView& one) { return one.stats.max_hp; });
    const double share = hp / most;
    frame.ui.meter(head.cut_bottom(8, 1), share,
                   share > 0.5    ? colour::good
                   : share > 0.25 ? colour::gold
                                  : colour::life);
    head.cut_left(frame.ui.tagged(head, Icon::heart, colour::life,
                                  count_label(std::ceil(hp)) + " / " + count_label(std::ceil(most)),
                                  type::note.sized(11).in(colour::text)),
                  4);
    if (towers.size() == 1 && (tower.stunned > 0 || tower.invulnerable > 0)) {
        const bool stunned = tower.stunned > 0;
        frame.ui.tagged(head, stunned ? Icon::bolt : Icon::shield,
                        stunned ? colour::gold : colour::round,
                        frame.text(stunned ? "tower.stunned" : "tower.invulnerable"),
                        type::note.sized(11).right());
    }
}

void draw_select_buttons(const Frame& frame, Rect row, TowerKind kind) {
    const Text& text = frame.text;
    const bool adding = frame.session().selection.adding();
    frame.ui.button(row.column(0, 3, 4),
                    {"select.add",
                     [&app = frame.app] { app.play.session->selection.toggle_adding(); },
                     text("select.add.tip")},
                    {text("select.add"), adding ? Icon::check : Icon::plus,
                     adding ? Tone::gold : Tone::plain, 12});
    frame.ui.button(row.column(1, 3, 4),
                    with(frame.calls("select.kind", &Play::select_all, kind), Key{'K'},
                         text("select.kind.tip", {name_of(frame, kind)})),
                    {text("select.kind"), Icon::none, Tone::plain, 12});
    Control all = with(frame.calls("select.all", &Play::select_all, std::nullopt), Key{'K'},
                       text("select.all.tip"));
    all.shift = true;
    frame.ui.button(row.column(2, 3, 4), all, {text("select.all"), Icon::none, Tone::plain, 12});
}

void draw_record(const Frame& frame, Rect row, Chosen towers) {
    const auto entry = [&](Rect rect, const std::string& key, double value) {
        frame.ui.well(rect, 8);
        frame.ui.control(
            rect, {.id = "tower." + key, .tip = frame.text(key) + ": " + exact_label(value)});
        rect = rect.inset(8, 0);
        rect.cut_right(frame.ui.text(rect, short_label(value), type::strong.sized(12).right()), 4);
        frame.ui.text(rect, frame.text(key), type::caption);
    };
    entry(row.cut_left(row.w * 0.56F, 6), "dealt",
          sum_of(towers, [](const TowerView& one) { return one.damage_dealt; }));
    entry(row, "kills", sum_of(towers, [](const TowerView& one) { return one.kills; }));
}

void draw_targeting(const Frame& frame, Rect row, Chosen towers) {
    const Targeting now = towers.back().targeting;
    const bool alike = std::ranges::count(towers, now, &TowerView::targeting) == std::ssize(towers);
    // Only rules choose `random`; the button goes round the priorities before it.
    const Targeting next =
        now < Targeting::weakest ? all_targetings[index(now) + 1] : Targeting::first;
    const Batch batch = plan_targeting(towers, alike ? next : now);
    Control control =
        with(frame.calls("targeting", &Play::buy, batch), Key{'G'}, frame.text("targeting.tip"));
    control.refusal = frame.app.play.refusal(batch);
    frame.ui.button(row.cut_right(116, 6), control,
                    {alike ? frame.text.of("targeting", now) : frame.text("targeting.mixed"),
                     Icon::none, Tone::plain, 12});
    frame.emblem(row.cut_left(30, 8), Icon::frame, colour::muted);
    frame.ui.text(row, frame.text("targeting"), type::strong.sized(13));
}

void draw_heal(const Frame& frame, Rect rect, Chosen towers) {
    const Text& text = frame.text;
    if (towers.size() == 1) {
        const Heal heal{towers.front().cell};
        const double price = frame.game().check(heal).price;
        frame.ui.button(rect,
                        frame.sends("heal", heal, text("heal.tip", {exact_label(price)}), Key{'H'}),
                        {text("heal", {short_label(price)}), Icon::cross, Tone::green, 13});
        return;
    }
    const Batch batch = plan_heals(frame.game(), towers);
    const Control heal = buys(frame, "heal", batch, text("heal.several.tip"), Key{'H'});
    if (batch.wanted == 0) {
        frame.ui.button(rect, heal, {text("heal.none"), Icon::cross, Tone::green, 13});
        return;
    }
    draw_batch_button(frame, rect, heal, batch, text("heal.several", {share_label(batch)}),
                      Tone::green);
}

void draw_rally(const Frame& frame, Rect rect, const TowerView& tower) {
    Control control{"rally", [&app = frame.app] { app.play.session->selection.toggle_rallying(); },
                    frame.text("rally.tip")};
    control.key = frame.game().mode() == Mode::campaign ? keys::none : Key{'R'}; // A skill has it.
    const Rally anywhere{tower.cell, centre(tower.cell)};
    if (frame.session().replay() || frame.game().check(anywhere).error != Error::out_of_range) {
        control.refusal = frame.app.play.refusal(anywhere);
    }
    frame.ui.button(rect, control,
                    {frame.text("rally"), Icon::flag,
                     frame.session().selection.rallying() ? Tone::gold : Tone::primary, 13});
}

void draw_tower_actions(const Frame& frame, Rect row, Chosen towers) {
    const Text& text = frame.text;
    const Quote heal = frame.game().check(Heal{towers.front().cell});
    const bool heals = heal || heal.price > 0 || heal.error == Error::full_hp;
    if (towers.size() == 1 && has_guards(frame.app.arena(), towers)) {
        draw_rally(frame, row.cut_left(row.w / (heals ? 3.F : 2.F) - 3, 6), towers.front());
    }
    if (heals) {
        draw_heal(frame, row.cut_left(row.w / 2 - 3, 6), towers);
    }
    const double refund = refund_for(frame.game(), towers);
    Control sell =
        with(frame.calls("sell", &Play::sell), keys::remove,
             text(towers.size() > 1 ? "sell.several.tip" : "sell.tip", {exact_label(refund)}));
    if (const std::optional<BattleView> battle = battle_view(frame.game());
        battle && campaign_rules(frame.game().rules())->boss_refund < 1) {
        sell.tip +=
            "\n" + text(campaign_rules(frame.game().rules())->boss_refund > 0 ? "sell.boss.less"
                                                                              : "sell.boss");
    }
    sell.refusal = frame.app.play.refusal(Sell{towers.front().cell});
    frame.ui.button(row, sell, {text("sell", {short_label(refund)}), Icon::sell, Tone::danger, 13});
}

} // namespace

void draw_details(const Frame& frame) {
    const std::vector<TowerView> towers = frame.session().selection.towers(frame.game());
    if (towers.empty()) {
        Control all = frame.calls("select.all.key", &Play::select_all, std::nullopt);
        all.shift = true;
        frame.ui.shortcut(Key{'K'}, all);
        return;
    }
    const Rules& rules = frame.app.arena();
    const bool shoots = sum_of(towers, [](const TowerView& one) { return one.stats.rate; }) > 0;
    const bool fights = shoots || has_guards(rules, towers);
    // The standard endless game always shoots the enemy that is furthest along.
    const bool aims = shoots && (frame.game().mode() != Mode::endless || !frame.app.standard);
    const auto stats = static_cast<float>(
        std::ranges::count_if(all_stats, [&](Stat stat) { return rules.offers(stat); }));
    const std::string about = description_of(frame, towers);
    const Type style = type::note.in(colour::text.faded(0.85F));
    const float width = frame.layout.details.w - (frame.tight() ? 20.F : 24.F);
    const float lines = about.empty() ? 0 : frame.ui.paragraph_height(width, about, style) + 6;
    const float head = frame.tight() ? 52 : 54;
    const float small = frame.layout.reach(30);
    const float foot = frame.layout.reach(38);
    const float record = !fights ? 0.F : frame.tight() ? 26.F : 28.F;
    Rect inside = open_tower_panel(
        frame, head + foot + 16 + record + lines + (small + 4) * (aims ? 2.F : 1.F) +
                   promotions_height(frame, width, towers) +
                   upgrade_pitch(frame) * (stats > 1 ? stats + 1 : stats));
    draw_tower_head(frame, inside.cut_top(head, 8), towers);
    draw_tower_actions(frame, inside.cut_bottom(foot, 8), towers);
    if (fights && !frame.tight()) {
        draw_record(frame, inside.cut_top(22, 6), towers);
    }
    frame.ui.scroll("upgrades", inside, [&](Rect& rest) {
        // In a small window the choices come first, since the rest must be scrolled to.
        if (frame.tight()) {
            draw_promotions(frame, rest, towers);
        }
        frame.ui.paragraph(rest.cut_top(lines), about, style);
        if (!frame.tight()) {
            draw_promotions(frame, rest, towers);
        }
        draw_select_buttons(frame, rest.cut_top(small, 4), towers.back().form);
        draw_upgrades(frame, rest, towers);
        if (aims) {
            draw_targeting(frame, rest.cut_top(small, 4), towers);
        }
        if (fights && frame.tight()) {
            draw_record(frame, rest.cut_top(26), towers);
        }
    });
}

} // namespace td::play
