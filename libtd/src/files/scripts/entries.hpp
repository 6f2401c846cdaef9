// One entry of a script, to and from JSON.
#pragma once

#include "files/saves/opening.hpp"

#include <td/script.hpp>

namespace td {

inline constexpr int script_version = 2;

Entry read_entry(const json::Node& node, Opening& opening);

// The frames that an entry plays.
std::int64_t frames_in(const Entry& entry);

} // namespace td
