#include <paint/letters.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace td::play {

char32_t take_letter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    const auto continues = [](char byte) { return (byte & 0xc0) == 0x80; };
    if (length < 2 || length > 4 || length > text.size() ||
        !std::ranges::all_of(text.substr(1, length - 1), continues)) {
        text.remove_prefix(1);
        return length == 0 ? lead : U'?';
    }
    char32_t letter = lead & (0xffU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        letter = letter << 6 | (static_cast<unsigned char>(byte) & 0x3fU);
    }
    text.remove_prefix(length);
    return letter;
}

bool is_control(char32_t letter) {
    constexpr std::pair<char32_t, char32_t> ranges[] = {
        {0, 0x1f},        {0x7f, 0x9f},     {0xad, 0xad},      {0x61c, 0x61c},
        {0x180e, 0x180e}, {0x200b, 0x200f}, {0x2028, 0x202e},  {0x2060, 0x206f},
        {0xfeff, 0xfeff}, {0xfff9, 0xfffb}, {0xe0000, 0xe007f}};
    return std::ranges::any_of(
        ranges, [&](const auto& range) { return letter >= range.first && letter <= range.second; });
}

} // namespace td::play
