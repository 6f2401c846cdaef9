/// @file
/// What happened during a step. An event carries what a renderer needs, since its subject may be
/// gone by the time that it is read.
#pragma once

#include <td/campaign_events.hpp>
#include <td/effect_events.hpp>
#include <td/types.hpp>

#include <variant>

namespace td {

struct RoundStarted {
    int round = 0;
    int enemies = 0;
    double bonus = 0; ///< Gold for calling a wave early.
};

/// A wave's enemies and their children are all gone.
struct WaveCleared {
    int round = 0;
    double reward = 0;
    double interest = 0;
};

struct EnemySpawned {
    EnemyId enemy{};
    EnemyKind kind{};
    Rank rank{};
    int alive = 0; ///< Enemies on the field, with this one.
    PathId path{};
    double progress = 0;
    std::uint64_t tag = 0;
    EnemyId parent{}; ///< 0 unless it is a child.
};

/// All the attacks that one tower took in a pass, but for those of enemies whose attack is 0.
struct TowerHit {
    TowerId tower{};
    Cell cell{};
    int attacks = 0;
    double damage = 0; ///< After armour; 0 while the tower is invulnerable.
};

/// A boss's attack, or one jump of its chain, unless it neither hurts nor stuns.
struct BossAttacked {
    EnemyId enemy{};
    Point from{};
    Cell cell{};
    bool stunned = false;
};

struct EnemyLeaked {
    EnemyId enemy{};
    EnemyKind kind{};
    Rank rank{};
    PathId path{};
    int lives = 1; ///< What it costs.
    std::uint64_t tag = 0;
};

/// By a host's Remove.
struct EnemyRemoved {
    EnemyId enemy{};
    EnemyKind kind{};
    Point at{};
    std::uint64_t tag = 0;
};

/// One shot, with its splash. One that flies has hit nothing yet: see ProjectileChanged.
struct TowerFired {
    TowerId tower{};
    Cell cell{};
    EnemyId target{};
    Point at{};
    double damage = 0; ///< To the target, before its defence.
    double radius = 0; ///< Of the splash; 0 for none.
    int splashed = 0;  ///< Enemies hit besides the target.
    TowerKind kind{};
    bool critical = false;
};

/// A host's DamageArea, a commander's skill or a tower's ring struck.
struct AreaDamaged {
    Point at{};
    double radius = 0;
    double damage = 0;
    int hits = 0;
};

struct BossChanged {
    enum class Change : std::uint8_t { phase, enraged, shield_broken };
    EnemyId enemy{};
    BossKind boss{};
    Change change{};
    int phase = 0; ///< A position in BossSpec::phases.
    Point at{};
};

struct EnemyKilled {
    EnemyId enemy{};
    EnemyKind kind{};
    Rank rank{};
    Point at{};
    double gold = 0;
    TowerId tower{}; ///< That killed it, and may be gone; 0 for a skill or a host.
    double progress = 0;
    std::uint64_t tag = 0;
    PathId path{};
};

/// By enemies, or by a host's Remove.
struct TowerDestroyed {
    TowerId tower{};
    TowerKind kind{};
    Cell cell{};
};

struct TowerBuilt {
    TowerId tower{};
    TowerKind kind{};
    Cell cell{};
    double price = 0;
};

struct TowerUpgraded {
    TowerId tower{};
    TowerKind kind{};
    Cell cell{};
    Stat stat{};
    int levels = 0;
    double price = 0;
};

struct TowerHealed {
    TowerId tower{};
    TowerKind kind{};
    Cell cell{};
    double hp = 0; ///< Gained.
    double price = 0;
};

struct TowerSold {
    TowerId tower{};
    TowerKind kind{};
    Cell cell{};
    double refund = 0;
};

struct TowerPromoted {
    TowerId tower{};
    TowerKind kind{}; ///< The new one, as a position in the towers of Game::arena().
    Cell cell{};
    double price = 0;
};

struct IncomePaid {
    TowerId tower{};
    Cell cell{};
    double gold = 0;
};

struct GameEnded {
    bool won = false;
};

/// Later releases may add alternatives at the end: use std::get_if, or give a visitor a catch-all.
using Event =
    std::variant<RoundStarted, EnemySpawned, TowerHit, BossAttacked, EnemyLeaked, TowerFired,
                 AreaDamaged, BossChanged, EnemyKilled, TowerDestroyed, TowerBuilt, TowerUpgraded,
                 TowerHealed, TowerSold, GameEnded, StageTransition, ScriptedSpawn, ExpBoostChanged,
                 GemsDropped, LevelGained, SkillUsed, PermanentReward, WaveCleared, EnemyRemoved,
                 TowerPromoted, IncomePaid, ProjectileChanged, ChainJumped, BeamFired, ZoneChanged,
                 StatusChanged, AuraPulsed, GuardChanged, Hurried>;

} // namespace td
