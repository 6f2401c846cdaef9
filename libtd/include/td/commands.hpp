/// @file
/// Everything that a player, a bot or a host can do to a game, as plain data for Game::apply.
/// The host's commands are for hosted games, and for others whose rules have `host_commands`.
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
/// Waves: begins the next wave now, and drops nothing. Campaign: starts the battle.
/// Hosted: counts the round, and pays the towers' income for the last.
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

/// Host: puts one enemy on a path now, with its kind's and the difficulty's numbers.
/// Game::next_enemy tells the id that it will get.
struct Spawn {
    EnemyKind kind{};
    EnemyScale scale{}; ///< Further multipliers, for later waves.
    double progress = 0;
    std::optional<PathId> path{};   ///< In place of the kind's, which is the first as a rule.
    std::optional<BossKind> boss{}; ///< Its numbers and its kind stand in for those of `kind`.
    std::uint64_t tag = 0;          ///< The host's own. Views, events and children carry it.
    bool operator==(const Spawn&) const = default;
};

/// Host: gives gold and lives, or takes them if negative. Taking more gold than there is
/// is refused, so a host can charge for its own things; taking the last life ends the game.
struct Grant {
    double gold = 0;
    int lives = 0;
    bool operator==(const Grant&) const = default;
};

/// Host: hits every enemy within the radius. Those that die pay their gold at once.
struct DamageArea {
    Point at{};
    double radius = 0;
    double damage = 0;
    Slow slow{};
    bool operator==(const DamageArea&) const = default;
};

/// Host: ends the game. Campaign: gives the battle up, so `won` must be false.
struct EndGame {
    bool won = false;
    bool operator==(const EndGame&) const = default;
};

/// Changes a tower into one of its kind's promotions. It keeps its id, its targeting, its levels
/// and its statistics, and the price counts as invested.
struct Promote {
    Cell cell{};
    TowerKind kind{}; ///< A position in the towers of Game::arena().
    bool operator==(const Promote&) const = default;
};

/// Moves the post of a tower's guards to the place on a ground path that is nearest to `at`. If the
/// tower has a range, that place must be within it.
struct Rally {
    Cell cell{};
    Point at{};
    bool operator==(const Rally&) const = default;
};

/// Host: lays a payload on one enemy, whatever its traits. If it dies, it pays its gold at once.
struct Affect {
    EnemyId enemy{};
    Payload payload{};
    bool operator==(const Affect&) const = default;
};

/// Host: takes an enemy or a tower off the field, with no gold, children or loss of life. Give one
/// of the two.
struct Remove {
    EnemyId enemy{};
    TowerId tower{};
    bool operator==(const Remove&) const = default;
};

/// Host: multiplies a tower's numbers for a time, in place of any earlier boost.
struct Boost {
    TowerId tower{};
    TowerFactors factors{}; ///< Each from 0.001 to 1000.
    double seconds = 0;
    bool operator==(const Boost&) const = default;
};

/// Keeps a UTF-8 string of the host's with the game, in its saves and in its hash. Allowed in every
/// mode, while paused, and after the end.
struct SetNote {
    std::string text{};
    bool operator==(const SetNote&) const = default;
};

/// Campaign only: skips the rest of a recovery, for gold. The enemies that it would have sent come
/// at once, and skills gain no time.
struct Hurry {
    bool operator==(const Hurry&) const = default;
};

/// Later releases may add alternatives at the end.
using Command = std::variant<Build, Upgrade, Heal, Sell, SetTargeting, NextRound, Pause, Resume,
                             UseSkill, Spawn, Grant, DamageArea, EndGame, Promote, Rally, Affect,
                             Remove, Boost, SetNote, Hurry>;

/// What Game::check answers. True if the command would be accepted.
struct Quote {
    Error error = Error::none;
    /// Given even with a refusal, wherever the tower or kind exists, so a button can show it.
    double price = 0;
    double refund = 0; ///< What Sell pays back, or the bonus for an early call or a Hurry.
    /// An Upgrade or a Heal that would change none of the tower's numbers. Game::apply takes the
    /// gold all the same. Where rounding swallows one level, several at once may have an effect.
    bool no_effect = false;
    explicit operator bool() const { return error == Error::none; }
};

} // namespace td
