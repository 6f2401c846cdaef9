/// @file
/// What one press buys for several towers: ordinary commands, as many as the gold covers.
#pragma once

#include <model/price_list.hpp>

#include <vector>

namespace td::play {

struct Batch {
    std::vector<Command> commands{};
    int count = 0;         ///< The purchases that the gold covers.
    int wanted = 0;        ///< Those that would have an effect.
    int levels = 0;        ///< Bought in all.
    double price = 0;      ///< Of `count` purchases.
    double full_price = 0; ///< Of all that are wanted.
    double least = 0;      ///< The price of the cheapest.
    /// One of its commands, or of those left out: what the game says to it tells why none is sent.
    Command example{};

    [[nodiscard]] bool partial() const { return count > 0 && count < wanted; }
    /// What its button shows: what it would take, or else what all of it costs.
    [[nodiscard]] double shown_price() const { return count > 0 ? price : full_price; }
};

/// Where rounding swallows a level, the way on is to buy it together with the next.
[[nodiscard]] Upgrade with_an_effect(const Game& game, PriceList& prices, const TowerView& tower,
                                     Stat stat, int levels);

/// @name Each takes at least one tower, and one stat
/// @{
/// So many levels of each stat for each tower, the cheapest first.
[[nodiscard]] Batch plan_upgrades(const Game& game, PriceList& prices,
                                  std::span<const TowerView> towers, std::span<const Stat> stats,
                                  int levels);
/// The cheapest level, again and again while the gold lasts, as one command a tower and stat.
[[nodiscard]] Batch plan_max(const Game& game, PriceList& prices, std::span<const TowerView> towers,
                             std::span<const Stat> stats);
/// One heal for each tower that is hurt, the worst hurt first.
[[nodiscard]] Batch plan_heals(const Game& game, std::span<const TowerView> towers);
/// Fallen towers as they were, each whole or not at all, the cheapest first.
[[nodiscard]] Batch plan_rebuilding(const Game& game, PriceList& prices,
                                    std::span<const TowerView> fallen);
/// Towers of one kind, each into `kind`, in the order in which they were chosen.
[[nodiscard]] Batch plan_promotions(const Game& game, std::span<const TowerView> towers,
                                    TowerKind kind);
[[nodiscard]] Batch plan_targeting(std::span<const TowerView> towers, Targeting targeting);
/// @}

[[nodiscard]] double refund_for(const Game& game, std::span<const TowerView> towers);

} // namespace td::play
