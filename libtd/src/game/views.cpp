// Builds the public views from the battle's own layout.
#include "game/game_state.hpp"

namespace td {
namespace {

TowerView view_of(const Battle& battle, TowerSlot slot) {
    const Towers& towers = battle.towers;
    const Tower& tower = towers[slot];
    return {.id = tower.id,
            .kind = tower.kind,
            .cell = tower.cell,
            .hp = towers.hp[slot],
            .stats = tower.stats,
            .levels = tower.levels,
            .heals = tower.heals,
            .tier = tier_of(*battle.book, tower.levels),
            .targeting = tower.targeting,
            .invested = tower.invested,
            .cooldown = towers.cooldown[slot],
            .invulnerable = towers.invulnerable[slot],
            .stunned = towers.stunned[slot],
            .damage_dealt = towers.damage_dealt[slot],
            .kills = tower.kills};
}

} // namespace

template <>
void ViewRange<TowerView>::read(const Game& game, std::size_t first, std::span<TowerView> into) {
    const Battle& battle = GameState::of(game).battle;
    for (std::size_t i = 0; i < into.size() && first + i < battle.towers.size(); ++i) {
        into[i] = view_of(battle, static_cast<TowerSlot>(first + i));
    }
}

template <>
void ViewRange<EnemyView>::read(const Game& game, std::size_t first, std::span<EnemyView> into) {
    view_enemies(GameState::of(game).battle, first, into);
}

ViewRange<TowerView> Game::towers() const { return {*this, state_->battle.towers.size()}; }

ViewRange<EnemyView> Game::enemies() const { return {*this, state_->battle.enemy_count}; }

std::optional<TowerView> Game::tower_at(Cell cell) const {
    const TowerSlot slot = state_->battle.towers.at(cell);
    return slot == no_slot ? std::nullopt : std::optional(view_of(state_->battle, slot));
}

std::optional<BossView> Game::boss() const {
    const Field& field = state_->battle.field;
    const EnemySlot slot = field.first_boss();
    if (slot == no_enemy) {
        return std::nullopt;
    }
    const auto [kind, phase, enraged] = *field[slot].boss;
    return BossView{field.view(slot), kind, phase, enraged, field.defences[slot].shield};
}

} // namespace td
