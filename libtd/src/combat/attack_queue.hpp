// Who is waiting to attack which tower in this pass. Between passes it is empty.
#pragma once

#include "combat/lane.hpp"
#include "combat/towers.hpp"

namespace td {

// Later than any enemy that will ever spawn.
inline constexpr EnemyId last_id{~std::uint64_t{0}};

inline bool has_room(double load, double load_limit) { return load + 1 <= load_limit; }

// The ready enemies among positions [next, last) of a lane, which all want one tower.
struct Claim {
    Lane* lane = nullptr;
    std::uint32_t next = 0;
    TowerSlot tower = no_slot;
    std::uint32_t last = 0;
    EnemyId claimant = last_id; // The enemy at `next`.
    Claim* rival = nullptr;     // Another claim on the same tower.

    // Moves `next` on to the first ready enemy.
    template <class Kernels>
    void find_claimant() {
        next = Kernels::first_ready(lane->cooldown.data(), next, last);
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
    // What a tower has taken, kept only for its event.
    struct Hits {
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
        lines.resize(towers);
        claimed.resize(towers + 1);
        hits.resize(towers);
        hit.resize(towers + 1);
        chained.reserve(towers);
    }

    Scratch<Claim> claims;          // Only ever grows; a pass counts how many it uses.
    std::vector<Line> lines;        // By tower.
    std::vector<TowerSlot> claimed; // Begins with the towers that have a line.
    std::size_t claimed_count = 0;
    std::vector<Hits> hits;     // By tower.
    std::vector<TowerSlot> hit; // Begins with the towers that have hits.
    std::size_t hit_count = 0;
    Scratch<BossBlow> boss_blows;
    Scratch<TowerSlot> chained;
};

} // namespace td
