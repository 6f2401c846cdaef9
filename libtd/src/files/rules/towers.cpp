#include "files/rules/sections.hpp"
#include "files/rules/values.hpp"
#include "json/text.hpp"

#include <td/limits.hpp>

#include <algorithm>

namespace td {
namespace {

constexpr json::Range growing{.min = 1, .max = 1000};

CostCurve read_curve(json::Object& upgrade) {
    return {
        .cost =
            upgrade
                .need("cost", "The first level's price, for a tower that costs economy.price_unit.")
                .number(amount),
        .growth =
            upgrade.need("growth", "Each level costs this many times the last.").number(growing)};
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
    EconomySpec economy{
        .price_unit =
            object
                .need("price_unit", "Upgrade prices scale with the tower's price divided by this.")
                .number(factor),
        .refund_share =
            object
                .need("refund_share", "The share of all that a tower cost which selling pays back.")
                .number(json::share)};
    json::Object upgrades = upgrade_list.object();
    if (json::Object heal = upgrades.find("heal", "Restores HP at once.").object()) {
        economy.heal = {read_curve(heal), heal.need("share", "Of max HP.").number(json::share)};
    }
    for (const Stat stat : all_stats) {
        if (json::Object upgrade = upgrades.find(name(stat)).object()) {
            economy.upgrades[index(stat)] = {
                read_curve(upgrade),
                upgrade.need("per_level", "Added for range and splash; a factor for the others.")
                    .number(per_level_range(stat))};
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
    return {
        .name = std::string(node.key()),
        .price = tower.need("price", "Gold to build it.").number(amount),
        .stats =
            {.max_hp =
                 tower.need("max_hp", "Its HP when built.").number({.min = 1, .max = amount.max}),
             .regen = tower.find("regen", "HP a second.").number(amount),
             .damage = tower.need("damage", "Of one shot.").number(amount),
             .range = tower.need("range", "In cells.").number(distance),
             .rate = tower.need("rate", "Shots a second.").number({.min = 0.05, .max = amount.max}),
             .splash =
                 tower.find("splash", "The radius around the target, in cells.").number(distance),
             .splash_share =
                 tower
                     .find("splash_share", "The share of the damage that the target's neighbours "
                                           "take. combat.splash_share if absent.")
                     .number(json::share, splash_share),
             .slow = read_slow(tower.find("slow", "Laid on every enemy that a shot hits."),
                               strongest_slow)},
        .targeting = tower.find("targeting", "Which enemy a new tower shoots.")
                         .one_of(all_targetings, "targeting"),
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

void read_towers(json::Object& root, RuleData& data) {
    data.economy =
        read_economy(root.need("economy", "Prices and refunds."),
                     root.find("upgrades", "What can be bought for a tower. null removes one."));
    data.tiers = read_tiers(root.find("tiers", "Ornaments by name. null removes one."));
    for (const json::Node& tower :
         read_kinds(root.need("towers", "Tower kinds by name. null removes one."), 1)) {
        const std::size_t faults = tower.reading().fault_count();
        data.towers.push_back(read_tower_spec(tower, data.combat.splash_share));
        if (tower.reading().fault_count() >= faults + 2) {
            suggest_earlier_tower(tower, std::span(data.towers).first(data.towers.size() - 1));
        }
    }
}

} // namespace td
