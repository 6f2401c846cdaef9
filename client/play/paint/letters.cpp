#include <paint/letters.hpp>

#include <algorithm>
#include <utility>

namespace td::play {

bool is_control(char32_t letter) {
    constexpr std::pair<char32_t, char32_t> ranges[] = {
        {0, 0x1f},        {0x7f, 0x9f},     {0xad, 0xad},      {0x61c, 0x61c},
        {0x180e, 0x180e}, {0x200b, 0x200f}, {0x2028, 0x202e},  {0x2060, 0x206f},
        {0xfeff, 0xfeff}, {0xfff9, 0xfffb}, {0xe0000, 0xe007f}};
    return std::ranges::any_of(
        ranges, [&](const auto& range) { return letter >= range.first && letter <= range.second; });
}

} // namespace td::play
