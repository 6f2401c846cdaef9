#include <platform/desktop/input_reader.hpp>
#include <platform/desktop/system.hpp>

#include <utility>

namespace td::play {
namespace {

Key translate_key(sf::Keyboard::Key code) {
    using K = sf::Keyboard::Key;
    const auto counted = [code](K first, char from) {
        return static_cast<Key>(from + static_cast<int>(code) - static_cast<int>(first));
    };
    if (code >= K::A && code <= K::Z) {
        return counted(K::A, 'A');
    }
    if (code >= K::Num0 && code <= K::Num9) {
        return counted(K::Num0, '0');
    }
    if (code >= K::Numpad0 && code <= K::Numpad9) {
        return counted(K::Numpad0, '0');
    }
    switch (code) {
    case K::Space: return Key{' '};
    case K::Comma: return Key{','};
    case K::Period: return Key{'.'};
    case K::Equal:
    case K::Add: return Key{'+'};
    case K::Hyphen:
    case K::Subtract: return Key{'-'};
    case K::Escape: return keys::escape;
    case K::Enter: return keys::enter;
    case K::Tab: return keys::tab;
    case K::Delete:
    case K::Backspace: return keys::remove;
    case K::Home: return keys::home;
    case K::Left: return keys::left;
    case K::Right: return keys::right;
    case K::Up: return keys::up;
    case K::Down: return keys::down;
    case K::Slash:
    case K::F1: return keys::f1;
    case K::F5: return keys::f5;
    case K::F9: return keys::f9;
    case K::F11: return keys::f11;
    default: return keys::none;
    }
}

Vec place_of(sf::Vector2i at) { return {static_cast<float>(at.x), static_cast<float>(at.y)}; }

bool is_shift(sf::Keyboard::Key code) {
    return code == sf::Keyboard::Key::LShift || code == sf::Keyboard::Key::RShift;
}

} // namespace

void InputReader::key_pressed(sf::Keyboard::Key code, bool shift, bool foreign) {
    finish_press();
    shift_ = shift_ || is_shift(code);
    press_ = Press{code, translate_key(code), shift, foreign};
}

void InputReader::typed(char32_t letter) {
    const bool known = press_ && press_->key != keys::none;
    if (const std::optional<KeyInput> jamo = key_of_jamo(letter); jamo && !known) {
        // An input method may hide the release as well.
        add(*jamo);
        add(KeyInput{jamo->key, false});
    } else if (press_) {
        if (const Key key = key_of_character(letter); key != keys::none) {
            press_->key = key;
        } else if (!known) {
            press_->key = key_of_character(digit_above(letter));
        }
        finish_press();
    }
}

void InputReader::finish_press() {
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    if (!press || press->foreign || press->key == keys::none) {
        return;
    }
    // All keys that SFML does not know have one code, so only one of them can be held.
    if (const Key other = std::exchange(held_[press->code], press->key); other != keys::none) {
        inputs_.emplace_back(KeyInput{other, false});
    }
    inputs_.emplace_back(KeyInput{press->key, true, press->shift});
}

void InputReader::key_released(sf::Keyboard::Key code) {
    finish_press();
    shift_ = shift_ && !is_shift(code);
    if (const Key key = std::exchange(held_[code], keys::none); key != keys::none) {
        add(KeyInput{key, false});
    }
}

void InputReader::mouse(PointerInput::Phase phase, sf::Vector2i at, sf::Mouse::Button button) {
    add(PointerInput{phase, place_of(at), -1, button != sf::Mouse::Button::Left, shift_});
}

void InputReader::finger(PointerInput::Phase phase, sf::Vector2i at, unsigned which) {
    add(PointerInput{phase, place_of(at), static_cast<int>(which)});
}

void InputReader::wheel(sf::Vector2i at, float notches) { add(WheelInput{place_of(at), notches}); }

void InputReader::focus_lost() {
    add(FocusLost{});
    shift_ = false;
    held_.clear();
}

void InputReader::close_asked() { add(CloseAsked{}); }

void InputReader::add(Input input) {
    finish_press();
    inputs_.push_back(input);
}

std::vector<Input> InputReader::take() {
    finish_press();
    return std::exchange(inputs_, {});
}

} // namespace td::play
