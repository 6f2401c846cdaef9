#include <scene/art/buildings/parts.hpp>

namespace td::scene {

Livery::Livery(const TowerSpec& spec, const TowerStyle& style)
    : colour(rgb(spec.look.colour)), body(enamel(colour)), cloth{colour * 0.85, colour, 0.1, 0.15},
      badge(metal(ornament_colour(style.ornament))), grade(style.grade), grand(grade > 0),
      frame(style.frame), firing(frame == firing_frame), cycle(tau * frame / idle_frames),
      facing((style.portrait ? -35 : 35) * degree) {
    badge.glow = style.ornament == ornaments ? 0.45 : 0.16;
    gold = style.ornament > 0 ? badge : gold; // Or every tier would look part gold.
    trim = grand ? gold : iron;
}

void rivets(const Pen& pen, int count, double radius, double size) {
    for (const Pen& side : pen.around(count)) {
        side.at(0, 0, radius).sides(6).ball(size);
    }
}

void barrel(const Pen& root, const Livery& livery, double radius, double length) {
    const Pen pen = root.forward().sides(12);
    const double lip = radius * 1.28;
    const double neck = length - radius * 1.1;
    pen.with(livery.iron)
        .lathe({{radius * 1.12, 0},
                {radius, neck},
                {lip, neck + 0.01},
                {lip, length - 0.01},
                {lip - 0.01, length},
                {radius * 0.72, length}});
    pen.with(livery.bore).lathe({{radius * 0.72, length}, {0, length - radius * 0.4}});
    pen.up(neck - 0.035).with(livery.gold).drum(radius * 1.2, radius * 1.2, 0.035, 0.008);
}

void plank(const Pen& pen, Vec3 size) {
    pen.sides(7).box(size, 0.22 * std::min({size.x, size.y, size.z}));
}

void ashlar(const Pen& pen, Vec3 size) {
    constexpr double corner = std::numbers::sqrt2 / 2;
    pen.scale(size.x, size.y, size.z).faceted(4).lathe({{corner, 0}, {corner, 1}, {0, 1}});
}

void rod(const Pen& pen, Vec3 from, Vec3 to, double radius) {
    pen.sides(6).tube({{from, radius}, {to, radius}});
}

void masonry(const Pen& pen, const Paint& stone, double foot_radius, double top_radius,
             double height) {
    const int courses = std::max(1, static_cast<int>(std::lround(height / 0.13)));
    for (int course = 0; course < courses; ++course) {
        const double radius = glm::mix(foot_radius, top_radius, (course + 0.5) / courses);
        pen.up(height * course / courses)
            .turn(course * pi / 10)
            .faceted(10)
            .with(stone.times(course % 2 == 0 ? 1 : 1.12))
            .drum(radius, radius, height / courses, 0.012);
    }
}

void merlons(const Pen& pen, int count, double radius, double size) {
    for (const Pen& side : pen.around(count)) {
        ashlar(side.at(0, 0, radius), {size * 1.25, size, size * 0.7});
    }
}

void gabled_roof(const Pen& pen, const Paint& tiles, Vec3 size) {
    const double half = size.x / 2;
    for (const double end : {-0.42, 0.42}) {
        const double z = size.z * end;
        pen.sheet({{0, size.y, z}, {-half, 0, z}, {half, 0, z}});
    }
    const double slope = std::atan2(size.y, half);
    const double length = std::hypot(size.y, half);
    for (const Pen& side : pen.up(size.y).pair()) {
        for (int row = 0; row < 3; ++row) {
            const Pen course = side.roll(slope).at(length * (row + 0.6) / 3, 0.01, 0).roll(-0.14);
            plank(course.with(tiles.times(1 - 0.08 * row)), {length * 0.42, 0.04, size.z});
        }
    }
    plank(pen.up(size.y + 0.015).with(timber), {0.06, 0.06, size.z + 0.04});
}

void pointed_roof(const Pen& pen, double radius, double height) {
    pen.faceted(8).lathe({{0, 0},
                          {radius, 0},
                          {radius * 0.58, height * 0.36},
                          {radius * 0.66, height * 0.36},
                          {0, height}});
}

void archway(const Pen& pen, double width, double height) {
    const double radius = width / 2;
    ashlar(pen, {width, height - radius, 0.05});
    pen.at(0, height - radius, -0.025).forward().sides(12).drum(radius, radius, 0.049, 0.002);
}

void hanging(const Pen& pen, const Livery& livery, double width, double length) {
    const double half = width / 2;
    pen.with(livery.cloth)
        .sheet({{0, -length, 0},
                {-half, -length * 0.75, 0},
                {-half, 0, 0},
                {half, 0, 0},
                {half, -length * 0.75, 0}});
    plank(pen.with(livery.gold), {width * 1.15, 0.03, 0.03});
}

void flagstaff(const Pen& pen, const Livery& livery, double height, double size) {
    rod(pen.with(timber), {0, 0, 0}, {0, height, 0}, 0.016);
    pen.up(height).sides(6).with(livery.gold).ball(0.032);
    pen.up(height - 0.03)
        .scale(size)
        .with(livery.cloth)
        .sheet(
            {{0.72, -0.36, 0.1}, {1.1, 0, -0.04}, {0, 0, 0}, {0, -0.72, 0}, {1.1, -0.72, -0.04}});
}

void bow(const Pen& pen, double span, double thickness, double draw) {
    const Vec3 tip{span / 2, 0, -span * (0.14 + 0.2 * draw)};
    for (const Pen& side : pen.pair()) {
        side.sides(6).tube({{{0, 0, 0}, thickness},
                            {{span * 0.27, 0, -span * 0.03}, thickness * 0.9},
                            {tip, thickness * 0.5}});
        side.at(tip).sides(6).ball(thickness * 0.8);
        rod(side.with(plaster), tip, {0, 0, std::min(tip.z, -draw)}, 0.009);
    }
}

void arrow(const Pen& pen, double length, double radius) {
    rod(pen.with(boarding), {0, 0, 0}, {0, 0, length - radius * 5}, radius);
    pen.at(0, 0, length - radius * 6)
        .forward()
        .faceted(4)
        .with(bright_steel)
        .cone(radius * 2.8, radius * 6);
    for (const Pen& side : pen.forward().scale(radius).turn(pi).around(3)) {
        side.sheet({{0, 7, 0}, {0, 0, 0}, {0, -1, 3.6}, {0, 3.5, 3.6}});
    }
}

Pen manikin(const Pen& pen) {
    pen.sides(10).lathe({{0, 0.05}, {0.125, 0.05}, {0.1, 0.16}, {0.105, 0.23}, {0, 0.29}});
    pen.up(0.125).sides(10).with(timber).drum(0.114, 0.11, 0.03, 0.004);
    const Pen head = pen.up(0.35);
    head.sides(10).with(matte(0xe8a67c, 0xffd6b0)).ball(0.105);
    for (const Pen& side : pen.sides(6).pair()) {
        side.at(0.055, 0.03, 0.025).scale(1, 0.8, 1.4).with(timber.times(0.6)).ball(0.045);
        side.at(0.04, 0.355, 0.092).scale(1, 1.4, 0.7).with(matte(0x16142a, 0x16142a)).ball(0.017);
    }
    return head;
}

} // namespace td::scene
