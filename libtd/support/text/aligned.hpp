// Tables for a terminal.
#pragma once

#include <string>
#include <vector>

namespace td {

// A line for each row, with its cells in columns two spaces apart.
std::vector<std::string> aligned(const std::vector<std::vector<std::string>>& rows,
                                 const std::vector<bool>& flush_left);

} // namespace td
