#include <scene/art/decals.hpp>

#include <array>

namespace td::scene {
namespace {

struct Texel {
    double brightness = 1;
    double alpha = 0;
};

double segment_distance(Vec2 p, Vec2 a, Vec2 b) {
    const double along = saturate(glm::dot(p - a, b - a) / (glm::dot(b - a, b - a) + 1e-9));
    return glm::distance(p, glm::mix(a, b, along));
}

// Strokes through a grid of 7 by 9 points, two digits to a point, a space to lift the pen.
constexpr std::array<std::string_view, glyphs.size()> glyph_strokes{
    "20405163655748281705031120",
    "163830",
    "06172848576655110060",
    "0718485766554424 44536251401001",
    "480262 4840",
    "58181435546351402001",
    "5838170502112040516254452503",
    "086820",
    "24455657482817162544536251402011021324",
    "1030516366574828170614234365",
    "3030",
    "1810 5512 3360",
    "0008336860",
    "101848575645154463614010",
    "0868 3830",
    "1363554626140211205060",
    "0464 3137"};

double stroke_distance(std::string_view strokes, Vec2 p) {
    const auto point = [&](std::size_t at) {
        return Vec2{(strokes[at] - '3') * 0.115, (strokes[at + 1] - '4') * 0.14};
    };
    double nearest = 9;
    for (std::size_t at = 0; at + 3 < strokes.size(); at += 2) {
        if (strokes[at + 2] == ' ') {
            ++at;
        } else {
            nearest = std::min(nearest, segment_distance(p, point(at), point(at + 2)));
        }
    }
    return nearest;
}

double edge(double distance) { return ramp(0.02, -0.02, distance); }

// Turns a point into the wedge round +y of a figure with so many arms.
Vec2 folded(Vec2 p, int arms) {
    const double angle = std::abs(std::remainder(std::atan2(p.x, p.y), tau / arms));
    return Vec2{std::sin(angle), std::cos(angle)} * glm::length(p);
}

// A light shape with a dark rim, which shows on snow as well as on grass.
Texel rimmed(double distance, double rim) {
    return {0.22 + 0.78 * edge(distance), edge(distance - rim)};
}

Texel arrow_texel(Vec2 p) {
    p.y = std::abs(p.y);
    const double head = std::max(0.35 - p.x, glm::dot(p - Vec2{0.8, 0}, Vec2{0.42, 0.91}));
    return rimmed(std::min({head, segment_distance(p, {-0.7, 0}, {0.4, 0}) - 0.055,
                            segment_distance(p, {-0.52, 0}, {-0.76, 0.15}) - 0.055}),
                  0.08);
}

// A drop with a bright heart, whose tip leans.
Texel flame_texel(Vec2 p) {
    const double rise = saturate((p.y + 0.35) / 1.25);
    const double outside =
        glm::length(Vec2{p.x - 0.14 * std::sin(rise * 5) * rise, std::min(p.y + 0.35, 0.0)}) -
        0.52 * (1 - rise * std::sqrt(rise));
    return {0.72 + 0.28 * ramp(-0.05, -0.25, outside), ramp(0.02, -0.08, outside)};
}

// A ring with teeth that point inwards, or outwards.
Texel toothed_ring(Vec2 p, double radius, double tips) {
    const Vec2 tooth = folded(p, 9);
    const double along = (tooth.y - radius) / (tips - radius);
    const double spike = along > 0 ? tooth.x - 0.13 * (1 - along) : 1;
    return rimmed(std::min(std::abs(glm::length(p) - radius) - 0.06, spike), 0.055);
}

// `p` runs from -1 to 1 across the picture.
Texel decal_texel(Decal decal, Vec2 p) {
    const double r = glm::length(p);
    const double fade = saturate(1 - r / 0.95);
    switch (decal) {
    case Decal::solid: return {1, 1};
    case Decal::glow: return {1, fade * fade * (0.45 + 0.55 * fade)};
    case Decal::spark:
        return {1,
                saturate(fade * 1.6 * saturate(1 - folded(p, 4).x / (0.26 * fade * fade + 0.02)) +
                         std::pow(fade, 3))};
    case Decal::disc: return {0.9 + 0.1 * p.y, edge(r - 0.8)};
    case Decal::smoke:
        return {0.8 + 0.2 * p.y, ramp(0.92, 0.4, r + 0.3 * noise({p * 2.6 + 9.0, 0}))};
    case Decal::chunk:
        return {p.x + p.y * 0.6 > 0.1 ? 0.62 : 1, edge(folded(p * Vec2{1, 1.25}, 5).y - 0.62)};
    case Decal::swirl:
        return {1, ramp(0.1, 1, std::sin(3 * std::atan2(p.x, p.y) + r * 9)) * ramp(0.95, 0.7, r) *
                       ramp(0, 0.5, r)};
    case Decal::star: {
        const double outside = glm::dot(folded(p, 5) - Vec2{0, 0.9}, Vec2{0.89, 0.45});
        return {0.3 + 0.7 * edge(outside + 0.09), edge(outside)};
    }
    case Decal::cross: return {1, edge(segment_distance(folded(p, 4), {}, {0, 0.55}) - 0.24)};
    case Decal::flake: {
        const Vec2 arm = folded(p, 6);
        return {1, edge(std::min({segment_distance(arm, {}, {0, 0.86}),
                                  segment_distance(arm, {0, 0.3}, {0.2, 0.46}),
                                  segment_distance(arm, {0, 0.56}, {0.16, 0.7})}) -
                        0.05 * (1.3 - r))};
    }
    case Decal::bubble:
        return {1,
                edge(r - 0.92) * saturate(0.1 + 0.85 * std::pow(r / 0.92, 7) +
                                          0.7 * ramp(0.24, 0.04, glm::distance(p, {-0.38, 0.5})))};
    case Decal::streak: return {1, ramp(0.95, 0.05, std::abs(p.y))};
    case Decal::arrow: return arrow_texel(p);
    case Decal::chevron:
        return rimmed(segment_distance({p.x, std::abs(p.y)}, {0.36, 0}, {-0.26, 0.58}) - 0.2, 0.09);
    case Decal::flame: return flame_texel(p);
    case Decal::hoop: return {1, edge(r - 0.95) * (0.1 + 0.9 * ramp(0.8, 0.92, r))};
    case Decal::jaws: return toothed_ring(p, 0.78, 0.36);
    case Decal::thorns: return toothed_ring(p, 0.62, 0.86);
    default: break;
    }
    const auto letter =
        static_cast<std::size_t>(decal) - static_cast<std::size_t>(Decal::first_glyph);
    if (letter >= glyphs.size()) {
        return {};
    }
    const double distance = stroke_distance(glyph_strokes[letter], p);
    return {0.07 + 0.93 * edge(distance - 0.135), edge(distance - 0.29)};
}

} // namespace

Decal glyph(char character) {
    return static_cast<Decal>(static_cast<std::size_t>(Decal::first_glyph) +
                              glyphs.find(character));
}

std::vector<std::uint8_t> paint_decals() {
    std::vector<std::uint8_t> bytes;
    for (int y = 0; y < decal_rows * decal_side; ++y) {
        for (int x = 0; x < decal_columns * decal_side; ++x) {
            const int tile = y / decal_side * decal_columns + x / decal_side;
            const Vec2 p = (Vec2{x % decal_side, y % decal_side} + 0.5) * (2.0 / decal_side) - 1.0;
            const Texel texel = decal_texel(static_cast<Decal>(tile), p);
            const auto grey =
                static_cast<std::uint8_t>(255 * saturate(texel.brightness) * texel.alpha);
            bytes.insert(bytes.end(),
                         {grey, grey, grey, static_cast<std::uint8_t>(255 * texel.alpha)});
        }
    }
    return bytes;
}

} // namespace td::scene
