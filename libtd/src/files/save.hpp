// The parts of a save, which a script may embed.
#pragma once

#include "files/save_values.hpp"
#include "game/snapshot.hpp"

namespace td {

void write_save(json::Writer& out, const Game& game);
// Nothing if the reading has any fault.
std::optional<Game> read_save(const json::Node& node, Opening& opening);

// The keys "towers" and "enemies". Reading migrates them, and needs the battle's tally.
void write_field(json::Writer& out, const RuleBook& book, const BattleState& battle);
void read_field(json::Object& root, Opening& opening, BattleState& battle);

// The keys that belong to the mode.
void write_director_keys(json::Writer& out, const RuleBook& book, const Director& director);
Director read_director_keys(json::Object& root, Mode mode, Opening& opening,
                            const BattleState& battle);

// Kills and ids stay where JavaScript can still count them.
inline constexpr std::int64_t most_saved_count = std::int64_t{1} << 53;
std::int64_t read_count(const json::Node& node, std::int64_t least, std::int64_t fallback = 0);

} // namespace td
