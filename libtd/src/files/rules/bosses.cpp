#include "files/rules/campaign.hpp"
#include "files/rules/values.hpp"
#include "json/writer.hpp"

#include <td/limits.hpp>

#include <algorithm>

namespace td {
namespace {

BossEffects::Summon read_summon(const json::Node& node, const RuleData& data) {
    json::Object summon = node.object();
    return {
        .kind = summon.need("kind", "An enemy kind.")
                    .kind<EnemyKind>(data.enemies, "enemy")
                    .value_or(EnemyKind{}),
        .count = summon.need("count").integer(1, most_on_field),
        .interval =
            summon.need("interval", "Seconds.").number({.min = 0.1, .max = battle_seconds.max})};
}

BossEffects read_effects(json::Object& phase, const RuleData& data) {
    const json::Node chain = phase.find("chain", "Further towers that an attack jumps to.");
    if (chain.value() != nullptr) {
        phase.need("chain_range");
    }
    return {
        .chain = chain.integer(0, 100),
        .chain_range = phase.find("chain_range", "Cells that one jump reaches.").number(distance),
        .stun = phase.find("stun", "Seconds for which an attacked tower cannot shoot.")
                    .number(battle_seconds),
        .heal = phase.find("heal", "Share of max HP regained each second, up to `below`.")
                    .number(json::share),
        .haste = phase.find("haste", "Multiplies its speed.").number(campaign_factor, 1),
        .shield = phase.find("shield", "Gained on entering the phase, as a share of max HP.")
                      .number(campaign_amount),
        .ward =
            phase.find("ward", "Taken off every hit, as a share of max HP.").number(json::share),
        .hit_cap = phase.find("hit_cap", "The most that one hit takes, as a share of max HP.")
                       .number(json::share),
        .reach = phase.find("reach", "Cells added to its attack range.").number(distance),
        .summon = read_summon(phase.find("summon"), data)};
}

std::vector<BossPhase> read_boss_phases(const json::Node& node, const RuleData& data) {
    std::vector<BossPhase> phases;
    for (const json::Node& member : read_kinds(node, 1)) {
        json::Object phase = member.object();
        const json::Node below = phase.need("below", "Begins at or under this share of HP.");
        const double share = below.number({.min = 0, .max = 1, .above_min = true}, -1);
        if (share > 0 && phases.empty() && share != 1) {
            below.fault("the first phase begins at full HP, which is 1");
        } else if (!phases.empty() && phases.back().below > 0 && share >= phases.back().below) {
            below.fault("phases are out of order: this one must begin below the " +
                        json::number_text(phases.back().below) + " of the one before");
        }
        phases.push_back({std::string(member.key()), share, read_effects(phase, data)});
    }
    return phases;
}

// A boss that all but stands still would make a battle that never ends.
void check_boss_speed(const json::Node& node, const BossSpec& boss, const RuleData& data) {
    for (const BossPhase& phase : boss.phases) {
        const double speed = data.enemy_base.speed * boss.scale.speed * phase.effects.haste;
        if (speed < limits::min_enemy_speed) {
            node.fault("its speed in phase " + phase.name + " is " + json::number_text(speed) +
                       " cells a second, under the least of " +
                       json::number_text(limits::min_enemy_speed));
            return;
        }
    }
}

} // namespace

BossSpec read_boss(const json::Node& node, const RuleData& data) {
    json::Object object = node.object();
    json::Object enrage = object.find("enrage").object();
    BossSpec boss{
        .name = std::string(node.key()),
        .kind = object.need("kind", "The enemy kind that events report it as.")
                    .kind<EnemyKind>(data.enemies, "enemy")
                    .value_or(EnemyKind{}),
        .scale = read_scale(object, data.enemy_base.defaults),
        .phases = read_boss_phases(object.need("phases", "By name, from full HP down."), data),
        .enrage_below =
            enrage.need("below", "The share of HP at which it enrages.").number(json::share),
        .enrage_multiplier = enrage.find("multiplier", "On its attack and its speed.")
                                 .number({.min = 1, .max = 1000}, 1),
        .enrage_stun = enrage.find("stun", "Seconds of stun that its attacks then carry.")
                           .number(battle_seconds),
        .shield = object.find("shield", "Absorbed before any HP is lost, as a share of max HP.")
                      .number(campaign_amount),
        .look = read_look(object)};
    check_boss_speed(node, boss, data);
    return boss;
}

} // namespace td
