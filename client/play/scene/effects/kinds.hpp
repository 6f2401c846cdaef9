/// @file
/// What a frame needs to know of each kind, worked out once.
#pragma once

#include <scene/layout.hpp>

#include <array>

namespace td::scene {

struct TowerLook {
    Colour colour{};
    TowerBuild build{};
};

struct EnemyLook {
    Colour colour{};
    std::array<double, all_ranks.size()> heights{};
    double altitude = 0; ///< Above the ground; 0 unless it flies.
    bool hidden = false;
    bool healer = false;
};

struct StatusLook {
    enum class Sign : std::uint8_t { motes, ice, fire, vines, curse, stun };
    Sign sign{};
    Colour colour{};
};

struct Kinds {
    explicit Kinds(const Rules& rules);

    [[nodiscard]] const TowerLook& of(TowerKind kind) const { return towers[index(kind)]; }
    [[nodiscard]] const EnemyLook& of(EnemyKind kind) const { return enemies[index(kind)]; }

    std::vector<TowerLook> towers;
    std::vector<EnemyLook> enemies;
    std::vector<StatusLook> statuses;
    bool any_flyer = false;
};

} // namespace td::scene
