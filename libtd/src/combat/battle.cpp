#include "combat/battle.hpp"

#include "combat/boss.hpp"

namespace td {

Battle::Battle(const RuleBook& rules, const BattleState& state, std::vector<TowerTuning> kinds)
    : book(&rules), tally(state.tally), tuning(std::move(kinds)),
      towers(rules.board, rules.route()), field(rules.route()),
      slices(rules.route(), rules.combat.attack_range) {
    tuning.resize(rules.towers.size());
    reserve(Field::small_field);
    for (const TowerState& tower : state.towers) {
        add_tower(tower);
    }
    for (const EnemyState& enemy : state.enemies) {
        field.add(enemy);
    }
}

BattleState Battle::state() const {
    BattleState state{.tally = tally, .enemies = field.in_spawn_order()};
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
    attacks.boss_blows.reserve(enemies);
}

void Battle::add_tower(const TowerState& tower) {
    towers.add(tower, formulas(tower.kind).stats(tower.levels));
    tower_fell = tower_fell || tower.hp <= 0;
    attacks.fit(towers.size());
    ready_towers.resize(towers.size());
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
    field.add(enemy);
    log.emit(EnemySpawned{enemy.id, stats.kind, stats.rank, static_cast<int>(field.size())});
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
