// Readers for the sections of a rule set. Each checks what it reads.
#pragma once

#include "rules/rule_book.hpp"
#include "json/reader.hpp"

#include <td/files.hpp>

namespace td {

MapSpec read_map(const json::Node& node);

// "combat" and "speeds".
void read_combat(json::Object& root, RuleData& data);

// "economy", "upgrades", "tiers" and "towers".
void read_towers(json::Object& root, RuleData& data);

// Sections that say what the standard rules say. They make do without a kind that was removed,
// where a section that the author wrote would be at fault.
struct Inherited {
    bool rounds = false;
    bool default_difficulty = false;
};

// "enemy_base", "enemies", "difficulties", "default_difficulty", "endless" and "rounds".
void read_enemies(json::Object& root, Inherited inherited, RuleData& data);

// All of the above, with "name" and "map".
void read_sections(json::Object& root, Inherited inherited, RuleData& data);

// What data/schemas holds: the schemas of rule files, as their readers describe them.
std::vector<Source> rule_schemas();

} // namespace td
