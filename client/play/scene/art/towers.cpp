#include <scene/art/models.hpp>

#include <scene/art/pen.hpp>
#include <scene/layout.hpp>

namespace td::scene {
namespace {

struct Livery {
    Livery(const TowerSpec& spec, int ornament)
        : colour(rgb(spec.look.colour)), body(enamel(colour)),
          badge(metal(ornament_colour(ornament))) {
        badge.glow = ornament == ornaments ? 0.45 : 0.16;
        gold = ornament > 0 ? badge : gold; // Or every tier would look part gold.
    }
    Colour colour;
    Paint body;
    Paint badge;
    Paint gold = metal(rgb(0xf0bd4f));
    Paint iron = metal(rgb(0x434a60));
    Paint bore = matte(0x0b0c14, 0x0b0c14);
    Paint stone = stony(rgb(0xb9b7bd));
};

void rivets(const Pen& pen, int count, double radius, double size) {
    for (const Pen& side : pen.around(count)) {
        side.at(0, 0, radius).sides(6).ball(size);
    }
}

// A barrel along +z, with a collar at its root and a flared, hollow muzzle.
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

void plinth(const Pen& pen, const Livery& livery) {
    pen.faceted(8)
        .with(livery.stone.times(0.72))
        .drum(plinth_radius + 0.02, plinth_radius, 0.07, 0.02);
    pen.faceted(8).with(livery.stone.times(0.5)).drum(0.36, 0.36, plinth_height - 0.01);
    Dice dice(8);
    for (const Pen& side : pen.around(8)) {
        side.at(0, 0.105, 0.31)
            .sides(7)
            .with(livery.stone.times(dice.between(0.88, 1.05)))
            .box({0.27, 0.09, 0.12}, 0.02);
    }
}

void basic_body(const Pen& pen, const Livery& livery) {
    pen.with(livery.body)
        .sides(20)
        .lathe({{0.3, 0.14}, {0.27, 0.24}, {0.245, 0.46}, {0.28, 0.52}, {0, 0.52}});
    pen.up(0.15).sides(20).with(livery.gold).drum(0.305, 0.295, 0.055);
    pen.up(0.5).sides(20).with(livery.iron).drum(0.29, 0.29, 0.055);
    rivets(pen.up(0.44).with(livery.gold), 10, 0.248, 0.02);
    for (const Pen& side : pen.turn(pi / 4).around(4)) {
        side.at(0, 0.32, 0.25).sides(7).with(glowing(rgb(0xffd98a))).box({0.05, 0.1, 0.03}, 0.015);
    }
}

void rapid_body(const Pen& pen, const Livery& livery) {
    pen.up(0.14).faceted(6).with(livery.body).drum(0.33, 0.28, 0.33, 0.03);
    pen.up(0.14).faceted(6).with(livery.iron).drum(0.35, 0.34, 0.06);
    pen.up(0.41).faceted(6).with(livery.gold).drum(0.305, 0.3, 0.04, 0.01);
    pen.up(0.46).with(livery.iron).drum(0.19, 0.17, 0.09);
    for (const Pen& side : pen.around(6)) {
        for (const double y : {0.26, 0.33}) {
            side.at(0, y, 0.292 - y * 0.1).sides(7).with(livery.iron).box({0.16, 0.03, 0.03}, 0.01);
        }
    }
}

void sniper_body(const Pen& pen, const Livery& livery) {
    pen.with(livery.body)
        .lathe({{0.26, 0.14}, {0.19, 0.28}, {0.145, 0.55}, {0.14, 0.78}, {0.2, 0.89}, {0, 0.89}});
    pen.up(0.88).with(livery.iron).drum(0.215, 0.215, 0.05);
    pen.up(0.53).with(livery.gold).drum(0.165, 0.16, 0.045);
    pen.up(0.77).with(livery.gold).ring(0.145, 0.018);
    for (const Pen& side : pen.turn(pi / 4).around(4)) {
        side.sides(6)
            .with(livery.iron)
            .tube({{{0, 0.13, 0.3}, 0.04}, {{0, 0.3, 0.2}, 0.03}, {{0, 0.54, 0.15}, 0.02}});
        side.at(0, 0.67, 0.135)
            .sides(7)
            .with(glowing(rgb(0x5eead4)))
            .box({0.035, 0.11, 0.025}, 0.012);
    }
}

void cannon_body(const Pen& pen, const Livery& livery) {
    pen.with(livery.body)
        .sides(20)
        .lathe({{0.35, 0.14}, {0.37, 0.22}, {0.355, 0.33}, {0.33, 0.38}, {0, 0.38}});
    pen.up(0.14).sides(20).with(livery.gold).drum(0.375, 0.38, 0.045);
    pen.up(0.35).sides(20).with(livery.iron).drum(0.36, 0.34, 0.07);
    rivets(pen.up(0.27).with(livery.gold), 12, 0.362, 0.026);
}

void spire_body(const Pen& pen, const Livery& livery) {
    pen.faceted(8)
        .with(livery.body)
        .lathe({{0.3, 0.14}, {0.22, 0.3}, {0.19, 0.52}, {0.27, 0.62}, {0, 0.62}});
    pen.up(0.6).faceted(8).with(livery.gold).drum(0.29, 0.29, 0.045);
    pen.up(0.28).faceted(8).with(livery.iron).drum(0.245, 0.23, 0.05);
}

// Each tier has an outline of its own, for when colours are hard to tell: bronze a studded collar,
// silver a ring of shields, gold a crown of horns, and diamond a ring of crystals.
void body_ornament(const Pen& pen, const Livery& livery, int ornament) {
    if (ornament == 0) {
        return;
    }
    const Pen badge = pen.with(livery.badge);
    badge.up(0.03).faceted(8).drum(0.5, 0.44, 0.15, 0.02);
    if (ornament == 1) {
        rivets(badge.turn(pi / 8).up(0.17), 8, 0.4, 0.06);
    }
    for (const Pen& side : badge.turn(pi / 4).around(ornament == 2 ? 4 : 6)) {
        if (ornament == 2) {
            const Pen shield = side.at(0, 0.33, 0.37).pitch(1.3).scale(0.9, 1, 1.15);
            shield.faceted(6).drum(0.22, 0.2, 0.05, 0.025);
            shield.up(0.04).sides(8).with(enamel(rgb(0x24407a))).ball(0.07);
        } else if (ornament == 3) {
            side.sides(7).tube(
                {{{0, 0.14, 0.36}, 0.1}, {{0, 0.36, 0.46}, 0.07}, {{0, 0.66, 0.44}, 0}});
        } else if (ornament == 4) {
            side.at(0, 0.1, 0.35).pitch(0.2).with(glowing(rgb(0x3fd4ff), 0.7)).shard(0.105, 0.62);
        }
    }
}

void basic_turret(const Pen& pen, const Pen& gun, const Livery& livery) {
    pen.sides(20).with(livery.body).scale(1, 0.88, 1).ball(0.245);
    pen.up(-0.1).sides(20).with(livery.gold).ring(0.22, 0.024);
    pen.up(0.185).with(livery.iron).drum(0.095, 0.085, 0.04);
    pen.up(0.225).sides(8).with(livery.gold).ball(0.03);
    pen.at(0, 0, 0.17).forward().with(livery.gold).drum(0.12, 0.105, 0.09, 0.02);
    for (const Pen& side : pen.pair()) {
        side.at(0.21, 0, 0).roll(pi / 2).sides(10).with(livery.iron).drum(0.08, 0.07, 0.05);
    }
    barrel(gun.at(0, 0, 0.15), livery, 0.066, 0.4);
}

void rapid_turret(const Pen& pen, const Pen& gun, const Livery& livery) {
    pen.up(0.02).with(livery.body).box({0.38, 0.3, 0.42}, 0.085);
    pen.at(0, 0, 0.2).with(livery.iron).box({0.29, 0.16, 0.07}, 0.03);
    pen.at(0, 0.17, -0.03).sides(7).with(livery.iron).box({0.15, 0.06, 0.22}, 0.025);
    pen.at(0, 0.178, 0.08).sides(7).with(glowing(rgb(0xfff1b8))).box({0.1, 0.03, 0.02}, 0.01);
    for (const Pen& side : pen.pair()) {
        const Pen magazine = side.at(0.18, 0, -0.04).roll(pi / 2).sides(12);
        magazine.with(livery.iron).drum(0.125, 0.125, 0.11, 0.02);
        magazine.up(0.035).with(livery.gold).drum(0.134, 0.134, 0.035, 0.006);
        magazine.up(0.1).sides(6).with(livery.gold).ball(0.04);
    }
    for (const Pen& side : gun.pair()) {
        barrel(side.at(0.072, 0, 0.18), livery, 0.043, 0.35);
    }
}

void sniper_turret(const Pen& pen, const Pen& gun, const Livery& livery) {
    pen.at(0, -0.01, -0.03).with(livery.body).box({0.25, 0.21, 0.42}, 0.08);
    pen.at(0, 0, -0.27).sides(7).with(livery.iron).box({0.13, 0.14, 0.12}, 0.03);
    pen.at(0, 0, 0.16).forward().sides(12).with(livery.gold).drum(0.075, 0.06, 0.07);
    const Pen scope = pen.at(0, 0.165, -0.13).forward().sides(12);
    scope.with(livery.iron).lathe({{0, 0}, {0.05, 0}, {0.045, 0.17}, {0.072, 0.23}, {0.072, 0.29}});
    scope.up(0.29).with(livery.gold).ring(0.068, 0.014);
    scope.up(0.28).with(glowing(rgb(0x2de8d0), 1.3)).ball(0.064);
    scope.sides(8).with(glowing(rgb(0x2de8d0))).ball(0.036);
    for (const Pen& side : pen.pair()) {
        side.at(0.12, -0.01, -0.03)
            .roll(pi / 2)
            .sides(10)
            .with(livery.gold)
            .drum(0.06, 0.05, 0.025, 0.01);
    }
    barrel(gun.at(0, 0, 0.15), livery, 0.038, 0.59);
}

void cannon_turret(const Pen& pen, const Pen& gun, const Livery& livery) {
    const Pen dome = pen.up(-0.05).sides(20);
    dome.with(livery.body).ball(0.315);
    dome.pitch(pi / 2 - 0.2).up(-0.06).with(livery.gold).ring(0.305, 0.022);
    const Pen mantlet = pen.at(0, -0.02, 0.2).pitch(-0.12).forward();
    mantlet.with(livery.iron).drum(0.215, 0.195, 0.1, 0.025);
    rivets(mantlet.up(0.095).with(livery.gold), 8, 0.17, 0.022);
    for (const Pen& side : dome.pair()) {
        const Pen hub = side.at(0.27, -0.03, 0).roll(pi / 2).sides(12);
        hub.with(livery.iron).drum(0.13, 0.115, 0.075, 0.02);
        hub.up(0.07).faceted(6).with(livery.gold).drum(0.055, 0.055, 0.03, 0.01);
    }
    barrel(gun.at(0, -0.02, 0.2).pitch(-0.12), livery, 0.122, 0.38);
}

void spire_turret(const Pen& pen, const Pen& gun, const Livery& livery) {
    gun.faceted(6)
        .with(glowing(livery.colour, 0.8))
        .lathe({{0, -0.2}, {0.15, -0.02}, {0.12, 0.08}, {0, 0.24}});
    for (const Pen& side : pen.around(3)) {
        side.sides(7)
            .with(livery.iron)
            .tube({{{0, -0.25, -0.15}, 0.045}, {{0, -0.08, -0.25}, 0.035}, {{0, 0.12, -0.19}, 0}});
    }
}

void pennant(const Pen& pen) {
    const Pen mast = pen.pitch(-0.12);
    mast.sides(6).drum(0.02, 0.016, 0.56, 0.004);
    mast.up(0.57).sides(6).ball(0.036);
    mast.sheet(
        {{0, 0.54, 0}, {0.26, 0.53, -0.24}, {0.17, 0.43, -0.15}, {0.26, 0.32, -0.24}, {0, 0.3, 0}});
}

void turret_ornament(const Pen& pen, const Livery& livery, const TowerBuild& build, int ornament) {
    const double top = build.height - build.gun_level;
    const Pen badge = pen.with(livery.badge);
    if (ornament == 1 || ornament == 2) {
        // One pennant for bronze, and two for silver.
        const Pen foot = badge.at(0, top * 0.3, -build.girth * 0.62);
        pennant(foot.roll(ornament == 1 ? 0 : 0.3));
        if (ornament == 2) {
            pennant(foot.scale(-1, 1, 1).roll(0.3));
        }
    }
    if (ornament >= 3) {
        for (const Pen& side : badge.at(0, top * 0.3, -0.08).pair()) {
            for (int feather = 0; feather < 3; ++feather) {
                side.at(build.girth * 0.6, 0, 0)
                    .roll(0.35 + 0.36 * feather)
                    .pitch(-0.35)
                    .scale(1, 1, 0.55)
                    .shard(0.08, 0.5 - 0.07 * feather);
            }
        }
    }
    if (ornament == ornaments) {
        badge.at(0, top + 0.3, -0.04)
            .faceted(6)
            .with(glowing(rgb(0x7deeff), 0.8))
            .lathe({{0, -0.2}, {0.19, 0.02}, {0.11, 0.12}, {0, 0.12}});
    }
}

} // namespace

void sculpt_tower_body(const Pen& pen, const TowerSpec& spec, int ornament) {
    constexpr std::array bodies{basic_body, rapid_body, sniper_body, cannon_body, spire_body};
    const Livery livery(spec, ornament);
    plinth(pen, livery);
    bodies[index(std::min(tower_build(spec).shape, TowerShape::other))](pen, livery);
    body_ornament(pen, livery, ornament);
}

void sculpt_turret(const Pen& pen, const TowerSpec& spec, int ornament, bool recoiling) {
    constexpr std::array turrets{basic_turret, rapid_turret, sniper_turret, cannon_turret,
                                 spire_turret};
    const Livery livery(spec, ornament);
    const TowerBuild build = tower_build(spec);
    const Pen pivot = pen.up(build.gun_level);
    turrets[index(std::min(build.shape, TowerShape::other))](
        pivot, pivot.at(0, 0, recoiling ? -0.18 * build.gun_reach : 0), livery);
    turret_ornament(pivot, livery, build, ornament);
}

} // namespace td::scene
