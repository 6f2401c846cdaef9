#include <platform/desktop/sfml.hpp>

#if SFML_VERSION_MAJOR == 3
#include <SFML/Window/Event.hpp>

namespace td::play::sfml {
namespace {

void read_event(const sf::Event& event, InputReader& reader) {
    using Phase = PointerInput::Phase;
    using Event = sf::Event;
    if (event.is<Event::Closed>()) {
        reader.close_asked();
    } else if (event.is<Event::FocusLost>()) {
        reader.focus_lost();
    } else if (const auto* key = event.getIf<Event::KeyPressed>()) {
        reader.key_pressed(key->code, key->shift, key->alt || key->control || key->system);
    } else if (const auto* lifted = event.getIf<Event::KeyReleased>()) {
        reader.key_released(lifted->code);
    } else if (const auto* text = event.getIf<Event::TextEntered>()) {
        reader.typed(text->unicode);
    } else if (const auto* pressed = event.getIf<Event::MouseButtonPressed>()) {
        reader.mouse(Phase::down, pressed->position, pressed->button);
    } else if (const auto* released = event.getIf<Event::MouseButtonReleased>()) {
        reader.mouse(Phase::up, released->position, released->button);
    } else if (const auto* moved = event.getIf<Event::MouseMoved>()) {
        reader.mouse(Phase::move, moved->position);
    } else if (event.is<Event::MouseLeft>()) {
        reader.mouse(Phase::leave, {});
    } else if (const auto* wheel = event.getIf<Event::MouseWheelScrolled>()) {
        if (wheel->wheel == sf::Mouse::Wheel::Vertical) {
            reader.wheel(wheel->position, wheel->delta);
        }
    } else if (const auto* began = event.getIf<Event::TouchBegan>()) {
        reader.finger(Phase::down, began->position, began->finger);
    } else if (const auto* slid = event.getIf<Event::TouchMoved>()) {
        reader.finger(Phase::move, slid->position, slid->finger);
    } else if (const auto* ended = event.getIf<Event::TouchEnded>()) {
        reader.finger(Phase::up, ended->position, ended->finger);
    }
}

} // namespace

void open(sf::Window& window, sf::Vector2u size, const char* title,
          const sf::ContextSettings& settings) {
    window.create(sf::VideoMode(size), title, sf::Style::Default, sf::State::Windowed, settings);
}

void open_full_screen(sf::Window& window, const char* title, const sf::ContextSettings& settings) {
    window.create(sf::VideoMode::getDesktopMode(), title, sf::Style::Default, sf::State::Fullscreen,
                  settings);
}

void set_icon(sf::Window& window, sf::Vector2u size, const std::uint8_t* rgba) {
    window.setIcon(size, rgba);
}

void read_events(sf::Window& window, InputReader& reader) {
    while (const std::optional<sf::Event> event = window.pollEvent()) {
        read_event(*event, reader);
    }
}

bool resize(sf::RenderTexture& picture, sf::Vector2u size, const sf::ContextSettings& settings) {
    return picture.resize(size, settings);
}

bool resize(sf::Texture& texture, sf::Vector2u size) { return texture.resize(size); }

void update(sf::Texture& texture, const std::uint8_t* rgba, sf::Vector2u size,
            sf::Vector2u corner) {
    texture.update(rgba, size, corner);
}

sf::Image make_image(sf::Vector2u size, const std::uint8_t* rgba) { return sf::Image(size, rgba); }

} // namespace td::play::sfml
#endif
