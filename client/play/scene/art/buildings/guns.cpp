// The standard towers, and the spire.

#include <scene/art/buildings/parts.hpp>

namespace td::scene {
namespace {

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

} // namespace

TowerArt gun_art(TowerShape shape) {
    switch (shape) {
    case TowerShape::basic: return {basic_body, basic_turret};
    case TowerShape::rapid: return {rapid_body, rapid_turret};
    case TowerShape::sniper: return {sniper_body, sniper_turret};
    case TowerShape::cannon: return {cannon_body, cannon_turret};
    case TowerShape::other: return {spire_body, spire_turret};
    default: return {};
    }
}

} // namespace td::scene
