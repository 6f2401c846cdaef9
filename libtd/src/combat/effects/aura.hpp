// Enemies lay a payload on those around them.
#pragma once

#include "combat/effects/damage.hpp"

namespace td {

inline void pulse_aura(Battle& battle, EnemySlot enemy, const EnemyAura& aura) {
    const Point at = battle.field.position(enemy);
    const int hits = hit_area(battle, at, aura.radius, strike_of(aura.payload), enemy).enemies;
    if (hits > 0) {
        battle.log.emit(AuraPulsed{battle.field[enemy].id, at, aura.radius, hits});
    }
}

inline void run_auras(Battle& battle, double step) {
    Field& field = battle.field;
    for (const EnemySlot enemy : field.watched()) {
        const EnemyAura& aura = field.traits(enemy).aura;
        if (aura.interval == 0 || field.hp[enemy] <= 0) {
            continue;
        }
        double& charge = field.rarities(enemy).charge;
        charge += step;
        for (int pulses = 0; is_due(aura.interval - charge); ++pulses) {
            if (pulses == limits::repeats || battle.spent()) {
                charge = 0;
                break;
            }
            charge = std::max(0.0, charge - aura.interval);
            pulse_aura(battle, enemy, aura);
        }
    }
}

} // namespace td
