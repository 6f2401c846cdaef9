/// @file
/// UTF-8 text, a letter at a time.
#pragma once

#include <string_view>

namespace td::play {

/// Takes the first letter off UTF-8 text that is not empty. A broken one reads as '?'.
char32_t take_letter(std::string_view& text);

/// Whether it steers a terminal, the direction of text or its layout, and has no shape of its own.
[[nodiscard]] bool is_control(char32_t letter);

} // namespace td::play
