#pragma once

#include <td/script.hpp>

namespace td {

// The game that a script begins with. Kinds are positions, so a save must be of the same rules.
inline Result<Game> first_game(const Rules& rules, const Script& script) {
    if (!script.save) {
        return Game::create(rules, script.setup);
    }
    if (script.save->rules().fingerprint() != rules.fingerprint()) {
        return Status(Error::invalid_argument, "the script's save is a game of other rules");
    }
    return *script.save;
}

} // namespace td
