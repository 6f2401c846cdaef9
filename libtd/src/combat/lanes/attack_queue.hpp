// Who is waiting to attack which tower in this pass. Between passes it is empty.
#pragma once

#include "combat/lanes/lane.hpp"
#include "combat/towers.hpp"

namespace td {

// The ready enemies among positions [next, last) of a lane, which all want one tower.
struct Claim {
    Lane* lane = nullptr;
    std::uint32_t next = 0;
    TowerSlot tower = no_slot;
    std::uint32_t last = 0;
    EnemyId claimant = last_id; // The enemy at `next`.
    Claim* rival = nullptr;     // Another claim on the same tower.

    // Moves `next` on to the first ready enemy.
    template <class Simd>
    void find_claimant(Simd simd) {
        next = first_ready(simd, lane->cooldown.data(), next, last);
        claimant = choose(next < last, lane->ids[next], last_id);
    }
};

struct AttackQueue {
    struct Line {
        Claim* claims = nullptr; // The head of a list through Claim::rival.
        Claim* earliest = nullptr;
        EnemyId claimant = last_id; // Of the earliest; last_id once the tower has no room.

        void admit(Claim& claim) {
            earliest = choose(claim.claimant < claimant, &claim, earliest);
            claimant = std::min(claim.claimant, claimant);
        }
    };

    void fit(TowerSlot towers) {
        lines.resize(towers);
        claimed.resize(towers + 1);
    }

    Scratch<Claim> claims;          // Only ever grows; a pass counts how many it uses.
    std::vector<Line> lines;        // By tower.
    std::vector<TowerSlot> claimed; // Begins with the towers that have a line.
    std::size_t claimed_count = 0;
};

} // namespace td
