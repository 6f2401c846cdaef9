/// @file
/// The measures of each tower model, which the art, the effects and picking share.
#pragma once

#include <td/rules.hpp>

namespace td::scene {

/// `other` is the spire, which also stands in for a model that the scene lacks.
enum class TowerShape : std::uint8_t {
    basic,
    rapid,
    sniper,
    cannon,
    other,
    archer,
    crossbow,
    ballista,
    harpoon,
    dart,
    flak,
    mortar,
    mage,
    prism,
    coil,
    flame,
    furnace,
    frost,
    spinner,
    grove,
    totem,
    banner,
    lighthouse,
    trap,
    barracks,
    keep,
    farm,
    mill,
    wall
};

/// What a tower's projectiles, and the traps and zones that they leave, look like.
enum class Missile : std::uint8_t { bullet, arrow, bolt, dart, orb, shell, fire, ice, snare };

struct TowerBuild {
    TowerShape shape{};
    double height = 0;
    double girth = 0;     ///< The radius of its body, above the plinth.
    double gun_level = 0; ///< The height of its barrel.
    double gun_reach = 0; ///< From its axis to its muzzle.
    Missile missile{};
    bool aims = true; ///< Otherwise it has no turret, and always stands at heading 0.
};
inline constexpr double plinth_radius = 0.43;
inline constexpr double plinth_height = 0.15;

/// What `model` may be, in the order of TowerShape.
[[nodiscard]] std::span<const std::string_view> tower_models();
/// How much larger than its model a kind stands.
[[nodiscard]] double tower_scale(const TowerSpec& spec);
/// The kind's measures, its scale included.
[[nodiscard]] TowerBuild tower_build(const TowerSpec& spec);

} // namespace td::scene
