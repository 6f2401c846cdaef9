#include "files/script_entries.hpp"

#include "files/rule_values.hpp"

#include <td/limits.hpp>

#include <algorithm>
#include <cmath>

namespace td {
namespace {

double read_step_speed(const json::Node& node, Opening& opening) {
    const std::span<const double> speeds = opening.rules().speeds();
    const double speed = node.number(json::any_number, opening.rules().default_speed());
    const double nearest =
        std::ranges::min(speeds, {}, [&](double other) { return std::abs(other - speed); });
    if (speed != nearest && opening.foreign()) {
        opening.warn({WarningKind::speed_replaced, {json::number_text(nearest)}},
                     "these rules have no speed " + json::number_text(speed) + "; going on at " +
                         json::number_text(nearest));
    } else if (speed != nearest && !node.reading().full()) {
        std::string offered;
        for (const double other : speeds) {
            offered += (offered.empty() ? "" : ", ") + json::number_text(other);
        }
        node.fault("the rules offer no speed " + json::number_text(speed) + ", only " + offered);
    }
    return nearest;
}

Entry read_step(json::Object& entry, Opening& opening) {
    Step step{.speed = read_step_speed(entry.find("speed"), opening)};
    const json::Node micros = entry.find("micros");
    const json::Node dt = micros ? entry.find("dt") : entry.need("dt");
    const json::Node frames = entry.find("frames");
    if (micros && (dt || frames)) {
        micros.fault(R"(a step gives either "micros", or "dt" and "frames")");
    }
    step.dt = dt.number(json::non_negative);
    step.frames = frames.integer64(0, limits::script_frames, 1);
    step.micros.reserve(micros.item_count());
    micros.each_item([&](const json::Node& frame) {
        // No frame advances more than a second, so holding one at an hour changes nothing.
        const std::int64_t length = frame.integer64(0, std::int64_t{1} << 53);
        step.micros.push_back(
            static_cast<std::uint32_t>(std::min<std::int64_t>(length, UINT32_MAX)));
    });
    if (micros && step.micros.empty()) {
        step.frames = 0;
    }
    return step;
}

Point read_point(json::Object& entry) {
    return {entry.need("x").number(), entry.need("y").number()};
}

Entry read_build(json::Object& entry, Opening& opening) {
    const auto kind = entry.need("tower").kind<TowerKind>(opening.rules().towers(), "tower");
    return Build{kind.value_or(TowerKind{}), read_cell(entry)};
}

Entry read_upgrade(json::Object& entry, Opening& /*opening*/) {
    return Upgrade{read_cell(entry), entry.need("stat").one_of(all_stats, "stat"),
                   entry.find("levels").integer(1, limits::upgrade_level, 1)};
}

Entry read_set_targeting(json::Object& entry, Opening& /*opening*/) {
    return SetTargeting{read_cell(entry),
                        entry.need("targeting").one_of(all_targetings, "targeting")};
}

Entry read_use_skill(json::Object& entry, Opening& opening) {
    const CampaignRules* campaign = campaign_rules(opening.rules());
    const auto skills = campaign ? campaign->skills : std::span<const SkillSpec>();
    const auto skill = entry.need("skill").kind<SkillKind>(skills, "skill");
    return UseSkill{skill.value_or(SkillKind{}), read_point(entry)};
}

Entry read_spawn(json::Object& entry, Opening& opening) {
    const auto kind = entry.need("enemy").kind<EnemyKind>(opening.rules().enemies(), "enemy");
    const auto multiplier = [&](const char* key) {
        return entry.find(key).number(json::non_negative, 1);
    };
    return Spawn{kind.value_or(EnemyKind{}),
                 {multiplier("hp"), multiplier("attack"), multiplier("speed"), multiplier("regen"),
                  multiplier("gold")},
                 entry.find("progress").number(json::non_negative)};
}

Entry read_grant(json::Object& entry, Opening& /*opening*/) {
    return Grant{entry.find("gold").number(),
                 entry.find("lives").integer(-limits::lives, limits::lives)};
}

Entry read_damage_area(json::Object& entry, Opening& /*opening*/) {
    return DamageArea{read_point(entry), entry.need("radius").number(json::non_negative),
                      entry.find("damage").number(json::non_negative),
                      read_slow(entry.find("slow"))};
}

Entry read_end_game(json::Object& entry, Opening& /*opening*/) {
    return EndGame{entry.find("won").boolean()};
}

Entry read_checkpoint(json::Object& entry, Opening& /*opening*/) {
    return Checkpoint{entry.need("hash").bits()};
}

template <class Order>
Entry read_at_cell(json::Object& entry, Opening& /*opening*/) {
    return Order{read_cell(entry)};
}

template <class Order>
Entry read_bare(json::Object& /*entry*/, Opening& /*opening*/) {
    return Order{};
}

struct Verb {
    std::string_view name;
    Entry (*read)(json::Object&, Opening&);
};

constexpr std::array verbs{Verb{"step", read_step},
                           Verb{"build", read_build},
                           Verb{"upgrade", read_upgrade},
                           Verb{"heal", read_at_cell<Heal>},
                           Verb{"sell", read_at_cell<Sell>},
                           Verb{"set_targeting", read_set_targeting},
                           Verb{"next_round", read_bare<NextRound>},
                           Verb{"pause", read_bare<Pause>},
                           Verb{"resume", read_bare<Resume>},
                           Verb{"use_skill", read_use_skill},
                           Verb{"spawn", read_spawn},
                           Verb{"grant", read_grant},
                           Verb{"damage_area", read_damage_area},
                           Verb{"end_game", read_end_game},
                           Verb{"report", read_bare<Report>},
                           Verb{"checkpoint", read_checkpoint}};

} // namespace

Entry read_entry(const json::Node& node, Opening& opening) {
    json::Object entry = node.object();
    const json::Node named = entry.need("do");
    if (const auto verb = named.kind<std::size_t>(verbs, "command")) {
        return verbs[*verb].read(entry, opening);
    }
    if (named) {
        entry.ignore_rest();
    }
    return Report{};
}

std::int64_t frames_in(const Entry& entry) {
    const auto* step = std::get_if<Step>(&entry);
    if (!step) {
        return 0;
    }
    return step->micros.empty() ? std::max<std::int64_t>(step->frames, 0)
                                : std::ssize(step->micros);
}

} // namespace td
