#include <platform/desktop/sfml.hpp>
#include <platform/desktop/system.hpp>
#include <platform/desktop/window.hpp>

#include <SFML/System/Err.hpp>
#include <SFML/System/Sleep.hpp>

#include <ostream>
#include <stdexcept>

namespace td::play {
namespace {

constexpr const char* window_title = "Tower Defense 3D";

sf::ContextSettings with_depth() {
    sf::ContextSettings settings;
    settings.depthBits = 24;
    return settings;
}

sf::Vector2u pixels_of(int x, int y) { return sf::Vector2u(sf::Vector2i(x, y)); }

void append_quad(std::vector<sf::Vertex>& triangles, Box box) {
    for (const int corner : {0, 1, 2, 2, 1, 3}) {
        const sf::Vector2f at(static_cast<float>(corner % 2 == 0 ? box.left : box.right),
                              static_cast<float>(corner < 2 ? box.top : box.bottom));
        triangles.push_back({at, sf::Color::White, at});
    }
}

} // namespace

struct Window::Parts {
    sf::RenderWindow window;
    std::optional<sf::RenderTexture> picture;
    Canvas canvas;
    sf::Texture panels;
    InputReader reader;
    Size windowed;
    bool vertical_sync = false;

    sf::RenderTarget& target() {
        return picture ? static_cast<sf::RenderTarget&>(*picture) : window;
    }

    void open(bool full_screen) {
        if (full_screen) {
            sfml::open_full_screen(window, window_title, with_depth());
        } else {
            sfml::open(window, pixels_of(windowed.width, windowed.height), window_title,
                       with_depth());
        }
        window.setKeyRepeatEnabled(false);
        window.setVerticalSyncEnabled(vertical_sync);
    }
};

Window::Window(Size size, bool hidden) {
    prepare_display();
    // SFML would print notes that mean nothing to a player; failures are reported by our callers.
    sf::err().rdbuf(nullptr);
    parts_ = std::make_unique<Parts>();
    parts_->windowed = size;
    if (!hidden) {
        parts_->open(false);
    } else if (!sfml::resize(parts_->picture.emplace(), pixels_of(size.width, size.height),
                             with_depth())) {
        throw std::runtime_error("OpenGL here cannot make a picture of that size");
    }
    begin_frame();
}

Window::~Window() = default;

Size Window::size() const {
    const sf::Vector2u size = parts_->target().getSize();
    return {std::max(1, static_cast<int>(size.x)), std::max(1, static_cast<int>(size.y))};
}

Display Window::display() const {
    return {{static_cast<float>(size().width), static_cast<float>(size().height)}};
}

void Window::set_full_screen(bool on, const std::function<void()>& before_losing_context) {
    before_losing_context();
    if (on) {
        parts_->windowed = size();
    }
    parts_->open(on);
    begin_frame();
}

void Window::enable_vertical_sync() {
    parts_->vertical_sync = true;
    parts_->window.setVerticalSyncEnabled(true);
}

void Window::set_icon(const std::function<const Bitmap&(int pixels)>& picture) {
    const Bitmap& icon = picture(64);
    sfml::set_icon(parts_->window, pixels_of(icon.width, icon.height), icon.bytes.data());
}

std::vector<Input> Window::poll() {
    sfml::read_events(parts_->window, parts_->reader);
    return parts_->reader.take();
}

bool Window::set_panels(std::span<const Stroke> strokes) {
    Canvas& canvas = parts_->canvas;
    const std::vector<Box> changed = canvas.paint(size().width, size().height, strokes);
    sf::Texture& texture = parts_->panels;
    const sf::Vector2u pixels = pixels_of(canvas.width(), canvas.height());
    if (texture.getSize() != pixels && !sfml::resize(texture, pixels)) {
        return false; // OpenGL has no texture so large. The game lives on until the window shrinks.
    }
    std::vector<std::uint32_t> part;
    for (const Box& box : changed) {
        part.clear();
        for (int y = box.top; y < box.bottom; ++y) {
            const std::uint32_t* row = &canvas.pixels()[y * canvas.width()];
            part.insert(part.end(), row + box.left, row + box.right);
        }
        sfml::update(texture, reinterpret_cast<const std::uint8_t*>(part.data()),
                     pixels_of(box.right - box.left, box.bottom - box.top),
                     pixels_of(box.left, box.top));
    }
    return !changed.empty();
}

void Window::begin_frame() {
    if (!parts_->target().setActive(true)) {
        throw std::runtime_error("OpenGL here cannot draw into the window");
    }
}

void Window::draw_panels() {
    std::vector<sf::Vertex> triangles;
    for (const Box& box : parts_->canvas.covered()) {
        append_quad(triangles, box);
    }
    sf::RenderStates states(&parts_->panels);
    states.blendMode =
        sf::BlendMode(sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha);
    sf::RenderTarget& target = parts_->target();
    target.pushGLStates();
    target.setView(sf::View(sf::FloatRect({}, sf::Vector2f(target.getSize()))));
    target.draw(triangles.data(), triangles.size(), sf::PrimitiveType::Triangles, states);
    target.popGLStates();
}

void Window::end_frame() {
    parts_->picture ? parts_->picture->display() : parts_->window.display();
}

bool Window::save_picture(const std::string& file) const {
    const sf::Image image = parts_->picture->getTexture().copyToImage();
    const sf::Vector2u size = image.getSize();
    std::vector<std::uint8_t> rgba(image.getPixelsPtr(),
                                   image.getPixelsPtr() + std::size_t{4} * size.x * size.y);
    for (std::size_t alpha = 3; alpha < rgba.size(); alpha += 4) {
        rgba[alpha] = 255; // As opaque as a window.
    }
    return sfml::make_image(size, rgba.data()).saveToFile(file);
}

void sleep_for(std::chrono::nanoseconds time) {
    sf::sleep(sf::microseconds(std::chrono::ceil<std::chrono::microseconds>(time).count()));
}

} // namespace td::play
