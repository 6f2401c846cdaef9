// Enemies that run, scuttle or fly.

#include <scene/art/beasts/beast.hpp>

namespace td::scene::beasts {
namespace {

// On each side, alternate legs step together.
void jointed_legs(const Beast& beast, int count, double span, double thickness) {
    for (const auto& [side, stride] : beast.flanks()) {
        for (int leg = 0; leg < count; ++leg) {
            const double step = leg % 2 == 0 ? stride : -stride;
            const Pen hip = side.turn(0.55 * (leg - (count - 1) / 2.0) + 0.2 * step)
                                .sides(3)
                                .with(beast.dark());
            const Vec3 knee{span * 0.65, 0.19, 0};
            hip.tube({{{0, 0.1, 0}, thickness}, {knee, thickness}});
            hip.tube({{knee, thickness * 1.15}, {{span, 0, 0}, thickness * 0.4}});
        }
    }
}

// A skin between fingers, reaching one unit along +x. Its tip lags behind the beat.
void webbed_wing(const Pen& root, const Beast& beast, const Paint& web) {
    const Pen pen = root.roll(-0.15 - 0.55 * beast.flap);
    const double lag = 0.2 * beast.stride;
    const Vec3 wrist{0.45, 0.12, 0.26};
    const std::array<Vec3, 3> tips{{{1, lag, 0.02}, {0.74, lag * 0.6, -0.36}, {0.36, 0, -0.44}}};
    pen.with(web).sheet({wrist,
                         tips[0],
                         {0.72, lag * 0.6, -0.08},
                         tips[1],
                         {0.48, 0.02, -0.24},
                         tips[2],
                         {0, 0, -0.25},
                         {0, 0, 0.08}});
    const Pen bones = pen.sides(4).with(beast.dark());
    bones.tube({{{0, 0, 0.08}, 0.06}, {wrist, 0.045}});
    for (const Vec3 tip : tips) {
        bones.tube({{wrist, 0.035}, {tip, 0.012}});
    }
}

} // namespace

void wolf(const Beast& beast) {
    const Pen fur = beast.skin().sides(10);
    fur.at(0, 0.2, -0.04).pitch(0.08 * beast.flap).scale(0.55, 0.55, 1).ball(0.2);
    fur.at(0, 0.22, 0.08).with(beast.pale()).ball(0.122);
    const Pen head = fur.at(0, 0.3, 0.17);
    head.ball(0.105);
    head.at(0, -0.025, 0.05).forward().sides(8).with(beast.pale()).drum(0.065, 0.036, 0.14);
    head.at(0, -0.008, 0.19).sides(6).with(gullet).ball(0.026);
    beast.eyes({0.048, 0.345, 0.24}, 0.034, 0.45);
    for (const auto& [side, step] : beast.flanks()) {
        side.at(0.06, 0.36, 0.14).roll(0.3).faceted(4).with(beast.dark()).cone(0.052, 0.11);
        for (const double end : {-1.0, 1.0}) {
            const Vec3 paw{0.075, 0.025,
                           0.12 * end - 0.03 + 0.09 * end * (beast.stride + 0.3 * step)};
            side.sides(6).tube({{{0.07, 0.18, 0.11 * end - 0.03}, 0.045}, {paw, 0.026}});
            side.at(paw).sides(6).with(beast.dark()).ball(0.034);
        }
    }
    const Pen tail = fur.at(0, 0.23, -0.2).turn(0.25 * beast.flap).pitch(-1.05).sides(8);
    tail.lathe({{0.025, 0}, {0.062, 0.09}, {0.056, 0.15}});
    tail.with(bone).lathe({{0.056, 0.15}, {0, 0.26}});
}

void spider(const Beast& beast) {
    beast.skin().at(0, 0.16, -0.08).sides(8).ball(0.115);
    beast.pen.at(0, 0.245, -0.08)
        .faceted(4)
        .turn(pi / 4)
        .with(glowing(rgb(0xffffff), 0.4))
        .lathe({{0.07, 0}, {0, 0.04}});
    beast.skin().at(0, 0.12, 0.07).sides(6).ball(0.08);
    beast.small_eyes({0.038, 0.165, 0.115}, 0.036);
    jointed_legs(beast, 4, 0.24, 0.019);
}

void beetle(const Beast& beast) {
    beast.pen.at(0, 0.15, -0.04)
        .scale(0.85, 0.65, 1.1)
        .sides(8)
        .with(glowing(rgb(0xffc040), 0.8))
        .ball(0.19);
    for (const Pen& side : beast.skin().sides(12).pair()) {
        const Pen shell =
            side.at(0.075, 0.185, -0.05).roll(0.3 + 0.05 * beast.flap).scale(0.6, 0.7, 1.1);
        shell.ball(0.2);
        for (const Vec3 spot : {Vec3{0.03, 0.165, 0.07}, {0.05, 0.15, -0.09}}) {
            shell.at(spot).scale(1.3, 0.7, 0.8).sides(6).with(gullet).ball(0.045);
        }
    }
    const Pen head = beast.pen.at(0, 0.16, 0.17).sides(10).with(beast.dark().times(0.6));
    head.ball(0.105);
    head.sides(6).with(bone).tube(
        {{{0, 0, 0.07}, 0.04}, {{0, 0.07, 0.17}, 0.032}, {{0, 0.21, 0.16}, 0}});
    beast.small_eyes({0.06, 0.215, 0.225}, 0.042);
    jointed_legs(beast, 3, 0.29, 0.024);
}

void bat(const Beast& beast) {
    beast.skin().up(0.18).sides(10).ball(0.11);
    beast.eyes({0.045, 0.22, 0.078}, 0.04, 0.3);
    fanged_mouth(beast.pen.at(0, 0.15, 0.1), 0.045);
    for (const Pen& side : beast.skin().pair()) {
        side.at(0.055, 0.25, 0).roll(0.3).scale(1, 1, 0.6).sides(6).cone(0.052, 0.14);
        webbed_wing(side.at(0.07, 0.18, 0).scale(0.33), beast,
                    enamel(glm::mix(beast.colour, rgb(0xffc0e0), 0.25)));
    }
}

void bird(const Beast& beast) {
    const Pen plumage = beast.skin().sides(10);
    plumage.at(0, 0.17, -0.03).scale(0.8, 0.75, 1.1).ball(0.15);
    plumage.at(0, 0.26, 0.09).scale(1.1, 0.95, 1).ball(0.11);
    plumage.at(0, 0.255, 0.18).pitch(1.9).faceted(4).with(regalia).cone(0.036, 0.09);
    const Paint tipped{beast.colour, beast.colour * Colour{0.55, 0.48, 0.45}, 0.1};
    for (const Pen& side : plumage.pair()) {
        eye(side.at(0.052, 0.295, 0.165).pitch(-0.4).turn(0.15), 0.046);
        side.at(0.07, 0.33, 0.07).roll(0.55).sides(5).with(tipped).cone(0.034, 0.09);
        const Pen wing = side.at(0.07, 0.2, 0).roll(1.42 - 0.55 * beast.flap).sides(6);
        for (int feather = 0; feather < 4; ++feather) {
            const double length = 0.18 - 0.022 * feather;
            wing.pitch(0.12 - 0.3 * feather)
                .roll(-0.15 * beast.stride)
                .up(length)
                .scale(0.12, 1, 0.36)
                .with(tipped)
                .ball(length);
        }
    }
    for (const double fan : {-0.35, 0.0, 0.35}) {
        plumage.at(0, 0.18, -0.14)
            .turn(fan)
            .pitch(-1.4)
            .up(0.08)
            .scale(0.4, 1, 0.15)
            .sides(6)
            .with(tipped)
            .ball(0.1);
    }
}

void wyvern(const Beast& beast) {
    const Pen hide = beast.skin().sides(8);
    const double lash = 0.06 * beast.stride;
    hide.tube({{{lash, 0.2, -0.5}, 0.012},
               {{-lash / 2, 0.14, -0.3}, 0.045},
               {{0, 0.16, -0.06}, 0.115},
               {{0, 0.21, 0.1}, 0.085},
               {{0, 0.33, 0.2}, 0.055}});
    hide.at(lash, 0.2, -0.48).pitch(-1.3).scale(1, 1, 0.4).faceted(4).with(bone).cone(0.075, 0.13);
    hide.at(0, 0.35, 0.22).sides(10).ball(0.088);
    hide.at(0, 0.33, 0.32).box({0.11, 0.07, 0.15}, 0.03);
    hide.at(0, 0.29, 0.3).pitch(0.3).with(beast.pale()).box({0.09, 0.03, 0.14}, 0.012);
    beast.eyes({0.048, 0.395, 0.268}, 0.033, 0.5);
    for (const Vec3 ridge :
         {Vec3{0, 0.27, 0.02}, {0, 0.255, -0.08}, {0, 0.215, -0.18}, {0, 0.17, -0.28}}) {
        hide.at(ridge).pitch(-0.4).sides(5).with(bone).cone(0.03, 0.08);
    }
    for (const Pen& side : hide.pair()) {
        horn(side.at(0.045, 0.4, 0.18).pitch(-0.8).with(bone), 0.14);
        side.sides(6)
            .with(beast.dark())
            .tube({{{0.07, 0.13, -0.08}, 0.05}, {{0.09, 0.02, -0.16}, 0.02}});
        webbed_wing(side.at(0.06, 0.22, 0.02).scale(0.47), beast,
                    enamel(glm::mix(beast.colour, rgb(0xffe0a8), 0.35)));
    }
}

} // namespace td::scene::beasts
