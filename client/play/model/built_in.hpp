/// @file
/// The games that come with the program, beside the rules that it was started with.
#pragma once

#include <td/files.hpp>

namespace td::play {

struct BuiltInGame {
    std::string name; ///< As --game takes it.
    Rules rules;
};

/// In the order in which they are offered.
[[nodiscard]] std::span<const BuiltInGame> built_in_games();
/// Null if there is none of that name.
[[nodiscard]] const BuiltInGame* find_game(std::string_view name);
/// The game whose rules a save or a script names; null for any other.
[[nodiscard]] const BuiltInGame* game_of(const Source& file);

} // namespace td::play
