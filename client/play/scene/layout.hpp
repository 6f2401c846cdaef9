/// @file
/// How the map lies in the world. The camera, the art and the effects all measure by this.
#pragma once

#include <scene/math.hpp>
#include <scene/tower_build.hpp>

#include <td/rules.hpp>

#include <vector>

namespace td::scene {

inline constexpr double plot_height = 0.34;
inline constexpr double road_height = 0.1;   ///< Of a terraced board.
inline constexpr double flying_height = 0.9; ///< Above the ground.
inline constexpr Vec3 towards_sun{-0.3, 0.76, 0.5765};

/// Whether the plots are the exception, so that each is marked and the rest is scenery.
[[nodiscard]] bool has_few_plots(const Board& board);
/// Whether one road runs along the grid, sunk between blocks of turf, under any air lanes. Any
/// other map is open country, where roads and plots are level.
[[nodiscard]] bool is_terraced(const Board& board);
[[nodiscard]] double road_level(const Board& board);

[[nodiscard]] Vec3 to_world(const Board& board, Point point, double height);
/// The point of the ground's surface there.
[[nodiscard]] Vec3 on_ground(const Board& board, Point point);
[[nodiscard]] Point to_map(const Board& board, Vec3 world);
[[nodiscard]] Cell cell_under(Point point);

/// Whether a point is on the map, or on the firm ground just beside it.
[[nodiscard]] bool is_ashore(const Board& board, Point point);
/// The progress at which a path first comes ashore, and last leaves. Both are 0 if it never does.
[[nodiscard]] Vec2 stretch_ashore(const Board& board, PathId path);

/// Where a portal or a core stands, and the heading along which it faces the road.
struct Site {
    Vec3 at{};
    double heading = 0;
    double size = 1;    ///< Smaller among plots than on the meadow.
    bool aloft = false; ///< A portal that only air lanes use floats.
};
inline constexpr double portal_eye = 0.84; ///< The height of the middle of its opening.
inline constexpr double portal_radius = 0.74;
inline constexpr double core_hover = 1.25; ///< The height of the middle of the crystal.
[[nodiscard]] Vec3 portal_middle(const Site& site);
[[nodiscard]] Vec3 core_middle(const Site& site);

/// A portal for each entrance and a core for each exit. Paths that end together share one.
struct Gates {
    explicit Gates(const Board& board);

    std::vector<Site> portals;
    std::vector<Site> cores;
    std::vector<std::size_t> portal_of; ///< By path.
    std::vector<std::size_t> core_of;
};

/// @name Those of the first path
/// @{
[[nodiscard]] Site portal_site(const Board& board);
[[nodiscard]] Site core_site(const Board& board);
[[nodiscard]] Vec3 portal_middle(const Board& board);
[[nodiscard]] Vec3 core_middle(const Board& board);
/// @}

/// A level's second portal, astride the first path.
[[nodiscard]] Site portal_at(const Board& board, double progress);

/// The model that a kind asks for; one that asks for none goes by its name.
template <class Spec>
[[nodiscard]] std::string_view model_name(const Spec& spec) {
    return spec.look.model.empty() ? spec.name : spec.look.model;
}

} // namespace td::scene
