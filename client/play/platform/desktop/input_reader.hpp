/// @file
/// Puts what SFML reports into the client's own words.
#pragma once

#include <input/input.hpp>

#include <SFML/System/Vector2.hpp>
#include <SFML/Window/Keyboard.hpp>
#include <SFML/Window/Mouse.hpp>

#include <map>
#include <vector>

namespace td::play {

class InputReader {
public:
    /// `foreign` marks the desktop's own shortcuts, such as Alt+Tab.
    void key_pressed(sf::Keyboard::Key code, bool shift, bool foreign);
    void key_released(sf::Keyboard::Key code);
    void typed(char32_t letter);
    void mouse(PointerInput::Phase phase, sf::Vector2i at,
               sf::Mouse::Button button = sf::Mouse::Button::Left);
    void finger(PointerInput::Phase phase, sf::Vector2i at, unsigned which);
    void wheel(sf::Vector2i at, float notches);
    void focus_lost();
    void close_asked();

    /// What has been reported since the last call.
    [[nodiscard]] std::vector<Input> take();

private:
    /// A key's code misses signs and digits on many layouts, so a press waits for what it types.
    struct Press {
        sf::Keyboard::Key code;
        Key key;
        bool shift;
        bool foreign;
    };

    void finish_press();
    void add(Input input);

    std::vector<Input> inputs_;
    std::optional<Press> press_;
    /// What each key that is down was taken for, since a release types nothing.
    std::map<sf::Keyboard::Key, Key> held_;
    /// Followed through events, since asking the keyboard misses a quick drag.
    bool shift_ = false;
};

} // namespace td::play
