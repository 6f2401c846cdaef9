// What a commander keeps: perks, equipment and the hall of fame.
#include <screens/screens.hpp>

#include <numeric>

namespace td::play {
namespace {

struct Effect {
    double Bonus::* member;
    std::string_view key;
    Icon icon;
    Colour ink;
    bool share = true;
};

constexpr Colour attack_ink = rgb(0xfdba74);
constexpr std::array bonus_effects{
    Effect{&Bonus::damage, "stat.damage", Icon::sword, attack_ink},
    Effect{&Bonus::rate, "stat.rate", Icon::bolt, colour::gold},
    Effect{&Bonus::max_hp, "stat.max_hp", Icon::heart, colour::life},
    Effect{&Bonus::regen, "stat.regen", Icon::regen, colour::good},
    Effect{&Bonus::damage_taken, "bonus.damage_taken", Icon::shield, colour::rim},
    Effect{&Bonus::range, "stat.range", Icon::range, colour::round, false},
    Effect{&Bonus::splash, "stat.splash", Icon::burst, colour::shard, false},
    Effect{&Bonus::splash_share, "bonus.splash_share", Icon::burst, colour::shard},
    Effect{&Bonus::slow, "bonus.slow", Icon::snowflake, colour::round},
    Effect{&Bonus::price, "bonus.price", Icon::tower, colour::gold},
    Effect{&Bonus::upgrade_price, "bonus.upgrade_price", Icon::wrench, colour::gold},
    Effect{&Bonus::heal_price, "bonus.heal_price", Icon::cross, colour::good},
    Effect{&Bonus::refund, "bonus.refund", Icon::sell, colour::gold},
    Effect{&Bonus::start_gold, "bonus.start_gold", Icon::coin, colour::gold},
    Effect{&Bonus::kill_gold, "bonus.kill_gold", Icon::skull, colour::gold},
    Effect{&Bonus::lives, "lives", Icon::heart, colour::life, false},
    Effect{&Bonus::xp, "xp", Icon::star, colour::xp},
    Effect{&Bonus::shards, "shards", Icon::gem, colour::shard},
    Effect{&Bonus::skill_power, "bonus.skill_power", Icon::crown, attack_ink},
    Effect{&Bonus::skill_cooldown, "bonus.skill_cooldown", Icon::clock, colour::round}};

/// Written from the numbers, so that it stays true under any rules.
std::string describe_bonus(const Text& text, const Bonus& bonus) {
    std::string words;
    for (const Effect& effect : bonus_effects) {
        if (const double value = bonus.*effect.member; value != 0) {
            words += (words.empty() ? "" : ", ") + text(effect.key) + (value < 0 ? " -" : " +") +
                     (effect.share ? percent_label(std::abs(value)) : stat_label(std::abs(value)));
        }
    }
    return words;
}

std::string perk_refusal(const Frame& frame, const PerkSpec& perk, const PerkQuote& quote) {
    switch (quote.error) {
    case Error::none: return "";
    case Error::not_available: return frame.text("locked", {exact_label(perk.level)});
    case Error::limit_reached: return frame.text("perk.full");
    default: return frame.text.of("error", quote.error);
    }
}

void draw_perk(const Frame& frame, std::size_t which, Rect rect) {
    Ui& ui = frame.ui;
    const PerkSpec& perk = campaign_rules(frame.app.rules)->perks[which];
    const auto kind = static_cast<PerkKind>(which);
    const PerkQuote quote = check_perk(frame.app.rules, frame.app.campaign.camp.profile, kind);
    const bool locked = quote.error == Error::not_available;
    const Effect& main =
        *std::find_if(bonus_effects.begin(), bonus_effects.end() - 1,
                      [&](const Effect& effect) { return perk.bonus.*effect.member != 0; });
    std::string effect = describe_bonus(frame.text, perk.bonus);
    if (perk.tower) {
        effect =
            frame.text.name("tower", frame.app.rules.towers()[index(*perk.tower)]) + ": " + effect;
    }
    ui.well(rect, 12);
    Rect inside = rect.inset(10, 9);
    Control buy = with(frame.calls("perk." + perk.name, &Campaign::buy, kind), keys::none,
                       frame.text("perk.tip", {effect}));
    buy.refusal = perk_refusal(frame, perk, quote);
    Rect place = inside.cut_right(66, 8).centred(66, frame.layout.reach(38));
    if (locked) {
        // Not shaped like a button, where a number reads as a price.
        ui.control(place, buy);
        ui.icon(place.cut_top(20), Icon::lock, 15, colour::muted);
        ui.text(place, frame.text("level", {exact_label(perk.level)}), type::caption.centred());
    } else {
        ui.button(place, buy,
                  quote.error == Error::limit_reached
                      ? Face{"", Icon::check, Tone::plain, 13}
                      : Face{short_label(quote.shards), Icon::gem, Tone::primary, 13});
    }
    frame.emblem(inside.cut_left(40, 10), main.icon, locked ? colour::muted.faded(0.6F) : main.ink);
    ui.text(inside.cut_top(19), frame.text.name("perk", perk),
            type::strong.in(locked ? colour::muted : colour::text));
    const Rect pips = inside.cut_bottom(5, 3);
    ui.text(inside, effect, type::note);
    for (std::size_t rank = 0; rank < perk.costs.size(); ++rank) {
        ui.fill(pips.column(rank, std::max<std::size_t>(perk.costs.size(), 5),
                            perk.costs.size() > 20 ? 0 : 3),
                2,
                static_cast<int>(rank) < quote.rank ? lit(main.ink)
                                                    : Gradient(colour::rim.faded(0.16F)));
    }
}

void draw_piece(const Frame& frame, std::size_t which, Rect rect) {
    const Text& text = frame.text;
    const Profile& profile = frame.app.campaign.camp.profile;
    const EquipmentSpec& piece = campaign_rules(frame.app.rules)->equipment[which];
    const TowerSpec& tower = frame.app.rules.towers()[index(piece.tower)];
    const auto kind = static_cast<EquipmentKind>(which);
    const bool owned = std::count(profile.owned.begin(), profile.owned.end(), kind) > 0;
    const bool worn = std::count(profile.equipped.begin(), profile.equipped.end(), kind) > 0;
    Control control = with(
        frame.calls("equipment." + piece.name, &Campaign::wear, kind, !worn), keys::none,
        owned ? text(worn ? "equipment.take_off" : "equipment.put_on", {text.name("tower", tower)})
              : "");
    if (!owned) {
        control.refusal = text("equipment.locked", {exact_label(piece.level)});
    }
    Rect inside =
        frame.ui.card(rect, control, accent_of(frame.app.rules, piece.tower), worn).inset(8);
    const Rect picture = inside.cut_left(inside.h, 10);
    frame.ui.well(picture);
    frame.portrait(picture, {piece.tower}, owned ? colour::white : rgb(0x555c85));
    Rect head = inside.cut_top(23, 1);
    if (worn) {
        frame.chip(head, Align::right, text("equipment.worn"), colour::good, Icon::check);
    } else if (!owned) {
        frame.chip(head, Align::right, text("level", {exact_label(piece.level)}), colour::muted,
                   Icon::lock);
    }
    frame.ui.text(head, text.name("equipment", piece),
                  type::strong.in(owned ? colour::text : colour::muted));
    frame.ui.paragraph(inside, describe_bonus(text, piece.bonus),
                       type::note.in(owned ? colour::text.faded(0.8F) : colour::muted));
}

void draw_fame_entry(const Frame& frame, std::size_t place, Rect row) {
    constexpr std::array medals{colour::gold, rgb(0xd5dcec), rgb(0xe0a070), colour::muted};
    const Text& text = frame.text;
    const FameEntry& entry = frame.app.campaign.camp.profile.hall_of_fame[place];
    const Colour ink = medals[std::min(place, medals.size() - 1)];
    frame.ui.well(row, 12);
    row = row.inset(10, 8);
    frame.ui.text(row.cut_left(24, 4), std::to_string(place + 1), type::heading.in(ink).centred());
    frame.emblem(row.cut_left(row.h, 10), Icon::trophy, ink);
    row.cut_right(frame.ui.tagged(row, Icon::heart, colour::life, short_label(entry.lives),
                                  type::strong.sized(16).right()),
                  6);
    frame.ui.text(row.cut_top(row.h * 0.55F),
                  text.of("stage", entry.stage) + " · " + clock_label(entry.seconds),
                  type::strong.sized(15));
    frame.ui.text(row,
                  text("commander.record", {exact_label(entry.battles), exact_label(entry.deaths),
                                            clock_label(entry.seconds_played)}),
                  type::note);
}

} // namespace

void draw_perks(const Frame& frame, Rect& rest) {
    Frame::grid(rest, campaign_rules(frame.app.rules)->perks.size(),
                std::max(1, static_cast<int>(rest.w / 296)), 64,
                [&](std::size_t which, Rect rect) { draw_perk(frame, which, rect); });
}

void draw_equipment(const Frame& frame, Rect& rest) {
    const std::vector<EquipmentSpec>& pieces = campaign_rules(frame.app.rules)->equipment;
    std::vector<std::size_t> order(pieces.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
        return std::tie(pieces[a].tower, a) < std::tie(pieces[b].tower, b);
    });
    Frame::grid(rest, order.size(), frame.layout.portrait ? 1 : 2, frame.tight() ? 81 : 98,
                [&](std::size_t which, Rect rect) { draw_piece(frame, order[which], rect); });
}

void draw_fame(const Frame& frame, Rect& rest) {
    const std::size_t count = frame.app.campaign.camp.profile.hall_of_fame.size();
    Frame::grid(rest, count, 1, 58,
                [&](std::size_t place, Rect row) { draw_fame_entry(frame, place, row); });
    if (count == 0) {
        frame.ui.icon(rest.cut_top(170).moved(0, 24), Icon::trophy, 84,
                      lit(colour::gold.faded(0.35F)));
        frame.ui.paragraph(
            rest.cut_top(60),
            frame.text("fame.empty", {exact_label(campaign_rules(frame.app.rules)->max_level)}),
            type::body.in(colour::muted).centred());
    }
}

} // namespace td::play
