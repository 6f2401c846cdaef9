#include <model/file_names.hpp>
#include <paint/letters.hpp>

#include <text/utf8.hpp>

#include <cctype>

namespace td::play {

std::string as_file_name(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const auto [letter, size] = utf8::first(text);
        plain += size == 0 || is_control(letter) ? "_" : text.substr(0, size);
        utf8::take(text);
    }
    return as_raw_file_name(plain);
}

std::string as_raw_file_name(std::string_view text) {
    std::string name;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (name.size() >= 60 && (byte & 0xc0) != 0x80) { // Not within a UTF-8 character.
            break;
        }
        name += byte > 127 || std::isalnum(byte) != 0 || letter == '-' ? letter : '_';
    }
    return name;
}

} // namespace td::play
