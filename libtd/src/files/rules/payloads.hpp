// Readers for what towers, enemies and statuses share: payloads, traits and damage types.
#pragma once

#include "rules/rule_book.hpp"
#include "json/reader.hpp"

namespace td {

// These two add the words that are new to the rules' lists.
TraitSet read_trait_set(const json::Node& node, RuleData& data);
DamageType damage_type_named(std::string_view name, const json::Node& node, RuleData& data);
std::vector<std::string> names_of(TraitSet traits, const RuleData& data);

// "damage", "damage_type", "heal", "statuses", "push" and "slow" among an object's own keys.
Payload read_payload(json::Object& object, RuleData& data);
// Only "damage_type", "statuses" and "push".
Payload read_side_effects(json::Object& object, RuleData& data);

// "statuses", which payloads name.
void read_statuses(json::Object& root, RuleData& data);

} // namespace td
