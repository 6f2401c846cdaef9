/// @file
/// Flat, translucent shapes, gathered so that a whole layer is drawn at once.
#pragma once

#include <scene/art/decals.hpp>
#include <scene/lens.hpp>

#include <array>
#include <span>
#include <vector>

namespace td::scene {

/// A colour with its alpha multiplied in, so that one blend both paints and adds light.
using Ink = Vec4;
[[nodiscard]] inline Ink pigment(Colour colour, double opacity = 1) {
    return {colour * opacity, opacity};
}
/// Covers a little too, so that lights on bright ground keep their hue instead of turning white.
[[nodiscard]] inline Ink light(Colour colour, double strength = 1) {
    return Ink{colour, 0.4 * std::max({colour.r, colour.g, colour.b})} * strength;
}

struct Corner {
    glm::vec3 position{}; ///< From -1 to 1 across the picture.
    glm::vec2 texel{};
    glm::vec4 ink{};
    glm::vec3 flash{}; ///< Added wherever the texture is opaque.
};

class Canvas {
public:
    /// Starts afresh. The lens must outlast the drawing.
    void begin(const Lens& lens);
    [[nodiscard]] const Lens& lens() const { return *lens_; }
    /// Four to a shape.
    [[nodiscard]] std::span<const Corner> corners() const { return corners_; }

    /// A decal that faces the viewer.
    void dot(Vec3 at, double radius, Decal decal, Ink ink, double spin = 0);
    /// A decal that spans `across` and `along` to either side of a point.
    void patch(Vec3 at, Vec3 across, Vec3 along, Decal decal, Ink ink);
    /// A soft-edged stroke.
    void line(Vec3 from, Vec3 to, double width, Ink start, Ink end);
    /// A level band between two radii.
    void band(Vec3 at, double inner, double outer, Ink inside, Ink outside);
    /// A plain shape, inked from its first two corners to its last two.
    void sheet(const std::array<Vec3, 4>& corners, Ink start, Ink end);
    /// A rectangle in pixels from the top left, inked from top to bottom.
    void box(Vec2 origin, Vec2 size, Ink top, Ink bottom);
    void text(Vec2 middle, std::string_view text, double height, Ink ink);
    /// One corner of a shape with a texture of its own. `at` is as Lens::project gives it.
    void corner(Vec3 at, Vec2 texel, Ink ink, Colour flash = {});

private:
    void stamp(Vec3 at, Vec2 across, Decal decal, Ink ink);

    const Lens* lens_ = nullptr;
    std::vector<Corner> corners_;
};

} // namespace td::scene
