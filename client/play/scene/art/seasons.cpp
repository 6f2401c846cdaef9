// What only one landscape has.

#include <scene/art/garden.hpp>

namespace td::scene {
namespace {

void place_pumpkins(Garden& garden, const Pen& pen) {
    double size = 1;
    for (const Pen& side : pen.turn(garden.dice.angle()).around(2)) {
        const Pen gourd = side.at(0, 0.1 * size, 0.13).scale(size, size * 0.85, size);
        for (const Pen& lobe : gourd.sides(6).with(enamel(rgb(0xf07a1c))).around(6)) {
            lobe.at(0, 0, 0.055).scale(0.8, 1.15, 1).ball(0.1);
        }
        gourd.up(0.09).roll(0.3).sides(4).with(matte(0x3c4a1c, 0x6a7a30)).drum(0.025, 0.016, 0.09);
        size *= 0.7;
    }
}

void place_haystack(const Pen& pen) {
    pen.sides(9)
        .with({rgb(0xa87c2c), rgb(0xf0cc62), 0, 0, 1})
        .lathe({{0.24, 0}, {0.26, 0.14}, {0.19, 0.32}, {0.06, 0.44}, {0, 0.46}});
    pen.up(0.4).sides(4).with(matte(0x5a3b28, 0x94693f)).drum(0.018, 0.014, 0.18, 0.004);
}

void place_parasol(Garden& garden, const Pen& pen) {
    const Colour colour = rgb(garden.dice.pick(std::array{0xff5a6eU, 0x2fb4e8U, 0xffb02eU}));
    const Pen pole = pen.turn(garden.dice.angle()).pitch(0.18);
    pole.sides(5).with(matte(0xcbbfa6, 0xfff6e0)).drum(0.014, 0.014, 0.62, 0.004);
    bool white = false;
    for (const Pen& panel : pole.up(0.48).around(10)) {
        white = !white;
        panel.with(enamel(white ? rgb(0xfff6ea) : colour))
            .sheet({{0, 0.14, 0}, bearing(-tau / 20) * 0.36, bearing(tau / 20) * 0.36});
    }
    pen.at(0.08, 0.012, 0.1).turn(0.5).sides(7).with(enamel(colour)).box({0.2, 0.02, 0.38}, 0.008);
}

void place_sandcastle(const Pen& pen) {
    const Pen sand = pen.sides(7).with({rgb(0xb8925c), rgb(0xe8cc94), 0, 0, 0.8});
    sand.up(0.05).box({0.3, 0.14, 0.3}, 0.02);
    sand.drum(0.1, 0.08, 0.3);
    for (const Pen& side : sand.around(4)) {
        side.at(0.15, 0, 0.15).lathe({{0.065, 0}, {0.05, 0.17}, {0, 0.24}});
    }
    sand.with(enamel(rgb(0xff5a6e))).sheet({{0, 0.3, 0}, {0, 0.44, 0}, {0.12, 0.38, -0.05}});
}

void place_snowman(const Pen& pen) {
    const Pen snow = pen.turn(pi / 4).sides(9).with(matte(0xb4c6e8, 0xf6faff));
    snow.up(0.13).ball(0.17);
    snow.up(0.37).ball(0.12);
    snow.up(0.28).with(enamel(rgb(0xe8403f))).ring(0.1, 0.028);
    snow.at(0, 0.37, 0.1).forward().with(enamel(rgb(0xff8a2c))).cone(0.024, 0.12);
    const Pen coal = snow.with(matte(0x1c1c2c, 0x34344a));
    coal.up(0.46).lathe({{0, 0}, {0.12, 0}, {0.07, 0.02}, {0.075, 0.13}, {0, 0.13}});
    for (const Pen& side : coal.sides(4).pair()) {
        side.at(0.045, 0.41, 0.1).ball(0.017);
        side.tube({{{0.12, 0.22, 0}, 0.012}, {{0.3, 0.34, 0}, 0.008}});
    }
}

void palm_frond(Garden& garden, Pen stem, Shades leaves) {
    const double tone = garden.dice.between(0.2, 0.5);
    for (int joint = 0; joint < 5; ++joint) {
        const Colour colour = leaves.at(tone + 0.1 * joint);
        stem = stem.with({colour * 0.8, colour, 0.1, 0.04});
        stem.leaf(0.3, 0.15);
        for (const Pen& half : garden.fine(stem).pair()) {
            for (const double along : {0.05, 0.13}) {
                half.at(0, 0, along).turn(0.95).pitch(0.3).leaf(0.27 - 0.03 * joint, 0.075);
            }
        }
        stem = stem.at(0, 0, 0.16).pitch(0.32);
    }
}

} // namespace

void plant_palm(Garden& garden, const Pen& pen) {
    Dice& dice = garden.dice;
    Pen trunk = pen.turn(dice.angle()).up(-0.05).pitch(dice.between(0.2, 0.45));
    trunk = trunk.sides(6).with(matte(0x7a5638, 0xb8905c));
    for (int ring = 0; ring < 7; ++ring) {
        trunk.lathe({{0.075 - 0.005 * ring, 0}, {0.092 - 0.005 * ring, 0.21}, {0, 0.22}});
        trunk = trunk.up(0.2).pitch(-0.06);
    }
    const Shades leaves = garden.land.crowns[dice.chance(0.6) ? 0 : 1];
    bool upper = false;
    for (const Pen& side : trunk.around(10)) {
        upper = !upper;
        palm_frond(garden, side.turn(dice.around(0.15)).pitch(upper ? -0.85 : -0.35), leaves);
    }
    for (const Pen& side : garden.fine(trunk).with(matte(0x43301c, 0x7a5630)).around(3)) {
        side.at(0, -0.08, 0.09).ball(0.06);
    }
}

void plant_coral(Garden& garden, const Pen& pen) {
    Dice& dice = garden.dice;
    const Colour colour = rgb(dice.pick(std::array{0xff7a8aU, 0xffa04aU, 0xc48affU, 0x4fd8c8U}));
    for (const Pen& side : garden.fine(pen).sides(5).with(enamel(colour)).around(5)) {
        const Pen arm = side.turn(dice.around(0.4)).scale(dice.between(0.7, 1.2));
        arm.tube({{{0, 0, 0.02}, 0.035}, {{0, 0.12, 0.1}, 0.028}, {{0.02, 0.28, 0.12}, 0.012}});
        arm.tube({{{0, 0.11, 0.09}, 0.022}, {{0.08, 0.2, 0.17}, 0.01}});
    }
}

void drop_seashell(Garden& garden, const Pen& pen) {
    Dice& dice = garden.dice;
    const Pen sand = garden.fine(pen).turn(dice.angle()).up(0.012).sides(4);
    if (dice.chance(0.5)) {
        const Colour colour = rgb(dice.chance(0.5) ? 0xff7048 : 0xf0508c);
        for (const Pen& arm : sand.with(enamel(colour)).around(5)) {
            arm.forward().scale(1, 1, 0.6).cone(0.035, 0.11);
        }
        return;
    }
    for (int rib = -2; rib <= 2; ++rib) {
        sand.turn(rib * 0.33)
            .with(matte(0xe89aa4, 0xfff4ee))
            .tube({{{0, 0, 0}, 0.008}, {{0, 0.02, 0.11}, 0.022}});
    }
}

void hang_icicles(Garden& garden, const Pen& pen, double length) {
    const Pen ice = garden.fine(pen).sides(4).with({rgb(0xdcf0ff), rgb(0x6ab8f0), 0.8, 0.2});
    for (int i = -1; i <= 1; ++i) {
        ice.at(0.08 * i, -0.05, 0)
            .pitch(pi)
            .cone(0.045, length * garden.dice.between(0.25, i == 0 ? 0.75 : 0.45));
    }
}

void scatter_leaves(Garden& garden, const Pen& pen, int count) {
    Dice& dice = garden.dice;
    for (int i = 0; i < count; ++i) {
        const Colour colour = dice.pick(garden.land.crowns).at(dice.between(0.55, 1));
        garden.fine(pen)
            .at(dice.around(0.2), dice.between(0.015, 0.03), dice.around(0.2))
            .turn(dice.angle())
            .with({colour * 0.85, colour, 0, 0.04})
            .leaf(0.1, 0.07, 0.01);
    }
}

void place_curio(Garden& garden, const Pen& pen) {
    const bool rare = garden.land.climate != Climate::meadow && garden.dice.chance(0.3);
    switch (garden.land.climate) {
    case Climate::autumn: rare ? place_haystack(pen) : place_pumpkins(garden, pen); break;
    case Climate::beach: rare ? place_sandcastle(pen) : place_parasol(garden, pen); break;
    case Climate::snow: rare ? place_snowman(pen) : plant_pine(garden, pen.scale(0.4)); break;
    case Climate::meadow: plant_lupins(garden, pen); break;
    }
}

} // namespace td::scene
