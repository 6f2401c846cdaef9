#include "combat/lanes/lanes.hpp"

namespace td {

Lanes::Lanes(const RuleBook& book)
    : route(std::make_shared<const ZonedRoute>(*book.route())), crowd(route->length()),
      guns(*route), slices(*route, book.combat.attack_range) {}

void Lanes::follow(const Towers& towers, SlotRange changed) {
    guns.follow(towers, changed);
    queue.fit(towers.size());
    ready_towers.resize(towers.size());
}

// Both name all members, or compare with a copy that has only those which lanes know. So a new one
// stops the build, or opts out by itself wherever it is not at its default.

bool fits_lanes(const RuleBook& book, const EnemyState& enemy) {
    const auto& [id, stats, hp, progress, cooldown, slow, boss, extras] = enemy;
    return book.ordinary[index(stats.kind)] && slow == Slow{} && !boss && !extras &&
           stats == EnemyStats{.kind = stats.kind,
                               .max_hp = stats.max_hp,
                               .attack = stats.attack,
                               .speed = stats.speed,
                               .regen = stats.regen,
                               .gold = stats.gold,
                               .rank = stats.rank};
}

bool fit_lanes(const Towers& towers, SlotRange slots) {
    for (TowerSlot slot = slots.first; slot < slots.end; ++slot) {
        const TowerStats& stats = towers[slot].stats;
        const TowerStats known{.max_hp = stats.max_hp,
                               .regen = stats.regen,
                               .damage_taken = stats.damage_taken,
                               .damage = stats.damage,
                               .range = stats.range,
                               .rate = stats.rate,
                               .splash = stats.splash,
                               .splash_share = stats.splash_share};
        if (stats != known || towers[slot].targeting != Targeting::first) {
            return false;
        }
    }
    return true;
}

} // namespace td
