// Readers for the sections of a rule set. Each checks what it reads.
#pragma once

#include "rules/rule_book.hpp"
#include "json/reader.hpp"

#include <td/files.hpp>

namespace td {

MapSpec read_map(const json::Node& node);
std::optional<Cell> read_map_cell(const json::Node& node, const MapSpec& map);
std::vector<Point> read_points(const json::Node& node, bool smooth);

// "combat" and "speeds".
void read_combat(json::Object& root, RuleData& data);

// "economy", "upgrades", "tiers" and "towers".
void read_towers(json::Object& root, RuleData& data);

// Among a tower's own keys.
TowerTraits read_tower_traits(json::Object& tower, RuleData& data);
// These two also fill in what a spec shows of its traits.
void add_tower_kind(TowerSpec spec, TowerTraits traits, RuleData& data);
void add_enemy_kind(EnemySpec spec, EnemyTraits traits, RuleData& data);

// Among an enemy's own keys. Children may be any of `kinds`.
EnemyTraits read_enemy_traits(json::Object& enemy, std::span<const Word> kinds, RuleData& data);
// No kind may descend from itself, or have more than limits::descendants.
void check_children(std::span<const json::Node> enemies, const RuleData& data);

// "waves", once the enemies and the bosses are read.
void read_waves(json::Object& root, RuleData& data);

// For kinds that name each other before all are read.
std::vector<Word> keys_of(std::span<const json::Node> kinds);
// In the order of Board::paths().
std::vector<Word> path_names(const MapSpec& map);

// Sections that say what the standard rules say. They make do without a kind that was removed,
// where a section that the author wrote would be at fault.
struct Inherited {
    bool rounds = false;
    bool default_difficulty = false;
};

// "enemy_base", "enemies", "difficulties", "default_difficulty", "endless" and "rounds".
void read_enemies(json::Object& root, Inherited inherited, RuleData& data);

// All of the above but "waves", with "name" and "map".
void read_sections(json::Object& root, Inherited inherited, RuleData& data);

// What data/schemas holds: the schemas of rule files, as their readers describe them.
std::vector<Source> rule_schemas();

} // namespace td
