// Switches inside a game that change no result, for tests and benchmarks.
#pragma once

#include <td/game.hpp>

namespace td {

enum class Store : std::uint8_t {
    usual,
    general, // Never lanes.
    lanes    // Whenever they fit, however few the enemies, and with no wait before the next step.
};

void use_store(Game& game, Store store);
bool in_lanes(const Game& game);
void do_without_avx2(Game& game);

// As a director would: with any numbers, and maybe as a boss.
void spawn_directly(Game& game, const EnemyStats& stats, double progress,
                    std::optional<BossKind> boss);

} // namespace td
