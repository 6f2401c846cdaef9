// What --rules names.
#pragma once

#include <td/files.hpp>

namespace td::common {

// The files of these rule folders, in order. Warns on standard error of a folder that has none, and
// of files that look as if they were meant to be read.
Result<std::vector<Source>> read_rule_folders(std::span<const std::string> folders);

} // namespace td::common
