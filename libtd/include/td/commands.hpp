/// @file
/// Everything that a player, a bot or a host can do to a game, as plain data for Game::apply.
#pragma once

#include <td/result.hpp>
#include <td/rules.hpp>
#include <td/types.hpp>

#include <variant>

namespace td {

struct Build {
    TowerKind kind{};
    Cell cell{};
    bool operator==(const Build&) const = default;
};

/// Buys all the levels, or none.
struct Upgrade {
    Cell cell{};
    Stat stat{};
    int levels = 1;
    bool operator==(const Upgrade&) const = default;
};

struct Heal {
    Cell cell{};
    bool operator==(const Heal&) const = default;
};

/// Allowed while paused.
struct Sell {
    Cell cell{};
    bool operator==(const Sell&) const = default;
};

struct SetTargeting {
    Cell cell{};
    Targeting targeting{};
    bool operator==(const SetTargeting&) const = default;
};

/// Endless: begins the next round now, in place of what is still queued.
/// Campaign: starts the battle. Hosted: only counts the round.
struct NextRound {
    bool operator==(const NextRound&) const = default;
};

struct Pause {
    bool operator==(const Pause&) const = default;
};

struct Resume {
    bool operator==(const Resume&) const = default;
};

/// Campaign only: aims one of the commander's skills.
struct UseSkill {
    SkillKind skill{};
    Point at{};
    bool operator==(const UseSkill&) const = default;
};

/// Hosted only: puts one enemy on the path now, with its kind's and the difficulty's numbers.
struct Spawn {
    EnemyKind kind{};
    EnemyScale scale{}; ///< Further multipliers, for later waves.
    double progress = 0;
    bool operator==(const Spawn&) const = default;
};

/// Hosted only: gives gold and lives, or takes them if negative. Taking more gold than there is
/// is refused, so a host can charge for its own things; taking the last life ends the game.
struct Grant {
    double gold = 0;
    int lives = 0;
    bool operator==(const Grant&) const = default;
};

/// Hosted only: hits every enemy within the radius. Those that die pay their gold at once.
struct DamageArea {
    Point at{};
    double radius = 0;
    double damage = 0;
    Slow slow{};
    bool operator==(const DamageArea&) const = default;
};

/// Hosted: ends the game. Campaign: gives the battle up, so `won` must be false.
struct EndGame {
    bool won = false;
    bool operator==(const EndGame&) const = default;
};

/// Later releases may add alternatives at the end.
using Command = std::variant<Build, Upgrade, Heal, Sell, SetTargeting, NextRound, Pause, Resume,
                             UseSkill, Spawn, Grant, DamageArea, EndGame>;

/// What Game::check answers. True if the command would be accepted.
struct Quote {
    Error error = Error::none;
    /// Given even with a refusal, wherever the tower or kind exists, so a button can show it.
    double price = 0;
    double refund = 0; ///< What Sell pays back.
    /// An Upgrade or a Heal that would change none of the tower's numbers. Game::apply takes the
    /// gold all the same. Where rounding swallows one level, several at once may have an effect.
    bool no_effect = false;
    explicit operator bool() const { return error == Error::none; }
};

} // namespace td
