/// @file
/// How the map lies in the world. The camera, the art and the effects all measure by this.
#pragma once

#include <scene/math.hpp>
#include <scene/tower_build.hpp>

#include <td/rules.hpp>

namespace td::scene {

inline constexpr double plot_height = 0.34;
inline constexpr double road_height = 0.1;
inline constexpr Vec3 towards_sun{-0.3, 0.76, 0.5765};

[[nodiscard]] double ground_height(Terrain terrain);
[[nodiscard]] Vec3 to_world(const Board& board, Point point, double height);
/// The point of the ground's surface there.
[[nodiscard]] Vec3 on_ground(const Board& board, Point point);
[[nodiscard]] Point to_map(const Board& board, Vec3 world);

/// Where the portal or the core stands, and the heading along which it faces the road.
struct Site {
    Vec3 at{};
    double heading = 0;
    double size = 1; ///< Smaller among plots than on the meadow.
};
[[nodiscard]] Site portal_site(const Board& board);
[[nodiscard]] Site core_site(const Board& board);
[[nodiscard]] Vec3 portal_middle(const Board& board);
[[nodiscard]] Vec3 core_middle(const Board& board);
inline constexpr double portal_eye = 0.84; ///< The height of the middle of its opening.
inline constexpr double portal_radius = 0.74;
inline constexpr double core_hover = 1.25; ///< The height of the middle of the crystal.

/// The model that a kind asks for; one that asks for none goes by its name.
template <class Spec>
[[nodiscard]] std::string_view model_name(const Spec& spec) {
    return spec.look.model.empty() ? spec.name : spec.look.model;
}

} // namespace td::scene
