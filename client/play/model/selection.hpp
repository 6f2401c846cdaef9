/// @file
/// What the player has picked, and what a tap on the board then means.
#pragma once

#include <scene/scene.hpp>

#include <td/game.hpp>

namespace td::play {

class Selection {
public:
    /// Picking the kind, or the skill, that is already picked puts it down.
    void pick(TowerKind kind);
    void pick(SkillKind skill);
    /// Returns the command that the tap asks for, if any. With `touch`, the first tap only aims.
    std::optional<Command> tap(const Game& game, std::optional<Cell> cell,
                               std::optional<Point> point, bool touch);
    /// Closes the details, the preview or the aim if there is one, and else puts the kind down.
    void escape();
    /// Lets go of a tower that was sold or destroyed.
    void follow(const Game& game);

    /// What to draw, with the mouse over `cell` and `point`; they are empty for touch.
    [[nodiscard]] scene::Marks marks(const Game& game, std::optional<Cell> cell,
                                     std::optional<Point> point) const;

    [[nodiscard]] std::optional<TowerKind> kind() const { return kind_; }
    [[nodiscard]] std::optional<SkillKind> skill() const { return skill_; }
    [[nodiscard]] std::optional<Cell> tower() const { return tower_; }
    /// The cell of a first tap, which waits for the second.
    [[nodiscard]] std::optional<Cell> pending() const { return pending_; }

private:
    /// Whether this tap carries the command out.
    bool confirms(Cell cell, bool touch);

    std::optional<TowerKind> kind_;
    std::optional<SkillKind> skill_;
    std::optional<Cell> tower_;
    std::optional<Cell> pending_;
    TowerId tower_id_{};
};

} // namespace td::play
