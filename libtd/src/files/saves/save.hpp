// The parts of a save, which a script may embed.
#pragma once

#include "files/saves/table_reader.hpp"

namespace td {

void write_save(json::Writer& out, const Game& game);
// Nothing if the reading has any fault.
std::optional<Game> read_save(const json::Node& node, Opening& opening);

// The keys "towers" and "enemies". It migrates them, and needs the battle's tally.
void read_field(json::Object& root, Opening& opening, BattleState& battle);
// "projectiles", "zones", "squads" and "note", after those.
void read_effects(json::Object& root, Opening& opening, BattleState& battle);

// The keys that belong to the mode.
Director read_director_keys(json::Object& root, Mode mode, Opening& opening, BattleState& battle);

} // namespace td
