#include "game/snapshot.hpp"

#include "base/float_mode.hpp"
#include "base/hash.hpp"
#include "game/game_state.hpp"

namespace td {
namespace {

// Recordings hold these hashes, so what goes in, and its order, must never change. A field that
// is added later goes in only when it differs from its default.

void digest(Hasher& hasher, const EnemyStats& stats) {
    hasher.add(stats.kind, stats.max_hp, stats.attack, stats.speed, stats.regen, stats.gold,
               stats.defence, stats.rank);
}

void digest(Hasher& hasher, const EnemyState& enemy) {
    digest(hasher, enemy.stats);
    hasher.add(enemy.id, enemy.hp, enemy.progress, enemy.cooldown, enemy.slow.factor,
               enemy.slow.seconds, enemy.boss.has_value());
    if (enemy.boss) {
        hasher.add(enemy.boss->kind, enemy.boss->phase, enemy.boss->enraged, enemy.boss->shield);
    }
}

void digest(Hasher& hasher, const TowerState& tower) {
    hasher.add(tower.id, tower.kind, tower.cell.row, tower.cell.col, tower.heals, tower.targeting,
               tower.invested, tower.hp, tower.cooldown, tower.invulnerable, tower.load,
               tower.stunned, tower.damage_dealt, tower.kills);
    for (const int level : tower.levels) {
        hasher.add(level);
    }
}

void digest(Hasher& hasher, const Waiting& run) {
    hasher.add(run.kind.has_value(), run.kind.value_or(EnemyKind{}), run.rank, run.phase,
               run.count);
}

void digest(Hasher& hasher, const Origin& origin) { hasher.add(origin.enemy, origin.phase); }

template <class Number>
    requires std::is_scalar_v<Number>
void digest(Hasher& hasher, Number number) {
    hasher.add(number);
}

template <class Item>
void digest(Hasher& hasher, const std::vector<Item>& items) {
    hasher.add(items.size());
    for (const Item& item : items) {
        digest(hasher, item);
    }
}

void digest(Hasher& hasher, const EndlessDirector& director) {
    hasher.add(Mode::endless, director.difficulty, director.round, director.random.state,
               director.timer, director.interval);
    digest(hasher, director.queue);
    digest(hasher, director.roster);
}

void digest(Hasher& hasher, const HostedDirector& director) {
    hasher.add(Mode::hosted, director.difficulty, director.round);
}

void digest(Hasher& hasher, const CampaignDirector& director) {
    const CampaignState& state = director.state();
    const Loadout& loadout = state.loadout;
    hasher.add(Mode::campaign, loadout.level, loadout.stage, loadout.commander_level, loadout.xp,
               loadout.serial, state.battle, state.tick, state.earned,
               state.next_summon.value_or(-1), state.spawner.random.state, state.spawner.next_batch,
               state.cause.has_value());
    if (const std::optional<DeathCause>& cause = state.cause) {
        hasher.add(cause->kind, cause->rank, cause->phase);
    }
    digest(hasher, loadout.perks);
    digest(hasher, loadout.equipment);
    digest(hasher, state.skills_ready);
    digest(hasher, state.spawner.waiting);
    digest(hasher, state.spawner.origins);
}

} // namespace

Snapshot snapshot(const Game& game) {
    const GameState& state = GameState::of(game);
    return {state.clock, state.battle.state(), state.director};
}

Game restore(const Rules& rules, const Snapshot& snapshot) {
    const StandardFloatMode float_mode;
    return GameState::into_game(std::make_unique<GameState>(rules, snapshot));
}

std::uint64_t hash(const Snapshot& snapshot) {
    const StandardFloatMode float_mode;
    Hasher hasher;
    const Tally& tally = snapshot.battle.tally;
    hasher.add(snapshot.clock.pacing, tally.state, tally.time, tally.gold, tally.lives, tally.kills,
               tally.next_id);
    digest(hasher, snapshot.battle.towers);
    digest(hasher, snapshot.battle.enemies);
    std::visit([&](const auto& director) { digest(hasher, director); }, snapshot.director);
    return hasher.digest();
}

std::uint64_t Game::hash() const { return td::hash(snapshot(*this)); }

bool Game::operator==(const Game& other) const {
    return rules().fingerprint() == other.rules().fingerprint() &&
           snapshot(*this) == snapshot(other);
}

} // namespace td
