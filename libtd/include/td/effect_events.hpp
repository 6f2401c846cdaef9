/// @file
/// The events of projectiles, chains, beams, zones, statuses, auras and guards. They arrive through
/// Game::events() with the rest. A tower that they name may be gone.
#pragma once

#include <td/types.hpp>

namespace td {

struct ProjectileChanged {
    /// `hit` comes once for each enemy that a straight one meets, and where any other lands.
    /// `ended` is always its last.
    enum class Change : std::uint8_t { launched, hit, ended };
    ProjectileId projectile{};
    TowerId tower{};
    TowerKind kind{}; ///< Of the tower, as it fired.
    Change change{};
    Point at{};
    EnemyId enemy{};   ///< The one that it is launched at, or hits; otherwise 0.
    double radius = 0; ///< Of a hit's splash.
};

struct ChainJumped {
    TowerId tower{};
    EnemyId enemy{}; ///< That it jumped to.
    Point from{};
    Point to{};
    double damage = 0;
};

struct BeamFired {
    TowerId tower{};
    Point from{};
    Point to{};
    double width = 0;
};

struct ZoneChanged {
    /// `struck` comes only when it has hit an enemy.
    enum class Change : std::uint8_t { laid, struck, ended };
    ZoneId zone{};
    TowerId tower{};
    TowerKind kind{};
    Change change{};
    Point at{};
    double radius = 0;
};

/// A status took hold, or ran out. Laying it again is no event, and nor is the enemy's end.
struct StatusChanged {
    EnemyId enemy{};
    StatusKind status{};
    bool active = false;
};

/// An enemy's aura reached at least one other.
struct AuraPulsed {
    EnemyId enemy{};
    Point at{};
    double radius = 0;
    int hits = 0;
};

struct GuardChanged {
    enum class Change : std::uint8_t { engaged, struck, hurt, fell, returned };
    TowerId tower{};
    int guard = 0; ///< Its place among the tower's, from 0.
    Change change{};
    Point at{};      ///< The post.
    EnemyId enemy{}; ///< That it fights; 0 as it returns.
};

} // namespace td
