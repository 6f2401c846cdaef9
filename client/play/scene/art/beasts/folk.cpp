// Enemies that walk upright, or once did.

#include <scene/art/beasts/beast.hpp>

namespace td::scene::beasts {
namespace {

constexpr Paint leather{rgb(0x4e2f1c), rgb(0x8a5a32), 0, 0, 0.3};
constexpr Paint blade{rgb(0x9fabc6), rgb(0xf0f5ff), 1};

void limb(const Pen& pen, Vec3 from, Vec3 to, double radius) {
    pen.sides(7).tube({{from, radius}, {to, radius * 0.85}});
    pen.at(to).sides(8).ball(radius * 1.25);
}

void burning_eyes(const Pen& pen, Vec3 at, double radius, Colour colour) {
    for (const Pen& side : pen.sides(6).with(glowing(colour, 1.3)).pair()) {
        side.at(at).roll(-0.3).scale(1.3, 0.9, 0.8).ball(radius);
    }
}

void robe(const Beast& beast) {
    beast.skin()
        .up(0.34)
        .pitch(0.06 * beast.flap)
        .sides(12)
        .lathe({{0, -0.3}, {0.19, -0.3}, {0.14, -0.14}, {0.1, 0}, {0, 0.03}});
    beast.feet({0.07, 0, 0.07}, 0.045);
}

// Gives its top.
Pen staff(const Beast& beast) {
    const Pen hand = beast.pen.at(0.19, 0.26, 0.08 + 0.03 * beast.stride);
    limb(beast.skin(), {0.07, 0.3, 0}, {0.18, 0.26, 0.08 + 0.03 * beast.stride}, 0.036);
    const Pen pole = hand.pitch(-0.15 * beast.stride).roll(0.1);
    pole.sides(5).with(leather).tube({{{0, -0.25, 0}, 0.014}, {{0, 0.24, 0}, 0.02}});
    return pole.up(0.27);
}

} // namespace

void goblin(const Beast& beast) {
    beast.pen.up(0.06).sides(10).with(leather).lathe(
        {{0, 0}, {0.115, 0}, {0.095, 0.12}, {0, 0.19}});
    beast.skin().at(0, 0.32, 0.02).scale(1.1, 0.92, 1).sides(12).ball(0.14);
    beast.eyes({0.062, 0.365, 0.115}, 0.05, 0.4);
    beast.pen.at(0, 0.31, 0.14).pitch(1.7).sides(6).with(beast.pale()).cone(0.03, 0.09);
    fanged_mouth(beast.pen.at(0, 0.255, 0.135), 0.055);
    beast.pen.at(0, 0.43, 0).pitch(-0.5).sides(6).with(enamel(rgb(0xe8452c))).cone(0.045, 0.09);
    for (const auto& [side, step] : beast.flanks()) {
        side.at(0.12, 0.33, 0)
            .roll(1.15 + 0.1 * beast.flap)
            .scale(1, 1, 0.45)
            .sides(6)
            .lathe({{0.03, 0}, {0.062, 0.06}, {0, 0.21}});
        limb(side, {0.08, 0.19, 0}, {0.15, 0.13, 0.04 - 0.06 * step}, 0.026);
    }
    beast.pen.at(0.15, 0.13, 0.04 - 0.06 * beast.stride)
        .roll(0.5)
        .pitch(0.6)
        .with(blade)
        .shard(0.03, 0.2);
    beast.feet({0.065, 0, 0.02}, 0.048);
}

void knight(const Beast& beast) {
    const Pen plate = beast.pen.sides(12).with(metal(glm::mix(beast.colour, Colour{1}, 0.2)));
    plate.lathe({{0, 0.08}, {0.15, 0.08}, {0.125, 0.17}, {0.16, 0.27}, {0.1, 0.35}});
    plate.lathe({{0.12, 0.33}, {0.13, 0.46}, {0.09, 0.53}, {0, 0.55}});
    plate.up(0.15).with(regalia).drum(0.138, 0.135, 0.03, 0.005);
    plate.at(0, 0.44, 0.1).sides(7).with(gullet).box({0.19, 0.055, 0.08}, 0.02);
    burning_eyes(plate, {0.045, 0.445, 0.135}, 0.019, rgb(0xff6a3c));
    plate.sides(7)
        .with(enamel(rgb(0xe23a3a)))
        .tube({{{0, 0.52, 0.04}, 0.03},
               {{0, 0.6, -0.04}, 0.05},
               {{0.03 * beast.stride, 0.48, -0.22}, 0}});
    for (const Pen& side : plate.pair()) {
        side.at(0.16, 0.31, 0).sides(8).ball(0.075);
        side.at(0.19, 0.35, 0).roll(0.7).sides(5).with(blade).cone(0.03, 0.09);
    }
    const Pen shield = plate.at(0.15, 0.21, 0.14)
                           .turn(0.45)
                           .pitch(pi / 2 - 0.15)
                           .scale(0.85, 1, 1.15)
                           .turn(pi / 5)
                           .faceted(5);
    shield.with(blade).drum(0.16, 0.16, 0.025, 0.005);
    shield.with(beast.dark()).drum(0.125, 0.125, 0.038, 0.01);
    shield.up(0.03).sides(6).with(regalia).ball(0.04);
    const Pen sword = plate.at(-0.2, 0.2, 0.07).roll(-0.3).pitch(0.1 + 0.15 * beast.stride);
    sword.sides(6).ball(0.045);
    sword.up(0.05).sides(7).with(regalia).box({0.13, 0.025, 0.035}, 0.008);
    sword.up(0.05).scale(1, 1, 0.5).with(blade).shard(0.04, 0.33);
    beast.feet({0.08, 0, 0.02}, 0.06);
}

void wizard(const Beast& beast) {
    robe(beast);
    beast.pen.up(0.055).sides(12).with(regalia).ring(0.18, 0.016);
    beast.pen.at(0, 0.39, 0.01).sides(10).with(gullet).ball(0.105);
    burning_eyes(beast.pen, {0.042, 0.4, 0.1}, 0.025, rgb(0xffe45c));
    beast.pen.at(0, 0.36, 0.085).pitch(pi - 0.45).sides(8).with(bone).cone(0.07, 0.2);
    const Pen hat = beast.skin().up(0.45).pitch(-0.4).sides(12);
    hat.lathe({{0, 0}, {0.19, -0.005}, {0.1, 0.03}});
    hat.up(0.035).with(regalia).ring(0.098, 0.018);
    hat.sides(8).tube(
        {{{0, 0, 0}, 0.105}, {{0, 0.15, 0.03}, 0.06}, {{0.03 * beast.stride, 0.27, -0.02}, 0}});
    staff(beast).sides(8).with(glowing(glm::mix(beast.colour, Colour{1}, 0.4), 1.3)).ball(0.06);
}

void shaman(const Beast& beast) {
    robe(beast);
    beast.pen.up(0.29).sides(10).with(leather).ring(0.1, 0.04);
    const Pen mask = beast.pen.at(0, 0.4, 0.04).pitch(-0.3);
    mask.scale(1, 1.2, 0.75).sides(10).with(bone).ball(0.11);
    for (const Pen& side : mask.pair()) {
        side.at(0.045, 0.02, 0.068).sides(6).with(gullet).ball(0.032);
        side.at(0.045, -0.055, 0.07).sides(6).with(beast.dark()).box({0.02, 0.05, 0.02}, 0.005);
    }
    for (int feather = -2; feather <= 2; ++feather) {
        mask.at(0, 0.02, -0.04)
            .roll(0.48 * feather + 0.06 * beast.stride)
            .up(0.16)
            .scale(0.42, 1, 0.2)
            .sides(6)
            .with(feather % 2 == 0 ? enamel(beast.colour) : enamel(rgb(0xffb020)))
            .ball(0.105);
    }
    const Pen charm = staff(beast).sides(7).with(glowing(rgb(0x8dffb0), 1.1));
    charm.box({0.16, 0.052, 0.052}, 0.012);
    charm.box({0.052, 0.16, 0.052}, 0.012);
}

void ogre(const Beast& beast) {
    beast.skin().up(0.35).scale(1.08, 1, 0.92).ball(0.24);
    beast.pen.at(0, 0.3, 0.085).sides(12).with(beast.pale()).ball(0.165);
    beast.pen.up(0.1).faceted(9).with(leather).lathe({{0.235, 0}, {0.225, 0.12}});
    beast.skin().at(0, 0.58, 0.08).sides(12).ball(0.125);
    beast.pen.at(0, 0.525, 0.15).with(beast.dark()).box({0.2, 0.08, 0.13}, 0.035);
    beast.eyes({0.052, 0.625, 0.172}, 0.04, 0.45);
    for (const auto& [side, step] : beast.flanks()) {
        side.at(0.07, 0.55, 0.195).roll(0.2).sides(6).with(bone).cone(0.024, 0.085);
        horn(side.at(0.09, 0.65, 0.05).roll(0.4).with(bone), 0.1);
        side.at(0.23, 0.48, 0).sides(10).ball(0.105);
        limb(side, {0.26, 0.47, 0}, {0.32, 0.25, 0.05 - 0.09 * step}, 0.072);
    }
    const Pen club =
        beast.pen.at(-0.32, 0.25, 0.05 + 0.09 * beast.stride).roll(-0.35).pitch(0.3).sides(8);
    club.with(leather).lathe(
        {{0, -0.1}, {0.03, -0.1}, {0.04, 0.12}, {0.09, 0.34}, {0.06, 0.42}, {0, 0.43}});
    for (const Pen& side : club.up(0.32).sides(5).with(blade).around(5)) {
        side.forward().up(0.07).cone(0.025, 0.07);
    }
    beast.feet({0.13, 0, 0.03}, 0.09);
}

void golem(const Beast& beast) {
    const Paint rock = stony(glm::min(beast.colour * 1.3, 1.0));
    Dice dice(11);
    beast.pen.up(0.35).scale(1.15, 1, 0.9).with(rock).rock(0.21, dice);
    beast.pen.at(0, 0.535, 0.07).sides(7).with(rock).box({0.19, 0.15, 0.18}, 0.035);
    burning_eyes(beast.pen, {0.045, 0.55, 0.16}, 0.026, rgb(0x6df0ff));
    beast.pen.at(0, 0.35, 0.16).forward().with(glowing(rgb(0x4fe0ff))).shard(0.055, 0.06);
    for (const auto& [flank, step] : beast.flanks()) {
        const Pen side = flank.with(rock);
        side.at(0.24, 0.46, 0).rock(0.115, dice);
        side.at(0.3, 0.33, -0.03 * step).with(rock.times(0.7)).rock(0.075, dice);
        side.at(0.31, 0.19, 0.04 - 0.09 * step).rock(0.12, dice);
        side.at(0.11, 0.085, 0.07 * step).with(rock.times(0.8)).rock(0.105, dice);
        side.at(0.12, 0.44, -0.1)
            .roll(0.45)
            .pitch(-0.4)
            .with(glowing(rgb(0x4fe0ff), 0.6))
            .shard(0.045, 0.2);
    }
}

void ghost(const Beast& beast) {
    const Pen shroud = beast.pen.sides(12).with(
        {beast.colour * 0.7, glm::mix(beast.colour, Colour{1}, 0.55), 0.2, 0.4});
    shroud.lathe({{0, 0.14},
                  {0.185, 0.14},
                  {0.16, 0.26},
                  {0.16, 0.38},
                  {0.125, 0.47},
                  {0.06, 0.515},
                  {0, 0.525}});
    for (const Pen& side : shroud.turn(0.2 * beast.stride)
                               .with({beast.colour * 0.7, beast.colour * 0.7, 0.2, 0.4})
                               .sides(5)
                               .around(6)) {
        side.at(0, 0.16, 0.125).pitch(pi - 0.35 - 0.12 * beast.flap).cone(0.065, 0.13);
    }
    for (const auto& [side, step] : beast.flanks()) {
        side.at(0.13, 0.29, 0.03)
            .roll(1.2 + 0.3 * step)
            .pitch(0.4)
            .sides(6)
            .with(glowing(beast.colour, 0.4))
            .cone(0.05, 0.14);
        side.at(0.06, 0.41, 0.128)
            .pitch(-0.35)
            .scale(1, 1.4, 0.6)
            .sides(8)
            .with(gullet)
            .ball(0.036);
    }
    beast.pen.at(0, 0.32, 0.152).scale(1, 1.2, 0.5).sides(8).with(gullet).ball(0.03);
}

} // namespace td::scene::beasts
