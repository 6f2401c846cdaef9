// Paths and arguments as UTF-8, on every platform.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace td::common {

std::filesystem::path to_path(std::string_view utf8);
std::string to_text(const std::filesystem::path& path);

// Absolute, and with the links resolved as far as it exists: where a write to `path` lands.
std::filesystem::path real_path(const std::filesystem::path& path);

// The program's arguments, after its name. Windows gives main() only what its code page can spell.
std::vector<std::string> arguments(int argc, char** argv);

// $XDG_DATA_HOME/td, or the platform's equivalent. It may not exist yet.
std::filesystem::path data_folder();

} // namespace td::common
