#include <platform/input_reader.hpp>
#include <platform/system.hpp>
#include <platform/window.hpp>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/System/Err.hpp>

#include <stdexcept>

namespace td::play {
namespace {

sf::ContextSettings with_depth() { return sf::ContextSettings(24); }

void append_quad(std::vector<sf::Vertex>& triangles, Box box) {
    for (const int corner : {0, 1, 2, 2, 1, 3}) {
        const sf::Vector2f at(static_cast<float>(corner % 2 == 0 ? box.left : box.right),
                              static_cast<float>(corner < 2 ? box.top : box.bottom));
        triangles.emplace_back(at, at);
    }
}

} // namespace

struct Window::Parts {
    sf::RenderWindow window;
    std::optional<sf::RenderTexture> picture;
    sf::Texture interface;
    InputReader reader;
    Size windowed;

    sf::RenderTarget& target() {
        return picture ? static_cast<sf::RenderTarget&>(*picture) : window;
    }

    void open(sf::VideoMode mode, sf::Uint32 style) {
        window.create(mode, "Tower Defense 3D", style, with_depth());
        window.setKeyRepeatEnabled(false);
        // A window that waits for the screen would tie the game to its rate; the host paces it.
        window.setVerticalSyncEnabled(false);
    }
};

Window::Window(Size size, bool hidden) {
    prepare_display();
    // SFML would print notes that mean nothing to a player; failures are reported by our callers.
    sf::err().rdbuf(nullptr);
    parts_ = std::make_unique<Parts>();
    if (!hidden) {
        parts_->open(sf::VideoMode(size.width, size.height), sf::Style::Default);
    } else if (!parts_->picture.emplace().create(size.width, size.height, with_depth())) {
        throw std::runtime_error("OpenGL here cannot make a picture of that size");
    }
    parts_->windowed = size;
    begin_frame();
}

Window::~Window() = default;

Size Window::size() const {
    const sf::Vector2u size = parts_->target().getSize();
    return {std::max(1, static_cast<int>(size.x)), std::max(1, static_cast<int>(size.y))};
}

void Window::set_full_screen(bool on) {
    if (on) {
        parts_->windowed = size();
        parts_->open(sf::VideoMode::getDesktopMode(), sf::Style::Fullscreen);
    } else {
        parts_->open(sf::VideoMode(parts_->windowed.width, parts_->windowed.height),
                     sf::Style::Default);
    }
    begin_frame();
}

void Window::set_icon(const Bitmap& picture) {
    parts_->window.setIcon(picture.width, picture.height, picture.bytes.data());
}

std::vector<Input> Window::poll() {
    std::vector<Input> inputs;
    for (sf::Event event{}; parts_->window.pollEvent(event);) {
        parts_->reader.read(event, inputs);
    }
    return inputs;
}

void Window::upload(const Canvas& canvas, std::span<const Box> changed) {
    sf::Texture& texture = parts_->interface;
    if (texture.getSize() != sf::Vector2u(canvas.width(), canvas.height())) {
        texture.create(canvas.width(), canvas.height());
    }
    std::vector<std::uint32_t> part;
    for (const Box& box : changed) {
        part.clear();
        for (int y = box.top; y < box.bottom; ++y) {
            const std::uint32_t* row = &canvas.pixels()[y * canvas.width()];
            part.insert(part.end(), row + box.left, row + box.right);
        }
        texture.update(reinterpret_cast<const sf::Uint8*>(part.data()), box.right - box.left,
                       box.bottom - box.top, box.left, box.top);
    }
}

void Window::begin_frame() {
    if (!parts_->target().setActive(true)) {
        throw std::runtime_error("OpenGL here cannot draw into the window");
    }
}

void Window::overlay(const Canvas& canvas) {
    std::vector<sf::Vertex> triangles;
    for (const Box& box : canvas.covered()) {
        append_quad(triangles, box);
    }
    sf::RenderStates states(&parts_->interface);
    states.blendMode = sf::BlendMode(sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha);
    sf::RenderTarget& target = parts_->target();
    target.pushGLStates();
    target.setView(sf::View(sf::FloatRect({}, sf::Vector2f(target.getSize()))));
    target.draw(triangles.data(), triangles.size(), sf::Triangles, states);
    target.popGLStates();
}

void Window::show() { parts_->picture ? parts_->picture->display() : parts_->window.display(); }

bool Window::save_picture(const std::string& file) const {
    sf::Image image = parts_->picture->getTexture().copyToImage();
    for (unsigned y = 0; y < image.getSize().y; ++y) {
        for (unsigned x = 0; x < image.getSize().x; ++x) {
            const sf::Color colour = image.getPixel(x, y);
            image.setPixel(x, y, {colour.r, colour.g, colour.b}); // As opaque as a window.
        }
    }
    return image.saveToFile(file);
}

} // namespace td::play
