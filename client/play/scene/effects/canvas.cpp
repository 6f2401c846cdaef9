#include <scene/effects/canvas.hpp>

namespace td::scene {
namespace {

constexpr std::array<Vec2, 4> square{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

Vec2 texel_of(Decal decal, Vec2 within = {}) {
    const int tile = static_cast<int>(decal);
    const int row = tile / decal_columns;
    return (Vec2{tile % decal_columns, row} + 0.5 + within * 0.48) /
           Vec2{decal_columns, decal_rows};
}

} // namespace

void Canvas::begin(const Lens& lens) {
    lens_ = &lens;
    corners_.clear();
}

void Canvas::corner(Vec3 at, Vec2 texel, Ink ink, Colour flash) {
    const Vec3 position{at.x / lens_->size.x * 2 - 1, 1 - at.y / lens_->size.y * 2, at.z};
    corners_.push_back({position, texel, ink, flash});
}

void Canvas::stamp(Vec3 at, Vec2 across, Decal decal, Ink ink) {
    const Vec2 along{across.y, -across.x};
    for (const Vec2 side : square) {
        corner(at + Vec3{across * side.x + along * side.y, 0}, texel_of(decal, side), ink);
    }
}

void Canvas::dot(Vec3 at, double radius, Decal decal, Ink ink, double spin) {
    stamp(lens_->project(at),
          Vec2{std::cos(spin), std::sin(spin)} * radius * lens_->pixels_per_cell(at), decal, ink);
}

void Canvas::patch(Vec3 at, Vec3 across, Vec3 along, Decal decal, Ink ink) {
    for (const Vec2 side : square) {
        corner(lens_->project(at + across * side.x + along * side.y), texel_of(decal, side), ink);
    }
}

void Canvas::line(Vec3 from, Vec3 to, double width, Ink start, Ink end) {
    const Vec3 a = lens_->project(from);
    const Vec3 b = lens_->project(to);
    if (std::min(a.z, b.z) < -1) {
        return; // Behind the viewer.
    }
    const Vec2 way = glm::normalize(Vec2{b - a} + 1e-6);
    const Vec3 aside =
        Vec3{way.y, -way.x, 0} * std::max(1.2, width * lens_->pixels_per_cell(to) / 2);
    for (const Vec2 side : square) {
        corner((side.x < 0 ? a : b) + aside * side.y, texel_of(Decal::streak, {0, side.y}),
               side.x < 0 ? start : end);
    }
}

void Canvas::sheet(const std::array<Vec3, 4>& corners, Ink start, Ink end) {
    std::array<Vec3, 4> seen{};
    for (int i = 0; i < 4; ++i) {
        seen[i] = lens_->project(corners[i]);
        if (seen[i].z < -1) {
            return; // Behind the viewer.
        }
    }
    for (int i = 0; i < 4; ++i) {
        corner(seen[i], texel_of(Decal::solid), i < 2 ? start : end);
    }
}

void Canvas::band(Vec3 at, double inner, double outer, Ink inside, Ink outside) {
    const double pixels = outer * lens_->pixels_per_cell(at);
    const int steps = static_cast<int>(std::clamp(4.5 * std::sqrt(pixels + 1), 12.0, 128.0));
    Vec3 last = bearing(0);
    for (int step = 1; step <= steps; ++step) {
        const Vec3 next = bearing(tau * step / steps);
        sheet({at + last * inner, at + next * inner, at + next * outer, at + last * outer}, inside,
              outside);
        last = next;
    }
}

void Canvas::box(Vec2 origin, Vec2 size, Ink top, Ink bottom) {
    for (const Vec2 side : square) {
        corner({origin + size * (side + 1.0) / 2.0, 0}, texel_of(Decal::solid),
               side.y < 0 ? top : bottom);
    }
}

void Canvas::text(Vec2 middle, std::string_view text, double height, Ink ink) {
    const auto advance = [&](char character) { return height * (character == '.' ? 0.3 : 0.58); };
    double x = middle.x;
    for (const char character : text) {
        x -= advance(character) / 2;
    }
    for (const char character : text) {
        stamp({x + advance(character) / 2, middle.y, 0}, {height / 2, 0}, glyph(character), ink);
        x += advance(character);
    }
}

} // namespace td::scene
