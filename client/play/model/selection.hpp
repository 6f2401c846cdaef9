/// @file
/// What the player has picked, and what a tap on the board then means.
#pragma once

#include <model/roster.hpp>
#include <scene/scene.hpp>

#include <td/game.hpp>

namespace td::play {

/// The kinds that a player can pick, in the order of their cards.
[[nodiscard]] std::vector<TowerKind> buildable_kinds(const Rules& rules);

/// A click or a tap on the board.
struct Tap {
    std::optional<Cell> cell{};
    std::optional<Point> point{};
    bool touch = false; ///< The first one only aims.
    bool adds = false;  ///< A tower joins the others, or leaves them.
};

class Selection {
public:
    /// Picking the kind, or the skill, that is already picked puts it down.
    void pick(TowerKind kind);
    void pick(SkillKind skill);
    /// Returns the command that the tap asks for, if any.
    std::optional<Command> tap(const Game& game, const Roster& roster, const Tap& tap);
    /// Selects every tower of a kind, or every tower.
    void select_all(const Game& game, std::optional<TowerKind> kind);
    /// While this is on, every tap adds or removes a tower. It ends when the details close.
    void toggle_adding() { adding_ = !adding_; }
    /// While this is on, a tap moves the post of the selected tower's guards.
    void toggle_rallying() { rallying_ = !rallying_ && towers_.size() == 1; }
    /// Opens the details of the tower that fell there, or else the list of all that fell.
    void show_fallen(std::optional<Cell> cell);
    /// Closes the details, the preview or the aim if there is one, and else puts the kind down.
    void escape();
    /// Lets go of towers that were sold or destroyed, and of marks that are gone.
    void follow(const Game& game, const Roster& roster);

    /// What to draw, with the mouse over `cell` and `point`; they are empty for touch.
    [[nodiscard]] scene::Marks marks(const Game& game, const Roster& roster,
                                     std::optional<Cell> cell, std::optional<Point> point) const;

    [[nodiscard]] std::optional<TowerKind> kind() const { return kind_; }
    [[nodiscard]] std::optional<SkillKind> skill() const { return skill_; }
    /// Of the selected towers, the one that was tapped last.
    [[nodiscard]] std::optional<Cell> tower() const {
        return towers_.empty() ? std::nullopt : std::optional(towers_.back().cell);
    }
    /// All of them, with that one last.
    [[nodiscard]] std::vector<TowerView> towers(const Game& game) const;
    [[nodiscard]] bool adding() const { return adding_; }
    [[nodiscard]] bool rallying() const { return rallying_; }
    [[nodiscard]] bool shows_fallen() const { return shows_fallen_; }
    [[nodiscard]] std::optional<Cell> fallen() const { return fallen_; }
    /// Whether a panel is open, for standing towers or for fallen ones.
    [[nodiscard]] bool has_details() const { return !towers_.empty() || shows_fallen_; }
    /// The cell of a first tap, which waits for the second.
    [[nodiscard]] std::optional<Cell> pending() const { return pending_; }

private:
    struct Member {
        Cell cell{};
        TowerId id{};
    };
    void choose(const TowerView& tower, bool adds);
    void close_details();
    /// Whether this tap carries the command out.
    bool confirms(Cell cell, bool touch);

    std::optional<TowerKind> kind_;
    std::optional<SkillKind> skill_;
    std::vector<Member> towers_;
    std::optional<Cell> fallen_;
    std::optional<Cell> pending_;
    bool adding_ = false;
    bool rallying_ = false;
    bool shows_fallen_ = false;
};

} // namespace td::play
