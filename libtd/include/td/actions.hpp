/// @file
/// A player's commands as a numbered list, and which of them are legal: what an agent needs.
#pragma once

#include <td/game.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace td {

/// The numbers are the same for every game of the same rules and mode, at every level:
///
/// 1. NextRound, and in the campaign Hurry.
/// 2. A run over the plots of Rules::board() for each of: Build of each buildable kind; Upgrade of
///    each stat on offer, by one level; Heal, if it is on offer; Sell; Promote to each kind that a
///    promotion reaches; SetTargeting to each of all_targetings.
/// 3. In the campaign, a run over all cells for each skill: UseSkill at the cell's centre.
///
/// Copies share the list, also between threads.
class TD_API Actions {
public:
    explicit Actions(const Game& game);

    [[nodiscard]] std::size_t size() const;
    /// Empty from size() on.
    [[nodiscard]] std::optional<Command> command(std::size_t action) const;
    /// Sets each of `mask` to 1 if Game::check accepts that action, and otherwise to 0, far quicker
    /// than asking for each. Refuses a mask of another size, and a game of other rules or mode.
    Status legal(const Game& game, std::span<std::uint8_t> mask) const;

private:
    class List;
    std::shared_ptr<const List> list_;
};

} // namespace td
