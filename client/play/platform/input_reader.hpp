/// @file
/// Translates SFML's events.
#pragma once

#include <input/input.hpp>

#include <SFML/Window/Event.hpp>

#include <vector>

namespace td::play {

class InputReader {
public:
    void read(const sf::Event& event, std::vector<Input>& into);

private:
    void read_key(const sf::Event& event, std::vector<Input>& into);
    void read_letter(char32_t letter, std::vector<Input>& into);

    /// Followed through events, since asking the keyboard misses a quick drag.
    bool shift_ = false;
    Key last_pressed_ = keys::none;
};

} // namespace td::play
