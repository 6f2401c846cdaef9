// Words as files match them, and as messages quote them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace td::json {

// With ASCII letters in lower case, whatever the locale.
std::string folded(std::string_view text);
bool same_word(std::string_view a, std::string_view b);

// The code point that `text` begins with, if that would steer a terminal or turn the text round
// rather than show: a control character, a line separator or a mark of direction.
std::optional<char32_t> control_at(std::string_view text);
// With each of those but `spared` written as JSON writes it, \u009b, and "?" for broken UTF-8.
std::string with_controls_escaped(std::string_view text, std::string_view spared = {});

// A user's text made fit for a message: short, on one line, and with no control characters.
std::string excerpt(std::string_view text);
std::string in_quotes(std::string_view text);

// Letters added, dropped, changed or swapped with their neighbour, to get from one to the other.
std::size_t edit_distance(std::string_view a, std::string_view b);

// The known word that `word` is probably a slip for.
std::optional<std::string_view> likely_word(std::string_view word,
                                            std::span<const std::string_view> known);
// `; did you mean "x"?`, or else `; expected a, b or c`, to end a message with.
std::string hint(std::string_view word, std::span<const std::string_view> known);

} // namespace td::json
