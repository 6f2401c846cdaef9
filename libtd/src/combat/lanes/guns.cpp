#include "combat/lanes/guns.hpp"

#include "base/numbers.hpp"

namespace td {

void Guns::follow(const Towers& towers, SlotRange changed) {
    if (changed.first == 0 && changed.end == towers.size()) {
        std::erase_if(reaches_, [&](const Reach& reach) {
            const TowerSlot slot = towers.at(reach.cell);
            return slot == no_slot || towers[slot].id != reach.tower;
        });
        reaches_.resize(towers.size());
        guns_.resize(towers.size());
        covered_.assign(whole_blocks(towers.size()), 0);
    }
    for (TowerSlot slot = changed.first; slot < changed.end; ++slot) {
        const Tower& tower = towers[slot];
        const TowerStats& stats = tower.stats;
        Reach& reach = reaches_[slot];
        if (reach.range != stats.range) {
            reach = {tower.id, tower.cell, stats.range,
                     Coverage(*route_, centre(tower.cell), stats.range)};
        }
        guns_[slot] = {.spans = reach.coverage.spans().data(),
                       .span_zones = reach.coverage.span_zones(),
                       .damage = stats.damage,
                       .splash = stats.splash,
                       .splash_damage = stats.damage * stats.splash_share,
                       .reload = held_finite(1 / stats.rate),
                       .splashes = stats.splash > 0};
        covered_[slot] = reach.coverage.zones();
    }
}

} // namespace td
