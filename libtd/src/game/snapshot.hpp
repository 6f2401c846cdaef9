// The one canonical form of a game. Equality, the hash and saves are all made from it.
#pragma once

#include "combat/state.hpp"
#include "modes/campaign/director.hpp"
#include "modes/endless/director.hpp"
#include "modes/hosted/director.hpp"
#include "modes/waves/director.hpp"

#include <td/game.hpp>

#include <variant>

namespace td {

using Director = std::variant<EndlessDirector, HostedDirector, CampaignDirector, WavesDirector>;

// How the host's time reaches the battle. Only `pacing` counts in the hash.
struct Clock {
    Pacing pacing = Pacing::frame;
    bool paused = false;
    double speed = 1;
    double owed = 0; // The part of a tick that fixed pacing has not run yet; can be just below 0.
    bool operator==(const Clock&) const = default;
};

struct Snapshot {
    Clock clock{};
    BattleState battle{};
    Director director{};
    bool operator==(const Snapshot&) const = default;
};

Snapshot snapshot(const Game& game);

// The snapshot must make sense under these rules: whoever reads one from a file checks it first.
Game restore(const Rules& rules, const Rules& arena, const Snapshot& snapshot);

std::uint64_t hash(const Snapshot& snapshot);
// Whether it holds anything that release 1.0 did not have.
bool is_beyond_first_release(const Snapshot& snapshot);

} // namespace td
