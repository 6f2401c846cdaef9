#include "text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace td::json {
namespace {

constexpr std::size_t longest_excerpt = 64;

unsigned byte_at(std::string_view text, std::size_t at) {
    return static_cast<unsigned char>(text[at]);
}

char fold(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

char32_t code_of(std::string_view character) {
    char32_t code =
        byte_at(character, 0) & (character.size() == 1 ? 0x7fU : 0x7fU >> character.size());
    for (std::size_t i = 1; i < character.size(); ++i) {
        code = code << 6 | (byte_at(character, i) & 0x3f);
    }
    return code;
}

void append_utf8(std::string& text, unsigned code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int following = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
    text += static_cast<char>((0xff80U >> following) | (code >> (6 * following)));
    for (int i = following - 1; i >= 0; --i) {
        text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3f));
    }
}

bool has_utf16_mark(std::string_view bytes) {
    return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
}

std::optional<std::string> from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) {
        return byte_at(bytes, at + (big_endian ? 0 : 1)) << 8 |
               byte_at(bytes, at + (big_endian ? 1 : 0));
    };
    if (bytes.size() % 2 != 0) {
        return std::nullopt;
    }
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        unsigned code = unit(at);
        if (code >= 0xd800 && code < 0xe000) {
            at += 2;
            if (code >= 0xdc00 || at == bytes.size() || (unit(at) & 0xfc00) != 0xdc00) {
                return std::nullopt;
            }
            code = 0x10000 + ((code & 0x3ff) << 10) + (unit(at) & 0x3ff);
        }
        append_utf8(text, code);
    }
    return text;
}

} // namespace

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

bool is_utf16(std::string_view bytes) {
    // JSON begins with an ASCII character, which in UTF-16 has one zero byte.
    return has_utf16_mark(bytes) || (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0));
}

std::string_view without_mark(std::string_view utf8) {
    return utf8.substr(utf8.starts_with("\xef\xbb\xbf") ? 3 : 0);
}

std::optional<std::string> to_utf8(std::string_view bytes) {
    if (has_utf16_mark(bytes)) {
        return from_utf16(bytes.substr(2), bytes[0] == '\xfe');
    }
    return is_utf16(bytes) ? from_utf16(bytes, bytes[0] == 0) : std::string(without_mark(bytes));
}

std::size_t character_size(std::string_view text) {
    const unsigned first = byte_at(text, 0);
    if (first < 0x80) {
        return 1;
    }
    const std::size_t size = 2U + (first >= 0xe0 ? 1 : 0) + (first >= 0xf0 ? 1 : 0);
    if (first < 0xc2 || first > 0xf4 || text.size() < size) {
        return 0;
    }
    for (std::size_t i = 1; i < size; ++i) {
        if ((byte_at(text, i) & 0xc0) != 0x80) {
            return 0;
        }
    }
    const char32_t code = code_of(text.substr(0, size));
    const bool overlong = (size == 3 && code < 0x800) || (size == 4 && code < 0x10000);
    return overlong || code > 0x10ffff || (code >= 0xd800 && code < 0xe000) ? 0 : size;
}

std::string folded(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), fold);
    return result;
}

bool same_word(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, fold, fold);
}

std::optional<char32_t> control_at(std::string_view text) {
    const std::size_t size = character_size(text);
    const char32_t code = size > 0 ? code_of(text.substr(0, size)) : U'?';
    const auto among = [code](char32_t first, char32_t last) {
        return code >= first && code <= last;
    };
    const bool control = code < 0x20 || among(0x7f, 0x9f) || code == 0x61c ||
                         among(0x200e, 0x200f) || among(0x2028, 0x202e) || among(0x2066, 0x2069);
    return control ? std::optional(code) : std::nullopt;
}

std::string with_controls_escaped(std::string_view text, std::string_view spared) {
    std::string result;
    result.reserve(text.size());
    while (!text.empty()) {
        const std::size_t size = character_size(text);
        if (const auto control = control_at(text); control && spared.find(text[0]) == spared.npos) {
            result += fmt::format("\\u{:04x}", std::uint32_t{*control});
        } else {
            result += size > 0 ? text.substr(0, size) : "?";
        }
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return result;
}

std::string excerpt(std::string_view text) {
    std::string result;
    while (!text.empty() && result.size() < longest_excerpt) {
        const std::size_t size = character_size(text);
        const bool printable = size > 0 && !control_at(text);
        result += printable ? text.substr(0, size) : "?";
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return text.empty() ? result : result + "...";
}

std::string in_quotes(std::string_view text) { return '"' + excerpt(text) + '"'; }

std::optional<std::string_view> likely_word(std::string_view word,
                                            std::span<const std::string_view> known) {
    const std::string typed = folded(word.substr(0, longest_excerpt));
    std::optional<std::string_view> best;
    std::size_t best_distance = std::max<std::size_t>(typed.size() + 1, 3) / 3 + 1;
    for (const std::string_view candidate : known) {
        const std::string other = folded(candidate.substr(0, longest_excerpt));
        std::size_t distance = edit_distance(typed, other);
        if (std::min(typed.size(), other.size()) >= 3 &&
            (typed.starts_with(other) || other.starts_with(typed))) {
            distance = std::min<std::size_t>(distance, 1); // "column" for "col".
        }
        if (distance < best_distance) {
            best = candidate;
            best_distance = distance;
        }
    }
    return best;
}

std::string hint(std::string_view word, std::span<const std::string_view> known) {
    if (const auto likely = likely_word(word, known)) {
        return "; did you mean " + in_quotes(*likely) + "?";
    }
    const std::size_t most_listed = 24;
    std::string text;
    for (std::size_t i = 0; i < known.size() && known.size() <= most_listed; ++i) {
        const char* joint = i + 1 == known.size() ? " or " : ", ";
        text += i == 0 ? "; expected " : joint;
        text += excerpt(known[i]);
    }
    return text;
}

} // namespace td::json
