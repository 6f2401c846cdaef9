#include <scene/math.hpp>

namespace td::scene {

double noise(Vec3 at) {
    const Vec3 cell = glm::floor(at);
    const Vec3 part = at - cell;
    const Vec3 ease = part * part * (3.0 - 2.0 * part);
    const auto first = static_cast<std::int64_t>(glm::dot(cell, Vec3{1, 1031, 1'000'003}));
    const auto along_x = [&](std::int64_t offset) {
        return glm::mix(scatter(first + offset), scatter(first + offset + 1), ease.x);
    };
    return glm::mix(glm::mix(along_x(0), along_x(1031), ease.y),
                    glm::mix(along_x(1'000'003), along_x(1'001'034), ease.y), ease.z);
}

Vec3 Dice::direction() {
    const double y = around(1);
    return bearing(angle()) * std::sqrt(1 - y * y) + skyward * y;
}

} // namespace td::scene
