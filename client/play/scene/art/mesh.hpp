/// @file
/// Triangles, and the light that is baked into them.
#pragma once

#include <scene/math.hpp>

#include <span>
#include <vector>

namespace td::scene {

struct Vertex {
    glm::vec3 position{};
    glm::vec3 normal{};
    glm::vec3 albedo{};  ///< Linear light, as is `emitted`.
    glm::vec3 emitted{}; ///< Its own glow, and what it reflects of the lamps.
    float openness = 1;  ///< The share of the sky that it sees.
    float gloss = 0;
    float grain = 0; ///< How strongly the shader mottles it.
};

struct Bounds {
    Vec3 low{1e9};
    Vec3 high{-1e9};
};

struct Mesh {
    std::vector<Vertex> vertices{};
    std::vector<std::uint32_t> indices{}; ///< Three to a triangle, anticlockwise from outside.

    void append(const Mesh& other);
    [[nodiscard]] Bounds bounds() const;
};

/// A light that never moves.
struct Lamp {
    Vec3 at{};
    Colour colour{};
    double reach = 1;
    double halo = 0; ///< The radius of the glow in the air around it.
};

/// Darkens each vertex of `mesh` by how much of `blockers` lies within some `grain`s of it.
void bake_occlusion(Mesh& mesh, const Mesh& blockers, double grain);
void bake_lamps(Mesh& mesh, std::span<const Lamp> lamps);

} // namespace td::scene
