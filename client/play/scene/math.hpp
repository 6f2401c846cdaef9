/// @file
/// Vectors, colours and repeatable randomness for the scene.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <numbers>

namespace td::scene {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Vec4 = glm::dvec4;
using Colour = glm::dvec3; ///< As the screen shows it, each channel from 0 to 1.

inline constexpr double pi = std::numbers::pi;
inline constexpr double tau = 2 * pi;
inline constexpr double degree = pi / 180;
inline constexpr Vec3 skyward{0, 1, 0};

[[nodiscard]] constexpr Colour rgb(std::uint32_t hex) {
    return {(hex >> 16 & 255) / 255.0, (hex >> 8 & 255) / 255.0, (hex & 255) / 255.0};
}

[[nodiscard]] inline double saturate(double x) { return std::clamp(x, 0.0, 1.0); }

/// Eases from 0 at `from` to 1 at `to`, whichever is the greater.
[[nodiscard]] inline double ramp(double from, double to, double x) {
    const double t = saturate((x - from) / (to - from));
    return t * t * (3 - 2 * t);
}

/// The level unit vector of a heading. Heading 0 is +z, and a quarter turn on is +x.
[[nodiscard]] inline Vec3 bearing(double heading) {
    return {std::sin(heading), 0, std::cos(heading)};
}
[[nodiscard]] inline double heading_of(Vec3 direction) {
    return std::atan2(direction.x, direction.z);
}

/// A number from 0 to 1 that depends on nothing but the key.
[[nodiscard]] inline double scatter(std::uint64_t key) {
    key = (key + 1) * 0x9e3779b97f4a7c15;
    key = (key ^ key >> 30) * 0xbf58476d1ce4e5b9;
    key = (key ^ key >> 27) * 0x94d049bb133111eb;
    return static_cast<double>(key >> 11) * 0x1p-53;
}

/// Smooth noise from 0 to 1, with features about one unit across.
[[nodiscard]] double noise(Vec3 at);

class Dice {
public:
    explicit Dice(std::uint64_t seed) : next_(seed << 32) {}
    double between(double low, double high) { return low + (high - low) * scatter(next_++); }
    double around(double reach) { return between(-reach, reach); }
    double angle() { return between(0, tau); }
    bool chance(double odds) { return between(0, 1) < odds; }
    Vec3 direction();
    template <class List>
    auto pick(const List& list) {
        return list[static_cast<std::size_t>(between(0, static_cast<double>(std::size(list))))];
    }

private:
    std::uint64_t next_;
};

} // namespace td::scene
