#include <scene/art/mesh.hpp>

#include <array>

namespace td::scene {
namespace {

// Which small cubes of space a mesh's surface passes through.
class Voxels {
public:
    Voxels(const Mesh& mesh, double grain) : per_unit_(static_cast<float>(1 / grain)) {
        const Bounds bounds = mesh.bounds();
        origin_ = bounds.low - grain / 2;
        size_ = glm::ivec3{(bounds.high - bounds.low) / grain} + 2;
        filled_.resize(static_cast<std::size_t>(size_.x) * size_.y * size_.z);
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            fill(to_grid(mesh.vertices[mesh.indices[i]].position),
                 to_grid(mesh.vertices[mesh.indices[i + 1]].position),
                 to_grid(mesh.vertices[mesh.indices[i + 2]].position));
        }
    }

    [[nodiscard]] glm::vec3 to_grid(glm::vec3 world) const { return (world - origin_) * per_unit_; }

    [[nodiscard]] bool filled(glm::vec3 at) const {
        const glm::ivec3 cube{at};
        return at.x >= 0 && at.y >= 0 && at.z >= 0 && cube.x < size_.x && cube.y < size_.y &&
               cube.z < size_.z && filled_[slot(cube)] != 0;
    }

private:
    [[nodiscard]] std::size_t slot(glm::ivec3 cube) const {
        return (static_cast<std::size_t>(cube.y) * size_.z + cube.z) * size_.x + cube.x;
    }

    void fill(glm::vec3 a, glm::vec3 b, glm::vec3 c) {
        const int steps =
            1 + static_cast<int>(1.3F * std::max(glm::distance(a, b), glm::distance(a, c)));
        const glm::vec3 u = (b - a) / static_cast<float>(steps);
        const glm::vec3 v = (c - a) / static_cast<float>(steps);
        for (int i = 0; i <= steps; ++i) {
            for (int j = 0; i + j <= steps; ++j) {
                filled_[slot(a + u * static_cast<float>(i) + v * static_cast<float>(j))] = 1;
            }
        }
    }

    float per_unit_;
    glm::vec3 origin_{};
    glm::ivec3 size_{};
    std::vector<std::uint8_t> filled_;
};

using Probes = std::array<glm::vec3, 28>;

Probes spread_over_sphere() {
    Probes probes{};
    double place = 0.5;
    for (glm::vec3& probe : probes) {
        const double y = 1 - 2 * place / probes.size();
        probe = bearing(place++ * 2.39996) * std::sqrt(1 - y * y) + skyward * y;
    }
    return probes;
}

float openness_at(const Vertex& vertex, const Voxels& voxels, const Probes& probes) {
    const glm::vec3 start = voxels.to_grid(vertex.position) + vertex.normal * 1.1F;
    float open = 0;
    float total = 0;
    for (const glm::vec3 probe : probes) {
        const float weight = glm::dot(probe, vertex.normal);
        if (weight < 0.15F) {
            continue;
        }
        float clear = 1;
        for (const float distance : {1.2F, 2.2F, 3.3F, 4.5F, 6.0F, 8.0F}) {
            if (voxels.filled(start + probe * distance)) {
                clear = distance / 14;
                break;
            }
        }
        open += weight * clear;
        total += weight;
    }
    return open / total;
}

} // namespace

void Mesh::append(const Mesh& other) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
    for (const std::uint32_t corner : other.indices) {
        indices.push_back(first + corner);
    }
}

Bounds Mesh::bounds() const {
    Bounds bounds;
    for (const Vertex& vertex : vertices) {
        bounds.low = glm::min(bounds.low, Vec3{vertex.position});
        bounds.high = glm::max(bounds.high, Vec3{vertex.position});
    }
    return bounds;
}

void bake_occlusion(Mesh& mesh, const Mesh& blockers, double grain) {
    const Voxels voxels(blockers, grain);
    const Probes probes = spread_over_sphere();
    for (Vertex& vertex : mesh.vertices) {
        vertex.openness = openness_at(vertex, voxels, probes);
    }
}

void bake_lamps(Mesh& mesh, std::span<const Lamp> lamps) {
    // Neighbours in the list are neighbours in space, so most lamps are ruled out a run at a time.
    constexpr std::size_t run_length = 128;
    for (std::size_t first = 0; first < mesh.vertices.size(); first += run_length) {
        const auto run = std::span(mesh.vertices)
                             .subspan(first, std::min(run_length, mesh.vertices.size() - first));
        const Vec3 anchor = run[0].position;
        double spread = 0;
        for (const Vertex& vertex : run) {
            spread = std::max(spread, glm::distance(anchor, Vec3{vertex.position}));
        }
        for (const Lamp& lamp : lamps) {
            if (glm::distance(anchor, lamp.at) > spread + lamp.reach) {
                continue;
            }
            for (Vertex& vertex : run) {
                const Vec3 way = lamp.at - Vec3{vertex.position};
                const double distance = glm::length(way) + 1e-6;
                const double fall = saturate(1 - distance / lamp.reach);
                const double facing =
                    saturate(0.35 + glm::dot(way, Vec3{vertex.normal}) / distance);
                vertex.emitted +=
                    (vertex.albedo + 0.03F) *
                    glm::vec3{lamp.colour * lamp.colour *
                              (1.9 * fall * fall * facing * ramp(0.1, 0.7, distance + 0.15))};
            }
        }
    }
}

} // namespace td::scene
