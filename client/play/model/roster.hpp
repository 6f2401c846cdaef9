/// @file
/// The towers that a game has had. The game itself forgets one as soon as it falls or is sold.
#pragma once

#include <td/game.hpp>

#include <vector>

namespace td::play {

enum class Fate : std::uint8_t { standing, fallen, sold };

/// A tower as it was last seen, and what became of it.
struct Career {
    TowerView tower{};
    Fate fate{};
};

class Roster {
public:
    static constexpr std::size_t best_count = 3;

    Roster() = default;
    explicit Roster(const Game& game) { look(game); }

    /// Call it after each command that the game accepts.
    void follow(const Game& game, const Command& command);
    /// Call it after each step.
    void observe(const Game& game);

    /// The towers whose marks are on the board, in the order in which they fell.
    [[nodiscard]] std::span<const TowerView> fallen() const { return fallen_; }
    [[nodiscard]] const TowerView* fallen_at(Cell cell) const;
    void dismiss(Cell cell);
    void dismiss_all() { fallen_.clear(); }

    /// Those that dealt the most damage, the best first.
    [[nodiscard]] std::vector<Career> best() const;

private:
    void look(const Game& game);
    void retire(TowerId id, Fate fate);

    std::vector<TowerView> standing_; ///< With those sold since the last step.
    std::vector<TowerView> fallen_;
    std::vector<Career> retired_; ///< Only the best.
};

} // namespace td::play
