#pragma once

#include <td/script.hpp>

#include <string>

namespace td::cli {

// Opens a script, and prints its warnings. With a save, it goes on from there instead of from its
// own setup.
Result<Player> open_script(const Rules& rules, const std::string& script_path,
                           const std::string& save_path);

} // namespace td::cli
