// The canonical state of a battle: plain data, with nothing of the fast layout in it.
#pragma once

#include <td/types.hpp>

#include <optional>
#include <vector>

namespace td {

// Its stats are not here: they follow from its kind, its levels and the rules.
struct TowerState {
    TowerId id{};
    TowerKind kind{};
    Cell cell{};
    Levels levels{};
    int heals = 0;
    Targeting targeting{};
    double invested = 0;
    double hp = 0; // Can be 0 or less in a lost game, whose last step ended early.
    double cooldown = 0;
    double invulnerable = 0;
    double load = 0;
    double stunned = 0;
    double damage_dealt = 0;
    std::int64_t kills = 0;
    bool operator==(const TowerState&) const = default;
};

struct BossState {
    BossKind kind{};
    int phase = 0;
    bool enraged = false;
    double shield = 0;
    bool operator==(const BossState&) const = default;
};

struct EnemyState {
    EnemyId id{};
    EnemyStats stats{};
    double hp = 0;
    double progress = 0;
    double cooldown = 0;
    Slow slow{}; // With the seconds that are left of it.
    std::optional<BossState> boss{};
    bool operator==(const EnemyState&) const = default;
};

// An enemy that was killed or that leaked.
struct Departure {
    EnemyId id{};
    EnemyKind kind{};
    Rank rank{};
    double progress = 0;
    double gold = 0;
};

// The battle's running figures.
struct Tally {
    State state = State::ready;
    double time = 0;
    double gold = 0;
    int lives = 0;
    std::int64_t kills = 0;
    std::uint64_t next_id = 1;
    bool operator==(const Tally&) const = default;
};

struct BattleState {
    Tally tally{};
    std::vector<TowerState> towers{};  // In build order, which is id order.
    std::vector<EnemyState> enemies{}; // In spawn order, which is id order.
    bool operator==(const BattleState&) const = default;
};

} // namespace td
