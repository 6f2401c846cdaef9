/// @file
/// What the screens need of the 3D scene. This base draws nothing, for use without a window.
#pragma once

#include <paint/canvas.hpp>

#include <td/game.hpp>

#include <variant>

namespace td::play {

/// A model to show on a card.
struct Subject {
    std::variant<TowerKind, EnemyKind, BossKind> kind{};
    int grade = 0; ///< A tower's tier, or an enemy's rank.
    auto operator<=>(const Subject&) const = default;
};

class Art {
public:
    virtual ~Art() = default;
    /// A square picture that lasts as long as this object; null if there is none.
    virtual const Bitmap* portrait(Subject /*subject*/, int /*pixels*/) { return nullptr; }
    /// The game has just made a step.
    virtual void observe(const Game& /*game*/) {}
    /// Real time has passed.
    virtual void animate(double /*seconds*/) {}
    /// Another game, or another moment of it, is on show.
    virtual void reset() {}
};

} // namespace td::play
