#include <scene/art/pen.hpp>

namespace td::scene {
namespace {

Vec2 outline_normal(std::span<const Vec2> outline, std::size_t segment) {
    const Vec2 step = outline[segment + 1] - outline[segment];
    return glm::normalize(Vec2{step.y, -step.x} + 1e-12);
}

Vec3 spin(Vec2 point, double angle) { return bearing(angle) * point.x + skyward * point.y; }

double share(double value, Vec2 range) { return (value - range.x) / (range.y - range.x); }

// A Catmull-Rom curve through the joints, with the radius in w.
Vec4 spine_at(std::span<const Joint> joints, double place) {
    const int last = static_cast<int>(joints.size()) - 1;
    const int first = std::clamp(static_cast<int>(place), 0, last - 1);
    const auto joint = [&](int offset) {
        const Joint& near = joints[std::clamp(first + offset, 0, last)];
        return Vec4{near.at, near.radius};
    };
    const double t = place - first;
    const Vec4 a = joint(-1);
    const Vec4 b = joint(0);
    const Vec4 c = joint(1);
    const Vec4 d = joint(2);
    return b +
           0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)));
}

} // namespace

void Pen::lathe(std::initializer_list<Vec2> outline) const {
    lathe(std::span(outline.begin(), outline.size()));
}

void Pen::lathe(std::span<const Vec2> outline) const {
    Vec2 heights{1e9, -1e9};
    for (const Vec2 point : outline) {
        heights = {std::min(heights.x, point.y - 1e-6), std::max(heights.y, point.y)};
    }
    if (faceted_) {
        lathe_flat(outline, heights);
    } else {
        lathe_smooth(outline, heights);
    }
}

void Pen::lathe_smooth(std::span<const Vec2> outline, Vec2 heights) const {
    const auto loop = [&](Vec2 point, Vec2 normal) {
        const std::uint32_t first = next_vertex();
        for (int side = 0; side < sides_; ++side) {
            const double angle = tau * side / sides_;
            put(spin(point, angle), spin(normal, angle), share(point.y, heights));
        }
        return first;
    };
    constexpr double crease = 0.72; // Sharper corners than this keep their edge.
    std::uint32_t below = loop(outline[0], outline_normal(outline, 0));
    for (std::size_t i = 1; i < outline.size(); ++i) {
        const Vec2 before = outline_normal(outline, i - 1);
        const Vec2 after = i + 1 < outline.size() ? outline_normal(outline, i) : before;
        const bool smooth = glm::dot(before, after) > crease || sides_ < 9;
        const std::uint32_t above = loop(outline[i], smooth ? before + after * 0.999 : before);
        stitch(below, above, sides_);
        below = smooth ? above : loop(outline[i], after);
    }
}

void Pen::lathe_flat(std::span<const Vec2> outline, Vec2 heights) const {
    for (std::size_t i = 0; i + 1 < outline.size(); ++i) {
        for (int side = 0; side < sides_; ++side) {
            const double angle = tau * side / sides_;
            const double half = pi / sides_;
            const Vec3 normal = spin(outline_normal(outline, i), angle);
            const std::uint32_t first = next_vertex();
            for (const Vec2 point : outline.subspan(i, 2)) {
                put(spin(point, angle - half), normal, share(point.y, heights));
                put(spin(point, angle + half), normal, share(point.y, heights));
            }
            triangle(first, first + 1, first + 3);
            triangle(first, first + 3, first + 2);
        }
    }
}

void Pen::ball(double radius) const {
    const int bands = std::max(3, (sides_ + 2) / 2);
    std::vector<Vec2> outline;
    for (int i = 0; i <= bands; ++i) {
        outline.emplace_back(radius * std::sin(pi * i / bands), -radius * std::cos(pi * i / bands));
    }
    lathe(outline);
}

void Pen::drum(double foot_radius, double top_radius, double height, double bevel) const {
    lathe({{0, 0},
           {foot_radius, 0},
           {top_radius, height - bevel},
           {top_radius - bevel, height},
           {0, height}});
}

void Pen::cone(double radius, double height) const {
    lathe({{0, 0}, {radius, 0}, {radius * 0.58, height / 2}, {0, height}});
}

void Pen::ring(double radius, double thickness) const {
    std::array<Vec2, 10> outline{};
    for (int i = 0; i < 10; ++i) {
        outline[i] =
            Vec2{radius, 0} - Vec2{std::cos(tau * i / 9), std::sin(tau * i / 9)} * thickness;
    }
    lathe(outline);
}

void Pen::shard(double radius, double height) const {
    faceted(5).lathe({{0, 0}, {radius * 0.7, 0}, {radius, height * 0.68}, {0, height}});
}

