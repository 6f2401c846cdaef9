// Readers for the sections of a rule set. Each checks what it reads.
#pragma once

#include "files/json/reader.hpp"
#include "rules/rule_book.hpp"

namespace td {

MapSpec read_map(const json::Node& node);

// "combat", "speeds", "economy", "upgrades", "tiers" and "towers".
void read_defence(json::Object& root, RuleData& data);

// Sections that say what the standard rules say. They make do without a kind that was removed,
// where a section that the author wrote would be at fault.
struct Inherited {
    bool rounds = false;
    bool default_difficulty = false;
};

// "enemy_base", "enemies", "difficulties", "default_difficulty", "endless" and "rounds".
void read_attack(json::Object& root, Inherited inherited, RuleData& data);

} // namespace td
