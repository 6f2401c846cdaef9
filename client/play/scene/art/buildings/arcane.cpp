// Towers of magic, of the elements, and those that grow.

#include <scene/art/buildings/parts.hpp>

namespace td::scene {
namespace {

// Far richer than the colour, or a pale crystal would glow plain white.
Colour deepened(Colour colour) { return colour * colour * Colour{0.62, 0.74, 0.92}; }

void mage_body(const Pen& pen, const Livery& livery) {
    masonry(pen.up(0.12), stony(rgb(0xd5cfe6)), 0.28, 0.19, 0.52);
    pen.up(0.6)
        .faceted(8)
        .with(livery.body)
        .lathe({{0.19, -0.04}, {0.3, 0.08}, {0.3, 0.13}, {0, 0.13}});
    pen.up(0.73).sides(12).with(livery.gold).ring(0.27, 0.022);
    pen.up(0.14).faceted(10).with(livery.body).drum(0.31, 0.29, 0.09);
    for (const Pen& side : pen.around(4)) {
        archway(side.at(0, 0.3, 0.235).pitch(-0.15).with(lamplight), 0.1, 0.19);
    }
}

void mage_turret(const Pen& pen, const Pen& /*gun*/, const Livery& livery) {
    const Pen man = pen.at(0, -0.48, -0.03).scale(1.1).with(livery.body);
    const Pen head = manikin(man);
    man.sides(10).lathe({{0.16, 0.01}, {0.105, 0.2}});
    head.at(0, -0.04, 0.07).pitch(pi - 0.35).sides(8).with(plaster).cone(0.075, 0.19);
    const Pen hat = head.up(0.055).pitch(-0.3).sides(12);
    hat.lathe({{0, 0}, {0.19, 0}, {0.1, 0.035}});
    hat.sides(8).tube({{{0, 0, 0}, 0.11}, {{0, 0.15, 0}, 0.06}, {{0, 0.26, -0.07}, 0}});
    hat.up(0.035).with(livery.gold).ring(0.1, 0.018);
    const Pen staff = man.at(0.16, 0.2, 0.1).pitch(livery.firing ? 0.65 : 0.2);
    rod(man, {0.08, 0.23, 0}, {0.16, 0.2, 0.1}, 0.035);
    rod(staff.with(livery.grand ? livery.gold : timber), {0, -0.2, 0}, {0, 0.24, 0}, 0.018);
    staff.up(0.3)
        .sides(10)
        .with(glowing(glm::mix(livery.colour, Colour{1}, 0.2), 1.1))
        .ball(livery.firing ? 0.11 : 0.075);
}

void prism_body(const Pen& pen, const Livery& livery) {
    const Paint marble = stony(rgb(0x8a88a8));
    pen.faceted(8).with(marble).lathe(
        {{0.3, 0.12}, {0.26, 0.24}, {0.15, 0.32}, {0.13, 0.44}, {0.24, 0.54}, {0, 0.54}});
    pen.up(0.34).faceted(8).with(livery.body).drum(0.17, 0.17, 0.08);
    for (const Pen& side : pen.sides(7).with(livery.gold).around(4)) {
        side.tube({{{0, 0.48, 0.17}, 0.04}, {{0, 0.6, 0.28}, 0.035}, {{0, 0.76, 0.27}, 0}});
    }
    const Pen heart = pen.up(0.96 + 0.015 * std::sin(livery.cycle));
    heart.turn(livery.cycle / 4)
        .scale(livery.firing ? 1.12 : 1)
        .faceted(4)
        .with({deepened(livery.colour) * 0.8, livery.colour * 0.92, 1, livery.firing ? 1.0 : 0.15})
        .lathe({{0, -0.38}, {0.24, -0.02}, {0.24, 0.02}, {0, 0.38}});
    const int motes = livery.grand ? 4 : 2;
    for (const Pen& side : heart.turn(-livery.cycle / motes).around(motes)) {
        side.at(0, 0, 0.35)
            .faceted(4)
            .with(glowing(livery.colour))
            .lathe({{0, -0.09}, {0.055, 0}, {0, 0.09}});
    }
}

void coil_body(const Pen& pen, const Livery& livery) {
    pen.with(livery.body).lathe({{0.3, 0.12}, {0.29, 0.26}, {0.2, 0.37}, {0, 0.4}});
    rivets(pen.up(0.25).with(livery.gold), 8, 0.29, 0.025);
    pen.up(0.36).sides(10).with(livery.iron).drum(0.08, 0.05, 0.7);
    for (int turn = 0; turn < 4; ++turn) {
        pen.up(0.42 + 0.05 * turn).sides(10).with(metal(rgb(0xe08a4a))).ring(0.11, 0.028);
    }
    pen.up(0.7).sides(14).with(livery.body).ring(0.23, 0.045);
    pen.up(0.87).sides(14).with(livery.grand ? livery.gold : bright_steel).ring(0.165, 0.04);
    const Paint charge =
        glowing(glm::mix(livery.colour, Colour{1}, livery.firing ? 0.8 : 0.3), 1.2);
    pen.up(1.14).sides(12).with(charge).ball(livery.firing ? 0.19 : 0.15);
    for (const Pen& side :
         pen.turn(livery.cycle * 2.4).with(glowing(rgb(0xe8f8ff), 1.4)).around(2)) {
        rod(side, {0, 1.14, 0.13}, {0.04, 1.06, 0.3}, 0.013);
        rod(side, {0.04, 1.06, 0.3}, {-0.03, 0.96, 0.22}, 0.013);
        rod(side, {-0.03, 0.96, 0.22}, {0, 0.73, 0.27}, 0.013);
    }
}

// One unit tall, with tongues that rise in turn.
void blaze(const Pen& pen, double cycle) {
    pen.sides(8)
        .with({rgb(0xffb020), rgb(0xfff3a0), 0, 1.1})
        .tube({{{0, 0, 0}, 0.3},
               {{0, 0.35, 0}, 0.3},
               {{0.07 * std::sin(cycle), 0.7, 0}, 0.13},
               {{-0.1 * std::sin(cycle), 1, 0}, 0}});
    double phase = cycle;
    for (const Pen& side : pen.sides(6).with({rgb(0xff3a10), rgb(0xffa526), 0, 1}).around(5)) {
        const double height = 0.58 + 0.17 * std::sin(phase);
        side.tube(
            {{{0, 0, 0.2}, 0.17}, {{0, height * 0.42, 0.3}, 0.16}, {{0.06, height, 0.27}, 0}});
        phase += tau * 0.4;
    }
}

void flame_body(const Pen& pen, const Livery& livery) {
    masonry(pen.up(0.12), livery.stone.times(0.75), 0.26, 0.15, 0.27);
    const Pen bowl = pen.up(0.38).sides(12);
    bowl.with(livery.body).lathe({{0.12, 0}, {0.25, 0.07}, {0.31, 0.21}});
    bowl.with(glowing(rgb(0xc22a0a), 0.8)).lathe({{0.3, 0.19}, {0, 0.22}});
    bowl.up(0.21).with(livery.trim).ring(0.3, 0.032);
    for (const Pen& side : pen.sides(6).with(livery.trim).around(livery.grand ? 8 : 4)) {
        side.tube({{{0, 0.38, 0.17}, 0.03}, {{0, 0.55, 0.32}, 0.035}, {{0, 0.74, 0.35}, 0}});
    }
    blaze(pen.up(0.57).scale(livery.firing ? 0.68 : 0.53), livery.cycle);
}

void furnace_body(const Pen& pen, const Livery& livery) {
    pen.sides(14)
        .with(livery.body)
        .lathe({{0.33, 0.12}, {0.36, 0.28}, {0.33, 0.46}, {0.24, 0.61}, {0.14, 0.68}});
    pen.up(0.5).sides(14).with(livery.trim).ring(0.305, 0.028);
    pen.up(0.62)
        .sides(10)
        .with(livery.iron)
        .lathe({{0.16, 0}, {0.125, 0.2}, {0.18, 0.26}, {0.18, 0.3}, {0, 0.3}});
    pen.up(0.72).sides(10).with(livery.gold).ring(0.145, 0.022);
    for (const Pen& side : pen.around(4)) {
        archway(side.at(0, 0.16, 0.34).with(livery.iron), 0.28, 0.31);
        archway(
            side.at(0, 0.19, 0.35).with({rgb(0xffd040), rgb(0xff7a18), 0, livery.firing ? 1.6 : 1}),
            0.21, 0.245);
        for (const double x : {-0.04, 0.04}) {
            rod(side.with(livery.iron), {x, 0.18, 0.38}, {x, 0.43, 0.38}, 0.012);
        }
    }
    blaze(pen.up(0.9).scale(livery.firing ? 0.45 : 0.3), livery.cycle);
}

void frost_body(const Pen& pen, const Livery& livery) {
    pen.up(0.12)
        .sides(12)
        .with(matte(0xc4dcf5, 0xffffff))
        .lathe({{0.36, 0}, {0.3, 0.09}, {0, 0.16}});
    const Paint ice{deepened(livery.colour) * Colour{0.6, 0.85, 1},
                    glm::mix(livery.colour, Colour{0.7, 0.9, 1}, 0.3), 1,
                    livery.firing ? 0.7 : 0.15};
    const Pen root = pen.up(0.16).with(ice);
    root.shard(livery.grand ? 0.22 : 0.17, 0.99);
    Dice dice(3);
    for (const Pen& side : root.around(livery.grand ? 7 : 5)) {
        side.at(0, 0, 0.13)
            .pitch(dice.between(0.28, 0.42))
            .shard(0.1, dice.between(0.48, livery.grand ? 0.8 : 0.62));
        side.turn(0.55).at(0, 0, 0.24).pitch(0.6).shard(0.06, 0.26);
    }
    if (livery.grand) {
        for (const Pen& side : pen.up(0.92).with(glowing(rgb(0xffffff), 0.6)).around(6)) {
            side.at(0, 0, 0.31).faceted(4).lathe({{0, -0.07}, {0.045, 0}, {0, 0.07}});
        }
    }
}

void spinner_body(const Pen& pen, const Livery& livery) {
    pen.up(0.12).sides(10).with(matte(0xd08a78, 0xffd2b8)).drum(0.3, 0.2, 0.12);
    const Pen heart = pen.up(0.44);
    heart.scale(1, livery.firing ? 0.8 : 0.92, 1).with(livery.body).ball(0.26);
    const Paint spine{livery.colour * 0.55, livery.grand ? rgb(0xffe27a) : rgb(0xfff0f6), 0.5, 0.1};
    const double length = livery.firing ? 0.12 : 0.25;
    const int count = livery.grand ? 12 : 8;
    double stagger = 0;
    for (const double tilt : {1.6, 1.05, 0.5}) {
        for (const Pen& side :
             heart.turn(stagger).sides(5).with(spine).around(tilt < 1 ? count / 2 : count)) {
            side.pitch(tilt).up(0.22).cone(0.052, length);
        }
        stagger += pi / count;
    }
    heart.up(0.23).sides(8).with(glowing(rgb(0xffe9a8))).ball(0.06);
}

void grove_body(const Pen& pen, const Livery& livery) {
    pen.up(0.12)
        .sides(12)
        .with(matte(0x2f6b2a, 0x6fb340))
        .lathe({{0.37, 0}, {0.3, 0.07}, {0, 0.11}});
    pen.sides(8).with(timber).tube(
        {{{0, 0.15, 0}, 0.15}, {{0.03, 0.4, 0}, 0.1}, {{-0.02, 0.8, 0}, 0.09}});
    const double writhe = livery.firing ? 0.42 : 0.24;
    for (const Pen& side : pen.turn(0.3).sides(6).with(timber).around(5)) {
        side.tube({{{0, 0.32, 0.04}, 0.06},
                   {{0, 0.21, 0.22}, 0.055},
                   {{0.06, 0.18, 0.38}, 0.04},
                   {{0.1, writhe + 0.06, 0.45}, 0}});
    }
    Dice dice(5);
    const Paint leaves{livery.colour * 0.75, glm::min(livery.colour * 1.5 + 0.08, 1.0), 0, 0.08,
                       0.4};
    pen.up(0.97).with(leaves).rock(0.27, dice);
    for (const Pen& side : pen.around(5)) {
        const Pen bough = side.at(0, dice.between(0.72, 0.82), 0.21);
        bough.with(leaves).rock(0.2, dice);
        bough.at(0.04, 0.13, 0.12)
            .sides(6)
            .with(glowing(rgb(0xfff2a8), livery.firing ? 1.5 : 0.8))
            .ball(0.04);
        if (livery.grand) {
            bough.pitch(1.3).up(0.13).sides(5).with(plaster).cone(0.05, 0.2);
            side.turn(0.6).up(0.96).pitch(0.8).up(0.2).sides(5).with(plaster).cone(0.045, 0.18);
        }
    }
}

void totem_face(const Pen& pen, const Livery& livery, double radius) {
    for (const Pen& side : pen.pair()) {
        const Pen socket = side.turn(0.45).at(0, 0.19, radius - 0.03).forward().sides(8);
        socket.with(livery.bore).drum(0.068, 0.068, 0.035, 0.005);
        socket.with(glowing(rgb(0xc8fff0), livery.firing ? 1.6 : 0.9))
            .drum(0.045, 0.045, 0.045, 0.01);
    }
    plank(pen.at(0, 0.07, radius - 0.02).with(livery.bore), {0.19, 0.075, 0.05});
    plank(pen.at(0, 0.085, radius - 0.01).with(plaster), {0.15, 0.035, 0.05});
}

void totem_body(const Pen& pen, const Livery& livery) {
    for (int storey = 0; storey < 3; ++storey) {
        const double radius = 0.23 - 0.02 * storey;
        const Pen head = pen.turn(livery.facing).up(0.14 + 0.32 * storey);
        head.faceted(8).with(storey == 1 ? boarding : livery.body).drum(radius, radius, 0.3, 0.03);
        head.up(0.28)
            .faceted(8)
            .with(livery.grand ? livery.gold : timber)
            .drum(radius + 0.02, radius + 0.02, 0.045);
        for (const Pen& side : head.around(2)) {
            totem_face(side, livery, radius);
        }
    }
    const Pen top = pen.turn(livery.facing).up(0.94);
    top.at(0, -0.04, 0.16).pitch(1.8).faceted(4).with(livery.gold).cone(0.075, 0.19);
    for (const Pen& side : top.pair()) {
        for (int feather = 0; feather < 3; ++feather) {
            side.at(0.15, -0.05 * feather, 0)
                .roll(1.0 + 0.33 * feather)
                .scale(1, 1, 0.6)
                .with(feather == 1 ? plaster : livery.body)
                .shard(0.08, 0.36 - 0.05 * feather);
        }
    }
    top.up(0.16).with(glowing(livery.colour, 0.7)).shard(0.08, 0.2);
}

} // namespace

TowerArt arcane_art(TowerShape shape) {
    switch (shape) {
    case TowerShape::mage: return {mage_body, mage_turret};
    case TowerShape::prism: return {prism_body};
    case TowerShape::coil: return {coil_body};
    case TowerShape::flame: return {flame_body};
    case TowerShape::furnace: return {furnace_body};
    case TowerShape::frost: return {frost_body};
    case TowerShape::spinner: return {spinner_body};
    case TowerShape::grove: return {grove_body};
    case TowerShape::totem: return {totem_body};
    default: return {};
    }
}

} // namespace td::scene
