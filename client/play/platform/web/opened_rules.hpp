/// @file
/// The rule files that the player has opened, kept so that a reload finds the same games.
#pragma once

#include <common/storage.hpp>

namespace td::play {

/// None for the standard rules.
[[nodiscard]] std::vector<Source> read_opened_rules(common::Storage& storage);
Status write_opened_rules(common::Storage& storage, std::span<const Source> files);

} // namespace td::play
