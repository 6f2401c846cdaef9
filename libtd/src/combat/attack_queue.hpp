// Who is waiting to attack which tower in this pass. Between passes it is empty.
#pragma once

#include "base/bits.hpp"
#include "combat/lane.hpp"
#include "combat/towers.hpp"

namespace td {

// The ready enemies among positions [next, last) of a lane, which all want one tower.
struct Claim {
    static constexpr std::uint32_t none = 0xffffffff;
    static constexpr EnemyId nobody{~std::uint64_t{0}};

    EnemyId first_id = nobody; // Of the enemy at `next`.
    Lane* lane = nullptr;
    std::uint32_t next = 0;
    std::uint32_t last = 0;
    TowerSlot tower = no_slot;
    std::uint32_t rival = none; // Another claim on the same tower.
};

struct AttackQueue {
    struct AtTower {
        std::uint32_t claims = Claim::none; // The head of a list through Claim::rival.
        int attacks = 0;
        double damage = 0;
    };
    // A boss's attack that has landed, and whose stun and chain are still to come.
    struct BossBlow {
        const EnemyState* boss = nullptr;
        TowerSlot tower = no_slot;
    };

    // Call when a tower has been built, so that a pass need not allocate.
    void fit(TowerSlot towers) {
        at_tower.resize(towers);
        engaged.resize(towers / word_bits + 1);
        chained.reserve(towers);
    }
    void engage(TowerSlot tower) { engaged[tower / word_bits] |= single_bit(tower % word_bits); }

    Scratch<Claim> claims; // Only ever grows; a pass counts how many it uses.
    std::vector<AtTower> at_tower;
    std::vector<std::uint64_t> engaged; // The set of towers that have been claimed or hit.
    Scratch<BossBlow> boss_blows;
    Scratch<TowerSlot> chained;
};

} // namespace td
