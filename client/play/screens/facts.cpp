#include <screens/facts.hpp>

namespace td::play {
namespace {

Fact trait_fact(const Frame& frame, const std::string& trait, const std::string& key) {
    const Icon icon = trait == "flying" ? Icon::wing : trait == "hidden" ? Icon::eye : Icon::gem;
    return {icon, icon == Icon::wing ? colour::round : colour::shard, "",
            frame.text.find(key + "." + trait, frame.text(key, {trait}))};
}

Fact spelt_out(const Fact& fact) {
    return {fact.icon, fact.ink, "", fact.caption + " " + fact.value};
}

/// Each one's place, from the top left corner.
std::vector<Rect> flow_of(const Frame& frame, float width, const Facts& facts, float size) {
    std::vector<Rect> places;
    Vec pen;
    for (const Fact& fact : facts) {
        const float needed = std::min(
            width, size * 1.4F + 2 + frame.ui.text_width(fact.value, type::body.sized(size)));
        if (pen.x + needed > width) {
            pen = {0, pen.y + fact_pitch};
        }
        places.push_back({pen.x, pen.y, needed, fact_pitch});
        pen.x += needed + 8;
    }
    return places;
}

} // namespace

Facts facts_of(const Frame& frame, TowerKind kind, const TowerStats& stats) {
    const Text& text = frame.text;
    const TowerSpec& spec = frame.app.arena().towers()[index(kind)];
    Facts facts;
    const auto add = [&](Icon icon, Colour ink, const std::string& caption, double value) {
        if (value > 0) {
            facts.push_back({icon, ink, caption, stat_label(value)});
        }
    };
    const auto add_stat = [&](Stat stat, double value) {
        add(icon_of(stat), colour_of(stat), text.of("stat.about", stat), value);
    };
    add_stat(Stat::damage, stats.damage);
    if (!facts.empty() && stats.damage_max > stats.damage) {
        facts.back().value += "-" + stat_label(stats.damage_max);
    }
    if (spec.guards > 0) {
        add(Icon::helmet, colour_of(Stat::armor), text("fact.guards"), spec.guards);
        add(Icon::heart, colour::life, text("fact.guard_hp"),
            frame.session().prices.guard_hp(frame.game(), kind));
    }
    add_stat(Stat::range, stats.range);
    add_stat(Stat::rate, stats.rate);
    add(Icon::halo, colour::xp, text("fact.aura"), spec.aura_radius);
    if (spec.income > 0) { // With a sign, so as not to be taken for a price.
        facts.push_back(
            {Icon::coin, colour::gold, text("fact.income"), "+" + stat_label(spec.income)});
    }
    for (const std::string& trait : spec.hits) {
        facts.push_back(trait_fact(frame, trait, "fact.hits"));
    }
    add_stat(Stat::splash, stats.splash);
    return facts;
}

Facts traits_of(const Frame& frame, const Foe& foe) {
    const Text& text = frame.text;
    const EnemySpec& spec = frame.app.arena().enemies()[index(foe.kind)];
    Facts facts;
    if (foe.boss) {
        facts.push_back({Icon::skull, colour::life, "", text.of("rank", Rank::boss)});
    }
    for (const std::string& trait : spec.traits) {
        facts.push_back(trait_fact(frame, trait, "fact.is"));
    }
    if (spec.armor > 0) {
        facts.push_back(spelt_out({Icon::shield, colour_of(Stat::armor),
                                   text.of("stat", Stat::armor), stat_label(spec.armor)}));
    }
    if (foe.shield > 0) {
        facts.push_back(
            spelt_out({Icon::halo, colour::round, text("fact.shield"), stat_label(foe.shield)}));
    }
    return facts;
}

Facts facts_of(const Frame& frame, const Foe& foe) {
    const Text& text = frame.text;
    const int lives = frame.app.arena().enemies()[index(foe.kind)].lives;
    Facts facts{spelt_out({Icon::cross, colour::good, text("hp"), stat_label(foe.hp)}),
                spelt_out({Icon::dash, colour::gold, text("fact.speed"), stat_label(foe.speed)}),
                spelt_out({Icon::heart, colour::life, text("lives"), "-" + short_label(lives)})};
    std::ranges::move(traits_of(frame, foe), std::back_inserter(facts));
    return facts;
}

Facts changes_between(const Facts& before, const Facts& after) {
    const auto counterpart = [](const Facts& among, const Fact& fact) {
        return std::ranges::find_if(among, [&](const Fact& other) {
            return other.caption == fact.caption &&
                   (!fact.caption.empty() || other.value == fact.value);
        });
    };
    Facts changes;
    for (const Fact& fact : after) {
        if (const auto old = counterpart(before, fact); old == before.end()) {
            changes.push_back({fact.icon, fact.ink, fact.caption,
                               (fact.value.starts_with('+') ? "" : "+") + fact.value});
        } else if (old->value != fact.value) {
            changes.push_back({fact.icon, fact.ink, fact.caption, old->value + " → " + fact.value});
        }
    }
    for (const Fact& fact : before) {
        if (counterpart(after, fact) == after.end()) {
            changes.push_back({fact.icon, colour::muted, fact.caption, fact.value + " → ×"});
        }
    }
    return changes;
}

std::string listed(const Facts& facts) {
    std::string lines;
    for (const Fact& fact : facts) {
        lines += "\n" + fact.caption + (fact.caption.empty() ? "" : ": ") + fact.value;
    }
    return lines;
}

float facts_height(const Frame& frame, float width, const Facts& facts, float size) {
    return facts.empty() ? 0 : flow_of(frame, width, facts, size).back().bottom();
}

void draw_facts(const Frame& frame, Rect rect, const Facts& facts, float size) {
    const std::vector<Rect> places = flow_of(frame, rect.w, facts, size);
    for (std::size_t which = 0; which < facts.size() && places[which].bottom() <= rect.h + 1;
         ++which) {
        const Fact& fact = facts[which];
        frame.ui.tagged(places[which].moved(rect.x, rect.y), fact.icon, fact.ink, fact.value,
                        type::body.sized(size));
    }
}

} // namespace td::play
