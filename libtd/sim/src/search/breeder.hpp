// Makes up strategies, and changes them a little.
#pragma once

#include "chance.hpp"
#include "strategies/strategy.hpp"
#include "study/offers.hpp"

#include <td/sim/search.hpp>

namespace td::sim {

class Breeder {
public:
    Breeder(const Game& game, const Limits& limits, Shape shape, std::uint64_t seed);

    // The turns go through the kinds, so that each leads some strategy.
    Strategy invent(std::size_t turn);
    Strategy vary(const Strategy& strategy);

private:
    template <class List>
    auto any_of(const List& list) {
        return list[chance_.below(list.size())];
    }
    Place any_place();
    void vary_mix(Strategy& strategy);
    void vary_places(Strategy& strategy);
    void vary_size(Strategy& strategy);
    void vary_upgrades(Strategy& strategy);
    void vary_promotions(Strategy& strategy);

    Rules rules_;
    Shape shape_;
    bool upgrades_;
    bool waves_;
    bool may_call_; // Early, or for a recovery to be hurried.
    Chance chance_;
    std::vector<TowerKind> kinds_;
    std::vector<Cell> plots_; // The best first.
    std::vector<Stat> stats_;
};

} // namespace td::sim