void Pen::box(Vec3 size, double bevel) const {
    const int steps = std::max(1, sides_ / 7);
    const int count = 4 * (steps + 1);
    const Vec3 core = glm::max(size / 2.0 - bevel, 0.0);
    const std::uint32_t first = next_vertex();
    for (int band = 0; band < 2 * (steps + 1); ++band) {
        const int upper = band / (steps + 1);
        const double latitude = pi / 2 * (band - upper - steps) / steps;
        for (int i = 0; i < count; ++i) {
            const int corner = i / (steps + 1);
            const Vec3 normal =
                spin({std::cos(latitude), std::sin(latitude)}, pi / 2 * (i - corner) / steps);
            const Vec3 side{corner < 2 ? 1 : -1, 2 * upper - 1, corner % 3 == 0 ? 1 : -1};
            const Vec3 position = core * side + normal * bevel;
            put(position, normal, position.y / size.y + 0.5);
        }
        if (band > 0) {
            stitch(next_vertex() - 2 * count, next_vertex() - count, count);
        }
    }
    const int corner = steps + 1;
    for (const std::uint32_t lid : {first, next_vertex() - count}) {
        triangle(lid, lid + corner, lid + 2 * corner);
        triangle(lid, lid + 2 * corner, lid + 3 * corner);
    }
}

void Pen::tube(std::initializer_list<Joint> joints) const {
    const std::span<const Joint> spine(joints.begin(), joints.size());
    const int last = static_cast<int>(spine.size()) - 1;
    const int steps = last == 1 ? 1 : last * (sides_ < 7 ? 2 : 4);
    Vec3 across{0.83, 0.13, 0.54};
    for (int step = 0; step <= steps; ++step) {
        const double place = 1.0 * step * last / steps;
        const Vec4 here = spine_at(spine, place);
        const Vec3 tangent =
            glm::normalize(Vec3{spine_at(spine, place + 0.01) - spine_at(spine, place - 0.01)});
        across = glm::normalize(across - tangent * glm::dot(across, tangent));
        for (int side = 0; side < sides_; ++side) {
            const Vec3 round = bearing(tau * side / sides_);
            const Vec3 normal = across * round.x + glm::cross(tangent, across) * round.z;
            put(Vec3{here} + normal * std::max(here.w, 0.0), normal, place / last);
        }
        if (step > 0) {
            stitch(next_vertex() - 2 * sides_, next_vertex() - sides_, sides_);
        }
    }
}

void Pen::rock(double radius, Dice& dice) const {
    const int count = std::min(sides_, 7);
    const int bands = count > 5 ? 3 : 2;
    std::vector<Vec3> points;
    for (int band = 0; band <= bands + 1; ++band) {
        const double latitude = pi * (band + (band > 0 ? 0.15 : 0)) / (bands + 1);
        for (int side = 0; side < count; ++side) {
            const Vec2 point{std::sin(latitude), -std::cos(latitude)};
            const Vec3 pole{0, band == 0 ? -0.8 : 0.86, 0};
            const Vec3 girdle = spin(point, tau * (side + 0.5 * band + dice.around(0.22)) / count) *
                                dice.between(0.82, 1.1);
            points.push_back(radius * (band % (bands + 1) == 0 ? pole : girdle));
        }
    }
    const auto face = [&](int a, int b, int c) {
        const Vec3 heights{points[a].y, points[b].y, points[c].y};
        facet({points[a], points[b], points[c]}, {}, heights / (1.6 * radius) + 0.55);
    };
    for (int i = 0; i < (bands + 1) * count; ++i) {
        const int next = i - i % count + (i + 1) % count;
        face(i, next, i + count);
        face(next, next + count, i + count);
    }
}

void Pen::slab(std::span<const Vec2> outline, double height, double bevel) const {
    const int count = static_cast<int>(outline.size());
    const std::uint32_t first = next_vertex();
    // Each loop is (inset, height, how far its normal leans out).
    for (const Vec3 loop :
         {Vec3{0, 0, 4}, {bevel * 0.25, height - bevel * 0.6, 1.2}, {bevel, height, 0.08}}) {
        for (const Vec2 point : outline) {
            const Vec3 out = glm::normalize(Vec3{point.x, 0, point.y});
            put(Vec3{point.x, loop.y, point.y} - out * loop.x, skyward + out * loop.z,
                loop.y / height);
        }
    }
    stitch(first, first + count, count);
    stitch(first + count, first + 2 * count, count);
    const std::uint32_t top = first + 2 * count;
    for (int i = 2; i < count; ++i) {
        triangle(top, top + i - 1, top + i);
    }
}

void Pen::leaf(double length, double width, double lift) const {
    const std::uint32_t first = next_vertex();
    put({0, 0, 0}, skyward, 0);
    put({-width / 2, lift, length * 0.5}, {-0.25, 1, 0}, 0.7);
    put({width / 2, lift, length * 0.5}, {0.25, 1, 0}, 0.7);
    put({0, lift * 0.6, length}, skyward, 1);
    two_sided(first, first + 1, first + 2);
    two_sided(first + 1, first + 3, first + 2);
}

void Pen::sheet(std::initializer_list<Vec3> points) const {
    const Vec3* point = points.begin();
    for (std::size_t i = 2; i < points.size(); ++i) {
        const Vec3 normal = glm::cross(point[i - 1] - point[0], point[i] - point[0]);
        facet({point[0], point[i - 1], point[i]}, point[0] + normal, {0, 1, 1});
        facet({point[0], point[i - 1], point[i]}, point[0] - normal, {0, 1, 1});
    }
}

} // namespace td::scene
