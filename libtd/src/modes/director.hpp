// A mode is a director. Each has these members, and no pointer or callback in its state:
//
//   mode
//   state()                       what is saved and hashed: a struct with a table
//   spawn(battle, step)           before enemies move
//   conclude(battle)              at the end of a pass, even of one that lost the game
//   quote(battle, command)        for each command of its own; the others are not_available
//   carry_out(battle, command)
//   queued(), reseed(seed)
//
// and may have tuning(book) for the tower kinds, room(book), difficulty and round;
// follow_host(battle), after a host's command; and bars(battle, command), for one of those that it
// cannot allow.
#pragma once

#include <td/commands.hpp>

namespace td {

struct Battle;

// What a game sets aside at its start.
struct Room {
    std::size_t enemies = 0;
    std::size_t events = 0;
    bool bears_children = true; // As in Battle.
};

} // namespace td
