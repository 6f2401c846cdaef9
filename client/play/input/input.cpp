#include <input/input.hpp>

#include <string_view>

namespace td::play {

Key key_of_character(char32_t typed) {
    if (typed >= U'a' && typed <= U'z') {
        return static_cast<Key>(typed - U'a' + U'A');
    }
    if ((typed >= U'A' && typed <= U'Z') || (typed >= U'0' && typed <= U'9')) {
        return static_cast<Key>(typed);
    }
    switch (typed) {
    case U',':
    case U'.':
    case U'+':
    case U'-': return static_cast<Key>(typed);
    case U'?': return keys::f1;
    default: return keys::none;
    }
}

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
