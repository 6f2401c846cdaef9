#include <input/input.hpp>

#include <string_view>

namespace td::play {

std::optional<KeyInput> key_of_jamo(char32_t letter) {
    constexpr std::u32string_view plain = U"ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ";
    constexpr std::u32string_view shifted = U"ㅃㅉㄸㄲㅆㅒㅖ";
    if (const std::size_t place = plain.find(letter); place != plain.npos) {
        return KeyInput{static_cast<Key>('A' + place)};
    }
    if (const std::size_t place = shifted.find(letter); place != shifted.npos) {
        return KeyInput{.key = Key{"QWERTOP"[place]}, .shift = true};
    }
    return std::nullopt;
}

} // namespace td::play
