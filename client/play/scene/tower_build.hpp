/// @file
/// The measures of each tower model, which the art, the effects and picking share.
#pragma once

#include <td/rules.hpp>

namespace td::scene {

enum class TowerShape : std::uint8_t { basic, rapid, sniper, cannon, other };

/// What a tower's projectiles, and the traps and zones that they leave, look like.
enum class Missile : std::uint8_t { bullet, arrow, bolt, dart, orb, shell, fire, ice, snare };

struct TowerBuild {
    TowerShape shape{};
    double height = 0;
    double girth = 0;     ///< The radius of its body, above the plinth.
    double gun_level = 0; ///< The height of its barrel.
    double gun_reach = 0; ///< From its axis to its muzzle.
    Missile missile{};
};
inline constexpr double plinth_radius = 0.43;
inline constexpr double plinth_height = 0.15;

[[nodiscard]] TowerBuild tower_build(const TowerSpec& spec);

} // namespace td::scene
