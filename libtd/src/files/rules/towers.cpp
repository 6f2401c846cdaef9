#include "files/rules/payloads.hpp"
#include "files/rules/sections.hpp"
#include "files/rules/values.hpp"
#include "files/saves/names.hpp"
#include "json/text.hpp"

#include <td/limits.hpp>

#include <algorithm>
#include <limits>
#include <numeric>

namespace td {
namespace {

constexpr json::Range growing{.min = 1, .max = 1000};
constexpr double unpriced = std::numeric_limits<double>::infinity();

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

// Without damage or any of these it is a wall. A range alone is how far its guards can be sent.
bool has_attack(const json::Object& tower, const Payload& payload) {
    constexpr std::array keys{"rate", "damage_max", "splash", "slow", "statuses", "push", "heal",
                              "crit", "projectile", "chain",  "beam", "ring",     "zone"};
    return payload.damage > 0 ||
           std::ranges::any_of(keys, [&](std::string_view key) { return tower.has(key); });
}

TowerStats read_tower_stats(json::Object& tower, const Payload& payload, const CombatSpec& combat) {
    const TowerStats stats{
        .max_hp = tower.find("max_hp", "Its HP when built. Needed where enemies attack.")
                      .number({.min = 1, .max = amount.max}, 1),
        .regen = tower.find("regen", "HP a second.").number(amount),
        .damage = payload.damage,
        .range = tower.find("range", "In cells.").number(distance),
        .rate = tower.find("rate", "Shots a second.").number({.min = 0.001, .max = amount.max}),
        .splash = tower.find("splash", "The radius around the target, in cells.").number(distance),
        .splash_share = tower
                            .find("splash_share", "The share of the damage that the target's "
                                                  "neighbours take. combat.splash_share if absent.")
                            .number(json::share, combat.splash_share),
        .slow = payload.slow,
        .damage_max = tower.find("damage_max", "Each shot rolls between damage and this.")
                          .number({.min = payload.damage, .max = amount.max})};
    if (stats.rate > 0 && stats.rate < 0.05 && combat.conventions.round_stats) {
        tower.at("rate").fault("must be at least 0.05, unless combat.round_stats is false");
    }
    return stats;
}

void ask_for_missing_keys(json::Object& tower, const TowerSpec& spec, const TowerTraits& traits,
                          const CombatSpec& combat) {
    if (tower.node().value() == nullptr) { // It is only being described.
        return;
    }
    if (spec.buildable) {
        tower.need("price");
    }
    if (combat.conventions.enemies_attack) {
        tower.need("max_hp");
    }
    if (traits.attacks && !traits.payload && !traits.zone && !tower.has("slow")) {
        tower.need("damage");
    }
    if (traits.attacks) {
        tower.need("range");
        tower.need("rate");
    }
}

void read_tower(const json::Node& node, std::span<const Word> kinds, RuleData& data) {
    json::Object tower = node.object();
    TowerSpec spec{.name = std::string(node.key()),
                   .price = tower.find("price", "Gold to build it. Upgrade prices scale with it.")
                                .number(amount, unpriced)};
    Payload payload = read_payload(tower, data);
    spec.stats = read_tower_stats(tower, payload, data.combat);
    spec.targeting =
        tower.find("targeting", "Which enemy a new tower shoots.").one_of(targetings, "targeting");
    spec.look = read_look(tower);
    spec.buildable =
        tower.find("buildable", "If false, only a promotion reaches it.").boolean(true);
    for (const json::Node& offer :
         tower.find("promotions", "Prices, by the kind that it can become.")
             .members(0, limits::kinds)) {
        const double price = offer.number(amount);
        if (const auto kind = offer.key_kind<TowerKind>(kinds, "tower")) {
            spec.promotions.push_back({*kind, price});
            if (index(*kind) == data.towers.size()) {
                offer.fault("a tower cannot be promoted to its own kind");
            }
        }
    }

    TowerTraits traits = read_tower_traits(tower, data);
    traits.attacks = has_attack(tower, payload);
    if (payload != Payload{.damage = payload.damage, .slow = payload.slow}) {
        traits.payload = std::move(payload);
    }
    ask_for_missing_keys(tower, spec, traits, data.combat);
    add_tower_kind(std::move(spec), std::move(traits), data);
}

// A kind without a price is worth the cheapest way to it, or its upgrades would be free.
void price_promoted_kinds(std::vector<TowerSpec>& towers) {
    std::vector<bool> stated(towers.size());
    for (std::size_t kind = 0; kind < towers.size(); ++kind) {
        stated[kind] = towers[kind].price != unpriced;
    }
    std::vector<std::size_t> open(towers.size());
    std::iota(open.begin(), open.end(), 0);
    while (!open.empty()) {
        const auto cheapest =
            std::ranges::min_element(open, {}, [&](std::size_t at) { return towers[at].price; });
        TowerSpec& from = towers[*cheapest];
        open.erase(cheapest);
        if (from.price == unpriced) { // Nothing leads to it.
            from.price = 0;
            continue;
        }
        for (const Promotion& offer : from.promotions) {
            if (double& price = towers[index(offer.kind)].price; !stated[index(offer.kind)]) {
                price = std::min({price, from.price + offer.price, amount.max});
            }
        }
    }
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

void add_tower_kind(TowerSpec spec, TowerTraits traits, RuleData& data) {
    spec.hits = names_of(traits.sight.hits, data);
    spec.aura_radius = traits.aura ? traits.aura->radius : 0;
    spec.income = traits.income;
    spec.guards = traits.guards ? traits.guards->count : 0;
    data.towers.push_back(std::move(spec));
    data.tower_traits.push_back(std::move(traits));
}

void read_towers(json::Object& root, RuleData& data) {
    data.economy =
        read_economy(root.need("economy", "Prices and refunds."),
                     root.find("upgrades", "What can be bought for a tower. null removes one."));
    data.tiers = read_tiers(root.find("tiers", "Ornaments by name. null removes one."));
    const std::vector<json::Node> towers =
        read_kinds(root.need("towers", "Tower kinds by name. null removes one."), 1);
    const std::vector<Word> kinds = keys_of(towers);
    for (const json::Node& tower : towers) {
        const std::size_t faults = tower.reading().fault_count();
        read_tower(tower, kinds, data);
        if (tower.reading().fault_count() >= faults + (data.tower_traits.back().attacks ? 2 : 1)) {
            suggest_earlier_tower(tower, std::span(data.towers).first(data.towers.size() - 1));
        }
    }
    price_promoted_kinds(data.towers);
}

} // namespace td
