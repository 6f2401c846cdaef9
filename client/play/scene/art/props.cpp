#include <scene/art/garden.hpp>

namespace td::scene {
namespace {

constexpr Colour lamplight = rgb(0xffb454);

Paint timber() { return matte(0x5a3b28, 0x94693f); }

void lit_window(const Pen& pen) {
    pen.sides(7).with(timber().times(0.7)).box({0.19, 0.23, 0.04}, 0.012);
    pen.sides(7).with(glowing(lamplight, 1.7)).box({0.14, 0.18, 0.055}, 0.01);
    pen.sides(7).with(timber().times(0.6)).box({0.018, 0.2, 0.065}, 0.005);
    pen.sides(7).with(timber().times(0.6)).box({0.16, 0.018, 0.065}, 0.005);
}

Paint wrought_iron() { return metal(rgb(0x4a4452)); }

// Wider than its cap, so that the flame shows from above.
void lantern_head(Garden& garden, const Pen& pen) {
    const Pen lamp = pen.faceted(6);
    lamp.with(glowing(rgb(0xffa63d), 1.9)).lathe({{0, 0}, {0.075, 0}, {0.125, 0.15}, {0.08, 0.25}});
    lamp.with(wrought_iron()).lathe({{0, 0.24}, {0.1, 0.24}, {0.035, 0.3}, {0, 0.38}});
    for (const Pen& side : garden.fine(lamp).turn(pi / 6).around(6)) {
        side.sides(3)
            .with(wrought_iron())
            .tube({{{0, 0, 0.077}, 0.007}, {{0, 0.15, 0.127}, 0.007}});
    }
    garden.island.lamps.push_back({pen.where({0, 0.12, 0}), lamplight, 2.5, 0.8});
}

void tiled_roof(Garden& garden, const Pen& ridge) {
    for (const Pen& side : ridge.around(2)) {
        const Pen slope = side.pitch(0.78).sides(7);
        slope.at(0, -0.02, 0.34).with(timber()).box({1.1, 0.04, 0.7}, 0.01);
        for (int tile = 0; tile < 24; ++tile) {
            const int row = tile / 6;
            const bool snowed_on = garden.land.climate == Climate::snow && row < 3;
            const Colour colour =
                rgb(snowed_on ? 0xe4eeff : 0xc9593f) * garden.dice.between(0.8, 1.1);
            slope.at((tile % 6 - 2.5) * 0.19 + (row % 2 - 0.5) * 0.04, 0.025, 0.1 + row * 0.175)
                .pitch(-0.14)
                .with(stony(colour))
                .box({0.185, 0.035, 0.21}, 0.014);
        }
    }
    ridge.at(-0.6, 0.01, 0).roll(pi / 2).sides(7).with(stony(rgb(0x9c4434))).drum(0.05, 0.05, 1.2);
}

} // namespace

void place_boulder(Garden& garden, const Pen& pen, double radius) {
    Dice& dice = garden.dice;
    const Pen stone = pen.up(radius * 0.35).turn(dice.angle()).scale(1.1, 0.85, 0.95);
    stone.with(stony(rgb(0xa3a5b5) * dice.between(0.8, 1))).rock(radius, dice);
    stone.at(radius * 0.12, radius * 0.6, 0)
        .scale(1, 0.5, 1)
        .with(matte(garden.land.moss.shade, garden.land.moss.light))
        .rock(radius * 0.66, dice);
}

void place_crystals(Garden& garden, const Pen& pen, Colour colour) {
    Dice& dice = garden.dice;
    const Pen crystal = pen.with({colour * 0.4, glm::mix(colour, Colour{1}, 0.2), 0.8, 0.36});
    crystal.shard(0.13, 0.72);
    for (const Pen& side : crystal.turn(dice.angle()).around(4)) {
        side.at(0, 0, 0.07).pitch(dice.between(0.35, 0.75)).shard(0.085, dice.between(0.3, 0.52));
    }
    const double size = glm::distance(pen.where(), pen.where(skyward));
    garden.island.lamps.push_back({pen.where({0, 0.5, 0}), colour * 0.72, 1.9 * size, 0.95 * size});
}

void place_lantern(Garden& garden, const Pen& pen) {

    pen.faceted(6).with(stony(rgb(0xa9a8b4))).drum(0.13, 0.1, 0.14, 0.025);
    pen.sides(6)
        .with(wrought_iron())
        .lathe({{0.05, 0.14}, {0.026, 0.22}, {0.022, 0.62}, {0.075, 0.68}, {0, 0.68}});
    lantern_head(garden, pen.up(0.68));
}

void hang_lantern(Garden& garden, const Pen& pen) {
    const Pen wood = pen.sides(7).with(timber());
    wood.at(0, 0, 0.25).box({0.09, 0.09, 0.95}, 0.02);
    wood.sides(5).tube({{{0, -0.45, 0}, 0.035}, {{0, 0, 0.42}, 0.035}});
    wood.sides(4).tube({{{0, 0, 0.64}, 0.012}, {{0, -0.5, 0.64}, 0.012}});
    lantern_head(garden, pen.at(0, -0.85, 0.64).scale(1.15));
}

void place_column(Garden& garden, const Pen& pen, int drums) {
    Dice& dice = garden.dice;
    const Paint marble = stony(rgb(0xd3cfd0));
    pen.up(0.04).sides(7).with(marble.times(0.85)).box({0.44, 0.16, 0.44}, 0.03);
    for (int i = 0; i < drums; ++i) {
        pen.at(dice.around(0.012), 0.12 + 0.26 * i, dice.around(0.012))
            .turn(dice.angle())
            .faceted(10)
            .with({marble.tip * 0.86, marble.tip, 0, 0, 0.7})
            .drum(0.155, 0.15, 0.255, 0.02);
    }
    const Pen top = pen.up(0.12 + 0.26 * drums);
    if (drums > 2) {
        top.up(0.05).sides(7).with(marble).box({0.4, 0.11, 0.4}, 0.03);
    } else {
        top.scale(1, 0.6, 1).with(marble).rock(0.14, dice);
    }
    hang_vine(garden, top.turn(dice.around(1) + 0.6).at(0, 0.08, 0.15), 0.24 * drums);
}

void place_fence(Garden& garden, Vec3 from, Vec3 to) {
    const Pen wood = garden.solid.with(timber()).sides(5);
    wood.at(to).roll(garden.dice.around(0.08)).lathe({{0.04, -0.05}, {0.036, 0.3}, {0, 0.34}});
    for (const double height : {0.12, 0.24}) {
        wood.with(matte(0x8a6440, 0x9c7448))
            .tube({{from + skyward * (height + garden.dice.around(0.02)), 0.02},
                   {to + skyward * height, 0.02}});
    }
}

void place_cottage(Garden& garden, const Pen& pen) {
    const Pen block = pen.sides(7);
    const Paint plaster = matte(0xc9b79a, 0xf3e6c8);
    block.up(0.02).with(stony(rgb(0x9a98a6))).box({1.02, 0.3, 0.8}, 0.04);
    block.up(0.42).with(plaster).box({0.94, 0.6, 0.72}, 0.02);
    block.up(0.7).pitch(pi / 4).with(plaster).box({0.93, 0.52, 0.52}, 0.01);
    for (const Pen& half : block.with(timber()).around(2)) {
        for (const Pen& side : half.pair()) {
            side.at(0.46, 0.44, 0.35).box({0.06, 0.58, 0.06}, 0.012);
        }
        half.at(0.47, 0.7, 0).box({0.04, 0.05, 0.74}, 0.01);
        lit_window(half.at(0.47, 0.45, 0).turn(pi / 2));
        lit_window(half.at(0.21, 0.42, 0.36));
    }
    block.at(-0.18, 0.3, 0.37).with(matte(0x2b5c78, 0x3d7fa0)).box({0.23, 0.44, 0.08}, 0.04);
    block.at(-0.18, 0.04, 0.48).with(stony(rgb(0xb5b0b0))).box({0.34, 0.1, 0.2}, 0.03);
    tiled_roof(garden, pen.up(1.1));
    garden.island.chimneys.push_back(pen.where({-0.28, 1.4, -0.17}));
    block.at(-0.28, 1.08, -0.17).with(stony(rgb(0xa9a4ac))).box({0.17, 0.5, 0.17}, 0.02);
    block.at(-0.28, 1.33, -0.17).with(stony(rgb(0x77727e))).box({0.22, 0.06, 0.22}, 0.02);
    garden.island.lamps.push_back({pen.where({0.21, 0.4, 0.75}), lamplight * 0.85, 1.6, 0.45});
    garden.island.lamps.push_back({pen.where({0.7, 0.45, 0}), lamplight, 1.2, 0.4});
}

void place_windmill(Garden& garden, const Pen& pen) {
    pen.up(-0.1).faceted(8).with(stony(rgb(0x9a98a6))).drum(0.52, 0.48, 0.35, 0.03);
    pen.faceted(8).with(matte(0xc9b79a, 0xf3e6c8)).drum(0.45, 0.31, 1.25);
    pen.up(0.62).faceted(8).with(timber()).drum(0.41, 0.4, 0.05);
    pen.up(1.2)
        .faceted(8)
        .with(stony(rgb(0x4f7fc4)))
        .lathe({{0, 0}, {0.43, 0}, {0.27, 0.28}, {0, 0.62}});
    for (const Pen& side : pen.around(4)) {
        lit_window(side.at(0, 0.42, 0.37).pitch(-0.1));
    }
    const Pen hub = pen.at(0, 1.25, 0.3).pitch(pi / 2 - 0.15).sides(7);
    hub.with(timber()).drum(0.07, 0.06, 0.26);
    for (const Pen& arm : hub.up(0.2).turn(0.5).around(4)) {
        arm.at(0, 0, 0.5).with(timber()).box({0.04, 0.04, 1}, 0.01);
        arm.at(0.12, -0.01, 0.62).with(matte(0xe6dcc4, 0xfff6e0)).box({0.22, 0.015, 0.7}, 0.005);
        for (const double reach : {0.3, 0.52, 0.74, 0.96}) {
            arm.at(0.12, 0.005, reach).with(timber()).box({0.25, 0.02, 0.02}, 0.005);
        }
    }
    garden.island.lamps.push_back({pen.where({0, 0.45, 0.7}), lamplight, 1.6, 0.5});
}

} // namespace td::scene
