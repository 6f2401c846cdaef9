#include <platform/desktop/sfml.hpp>

#if SFML_VERSION_MAJOR == 2
#include <SFML/Window/Event.hpp>

namespace td::play::sfml {
namespace {

void read_event(const sf::Event& event, InputReader& reader) {
    using Phase = PointerInput::Phase;
    const auto button = [&](Phase phase) {
        const auto& mouse = event.mouseButton;
        reader.mouse(phase, {mouse.x, mouse.y}, mouse.button);
    };
    const auto finger = [&](Phase phase) {
        reader.finger(phase, {event.touch.x, event.touch.y}, event.touch.finger);
    };
    switch (event.type) {
    case sf::Event::Closed: reader.close_asked(); break;
    case sf::Event::LostFocus: reader.focus_lost(); break;
    case sf::Event::KeyPressed:
        reader.key_pressed(event.key.code, event.key.shift,
                           event.key.alt || event.key.control || event.key.system);
        break;
    case sf::Event::KeyReleased: reader.key_released(event.key.code); break;
    case sf::Event::TextEntered: reader.typed(event.text.unicode); break;
    case sf::Event::MouseButtonPressed: button(Phase::down); break;
    case sf::Event::MouseButtonReleased: button(Phase::up); break;
    case sf::Event::MouseMoved:
        reader.mouse(Phase::move, {event.mouseMove.x, event.mouseMove.y});
        break;
    case sf::Event::MouseLeft: reader.mouse(Phase::leave, {}); break;
    case sf::Event::MouseWheelScrolled:
        if (const auto& wheel = event.mouseWheelScroll; wheel.wheel == sf::Mouse::VerticalWheel) {
            reader.wheel({wheel.x, wheel.y}, wheel.delta);
        }
        break;
    case sf::Event::TouchBegan: finger(Phase::down); break;
    case sf::Event::TouchMoved: finger(Phase::move); break;
    case sf::Event::TouchEnded: finger(Phase::up); break;
    default: break;
    }
}

} // namespace

void open(sf::Window& window, sf::Vector2u size, const char* title,
          const sf::ContextSettings& settings) {
    window.create(sf::VideoMode(size.x, size.y), title, sf::Style::Default, settings);
}

void open_full_screen(sf::Window& window, const char* title, const sf::ContextSettings& settings) {
    window.create(sf::VideoMode::getDesktopMode(), title, sf::Style::Fullscreen, settings);
}

void set_icon(sf::Window& window, sf::Vector2u size, const std::uint8_t* rgba) {
    window.setIcon(size.x, size.y, rgba);
}

void read_events(sf::Window& window, InputReader& reader) {
    for (sf::Event event{}; window.pollEvent(event);) {
        read_event(event, reader);
    }
}

bool resize(sf::RenderTexture& picture, sf::Vector2u size, const sf::ContextSettings& settings) {
    return picture.create(size.x, size.y, settings);
}

bool resize(sf::Texture& texture, sf::Vector2u size) { return texture.create(size.x, size.y); }

void update(sf::Texture& texture, const std::uint8_t* rgba, sf::Vector2u size,
            sf::Vector2u corner) {
    texture.update(rgba, size.x, size.y, corner.x, corner.y);
}

sf::Image make_image(sf::Vector2u size, const std::uint8_t* rgba) {
    sf::Image image;
    image.create(size.x, size.y, rgba);
    return image;
}

} // namespace td::play::sfml
#endif
