/// @file
/// Rules and saves as JSON text. Only the functions that take a path touch the disk.
#pragma once

#include <td/game.hpp>
#include <td/result.hpp>
#include <td/rules.hpp>

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace td {

/// A JSON text, and the name that faults call it by.
struct Source {
    std::string name{};
    std::string text{};
};

/// A file's bytes, under its path as UTF-8. Refuses one that is over limits::file_bytes.
[[nodiscard]] TD_API Result<Source> read_file(const std::filesystem::path& path);

/// The files that standard_rules() is made from, named by their paths within a rule folder.
[[nodiscard]] TD_API std::vector<Source> standard_rule_files();

/// Lays partial rule files over the standard rules, in order. A refusal lists every fault.
[[nodiscard]] TD_API Result<Rules> load_rules(std::span<const Source> sources);
/// The same for a folder's rule files.
[[nodiscard]] TD_API Result<Rules> load_rules(const std::filesystem::path& folder);
/// A folder's rule files, in the order in which load_rules lays them.
[[nodiscard]] TD_API Result<std::vector<Source>>
read_rule_folder(const std::filesystem::path& folder);

/// What is allowed in rules but probably not meant: a value that another file of the same folder
/// overrides, or a number that the game will not use as written. Each folder is a list of files.
/// Empty if load_rules refuses them.
[[nodiscard]] TD_API std::vector<Fault> rule_warnings(std::span<const std::vector<Source>> folders);

/// The partial rule file that, laid after `sources`, sets the one number at `place`, which reads
/// like "towers.cannon.price" or "rounds[3].tank". load_rules judges the value.
[[nodiscard]] TD_API Result<Source> set_rule(std::span<const Source> sources,
                                             std::string_view place, double value);

/// The whole game as JSON. Loaded, it goes on bit for bit as this one would.
[[nodiscard]] TD_API std::string save(const Game& game);

struct Loaded {
    Game game; ///< Paused.
    /// What the player should know: other rules than the save's, or a migration that changed it.
    std::vector<std::string> warnings{};
    std::vector<Warning> details{}; ///< One for each of `warnings`.
};

/// Opens a save, after migrating it and checking it for sense. Faults call the text `name`.
[[nodiscard]] TD_API Result<Loaded> load(const Rules& rules, std::string_view json,
                                         std::string_view name = "save");

} // namespace td
