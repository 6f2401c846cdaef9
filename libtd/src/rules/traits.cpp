#include "rules/traits.hpp"

#include <algorithm>

namespace td {

BossTraits::BossTraits(const BossSpec& boss) {
    for (const auto& [name, below, effects] : boss.phases) {
        EnemyTraits traits{.ward = effects.ward,
                           .hit_cap = effects.hit_cap,
                           .heal = effects.heal,
                           .heal_up_to = below,
                           .haste = effects.haste,
                           .reach = effects.reach,
                           .stun = effects.stun,
                           .chain_range = effects.chain_range,
                           .chain = effects.chain,
                           .boss = true};
        calm.push_back(traits);
        traits.rage = boss.enrage_multiplier;
        traits.stun = std::max(traits.stun, boss.enrage_stun);
        enraged.push_back(traits);
    }
}

} // namespace td
