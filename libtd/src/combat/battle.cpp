#include "combat/battle.hpp"

#include "combat/building.hpp"
#include "combat/effects/boss.hpp"
#include "combat/effects/guard.hpp"
#include "combat/effects/support.hpp"

namespace td {
namespace {

[[gnu::noinline]] void add_extras(EnemyState& enemy, const EnemyTraits& traits,
                                  const Arrival& arrival) {
    EnemyExtras extras{arrival.path.value_or(traits.path), arrival.step, arrival.lineage};
    if (traits.children.empty()) {
        extras.lineage.scale = {};
    }
    (enemy.boss ? enemy.boss->shield : extras.shield) += traits.shield;
    if (extras != EnemyExtras{}) {
        enemy.extras = std::move(extras);
    }
}

} // namespace

Battle::Battle(const RuleBook& rules, const BattleState& state, std::vector<TowerTuning> kinds)
    : book(&rules), tally(state.tally), tuning(std::move(kinds)), towers(rules.board), field(rules),
      squads(state.squads), note(state.note),
      nearest_towers(rules.route(), rules.combat.attack_range) {
    tuning.resize(rules.towers.size());
    for (const TowerState& tower : state.towers) {
        add_tower(*this, tower);
    }
    retune();
    field.reroute();
    for (const EnemyState& enemy : state.enemies) {
        add_enemy(*this, enemy);
    }
    for (const ProjectileState& projectile : state.projectiles) {
        projectiles.push_back({projectile});
    }
    zones.assign(state.zones.begin(), state.zones.end());
    for (const Squad& squad : squads) {
        set_held(*this, squad, true);
    }
    for (TowerSlot slot = 0; !rules.standard_combat && slot < towers.size(); ++slot) {
        if (squad_of(*this, towers[slot].id) == nullptr) { // It was saved under other rules.
            muster(*this, slot, std::nullopt);
        }
    }
}

BattleState Battle::state() const {
    BattleState state{.tally = tally,
                      .enemies = enemies_in_spawn_order(*this),
                      .projectiles = {projectiles.begin(), projectiles.end()},
                      .zones = zones,
                      .squads = squads,
                      .note = note};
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
    nearby.reserve(enemies);
}

void Battle::retune() {
    for (TowerSlot slot = 0; slot < towers.size(); ++slot) {
        refit(*this, slot);
    }
}

EnemyId Battle::spawn(const EnemyStats& stats, double progress, const Arrival& arrival) {
    EnemyState enemy{
        .id = EnemyId{tally.next_id++}, .stats = stats, .hp = stats.max_hp, .progress = progress};
    if (arrival.boss) {
        enemy.boss = fresh_boss(*book, *arrival.boss, stats.max_hp);
        add_extras(enemy, book->traits(BossStage{*arrival.boss}), arrival);
    } else if (!book->ordinary[index(stats.kind)] || arrival.path || arrival.lineage.tag != 0 ||
               arrival.lineage.wave != 0) {
        add_extras(enemy, book->traits(stats.kind), arrival);
    }
    add_enemy(*this, enemy, arrival.parent != EnemyId{});
    log.emit(EnemySpawned{enemy.id, stats.kind, stats.rank, static_cast<int>(enemy_count),
                          enemy.extras ? enemy.extras->path : PathId{}, progress,
                          arrival.lineage.tag, arrival.parent});
    return enemy.id;
}

void Battle::lose_lives(std::int64_t lives) {
    tally.lives = static_cast<int>(std::max<std::int64_t>(0, tally.lives - lives));
    if (tally.lives == 0) {
        end(false);
    }
}

void Battle::end(bool won) {
    tally.state = won ? State::won : State::game_over;
    log.emit(GameEnded{won});
}

} // namespace td
