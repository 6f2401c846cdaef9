/// @file
/// Which letters are drawn.
#pragma once

namespace td::play {

/// Whether it steers a terminal, the direction of text or its layout, and has no shape of its own.
[[nodiscard]] bool is_control(char32_t letter);

} // namespace td::play
