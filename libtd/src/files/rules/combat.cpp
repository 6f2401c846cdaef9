#include "files/rules/sections.hpp"
#include "files/rules/values.hpp"
#include "files/saves/names.hpp"

#include <td/limits.hpp>

#include <algorithm>

namespace td {
namespace {

Conventions read_conventions(json::Object& combat) {
    return {combat.find("enemies_attack", "Whether enemies attack towers. true if absent.")
                .boolean(true),
            combat.find("carry_reload", "What is left of a pass counts towards the next reload.")
                .boolean(),
            combat.find("overkill", "An enemy at 0 HP stays a target in that pass. true if absent.")
                .boolean(true),
            combat
                .find("round_stats",
                      "Upgraded stats, and enemies' numbers, are rounded. true if absent.")
                .boolean(true)};
}

CombatSpec read_constants(json::Object& combat) {
    constexpr json::Range wait{.min = 1e-6, .max = duration.max};
    return {.max_dt = combat.need("max_dt", "The most real seconds that one step counts.")
                          .number({.min = 0.001, .max = 1}),
            .ticks_per_second =
                combat.need("ticks_per_second", "Of fixed pacing.").number({.min = 1, .max = 1000}),
            .attack_range = combat.need("attack_range", "An enemy's reach, in cells.")
                                .number({.min = 0, .max = 32}),
            .attack_interval =
                combat.need("attack_interval", "Seconds between an enemy's attacks.").number(wait),
            .attack_retry =
                combat.need("attack_retry", "An enemy's wait when its tower has no room for a hit.")
                    .number(wait),
            .load_limit =
                combat.need("load_limit", "Each attack adds 1 to a tower's hit load, up to this.")
                    .number(amount),
            .load_recovery = combat.need("load_recovery", "Hit load shed a second.").number(amount),
            .invulnerable_seconds =
                combat.need("invulnerable_seconds", "After a tower is built.").number(duration),
            .min_damage_taken =
                combat.need("min_damage_taken", "The least share of an attack that passes armour.")
                    .number(json::share),
            .defence_unit =
                combat.need("defence_unit", "The defence that halves damage.").number(factor),
            .splash_share = combat.need("splash_share", "For towers that give none of their own.")
                                .number(json::share),
            .conventions = read_conventions(combat),
            .pacing = combat.find("pacing", "Of a game whose setup names none. frame if absent.")
                          .one_of(all_pacings, "pacing"),
            .build_while_paused =
                combat.find("build_while_paused", "Every command to a tower is allowed in a pause.")
                    .boolean()};
}

std::vector<double> read_speeds(const json::Node& node) {
    std::vector<double> speeds;
    for (const json::Node& item : node.items(1, limits::kinds)) {
        const double speed = item.number({.min = 0.001, .max = limits::speed});
        if (speed > 0 && std::ranges::count(speeds, speed) > 0) {
            item.fault("this speed is listed twice");
        }
        speeds.push_back(speed);
    }
    node.note("uniqueItems", "true");
    std::ranges::sort(speeds);
    return speeds;
}

} // namespace

void read_combat(json::Object& root, RuleData& data) {
    json::Object combat = root.need("combat", "Constants of the step.").object();
    data.combat = read_constants(combat);
    data.speeds = read_speeds(root.need("speeds", "The game speeds on offer."));
    if (!data.speeds.empty() &&
        data.combat.max_dt * data.speeds.back() * data.combat.ticks_per_second > 100'000) {
        combat.node().fault("max_dt * ticks_per_second * the top speed must not pass 100000 ticks");
    }
}

} // namespace td
