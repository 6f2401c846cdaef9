// Files among the rules that are something else.
#pragma once

#include "json/reader.hpp"

namespace td {

// If the file with this tree is no rule file, says so, and what it is if that can be told.
bool report_stray(const json::Value& tree, json::Reading& reading);

} // namespace td
