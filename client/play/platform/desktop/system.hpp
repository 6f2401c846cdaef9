/// @file
/// What td-play asks of the operating system.
#pragma once

#include <paint/font.hpp>

#include <string>

namespace td::play {

/// Keeps input methods from taking the game's keys, and throws std::runtime_error where SFML
/// would abort: without a display, or without OpenGL on it.
void prepare_display();

/// The digit that Shift makes of the key which types this letter, as on the top row of a French
/// keyboard; or 0. Only on X11 does SFML not name such a key by its digit.
[[nodiscard]] char32_t digit_above(char32_t letter);

/// The player's language as the system names it, such as "ko_KR.UTF-8"; may be empty.
[[nodiscard]] std::string system_language();

/// The font that $TD_FONT names, or the one installed beside the program, or the one that the
/// build found. Throws std::runtime_error if there is none.
[[nodiscard]] Font load_font();

} // namespace td::play
