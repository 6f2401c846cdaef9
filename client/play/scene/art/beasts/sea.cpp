// Enemies that have come out of the sea.

#include <scene/art/beasts/beast.hpp>

namespace td::scene::beasts {
namespace {

void tentacles(const Pen& pen, const Beast& beast, int count, double radius, double thickness) {
    double curl = beast.stride;
    for (const Pen& side : pen.turn(pi / count).sides(4).around(count)) {
        side.tube({{{0, 0.18, radius}, thickness},
                   {{0.02 * curl, 0.08, radius * (1.1 + 0.15 * beast.flap)}, thickness * 0.9},
                   {{-0.03 * curl, 0.02, radius * (1.8 - 0.3 * beast.flap)}, thickness * 0.3}});
        curl = -curl;
    }
}

// Flat, and pointing along +y.
void fin(const Pen& pen, double length) {
    pen.up(length / 2).scale(0.2, 1, 0.55).sides(8).ball(length * 0.6);
}

} // namespace

void jelly(const Beast& beast) {
    const double pulse = 1 + 0.07 * beast.flap;
    const Paint gel{beast.colour * 0.85, glm::mix(beast.colour, Colour{1}, 0.22), 0.9, 0.2};
    beast.pen.up(0.16)
        .scale(pulse, 1 / pulse, pulse)
        .sides(12)
        .with(gel)
        .lathe(
            {{0.205, 0}, {0.165, 0.045}, {0.156, 0.12}, {0.118, 0.19}, {0.055, 0.225}, {0, 0.232}});
    tentacles(beast.pen.with({gel.tip, gel.foot, 0.5, 0.2}), beast, 6, 0.125, 0.038);
    beast.small_eyes({0.062 * pulse, 0.27, 0.135 * pulse}, 0.046);
}

void squid(const Beast& beast) {
    const Pen mantle = beast.pen.up(0.16).pitch(-0.15).sides(10).with(
        {beast.colour * 0.85, glm::mix(beast.colour, Colour{1}, 0.15), 0.9, 0.1});
    mantle.lathe({{0.1, -0.02}, {0.135, 0.05}, {0.14, 0.14}, {0.1, 0.28}, {0, 0.42}});
    mantle.scale(1, 1, 0.25)
        .sides(6)
        .lathe({{0.08, 0.19}, {0.21 + 0.02 * beast.flap, 0.26}, {0, 0.43}});
    tentacles(beast.skin(), beast, 6, 0.095, 0.04);
    beast.small_eyes({0.062, 0.25, 0.1}, 0.054);
}

void crab(const Beast& beast) {
    beast.skin().up(0.17).scale(1.15, 0.6, 0.9).sides(12).ball(0.19);
    for (const double x : {-0.1, 0.0, 0.1}) {
        beast.pen.at(x, 0.25, -0.05).roll(3 * x).pitch(-0.3).sides(5).with(bone).cone(0.04, 0.1);
    }
    beast.small_eyes({0.06, 0.325, 0.11}, 0.046);
    const Paint claws = enamel(glm::mix(beast.colour, rgb(0xff5a3c), 0.6));
    for (const auto& [side, step] : beast.flanks()) {
        side.sides(4).tube({{{0.05, 0.22, 0.09}, 0.02}, {{0.06, 0.31, 0.1}, 0.02}});
        for (int leg = 0; leg < 3; ++leg) {
            side.turn(0.45 * leg + (leg == 1 ? 0.15 : -0.15) * step)
                .sides(4)
                .with(claws)
                .tube({{{0.14, 0.14, 0}, 0.026}, {{0.26, 0.14, 0}, 0.024}, {{0.3, 0, 0}, 0.008}});
        }
        const Pen claw = side.at(0.2, 0.19 + 0.03 * step, 0.17).pitch(1.0).sides(8).with(claws);
        claw.ball(0.075);
        for (const Pen& pincer : claw.sides(5).pair()) {
            pincer.tube({{{0.03, 0.02, 0}, 0.045},
                         {{0.055, 0.1, 0}, 0.032},
                         {{0.025 + 0.015 * step, 0.17, 0}, 0}});
        }
    }
}

void puffer(const Beast& beast) {
    const Pen heart = beast.skin().up(0.28).scale(1 + 0.04 * beast.flap);
    heart.sides(14).with({glm::mix(beast.colour, Colour{1}, 0.6), beast.colour, 0.5}).ball(0.22);
    constexpr int spines = 34;
    for (int spine = 0; spine < spines; ++spine) {
        const double y = 1 - 1.7 * (spine + 0.5) / spines;
        const Vec3 way = bearing(spine * 2.39996) * std::sqrt(1 - y * y) + skyward * y;
        if (way.z < 0.62) { // Its face stays clear.
            heart.along(way).up(0.2).sides(4).with(bone).lathe({{0.032, 0}, {0, 0.1}});
        }
    }
    beast.eyes({0.09, 0.37, 0.165}, 0.062, 0);
    const Pen lips = heart.at(0, -0.01, 0.215).forward().sides(8);
    lips.with(enamel(rgb(0xff6a8a))).ring(0.034, 0.018);
    lips.with(gullet).ball(0.028);
    for (const Pen& side : heart.with(beast.dark()).pair()) {
        fin(side.at(0.2, -0.02, 0.04).roll(1.4 + 0.4 * beast.stride), 0.13);
    }
    for (const double fork : {-1.1, -2.0}) {
        fin(heart.at(0, 0, -0.2).turn(0.4 * beast.stride).pitch(fork).with(beast.dark()), 0.15);
    }
}

void whale(const Beast& beast) {
    const double swish = 0.04 * beast.stride;
    const Pen hide = beast.skin().sides(16);
    hide.at(0, 0.27, 0.08).scale(0.78, 0.68, 1).ball(0.35);
    hide.at(0, 0.195, 0.105).scale(0.79, 0.52, 0.98).with(bone).ball(0.34);
    hide.sides(10)
        .with({beast.colour * 0.88, beast.colour, 0.45})
        .tube({{{0, 0.27, -0.02}, 0.205},
               {{0, 0.25, -0.3}, 0.13},
               {{0, 0.32 + swish, -0.46}, 0.06},
               {{0, 0.41 + swish, -0.51}, 0.035}});
    beast.eyes({0.165, 0.36, 0.28}, 0.055, 0.25);
    for (const Pen& side : hide.pair()) {
        fin(side.at(0, 0.41 + swish, -0.5).turn(0.55).roll(1.3), 0.22);
        fin(side.at(0.24, 0.2, 0.06).turn(0.5).roll(1.75 + 0.25 * beast.flap).with(beast.dark()),
            0.2);
        for (const Vec3 spot : {Vec3{0.09, 0.478, 0}, {0.15, 0.45, 0.09}, {0.06, 0.46, -0.1}}) {
            side.at(spot).scale(1, 0.6, 1).sides(6).with(beast.pale()).ball(0.026);
        }
    }
    const double spout = 0.66 + 0.02 * beast.flap;
    for (const Pen& side :
         hide.at(0, 0, 0.15).sides(5).with(glowing(rgb(0xbdeeff), 0.5)).around(5)) {
        side.tube({{{0, 0.48, 0}, 0.012},
                   {{0, spout - 0.03, 0.03}, 0.02},
                   {{0, spout - 0.02, 0.09}, 0.026},
                   {{0, spout - 0.08, 0.13}, 0}});
    }
}

} // namespace td::scene::beasts
