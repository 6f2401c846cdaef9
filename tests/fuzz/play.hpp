// Games that are played by a string of bytes, and what must hold of any game.
#pragma once

#include "../determinism/rule_sets.hpp"

#include <td/td.hpp>

#include <initializer_list>
#include <string>
#include <string_view>

namespace td::fuzz {

// Throws a std::runtime_error that says what failed.
void require(bool holds, std::string_view what);

// Makes choices by its bytes in turn, and the first choice once they run out.
class Choices {
public:
    explicit Choices(std::string_view bytes) : bytes_(bytes) {}
    [[nodiscard]] bool exhausted() const { return bytes_.empty(); }

    std::size_t below(std::size_t count);
    template <class T>
    T among(std::initializer_list<T> values) {
        return values.begin()[below(values.size())];
    }

private:
    std::string_view bytes_;
};

std::string random_bytes(std::uint64_t seed, std::size_t count);

Setup choose_setup(const Rules& rules, Mode mode, Choices& choices);
// Mostly one that makes sense, and sometimes one with an absurd number.
Command choose_command(const Game& game, Choices& choices);
double choose_dt(Choices& choices);
double choose_speed(const Rules& rules, Choices& choices);

// Requires that the views agree with each other, and that their numbers are finite.
void require_sound_views(const Game& game);

// The game's save, loaded and unpaused if the game is. Requires that it equals the game.
Game reloaded(const Game& game);

// Plays a game and, beside it, a copy that is saved and loaded before every frame or tick. Requires
// that they stay the same. Returns the game at its end.
Game play_in_sync(const Rules& rules, Mode mode, std::string_view bytes);

} // namespace td::fuzz
