#include "steering.hpp"

#include "game/game_state.hpp"

namespace td {

void use_store(Game& game, Store store) {
    Battle& battle = GameState::of(game).battle;
    if (store == Store::general) {
        leave_lanes(battle);
        battle.stores.small_field = 1'000'000'000;
    } else if (store == Store::lanes) {
        battle.stores.small_field = 0;
        battle.stores.wait = 0;
    }
}

bool in_lanes(const Game& game) { return GameState::of(game).battle.stores.in_lanes; }

void do_without_avx2(Game& game) { GameState::of(game).battle.avx2 = false; }

void spawn_directly(Game& game, const EnemyStats& stats, double progress,
                    std::optional<BossKind> boss) {
    GameState::of(game).battle.spawn(stats, progress, {boss});
}

} // namespace td
