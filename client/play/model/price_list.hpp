/// @file
/// Game::check's answers about upgrades, remembered: towers of one kind and level all get the same,
/// and a panel asks for thousands. Make a new one when the commander's bonuses change.
#pragma once

#include <td/game.hpp>

#include <map>
#include <unordered_map>

namespace td::play {

/// The commands that put a tower of a kind on a cell, each with its price: a Build, and the
/// cheapest promotions that lead on from it.
[[nodiscard]] std::vector<std::pair<Command, double>> way_to(const Game& game, const Build& build);

class PriceList {
public:
    struct Offer {
        double price = 0;
        bool useful = false;    ///< The tower can have it, and it would change a number.
        bool last_idle = false; ///< The last of its levels adds nothing to the others.
    };

    /// So many more levels for a tower that stands in the game.
    [[nodiscard]] Offer offer(const Game& game, const TowerView& tower, Stat stat, int levels);
    /// What a fallen tower's levels of a stat would cost, once it is built anew.
    [[nodiscard]] double to_regain(const Game& game, const TowerView& fallen, Stat stat);
    /// The HP of each guard of a new tower of that kind; 0 if it cannot be had.
    [[nodiscard]] double guard_hp(const Game& game, TowerKind kind);

private:
    /// A copy of the game, in which a new tower stands.
    struct Sample {
        Game game;
        Cell cell;
        bool stand_in; ///< A new game, because a copy could not pay for the tower.
    };
    [[nodiscard]] static Sample sample_of(const Game& game, const Build& build);

    std::unordered_map<std::uint64_t, Offer> offers_;
    std::map<TowerKind, Sample> samples_;
    std::map<TowerKind, double> guard_hp_;
};

} // namespace td::play
