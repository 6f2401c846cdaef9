/// @file
/// The events that only campaign battles send. They arrive through Game::events() with the rest.
#pragma once

#include <td/campaign_rules.hpp>
#include <td/types.hpp>

namespace td {

/// The stage entered a phase.
struct StageTransition {
    int phase = 0;
    Mood mood{};
};

/// A trigger of the timeline queued its enemies.
struct ScriptedSpawn {
    EnemyKind kind{};
    Rank rank{};
    int count = 0;
    bool spike = false;
    double shake = 0; ///< How hard to shake the screen, from 0 to 1.
    std::optional<ConditionKind> condition{};
    EnemyKind form{}; ///< A position in the arena's enemies.
};

/// A Hurry skipped part of the timeline.
struct Hurried {
    double seconds = 0;
    double bonus = 0; ///< Gold.
};

/// The doubling of EXP gems before a spike began or ended.
struct ExpBoostChanged {
    bool active = false;
};

/// A kill dropped gems, which collect themselves.
struct GemsDropped {
    Point at{};
    int gems = 0;
    double xp = 0; ///< In all of them together.
};

struct LevelGained {
    int level = 0;
};

struct SkillUsed {
    SkillKind skill{};
    Point at{};
    double radius = 0;
};

/// The boss fell, and paid what outlasts the battle.
struct PermanentReward {
    int shards = 0;
};

} // namespace td
