// The enemies are all in the general store, which defines the game, or all in lanes, which play a
// part of it faster. They move between phases, and no result shows where they are.
#pragma once

#include "combat/state.hpp"

#include <td/views.hpp>

#include <memory>
#include <span>

namespace td {

struct Battle;
struct Lanes;

// Copies as a value does, and keeps the accelerator's headers out of everyone else's way.
class LanesBox {
public:
    LanesBox();
    LanesBox(const LanesBox& other);
    LanesBox& operator=(const LanesBox& other);
    ~LanesBox();

    std::unique_ptr<Lanes> lanes; // Null until they are first used.
};

struct Stores {
    std::size_t small_field = 32; // Up to this many enemies, lanes cost more than they save.
    bool in_lanes = false;
    LanesBox box;
    std::int64_t wait = 0; // Passes until lanes are next tried.
    std::uint64_t towers_layout = 0;
};

// Its id must be the highest so far.
void add_enemy(Battle& battle, const EnemyState& enemy, bool child = false);
// Leaves the lanes if the towers no longer suit them, and enters them where that pays.
void choose_store(Battle& battle);
void leave_lanes(Battle& battle);

std::vector<EnemyState> enemies_in_spawn_order(const Battle& battle);
// In the store's own order, from the `first` on, as far as there are any. `into` must be
// fresh, or hold only what this store wrote.
void view_enemies(const Battle& battle, std::size_t first, std::span<EnemyView> into);
std::optional<EnemyView> view_enemy(const Battle& battle, EnemyId id);

void check_invariants(const Battle& battle);

} // namespace td
