#include "combat/battle.hpp"

#include "combat/effects/boss.hpp"

namespace td {

Battle::Battle(const RuleBook& rules, const BattleState& state, std::vector<TowerTuning> kinds)
    : book(&rules), tally(state.tally), tuning(std::move(kinds)), towers(rules.board), field(rules),
      nearest_towers(rules.route(), rules.combat.attack_range) {
    tuning.resize(rules.towers.size());
    for (const TowerState& tower : state.towers) {
        add_tower(tower);
    }
    for (const EnemyState& enemy : state.enemies) {
        add_enemy(*this, enemy);
    }
}

BattleState Battle::state() const {
    BattleState state{.tally = tally, .enemies = enemies_in_spawn_order(*this)};
    state.towers.reserve(towers.size());
    for (TowerSlot slot = 0; slot < towers.size(); ++slot) {
        state.towers.push_back(towers.state(slot));
    }
    return state;
}

void Battle::reserve(std::size_t enemies) {
    field.reserve(enemies);
    killed.reserve(enemies);
    leaked.reserve(enemies);
    attacks.to_follow.reserve(enemies);
}

void Battle::add_tower(const TowerState& tower) {
    towers.add(tower, formulas(tower.kind).stats(tower.levels));
    attacks.tower_fell = attacks.tower_fell || tower.hp <= 0;
    nearest_towers.reserve(towers.size());
    attacks.taken.resize(towers.size());
    attacks.hit.resize(towers.size() + 1);
    attacks.chained.reserve(attacks.hit.capacity());
}

void Battle::retune() {
    for (TowerSlot slot = 0; slot < towers.size(); ++slot) {
        towers.set_stats(slot, formulas(towers[slot].kind).stats(towers[slot].levels));
    }
}

EnemyId Battle::spawn(const EnemyStats& stats, double progress, std::optional<BossKind> boss) {
    EnemyState enemy{
        .id = EnemyId{tally.next_id++}, .stats = stats, .hp = stats.max_hp, .progress = progress};
    if (boss) {
        enemy.boss = fresh_boss(*book, *boss, stats.max_hp);
    }
    add_enemy(*this, enemy);
    log.emit(EnemySpawned{enemy.id, stats.kind, stats.rank, static_cast<int>(enemy_count)});
    return enemy.id;
}

void Battle::lose_lives(int lives) {
    tally.lives = std::max(0, tally.lives - lives);
    if (tally.lives == 0) {
        end(false);
    }
}

void Battle::end(bool won) {
    tally.state = won ? State::won : State::game_over;
    log.emit(GameEnded{won});
}

} // namespace td
