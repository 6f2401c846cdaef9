// The games under data/games, which both programs carry and the library does not.
#pragma once

#include <td/files.hpp>

namespace td::common {

// In the order in which they are offered.
std::vector<std::string> game_names();

// A game's rule files, each named as "GAME/FILE". An empty name has none: it is the standard game.
Result<std::vector<Source>> game_files(std::string_view name);

// What --game and --rules name: that game's files, and then those of the folders.
Result<std::vector<Source>> rule_files(std::string_view game, std::span<const std::string> folders);

} // namespace td::common
