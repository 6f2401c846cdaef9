#include "files/json/text.hpp"
#include "files/rule_sections.hpp"
#include "files/rule_values.hpp"

#include <td/limits.hpp>

#include <algorithm>

namespace td {
namespace {

constexpr json::Range growing{.min = 1, .max = 1000};

// A tower renews its slow without end, so one that froze could hold an enemy for ever.
constexpr double strongest_tower_slow = 0.05;

CombatSpec read_combat(json::Object& combat) {
    constexpr json::Range wait{.min = 1e-6, .max = duration.max};
    return {.max_dt = combat.need("max_dt").number({.min = 0.001, .max = 1}),
            .ticks_per_second = combat.need("ticks_per_second").number({.min = 1, .max = 1000}),
            .attack_range = combat.need("attack_range").number({.min = 0, .max = 32}),
            .attack_interval = combat.need("attack_interval").number(wait),
            .attack_retry = combat.need("attack_retry").number(wait),
            .load_limit = combat.need("load_limit").number(amount),
            .load_recovery = combat.need("load_recovery").number(amount),
            .invulnerable_seconds = combat.need("invulnerable_seconds").number(duration),
            .min_damage_taken = combat.need("min_damage_taken").number(json::share),
            .defence_unit = combat.need("defence_unit").number(factor)};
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
    std::ranges::sort(speeds);
    return speeds;
}

CostCurve read_curve(json::Object& upgrade) {
    return {.cost = upgrade.need("cost").number(amount),
            .growth = upgrade.need("growth").number(growing)};
}

json::Range per_level_range(Stat stat) {
    switch (stat) {
    case Stat::armor: return {.min = 0, .max = 1, .above_min = true};
    case Stat::range:
    case Stat::splash: return distance;
    default: return growing;
    }
}

EconomySpec read_economy(const json::Node& node, const json::Node& upgrade_list) {
    json::Object object = node.object();
    EconomySpec economy{.price_unit = object.need("price_unit").number(factor),
                        .refund_share = object.need("refund_share").number(json::share)};
    json::Object upgrades = upgrade_list.object();
    if (json::Object heal = upgrades.find("heal").object()) {
        economy.heal = {read_curve(heal), heal.need("share").number(json::share)};
    }
    for (const Stat stat : all_stats) {
        if (json::Object upgrade = upgrades.find(name(stat)).object()) {
            economy.upgrades[index(stat)] = {
                read_curve(upgrade), upgrade.need("per_level").number(per_level_range(stat))};
        }
    }
    return economy;
}

std::vector<TierSpec> read_tiers(const json::Node& node) {
    std::vector<TierSpec> tiers;
    for (const json::Node& tier : read_kinds(node)) {
        const int levels = tier.integer(0, limits::upgrade_level * int{all_stats.size()}, -1);
        if (levels >= 0 && std::ranges::count(tiers, levels, &TierSpec::levels) > 0) {
            tier.fault("another tier begins at the same number of levels");
        }
        tiers.push_back({std::string(tier.key()), levels});
    }
    std::ranges::sort(tiers, {}, &TierSpec::levels);
    if (tiers.empty() || tiers.front().levels > 0) {
        tiers.insert(tiers.begin(), {"none", 0});
    }
    return tiers;
}

TowerSpec read_tower_spec(const json::Node& node, double splash_share) {
    json::Object tower = node.object();
    return {.name = std::string(node.key()),
            .price = tower.need("price").number(amount),
            .stats = {.max_hp = tower.need("max_hp").number({.min = 1, .max = amount.max}),
                      .regen = tower.find("regen").number(amount),
                      .damage = tower.need("damage").number(amount),
                      .range = tower.need("range").number(distance),
                      .rate = tower.need("rate").number({.min = 0.05, .max = amount.max}),
                      .splash = tower.find("splash").number(distance),
                      .splash_share = tower.find("splash_share").number(json::share, splash_share),
                      .slow = read_slow(tower.find("slow"), strongest_tower_slow)},
            .targeting = tower.find("targeting").one_of(all_targetings, "targeting"),
            .look = read_look(tower)};
}

// A misspelt name makes a new tower, which then lacks most of its keys.
void suggest_earlier_tower(const json::Node& node, std::span<const TowerSpec> earlier) {
    std::vector<std::string_view> names;
    for (const TowerSpec& tower : earlier) {
        names.emplace_back(tower.name);
    }
    if (json::likely_word(node.key(), names)) {
        node.fault("this name makes a new tower" + json::hint(node.key(), names));
    }
}

} // namespace

void read_defence(json::Object& root, RuleData& data) {
    json::Object combat = root.need("combat").object();
    data.combat = read_combat(combat);
    const double splash_share = combat.need("splash_share").number(json::share);
    data.speeds = read_speeds(root.need("speeds"));
    if (!data.speeds.empty() &&
        data.combat.max_dt * data.speeds.back() * data.combat.ticks_per_second > 100'000) {
        combat.node().fault("max_dt * ticks_per_second * the top speed must not pass 100000 ticks");
    }
    data.economy = read_economy(root.need("economy"), root.find("upgrades"));
    data.tiers = read_tiers(root.find("tiers"));
    for (const json::Node& tower : read_kinds(root.need("towers"), 1)) {
        const std::size_t faults = tower.reading().fault_count();
        data.towers.push_back(read_tower_spec(tower, splash_share));
        if (tower.reading().fault_count() >= faults + 2) {
            suggest_earlier_tower(tower, std::span(data.towers).first(data.towers.size() - 1));
        }
    }
}

} // namespace td
