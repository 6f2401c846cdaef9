/// @file
/// Names from the rules, as parts of file names.
#pragma once

#include <string>
#include <string_view>

namespace td::play {

/// The start of a text, with all but letters, digits and hyphens made harmless.
[[nodiscard]] std::string as_file_name(std::string_view text);

/// The same with every byte past ASCII left in, controls too. Only for finding existing folders.
[[nodiscard]] std::string as_raw_file_name(std::string_view text);

} // namespace td::play
