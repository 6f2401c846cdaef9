/// @file
/// A camera's View, in the vectors that the rest of the scene computes with.
#pragma once

#include <scene/camera.hpp>
#include <scene/math.hpp>

#include <glm/mat4x4.hpp>

namespace td::scene {

using Matrix = glm::dmat4;

struct Ray {
    Vec3 from{};
    Vec3 direction{};
};

struct Lens {
    explicit Lens(const View& view);

    /// Pixels from the top left in x and y, and depth from -1 to 1 in z.
    [[nodiscard]] Vec3 project(Vec3 world) const;
    [[nodiscard]] double pixels_per_cell(Vec3 world) const;
    /// The unit vector from a point to the viewer.
    [[nodiscard]] Vec3 towards_eye(Vec3 world) const;
    [[nodiscard]] Ray ray(Pixel pixel) const;
    /// Whether anything within `reach` cells of a point can be in the picture.
    [[nodiscard]] bool sees(Vec3 world, double reach) const;

    Vec2 size;
    Matrix world_to_clip;
    Vec3 right;
    Vec3 up;
    Vec3 back;

private:
    [[nodiscard]] double distance(Vec3 world) const;
    Matrix clip_to_world_;
    double focal_length_;
};

/// Turns the world so that `back` points at the viewer and the sky stays up.
[[nodiscard]] Matrix looking_from(Vec3 back);
/// A parallel projection of that view, from `low` to `high` across and `depth` to either side.
[[nodiscard]] Matrix parallel_view(Vec3 back, Vec2 low, Vec2 high, double depth);
[[nodiscard]] inline Vec3 direction_at(double azimuth, double elevation) {
    return bearing(azimuth) * std::cos(elevation) + skyward * std::sin(elevation);
}

} // namespace td::scene
