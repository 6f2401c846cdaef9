#include <platform/input_reader.hpp>

#include <utility>

namespace td::play {
namespace {

Key translate_key(sf::Keyboard::Key code) {
    using K = sf::Keyboard;
    if (code >= K::A && code <= K::Z) {
        return static_cast<Key>('A' + (code - K::A));
    }
    if (code >= K::Num0 && code <= K::Num9) {
        return static_cast<Key>('0' + (code - K::Num0));
    }
    if (code >= K::Numpad0 && code <= K::Numpad9) {
        return static_cast<Key>('0' + (code - K::Numpad0));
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

Vec place_of(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

} // namespace

void InputReader::read(const sf::Event& event, std::vector<Input>& into) {
    using Phase = PointerInput::Phase;
    const auto button = [&](Phase phase) {
        into.emplace_back(PointerInput{phase, place_of(event.mouseButton.x, event.mouseButton.y),
                                       -1, event.mouseButton.button != sf::Mouse::Left, shift_});
    };
    const auto finger = [&](Phase phase) {
        into.emplace_back(PointerInput{phase, place_of(event.touch.x, event.touch.y),
                                       static_cast<int>(event.touch.finger)});
    };
    switch (event.type) {
    case sf::Event::Closed: into.emplace_back(CloseAsked{}); break;
    case sf::Event::LostFocus:
        shift_ = false;
        into.emplace_back(FocusLost{});
        break;
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased: read_key(event, into); break;
    case sf::Event::TextEntered: read_letter(event.text.unicode, into); break;
    case sf::Event::MouseButtonPressed: button(Phase::down); break;
    case sf::Event::MouseButtonReleased: button(Phase::up); break;
    case sf::Event::MouseMoved:
        into.emplace_back(PointerInput{Phase::move, place_of(event.mouseMove.x, event.mouseMove.y),
                                       -1, false, shift_});
        break;
    case sf::Event::MouseLeft: into.emplace_back(PointerInput{Phase::leave}); break;
    case sf::Event::MouseWheelScrolled:
        if (const auto& wheel = event.mouseWheelScroll; wheel.wheel == sf::Mouse::VerticalWheel) {
            into.emplace_back(WheelInput{place_of(wheel.x, wheel.y), wheel.delta});
        }
        break;
    case sf::Event::TouchBegan: finger(Phase::down); break;
    case sf::Event::TouchMoved: finger(Phase::move); break;
    case sf::Event::TouchEnded: finger(Phase::up); break;
    default: break;
    }
}

void InputReader::read_key(const sf::Event& event, std::vector<Input>& into) {
    const bool down = event.type == sf::Event::KeyPressed;
    if (event.key.code == sf::Keyboard::LShift || event.key.code == sf::Keyboard::RShift) {
        shift_ = down;
    }
    const Key key = translate_key(event.key.code);
    if (down) {
        last_pressed_ = key;
    }
    // The desktop's own shortcuts, such as Alt+Tab, are not meant for the game.
    const bool foreign = down && (event.key.alt || event.key.control || event.key.system);
    if (key != keys::none && !foreign) {
        into.emplace_back(KeyInput{key, down, event.key.shift});
    }
}

void InputReader::read_letter(char32_t letter, std::vector<Input>& into) {
    const bool reported = std::exchange(last_pressed_, keys::none) != keys::none;
    if (const std::optional<KeyInput> key = key_of_jamo(letter); key && !reported) {
        into.emplace_back(*key);
        into.emplace_back(KeyInput{key->key, false});
    }
}

} // namespace td::play
