/// @file
/// The garden in the sky, grown from a fixed seed around any map.
#pragma once

#include <scene/art/landscape.hpp>
#include <scene/art/mesh.hpp>

#include <td/board.hpp>

namespace td::scene {

struct Island {
    Landscape land = landscape_named({});
    Mesh solid{};  ///< Enough to show while the camera moves.
    Mesh detail{}; ///< Blades, leaves, petals and pebbles.
    std::vector<Lamp> lamps{};
    std::vector<Vec3> fireflies{}; ///< The middle of each one's flight.
    std::vector<Vec3> chimneys{};
    std::vector<Vec3> blossoms{}; ///< The crowns that shed petals.
    Vec3 pond{};
    Vec3 waterfall{};  ///< Its brink. It falls towards +z.
    double radius = 0; ///< Holds all but the outlying islets.
};

[[nodiscard]] Island grow_island(const Board& board, const Landscape& land = landscape_named({}));

} // namespace td::scene
