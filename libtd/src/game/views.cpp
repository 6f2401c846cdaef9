// Builds the public views from the battle's own layout.
#include "combat/boss.hpp"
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
            .damage_dealt = towers.guns[slot].damage_dealt,
            .kills = tower.kills};
}

EnemyView view_of(const Battle& battle, const EnemyState& enemy) {
    return {.id = enemy.id,
            .kind = enemy.stats.kind,
            .rank = enemy.stats.rank,
            .slowed = slows(enemy.slow),
            .boss = enemy.boss.has_value(),
            .hp = enemy.hp,
            .max_hp = enemy.stats.max_hp,
            .speed = speed_of(*battle.book, enemy),
            .progress = enemy.progress,
            .position = battle.route().position(enemy.progress),
            .heading = battle.route().heading(enemy.progress)};
}

void view_lane(const Route& route, const Lane& lane, std::size_t position,
               std::span<EnemyView> into) {
    for (EnemyView& view : into) {
        const EnemyTag& tag = lane.tags[position];
        const double progress = lane.progress[position];
        view = {.id = lane.ids[position],
                .kind = tag.kind,
                .rank = tag.rank,
                .hp = lane.hp[position],
                .max_hp = lane.max_hp[position],
                .speed = lane.key().speed,
                .progress = progress,
                .position = route.position(progress),
                .heading = route.heading(progress)};
        ++position;
    }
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
    const Battle& battle = GameState::of(game).battle;
    for (const Lane& lane : battle.field.lanes()) {
        const std::size_t skipped = std::min(first, lane.size());
        const std::size_t count = std::min(into.size(), lane.size() - skipped);
        view_lane(battle.route(), lane, lane.head() + skipped, into.first(count));
        first -= skipped;
        into = into.subspan(count);
    }
    const std::span<const EnemyState> loose = battle.field.loose();
    for (std::size_t i = 0; i < into.size() && first + i < loose.size(); ++i) {
        into[i] = view_of(battle, loose[first + i]);
    }
}

ViewRange<TowerView> Game::towers() const { return {*this, state_->battle.towers.size()}; }

ViewRange<EnemyView> Game::enemies() const { return {*this, state_->battle.field.size()}; }

std::optional<TowerView> Game::tower_at(Cell cell) const {
    const TowerSlot slot = state_->battle.towers.at(cell);
    return slot == no_slot ? std::nullopt : std::optional(view_of(state_->battle, slot));
}

std::optional<BossView> Game::boss() const {
    for (const EnemyState& enemy : state_->battle.field.loose()) {
        if (const std::optional<BossState>& state = enemy.boss) {
            return BossView{view_of(state_->battle, enemy), state->kind, state->phase,
                            state->enraged, state->shield};
        }
    }
    return std::nullopt;
}

} // namespace td
