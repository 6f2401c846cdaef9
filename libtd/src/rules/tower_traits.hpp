// What sets a kind of tower apart from one that only hits its target, and splashes, at once.
#pragma once

#include "rules/payload.hpp"

#include <optional>

namespace td {

enum class Flight : std::uint8_t { homing, lobbed, straight };

// Seconds. So that one which cannot catch its target does not follow it for ever.
inline constexpr double longest_flight = 600;

struct ProjectileSpec {
    Flight flight{};
    bool retarget = false;
    double speed = 1;
    std::optional<double> lifetime{}; // A straight one otherwise flies as far as the tower's range.
    double radius = 0;
    int pierce = 1;
    std::vector<Point> fan{}; // For each of a shot's projectiles, the cosine and sine of its turn.
    bool operator==(const ProjectileSpec&) const = default;
};

inline constexpr int most_jumps = 100;

struct ChainSpec {
    int jumps = 0;
    double range = 0;
    double share = 1;
    bool operator==(const ChainSpec&) const = default;
};

struct BeamSpec {
    double width = 0;
    std::optional<double> length{}; // Otherwise the tower's range.
    bool operator==(const BeamSpec&) const = default;
};

struct ZoneSpec {
    double radius = 0;
    double seconds = 0;
    double interval = 1;
    bool trap = false;
    Payload payload{};
    bool operator==(const ZoneSpec&) const = default;
};

struct TowerAura {
    double radius = 0;
    TowerFactors factors{};
    TraitSet hits = 0;
    bool operator==(const TowerAura&) const = default;
};

struct GuardSpec {
    int count = 0;
    double hp = 1;
    double regen = 0; // While it holds nobody.
    double rate = 1;
    double respawn = 0;
    double reach = 0;
    Payload payload{};
    bool operator==(const GuardSpec&) const = default;
};

// Each member's default is "off". Lanes serve only rules in which all are.
struct TowerTraits {
    bool attacks = true;
    bool keep_target = false;
    bool ring = false;
    Sight sight{.hits = 0};
    double crit_chance = 0;
    double crit_factor = 1;
    double income = 0;
    std::optional<Payload> payload{}; // If its shots have more than TowerStats tells.
    std::optional<ProjectileSpec> projectile{};
    std::optional<ChainSpec> chain{};
    std::optional<BeamSpec> beam{};
    std::optional<ZoneSpec> zone{};
    std::optional<TowerAura> aura{};
    std::optional<GuardSpec> guards{};
    bool operator==(const TowerTraits&) const = default;
};

} // namespace td
