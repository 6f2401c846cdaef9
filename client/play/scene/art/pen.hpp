/// @file
/// The tool that every model is made with.
#pragma once

#include <scene/art/mesh.hpp>

#include <glm/mat3x3.hpp>

#include <array>
#include <initializer_list>

namespace td::scene {

/// A surface. Its colour runs from `foot` to `tip` along each shape.
struct Paint {
    Colour foot{1};
    Colour tip{1};
    double gloss = 0;
    double glow = 0;
    double grain = 0;

    [[nodiscard]] Paint times(double brightness) const {
        return {foot * brightness, tip * brightness, gloss, glow, grain};
    }
};

[[nodiscard]] Paint matte(std::uint32_t foot, std::uint32_t tip);
[[nodiscard]] Paint stony(Colour colour);
[[nodiscard]] Paint enamel(Colour colour);
[[nodiscard]] Paint metal(Colour colour);
[[nodiscard]] Paint glowing(Colour colour, double strength = 1);

/// A point of a tube's spine, and the tube's radius there.
struct Joint {
    Vec3 at{};
    double radius = 0;
};

/// A place, a direction and a paint with which to add shapes to a mesh. Each setting returns a
/// changed copy, so that they chain: `pen.at(0, 1, 0).with(gold).ball(0.1)`.
/// Models face +z; shapes stand along +y.
class Pen {
public:
    explicit Pen(Mesh& mesh) : mesh_(&mesh) {}

    [[nodiscard]] Pen at(Vec3 offset) const;
    [[nodiscard]] Pen at(double x, double y, double z) const { return at({x, y, z}); }
    [[nodiscard]] Pen up(double y) const { return at({0, y, 0}); }
    [[nodiscard]] Pen turn(double angle) const;                 ///< About y, from +z towards +x.
    [[nodiscard]] Pen pitch(double angle) const;                ///< About x, from +y towards +z.
    [[nodiscard]] Pen roll(double angle) const;                 ///< About z, from +y towards +x.
    [[nodiscard]] Pen forward() const { return pitch(pi / 2); } ///< Lays shapes along +z.
    [[nodiscard]] Pen along(Vec3 direction) const;              ///< Points +y that way.
    [[nodiscard]] Pen scale(double x, double y, double z) const;
    [[nodiscard]] Pen scale(double all) const { return scale(all, all, all); }
    [[nodiscard]] Pen with(const Paint& paint) const;
    [[nodiscard]] Pen sides(int count) const;   ///< Of round shapes.
    [[nodiscard]] Pen faceted(int count) const; ///< The same, with flat faces.
    [[nodiscard]] Pen into(Mesh& mesh) const;
    /// This pen and its mirror image across x.
    [[nodiscard]] std::array<Pen, 2> pair() const { return {*this, scale(-1, 1, 1)}; }
    /// Copies turned evenly about y.
    [[nodiscard]] std::vector<Pen> around(int count) const;
    [[nodiscard]] Vec3 where(Vec3 local = {}) const { return origin_ + axes_ * local; }

    /// Spins an outline of (radius, height) points, listed from the bottom, about y.
    void lathe(std::span<const Vec2> outline) const;
    void lathe(std::initializer_list<Vec2> outline) const;
    void ball(double radius) const;
    void drum(double foot_radius, double top_radius, double height, double bevel = 0.015) const;
    void cone(double radius, double height) const;
    void ring(double radius, double thickness) const;
    /// A faceted crystal with a point at the top.
    void shard(double radius, double height) const;
    /// Centred on the pen, with rounded edges.
    void box(Vec3 size, double bevel) const;
    /// A smooth tube through the joints.
    void tube(std::initializer_list<Joint> joints) const;
    /// A faceted lump.
    void rock(double radius, Dice& dice) const;
    /// A paving stone on a convex outline of (x, z) points.
    void slab(std::span<const Vec2> outline, double height, double bevel) const;
    /// A pointed leaf along +z, seen from both sides and lit as if it faced +y.
    void leaf(double length, double width, double lift = 0) const;
    /// A flat fan from the first point, seen from both sides.
    void sheet(std::initializer_list<Vec3> points) const;

    /// @name For shapes of your own. `blend` runs from the paint's foot at 0 to its tip at 1.
    /// @{
    [[nodiscard]] std::uint32_t vertex(Vec3 position, Vec3 normal, double blend) const;
    /// Faces the way of its corners' normals.
    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) const;
    void two_sided(std::uint32_t a, std::uint32_t b, std::uint32_t c) const;
    /// Joins two closed loops of `count` vertices that begin at these.
    void stitch(std::uint32_t first, std::uint32_t second, int count) const;
    /// A flat triangle that faces away from `inside`.
    void facet(std::array<Vec3, 3> corners, Vec3 inside, Vec3 blends) const;
    [[nodiscard]] std::uint32_t next_vertex() const;
    /// @}

private:
    [[nodiscard]] Pen transformed(const glm::dmat3& axes) const;
    void put(Vec3 position, Vec3 normal, double blend) const;
    void lathe_smooth(std::span<const Vec2> outline, Vec2 heights) const;
    void lathe_flat(std::span<const Vec2> outline, Vec2 heights) const;

    Mesh* mesh_;
    Vec3 origin_{0};
    glm::dmat3 axes_{1};
    Paint paint_{};
    int sides_ = 16;
    bool faceted_ = false;
};

} // namespace td::scene
