#include "text.hpp"

#include "text/utf8.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace td::json {
namespace {

constexpr std::size_t longest_excerpt = 64;

char fold(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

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

std::string folded(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), fold);
    return result;
}

bool same_word(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, fold, fold);
}

std::optional<char32_t> control_at(std::string_view text) {
    const char32_t code = utf8::first(text).code;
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
        const std::size_t size = utf8::first(text).size;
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
        const std::size_t size = utf8::first(text).size;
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
