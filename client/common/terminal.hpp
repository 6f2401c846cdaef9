// Printing text that may hold a user's names.
#pragma once

#include <td/result.hpp>

#include <cstdio>
#include <string_view>

namespace td::common {

// Control characters other than the newline are shown as escapes, so none steers the terminal.
void write_line(std::FILE* stream, std::string_view text);

// "file:line:column: warning: place: cause".
std::string as_warning(const Fault& fault);

} // namespace td::common
