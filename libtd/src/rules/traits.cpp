#include "rules/traits.hpp"

#include <algorithm>

namespace td {

BossTraits::BossTraits(const BossSpec& boss, const EnemyTraits& of_its_kind) {
    for (const auto& [name, below, effects] : boss.phases) {
        EnemyTraits traits = of_its_kind;
        traits.ward = effects.ward;
        traits.hit_cap = effects.hit_cap;
        traits.heal = effects.heal;
        traits.heal_up_to = below;
        traits.haste = effects.haste;
        traits.reach = effects.reach;
        traits.stun = effects.stun;
        traits.chain_range = effects.chain_range;
        traits.chain = effects.chain;
        traits.boss = true;
        calm.push_back(traits);
        traits.rage = boss.enrage_multiplier;
        traits.stun = std::max(traits.stun, boss.enrage_stun);
        enraged.push_back(traits);
    }
}

} // namespace td
