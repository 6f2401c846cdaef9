// Enemies that heal themselves by a share of their max HP.
#pragma once

#include "combat/field/field.hpp"

namespace td {

inline void heal_enemies(Field& field, double step) {
    for (const EnemySlot enemy : field.watched()) {
        const EnemyTraits& traits = field.traits(enemy);
        const double ceiling = traits.heal_up_to * field.max_hp[enemy];
        if (double& hp = field.hp[enemy]; hp < ceiling) {
            hp = std::min(ceiling, hp + traits.heal * step * field.max_hp[enemy]);
        }
    }
}

} // namespace td
