/// @file
/// The calls that SFML 2 and SFML 3 spell differently. sfml2.cpp and sfml3.cpp each have them all.
#pragma once

#include <platform/desktop/input_reader.hpp>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>

#include <cstdint>

namespace td::play::sfml {

void open(sf::Window& window, sf::Vector2u size, const char* title,
          const sf::ContextSettings& settings);
void open_full_screen(sf::Window& window, const char* title, const sf::ContextSettings& settings);
void set_icon(sf::Window& window, sf::Vector2u size, const std::uint8_t* rgba);
/// Hands the reader every event that waits.
void read_events(sf::Window& window, InputReader& reader);

[[nodiscard]] bool resize(sf::RenderTexture& picture, sf::Vector2u size,
                          const sf::ContextSettings& settings);
[[nodiscard]] bool resize(sf::Texture& texture, sf::Vector2u size);
void update(sf::Texture& texture, const std::uint8_t* rgba, sf::Vector2u size, sf::Vector2u corner);
[[nodiscard]] sf::Image make_image(sf::Vector2u size, const std::uint8_t* rgba);

} // namespace td::play::sfml
