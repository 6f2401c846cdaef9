// The canonical state of a battle: plain data, with nothing of the fast layout in it.
#pragma once

#include "base/random.hpp"
#include "rules/payload.hpp"

#include <td/rules.hpp>

#include <optional>
#include <vector>

namespace td {

struct BoostState {
    TowerFactors factors{};
    double seconds = 0;
    bool operator==(const BoostState&) const = default;
};

// Its stats are not here: they follow from its kind, its levels, its neighbours and the rules.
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
    EnemyId target{}; // That it stays on. It may be gone by now.
    BoostState boost{};
    bool operator==(const TowerState&) const = default;
};

struct BossState {
    BossKind kind{};
    int phase = 0;
    bool enraged = false;
    double shield = 0;
    bool operator==(const BossState&) const = default;
};

struct StatusState {
    StatusKind kind{};
    int stacks = 0; // 0 while the enemy recovers from it.
    double seconds = 0;
    TowerId tower{};
    bool operator==(const StatusState&) const = default;
};

// The two neighbouring cells of a maze that a walker is between.
struct MazeStep {
    Cell from{};
    Cell to{};
    double begin = 0; // Its progress at the centre of `from`.
    bool operator==(const MazeStep&) const = default;
};

// What an enemy hands down to its children.
struct Lineage {
    std::uint64_t tag = 0;
    int wave = 0;       // 0 for none.
    EnemyScale scale{}; // The difficulty's and the wave's. Kept only if it has children.
    bool operator==(const Lineage&) const = default;
};

// What no enemy of the standard game has.
struct EnemyExtras {
    PathId path{};
    std::optional<MazeStep> step = std::nullopt;
    Lineage lineage{};
    double shield = 0;                   // A boss's is in its own state.
    double charge = 0;                   // Seconds since its aura last pulsed.
    std::vector<StatusState> statuses{}; // In order of kind.
    bool operator==(const EnemyExtras&) const = default;
};

struct EnemyState {
    EnemyId id{};
    EnemyStats stats{};
    double hp = 0;
    double progress = 0;
    double cooldown = 0;
    Slow slow{}; // With the seconds that are left of it.
    std::optional<BossState> boss = std::nullopt;
    // Never all at their defaults. With `{}`, every spawn would fill it with zeros.
    std::optional<EnemyExtras> extras = std::nullopt;
    bool operator==(const EnemyState&) const = default;
};

// An enemy that was killed, that leaked or that a host removed.
struct Departure {
    EnemyId id{};
    EnemyKind kind{};
    Rank rank{};
    double progress = 0;
    double gold = 0;
    TowerId tower{}; // That killed it.
    PathId path{};
    int lives = 1;
    int wave = 0;
    std::uint64_t tag = 0;
    Point at{}; // Lanes leave it out. See Battle::place_of.
};

// What a tower has fired, with its numbers as they were then.
struct Shot {
    TowerId tower{};
    TowerKind kind{};
    double damage = 0;
    double splash = 0;
    double splash_share = 0;
    Slow slow{};
    TraitSet hits = 0;
    bool operator==(const Shot&) const = default;
};

struct ProjectileState {
    ProjectileId id{};
    Shot shot{};
    Point from{};
    Point at{};
    Point aim{}; // Where it saw its target last; for a straight one, the unit vector of its flight.
    EnemyId target{};
    double seconds = 0;             // Left to fly.
    std::vector<EnemyId> pierced{}; // Rising.
    bool operator==(const ProjectileState&) const = default;
};

struct ZoneState {
    ZoneId id{};
    TowerId tower{};
    TowerKind kind{};
    TraitSet hits = 0;
    Point at{};
    double age = 0;
    std::int64_t pulses = 0;
    bool operator==(const ZoneState&) const = default;
};

struct GuardState {
    double hp = 0;   // 0 while it is fallen.
    double wait = 0; // Until it can strike; while it is fallen, until it returns.
    EnemyId enemy{}; // That it holds. It may be gone by now.
    double enemy_wait = 0;
    bool operator==(const GuardState&) const = default;
};

// One tower's guards.
struct Squad {
    TowerId tower{};
    Point post{};
    std::vector<GuardState> guards{};
    bool operator==(const Squad&) const = default;
};

// The battle's running figures.
struct Tally {
    State state = State::ready;
    double time = 0;
    double gold = 0;
    int lives = 0;
    std::int64_t kills = 0;
    std::uint64_t next_id = 1;
    std::uint64_t next_effect = 1; // Of projectiles and zones.
    Random chance{};               // For rolls and random targets.
    bool operator==(const Tally&) const = default;
};

struct BattleState {
    Tally tally{};
    std::vector<TowerState> towers{};           // In build order, which is id order.
    std::vector<EnemyState> enemies{};          // In spawn order, which is id order.
    std::vector<ProjectileState> projectiles{}; // These two in id order.
    std::vector<ZoneState> zones{};
    std::vector<Squad> squads{}; // In their towers' order.
    std::string note{};
    bool operator==(const BattleState&) const = default;
};

} // namespace td
