// Bytes as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace td::utf8 {

struct Character {
    char32_t code = U'?';
    std::size_t size = 0; // In bytes. 0 if they are not valid UTF-8.
};

// The text must not be empty.
Character first(std::string_view text);
// Takes that one off. A broken byte reads as '?'.
char32_t take(std::string_view& text);

// UTF-8 without a byte-order mark, from UTF-8 or UTF-16. Nothing if the UTF-16 is broken.
std::optional<std::string> from_file(std::string_view bytes);
// Whether from_file has to convert them. If not, it only copies what without_mark leaves.
bool is_utf16(std::string_view bytes);
std::string_view without_mark(std::string_view text);

} // namespace td::utf8
