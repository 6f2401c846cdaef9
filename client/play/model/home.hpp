/// @file
/// Gives each rule set a folder of its own for saves, the profile and replays.
#pragma once

#include <common/storage.hpp>

#include <td/rules.hpp>

#include <filesystem>

namespace td::play {

struct Home {
    std::filesystem::path folder{};
    Status status{}; ///< Why it could not be claimed. Nothing may be written into it then.
    /// The folder of a rule set of the same name, or from the same paths: perhaps an earlier self.
    std::filesystem::path relative{};
};

/// The standard rules have `root` itself. Others are known by their name and their `paths`, which
/// outlast an edit, or by their contents once they have moved.
[[nodiscard]] Home find_home(common::Storage& storage, const std::filesystem::path& root,
                             const Rules& rules, std::span<const std::filesystem::path> paths);

/// A built-in game is known by its name alone, so its games outlast a release that retunes it.
[[nodiscard]] std::filesystem::path built_in_home(const std::filesystem::path& root,
                                                  std::string_view game);

/// What a save, a profile or a script calls its rules.
[[nodiscard]] std::optional<std::string> rules_named_in(const Source& file);

/// Whether a folder holds any save, profile or replay.
[[nodiscard]] bool has_games(common::Storage& storage, const std::filesystem::path& folder);
/// Copies those that `to` lacks.
Status copy_games(common::Storage& storage, const std::filesystem::path& from,
                  const std::filesystem::path& to);

} // namespace td::play
