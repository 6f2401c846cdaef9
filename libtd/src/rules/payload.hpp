// What a hit does to an enemy, whoever deals it.
#pragma once

#include "base/numbers.hpp"

#include <td/types.hpp>

namespace td {

// A bit for each of the rules' traits.
using TraitSet = std::uint64_t;

// Which enemies a tower can aim at and hurt. By default, all.
struct Sight {
    TraitSet hits = ~TraitSet{0};
    TraitSet only = 0;

    [[nodiscard]] bool takes(TraitSet traits) const {
        return (traits & ~hits) == 0 && (only & ~traits) == 0;
    }
    bool operator==(const Sight&) const = default;
};

// Whether a slow does anything.
inline bool slows(Slow slow) { return slow.factor < 1 && slow.seconds > 0; }

inline constexpr int most_stacks = 100;

// A status's factor, once for each stack.
inline double stacked(double factor, int stacks) {
    double product = 1;
    for (; stacks > 0; --stacks) {
        product = held_finite(product * factor);
    }
    return product;
}

// A payload on its way. Its damage and its slow are apart from the rest, since upgrades, rolls and
// shares change them.
struct Strike {
    double damage = 0;
    Slow slow{};
    const Payload* rest = nullptr; // Null if that is all.
    TowerId tower{};               // To be credited; 0 for none.
    Sight sight{};
    DamageType type{};
};

inline Strike strike_of(const Payload& payload, TowerId tower = {}, Sight sight = {}) {
    return {payload.damage, payload.slow, &payload, tower, sight, payload.damage_type};
}

} // namespace td
