// What sets a kind of enemy apart from one that only walks, attacks and dies.
#pragma once

#include "rules/payload.hpp"

#include <td/rules.hpp>

#include <vector>

namespace td {

struct Brood {
    EnemyKind kind{};
    int count = 0;
    bool carry_damage = false; // Each takes what was left of the blow that killed the parent.
    bool operator==(const Brood&) const = default;
};

struct EnemyAura {
    double radius = 0;
    double interval = 0; // 0 for no aura.
    Payload payload{};
    bool operator==(const EnemyAura&) const = default;
};

// Each member's default is "off". Only enemies whose traits are all off can walk in lanes.
struct EnemyTraits {
    double armor = 0;      // Taken off every hit, leaving at least a tenth.
    double ward = 0;       // Taken off every hit, as a share of max HP.
    double hit_cap = 0;    // The most that one hit takes, as a share of max HP; 0 for no cap.
    double heal = 0;       // Share of max HP regained a second,
    double heal_up_to = 1; // up to this share.
    double haste = 1;      // Multiplies its speed.
    double rage = 1;       // Multiplies its speed and its attack.
    double reach = 0;      // Cells added to its attack range.
    double stun = 0;       // Seconds for which a tower that it attacks cannot shoot.
    double chain_range = 0;
    int chain = 0;     // Further towers that an attack jumps to.
    bool boss = false; // It has phases, and its attacks are events of their own.
    bool immune_to_slow = false;
    PathId path{};            // That it takes unless it is told another.
    int lives = 1;            // What its leak costs.
    TraitSet words = 0;       // Its `traits`.
    std::uint64_t immune = 0; // A bit for each status kind.
    double defence = 0;
    double shield = 0;
    std::vector<double> damage_taken{}; // By damage type. Those past its end are 1.
    std::vector<Brood> children{};
    EnemyAura aura{};

    [[nodiscard]] double takes(DamageType type) const {
        return index(type) < damage_taken.size() ? damage_taken[index(type)] : 1;
    }
    bool operator==(const EnemyTraits&) const = default;
};

// A boss is an enemy whose traits change as it loses HP.
struct BossStage {
    BossKind kind{};
    int phase = 0;
    bool enraged = false;
};

struct BossTraits {
    BossTraits(const BossSpec& boss, const EnemyTraits& of_its_kind);
    std::vector<EnemyTraits> calm; // By phase.
    std::vector<EnemyTraits> enraged;
};

} // namespace td
