#include "text/utf8.hpp"

#include <boost/locale/encoding_utf.hpp>

#include <algorithm>

namespace td::utf8 {
namespace {

bool has_utf16_mark(std::string_view bytes) {
    return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
}

std::optional<std::string> from_utf16(std::string_view bytes, bool big_endian) {
    if (bytes.size() % 2 != 0) {
        return std::nullopt;
    }
    std::u16string units(bytes.size() / 2, 0);
    for (std::size_t i = 0; i < units.size(); ++i) {
        const auto high = static_cast<unsigned char>(bytes[2 * i + (big_endian ? 0 : 1)]);
        const auto low = static_cast<unsigned char>(bytes[2 * i + (big_endian ? 1 : 0)]);
        units[i] = static_cast<char16_t>(high << 8 | low);
    }
    try {
        return boost::locale::conv::utf_to_utf<char>(units, boost::locale::conv::stop);
    } catch (const boost::locale::conv::conversion_error&) {
        return std::nullopt;
    }
}

} // namespace

Character first(std::string_view text) {
    auto end = text.begin();
    const char32_t code = boost::locale::utf::utf_traits<char>::decode(end, text.end());
    return boost::locale::utf::is_valid_codepoint(code)
               ? Character{code, static_cast<std::size_t>(end - text.begin())}
               : Character{};
}

char32_t take(std::string_view& text) {
    const auto [code, size] = first(text);
    text.remove_prefix(std::max<std::size_t>(size, 1));
    return code;
}

bool is_utf16(std::string_view bytes) {
    // JSON begins with an ASCII character, which in UTF-16 has one zero byte.
    return has_utf16_mark(bytes) || (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0));
}

std::string_view without_mark(std::string_view text) {
    return text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
}

std::optional<std::string> from_file(std::string_view bytes) {
    if (has_utf16_mark(bytes)) {
        return from_utf16(bytes.substr(2), bytes[0] == '\xfe');
    }
    return is_utf16(bytes) ? from_utf16(bytes, bytes[0] == 0) : std::string(without_mark(bytes));
}

} // namespace td::utf8
