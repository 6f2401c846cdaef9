/// @file
/// The scene's GLSL 1.20 programs.
#pragma once

#include <scene/gl/objects.hpp>

namespace td::scene {

enum class Shading : std::uint8_t {
    full,       ///< Lit at each pixel, with soft shadows and grain.
    unshadowed, ///< The same for a model on its own.
    draft,      ///< Lit at each vertex, with hard shadows.
    depth       ///< For the shadow map.
};

[[nodiscard]] Program mesh_program(Shading shading);
/// For a Canvas.
[[nodiscard]] Program canvas_program();

/// @name Programs that fill the viewport
/// @{
[[nodiscard]] Program sky_program();
/// Shrinks a picture to its viewport.
[[nodiscard]] Program shrink_program();
/// Halves a model's picture, and gives it an outline and a shadow.
[[nodiscard]] Program sprite_program();
/// @}

} // namespace td::scene
