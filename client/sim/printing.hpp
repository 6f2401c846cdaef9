// All that td-sim prints. Results go to standard output; all else goes to standard error.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace td::cli {

void print_line(std::string_view text = {});
void print_note(std::string_view text);
void warn(std::string_view file, std::span<const std::string> warnings);

// Keeps results back until release_printing(). A reader that has left or stalled, as `head` and
// `less` do, then cannot stop a command short of its files.
void hold_printing();
void release_printing();

} // namespace td::cli
