#include <scene/lens.hpp>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace td::scene {
namespace {

Vec3 to_vector(const std::array<float, 3>& v) { return {v[0], v[1], v[2]}; }

Matrix to_matrix(const std::array<float, 16>& cells) {
    Matrix matrix{};
    for (int i = 0; i < 16; ++i) {
        matrix[i / 4][i % 4] = cells[i];
    }
    return matrix;
}

} // namespace

Lens::Lens(const View& view)
    : size(view.width, view.height), world_to_clip(to_matrix(view.world_to_clip)),
      right(to_vector(view.right)), up(to_vector(view.up)), back(to_vector(view.back)),
      clip_to_world_(glm::inverse(world_to_clip)),
      focal_length_((world_to_clip * Vec4{right, 0}).x * size.x / 2) {}

double Lens::distance(Vec3 world) const {
    const Matrix& m = world_to_clip;
    return std::max(m[0].w * world.x + m[1].w * world.y + m[2].w * world.z + m[3].w, 1e-3);
}

Vec3 Lens::project(Vec3 world) const {
    const Vec3 clip = Vec3{world_to_clip * Vec4{world, 1}} / distance(world);
    return {(1 + clip.x) * size.x / 2, (1 - clip.y) * size.y / 2, clip.z};
}

double Lens::pixels_per_cell(Vec3 world) const { return focal_length_ / distance(world); }

Vec3 Lens::towards_eye(Vec3 world) const {
    const Vec4 eye = clip_to_world_[2]; // At infinity in a parallel projection.
    return glm::normalize(world * eye.w - Vec3{eye});
}

Ray Lens::ray(Pixel pixel) const {
    const auto at_depth = [&](double depth) {
        const Vec4 point =
            clip_to_world_ * Vec4{pixel.x / size.x * 2 - 1, 1 - pixel.y / size.y * 2, depth, 1};
        return Vec3{point} / point.w;
    };
    return {at_depth(-1), glm::normalize(at_depth(0) - at_depth(-1))};
}

bool Lens::sees(Vec3 world, double reach) const {
    const Vec3 at = project(world);
    const double margin = reach * pixels_per_cell(world);
    return at.z > -1 && at.x > -margin && at.x < size.x + margin && at.y > -margin &&
           at.y < size.y + margin;
}

Matrix looking_from(Vec3 back) { return glm::lookAt(Vec3{0}, -back, skyward); }

Matrix parallel_view(Vec3 back, Vec2 low, Vec2 high, double depth) {
    return glm::ortho(low.x, high.x, low.y, high.y, -depth, depth) * looking_from(back);
}

} // namespace td::scene
