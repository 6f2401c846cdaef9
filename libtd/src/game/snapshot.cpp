#include "game/snapshot.hpp"

#include "base/float_mode.hpp"
#include "game/game_state.hpp"
#include "game/state_tables.hpp"
#include "game/table_hash.hpp"

namespace td {

Snapshot snapshot(const Game& game) {
    const GameState& state = GameState::of(game);
    return {state.clock, state.battle.state(), state.director};
}

Game restore(const Rules& rules, const Rules& arena, const Snapshot& snapshot) {
    const StandardFloatMode float_mode;
    return GameState::into_game(std::make_unique<GameState>(rules, arena, snapshot));
}

namespace {

TableHasher digest_of(const Snapshot& snapshot) {
    const StandardFloatMode float_mode;
    TableHasher hasher;
    hasher.take(snapshot.clock);
    hasher.take(snapshot.battle);
    std::visit(
        [&](const auto& director) {
            hasher.take(director.mode);
            hasher.take(director.state());
        },
        snapshot.director);
    return hasher;
}

} // namespace

std::uint64_t hash(const Snapshot& snapshot) { return digest_of(snapshot).digest(); }

bool is_beyond_first_release(const Snapshot& snapshot) {
    return digest_of(snapshot).any_added() ||
           std::holds_alternative<WavesDirector>(snapshot.director) ||
           std::ranges::count(snapshot.battle.towers, Targeting::random, &TowerState::targeting) >
               0;
}

std::uint64_t Game::hash() const { return td::hash(snapshot(*this)); }

bool Game::operator==(const Game& other) const {
    return rules().fingerprint() == other.rules().fingerprint() &&
           snapshot(*this) == snapshot(other);
}

} // namespace td
