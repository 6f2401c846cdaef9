// What --rules names.
#pragma once

#include <td/files.hpp>

namespace td::common {

// The files of these rule folders, in order. Warns on standard error of a folder that has none.
Result<std::vector<Source>> read_rule_folders(std::span<const std::string> folders);

} // namespace td::common
