#include <scene/art/pen.hpp>

namespace td::scene {

Paint matte(std::uint32_t foot, std::uint32_t tip) { return {rgb(foot), rgb(tip), 0, 0, 0.25}; }

Paint stony(Colour colour) { return {colour * Colour{0.66, 0.68, 0.76}, colour, 0, 0, 0.7}; }

Paint enamel(Colour colour) {
    return {colour * Colour{0.7, 0.66, 0.78}, glm::mix(colour, Colour{1}, 0.1), 0.45};
}

Paint metal(Colour colour) { return {colour * 0.82, colour, 1}; }

Paint glowing(Colour colour, double strength) {
    return {colour * 0.8, glm::mix(colour, Colour{1}, 0.16), 0.5, strength};
}

Pen Pen::at(Vec3 offset) const {
    Pen pen = *this;
    pen.origin_ = where(offset);
    return pen;
}

Pen Pen::transformed(const glm::dmat3& axes) const {
    Pen pen = *this;
    pen.axes_ = axes_ * axes;
    return pen;
}

Pen Pen::turn(double angle) const {
    const Vec3 z = bearing(angle);
    return transformed({{z.z, 0, -z.x}, skyward, z});
}

Pen Pen::pitch(double angle) const {
    const Vec3 y{0, std::cos(angle), std::sin(angle)};
    return transformed({{1, 0, 0}, y, {0, -y.z, y.y}});
}

Pen Pen::roll(double angle) const {
    const Vec3 y{std::sin(angle), std::cos(angle), 0};
    return transformed({{y.y, -y.x, 0}, y, {0, 0, 1}});
}

Pen Pen::along(Vec3 direction) const {
    return turn(heading_of(direction))
        .pitch(std::atan2(std::hypot(direction.x, direction.z), direction.y));
}

Pen Pen::scale(double x, double y, double z) const {
    return transformed({{x, 0, 0}, {0, y, 0}, {0, 0, z}});
}

Pen Pen::with(const Paint& paint) const {
    Pen pen = *this;
    pen.paint_ = paint;
    return pen;
}

Pen Pen::sides(int count) const {
    Pen pen = *this;
    pen.sides_ = count;
    pen.faceted_ = false;
    return pen;
}

Pen Pen::faceted(int count) const {
    Pen pen = sides(count);
    pen.faceted_ = true;
    return pen;
}

Pen Pen::into(Mesh& mesh) const {
    Pen pen = *this;
    pen.mesh_ = &mesh;
    return pen;
}

std::vector<Pen> Pen::around(int count) const {
    std::vector<Pen> pens;
    pens.reserve(count);
    for (int i = 0; i < count; ++i) {
        pens.push_back(turn(tau * i / count));
    }
    return pens;
}

std::uint32_t Pen::next_vertex() const {
    return static_cast<std::uint32_t>(mesh_->vertices.size());
}

void Pen::put(Vec3 position, Vec3 normal, double blend) const {
    // The cofactors carry a normal through any scaling; a mirror turns them inside out.
    const glm::dmat3 cofactors{glm::cross(axes_[1], axes_[2]), glm::cross(axes_[2], axes_[0]),
                               glm::cross(axes_[0], axes_[1])};
    const double handedness = glm::dot(cofactors[0], axes_[0]) < 0 ? -1 : 1;
    const Colour colour = glm::mix(paint_.foot, paint_.tip, saturate(blend));
    const Colour light = colour * colour;
    mesh_->vertices.push_back({.position = where(position),
                               .normal = glm::normalize(cofactors * normal) * handedness,
                               .albedo = light * (1 - 0.45 * saturate(paint_.glow)),
                               .emitted = light * paint_.glow,
                               .gloss = static_cast<float>(paint_.gloss),
                               .grain = static_cast<float>(paint_.grain)});
}

std::uint32_t Pen::vertex(Vec3 position, Vec3 normal, double blend) const {
    put(position, normal, blend);
    return next_vertex() - 1;
}

void Pen::triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) const {
    const std::vector<Vertex>& all = mesh_->vertices;
    const glm::vec3 face =
        glm::cross(all[b].position - all[a].position, all[c].position - all[a].position);
    if (glm::dot(face, face) < 1e-16F) {
        return;
    }
    if (glm::dot(face, all[a].normal + all[b].normal + all[c].normal) < 0) {
        std::swap(b, c);
    }
    mesh_->indices.insert(mesh_->indices.end(), {a, b, c});
}

void Pen::two_sided(std::uint32_t a, std::uint32_t b, std::uint32_t c) const {
    mesh_->indices.insert(mesh_->indices.end(), {a, b, c, a, c, b});
}

void Pen::stitch(std::uint32_t first, std::uint32_t second, int count) const {
    for (int i = 0; i < count; ++i) {
        const int next = (i + 1) % count;
        triangle(first + i, first + next, second + next);
        triangle(first + i, second + next, second + i);
    }
}

void Pen::facet(std::array<Vec3, 3> corners, Vec3 inside, Vec3 blends) const {
    Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (glm::dot(normal, normal) < 1e-18) {
        return;
    }
    normal *= glm::dot(normal, corners[0] - inside) < 0 ? -1 : 1;
    const std::uint32_t first = next_vertex();
    for (int i = 0; i < 3; ++i) {
        put(corners[i], normal, blends[i]);
    }
    triangle(first, first + 1, first + 2);
}

} // namespace td::scene
