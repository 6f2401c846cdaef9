/// @file
/// What a frame needs to know of each kind, worked out once.
#pragma once

#include <scene/layout.hpp>

#include <td/events.hpp>

#include <array>

namespace td::scene {

struct TowerLook {
    Colour colour{};
    TowerBuild build{};
};

struct EnemyLook {
    /// How the condition that it is under shows.
    enum class Badge : std::uint8_t {
        none,
        armoured,
        shielded,
        splitting,
        healing,
        drummer,
        sapper,
        relentless
    };
    Colour colour{};
    std::array<double, all_ranks.size()> heights{};
    double altitude = 0; ///< Above the ground; 0 unless it flies.
    bool hidden = false;
    bool healer = false;
    Badge badge{};
    Colour accent{}; ///< The condition's.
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
    /// The event tells only its kind, and a condition may have given it wings.
    [[nodiscard]] double altitude_of(const EnemyKilled& fallen) const {
        return index(fallen.path) >= own_paths ? flying_height : of(fallen.kind).altitude;
    }

    std::vector<TowerLook> towers;
    std::vector<EnemyLook> enemies;
    std::vector<StatusLook> statuses;
    bool any_flyer = false;
    std::size_t own_paths = 0; ///< After these come a level's lanes.
};

} // namespace td::scene
