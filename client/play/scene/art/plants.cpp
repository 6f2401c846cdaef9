#include <scene/art/garden.hpp>

namespace td::scene {
namespace {

// A soft mass of leaves: a dark heart, and leaves on it that are lit as the whole mass is.
void leaf_cloud(Garden& garden, const Pen& pen, Foliage foliage, double radius, double tone) {
    Dice& dice = garden.dice;
    const auto colour_at = [&](double height) {
        return garden.land.crowns[index(foliage)].at(saturate(height + tone));
    };
    const Pen mass = pen.scale(1, 0.82, 1);
    mass.sides(7).with({colour_at(-0.1), colour_at(0.62), 0, 0.02, 0.6}).ball(radius * 1.0);
    const int leaves = 34 + static_cast<int>(radius * radius * 1050);
    for (int i = 0; i < leaves; ++i) {
        Vec3 out = dice.direction();
        out.y = out.y < -0.35 ? -out.y : out.y;
        const Colour colour = colour_at(0.34 + out.y * 0.52 + dice.around(0.13));
        const double size = dice.between(0.085, 0.115) + radius * 0.06;
        garden.fine(mass)
            .at(out * radius * dice.between(0.93, 1.06))
            .along(out)
            .turn(dice.around(1.3))
            .pitch(-dice.between(0.05, 0.4))
            .with({colour * 0.86, colour * 1.05, 0, 0.05})
            .leaf(size, size * 0.75, 0.015);
    }
}

void flower(Garden& garden, const Pen& foot, Colour colour, double height) {
    const Pen pen = garden.fine(foot);
    pen.with(matte(0x2f7a35, 0x58a845)).sides(3).lathe({{0.007, 0}, {0.005, height}});
    const Pen head = pen.up(height).turn(garden.dice.angle());
    for (const Pen& petal : head.with({colour * 0.85, colour, 0, 0.16}).around(5)) {
        petal.leaf(0.048, 0.04, 0.01);
    }
    head.with(glowing(rgb(0xffc83d), 0.3)).sides(4).lathe({{0.016, 0.006}, {0, 0.02}});
}

} // namespace

void plant_tuft(Garden& garden, const Pen& pen, Colour colour, double height) {
    Dice& dice = garden.dice;
    if (!garden.grassy()) { // A few stalks come through the sand or the snow.
        if (!dice.chance(0.14)) {
            return;
        }
        colour = garden.land.ferns.at(0.45);
        height *= 1.3;
    }
    constexpr std::array<std::uint32_t, 4> tips{0xc8e884, 0xf0d078, 0xd8ec90,
                                                0xf4faff}; // By Climate.
    const Colour tip =
        glm::mix(colour * 1.15, rgb(tips[index(garden.land.climate)]), dice.between(0.1, 0.6));
    const Pen blades = garden.fine(pen).with({colour * 0.72, tip});
    for (int i = 0; i < 4; ++i) {
        const Vec3 lean = bearing(dice.angle());
        const Vec3 root = lean * 0.015;
        const Vec3 across = Vec3{lean.z, 0, -lean.x} * (0.009 + height * 0.085);
        const Vec3 point =
            (lean * dice.between(0.25, 0.7) + skyward * dice.between(0.7, 1.2)) * height;
        const std::uint32_t left = blades.vertex(root - across, skyward, 0);
        const std::uint32_t right = blades.vertex(root + across, skyward, 0);
        blades.two_sided(left, right, blades.vertex(point, skyward + lean * 0.3, 1));
    }
}

void plant_fern(Garden& garden, const Pen& pen, double size) {
    Dice& dice = garden.dice;
    const Pen fern = garden.fine(pen).scale(size).turn(dice.angle());
    for (const Pen& side : fern.around(6)) {
        Pen stem = side.turn(dice.around(0.3)).pitch(-dice.between(0.7, 1.15));
        for (int pair = 0; pair < 4; ++pair) {
            const Colour colour = garden.land.ferns.at(0.15 + pair * 0.24);
            stem = stem.at(0, 0, 0.22).pitch(0.3).with({colour * 0.85, colour, 0, 0.03});
            for (const Pen& half : stem.pair()) {
                half.turn(1.0).leaf(0.34 - 0.05 * pair, 0.19);
            }
        }
        stem.leaf(0.28, 0.13);
    }
}

void plant_flowers(Garden& garden, const Pen& pen, int count, double height) {
    constexpr std::array<std::uint32_t, 7> petals{0xfffaf0, 0xfffaf0, 0xffe066, 0xff9ec7,
                                                  0x9cc4ff, 0xcfa8ff, 0xfffaf0};
    Dice& dice = garden.dice;
    switch (garden.land.climate) {
    case Climate::autumn: scatter_leaves(garden, pen, 2 * count); return;
    case Climate::beach: drop_seashell(garden, pen); return;
    case Climate::snow: // A drift.
        garden.fine(pen)
            .scale(1, 0.35, 0.8)
            .sides(7)
            .with(matte(garden.land.moss.shade, garden.land.moss.light))
            .ball(0.035 * count);
        return;
    case Climate::meadow: break;
    }
    const Colour colour = rgb(dice.pick(petals));
    for (int i = 0; i < count; ++i) {
        const Pen stalk = pen.turn(i * 2.4 + dice.around(0.4)).at(0, 0, 0.045 * std::sqrt(i + 0.5));
        flower(garden, stalk.pitch(dice.between(0.1, 0.4)), colour,
               height * dice.between(0.7, 1.25));
    }
}

void plant_lupins(Garden& garden, const Pen& pen) {
    constexpr std::array<std::uint32_t, 3> spikes{0xa98bff, 0xff8fc2, 0x7fb2ff};
    Dice& dice = garden.dice;
    const Colour colour = rgb(dice.pick(spikes));
    plant_fern(garden, pen, 0.24);
    for (const Pen& side : garden.fine(pen).turn(dice.angle()).around(4)) {
        const Pen stalk =
            side.at(0, 0, 0.06).pitch(dice.between(0.05, 0.3)).scale(dice.between(0.7, 1.15));
        stalk.with(matte(0x2f7a35, 0x58a845)).sides(3).lathe({{0.012, 0}, {0.01, 0.2}});
        stalk.with({colour * 0.7, colour * 1.1, 0, 0.2, 1})
            .sides(5)
            .lathe(
                {{0, 0.16}, {0.045, 0.2}, {0.028, 0.25}, {0.036, 0.29}, {0.018, 0.35}, {0, 0.44}});
    }
}

void plant_bush(Garden& garden, const Pen& pen, Foliage foliage, double radius) {
    Dice& dice = garden.dice;
    leaf_cloud(garden, pen.up(radius * 0.55), foliage, radius, 0);
    leaf_cloud(garden, pen.turn(dice.angle()).at(0, radius * 0.3, radius * 0.85), foliage,
               radius * 0.66, 0.05);
    if (dice.chance(0.45)) {
        const Paint berry = glowing(rgb(dice.chance(0.5) ? 0xff8fb5 : 0xfff2d0), 0.25);
        for (int i = 0; i < 9; ++i) {
            garden.fine(pen)
                .up(radius * 0.5)
                .turn(dice.angle())
                .pitch(dice.between(0.1, 1.3))
                .up(radius * 1.1)
                .sides(5)
                .with(berry)
                .ball(0.03);
        }
    }
}

void plant_tree(Garden& garden, const Pen& pen, Foliage foliage) {
    if (garden.land.climate == Climate::beach) {
        plant_palm(garden, pen);
        return;
    }
    Dice& dice = garden.dice;
    const std::uint32_t fallen = garden.land.crowns[index(foliage)].light;
    const Pen tree = pen.turn(dice.angle()).sides(6).with(matte(0x4d3528, 0x805a3c));
    tree.tube({{{0, -0.1, 0}, 0.17},
               {{0.03, 0.22, 0}, 0.1},
               {{-0.05, 0.6, 0.03}, 0.085},
               {{0.02, 1.15, 0}, 0.05}});
    for (const Pen& side : tree.around(4)) {
        garden.fine(side).tube(
            {{{0, 0.2, 0.03}, 0.06}, {{0, 0.04, 0.16}, 0.05}, {{0.05, -0.04, 0.33}, 0.01}});
    }
    for (const Pen& side : tree.around(5)) {
        const Vec3 end{dice.around(0.1), dice.between(0.9, 1.2), dice.between(0.4, 0.52)};
        garden.fine(side).tube(
            {{{0, 0.5, 0}, 0.05}, {end * Vec3{1, 0.72, 0.6}, 0.035}, {end, 0.02}});
        leaf_cloud(garden, side.at(end), foliage, dice.between(0.27, 0.37),
                   dice.around(0.08) - 0.05);
    }
    leaf_cloud(garden, tree.up(1.42), foliage, 0.43, 0.14);
    for (int i = 0; i < 14; ++i) {
        garden.fine(tree)
            .turn(dice.angle())
            .at(0, 0.04, dice.between(0.2, 0.6))
            .turn(dice.angle())
            .with(matte(fallen, fallen))
            .leaf(0.06, 0.045);
    }
}

void plant_pine(Garden& garden, const Pen& pen) {
    if (garden.land.climate == Climate::beach) {
        plant_palm(garden, pen);
        return;
    }
    const bool snowy = garden.land.climate == Climate::snow;
    Dice& dice = garden.dice;
    pen.up(-0.1).sides(6).with(matte(0x43302a, 0x6b4a34)).drum(0.1, 0.06, 0.6);
    const double tone = dice.between(0, 0.25);
    constexpr int tiers = 6;
    for (int tier = 0; tier < tiers; ++tier) {
        const double radius = 0.52 - 0.076 * tier;
        const Colour colour = glm::mix(rgb(0x1c5f54), rgb(0x5cb877), tone + 0.12 * tier);
        const Pen skirt = pen.up(0.32 + 0.25 * tier).turn(dice.angle());
        skirt.sides(7).with({colour * 0.95, colour * 0.6}).cone(radius * 0.9, 0.42);
        if (snowy) {
            skirt.up(0.15)
                .faceted(7)
                .with(matte(0xc8d8f4, 0xf6faff))
                .cone(radius * 0.78 + 0.02, 0.3);
        }
        for (const Pen& side : garden.fine(skirt).around(15 - tier)) {
            const Colour bough = colour * dice.between(0.9, 1.15);
            side.at(0, 0.37, 0.03)
                .pitch(std::atan2(0.38, radius) + dice.around(0.1))
                .with({bough * 0.55, bough * 1.12, 0, 0.03})
                .leaf(std::hypot(radius, 0.38) * dice.between(1, 1.15), radius * 0.42 + 0.04,
                      -0.005);
        }
    }
}

void plant_mushrooms(Garden& garden, const Pen& pen, bool luminous) {
    if (garden.land.climate == Climate::beach) {
        plant_coral(garden, pen);
        return;
    }
    if (garden.land.climate == Climate::snow) {
        place_crystals(garden, pen.scale(0.5), rgb(luminous ? 0x4fdcff : 0x8f9cff));
        return;
    }
    Dice& dice = garden.dice;
    const Paint cap = luminous ? glowing(rgb(0x2fb4f0), 0.6) : enamel(rgb(0xe8503f));
    const Paint flesh = matte(0xcbbfa6, 0xfff6e0);
    double size = 1;
    for (const Pen& side : garden.fine(pen).turn(dice.angle()).around(3)) {
        const Pen stem = side.at(0, 0, 0.09).pitch(0.2).scale(size).sides(8);
        stem.with(flesh).lathe({{0.04, 0}, {0.028, 0.17}});
        stem.up(0.15).with(cap).lathe({{0, 0}, {0.12, 0}, {0.095, 0.06}, {0, 0.1}});
        for (const Pen& spot : stem.up(0.13).with(flesh).sides(4).around(4)) {
            spot.pitch(dice.between(0.4, 0.9)).up(0.108).ball(0.02);
        }
        size *= 0.74;
    }
    if (luminous) {
        garden.island.lamps.push_back({pen.where({0, 0.3, 0}), rgb(0x2f96cc), 0.9, 0.4});
    }
}

void hang_vine(Garden& garden, const Pen& pen, double length) {
    if (garden.land.climate == Climate::snow) {
        hang_icicles(garden, pen, length);
        return;
    }
    const Shades creeper = garden.land.climate == Climate::autumn ? Shades{0x8a2424, 0xf09a38}
                                                                  : Shades{0x24704a, 0x74bd4f};
    Dice& dice = garden.dice;
    const double sway = dice.angle();
    const int leaves = static_cast<int>(length / 0.045);
    const bool flowering = dice.chance(0.25);
    for (int i = 0; i < leaves; ++i) {
        const double drop = 0.045 * i;
        const Colour green = creeper.at(dice.between(0, 1));
        const Colour colour = flowering && dice.chance(drop / length) ? rgb(0xd7aaff) : green;
        const double size = 0.17 - 0.08 * drop / length;
        garden.fine(pen)
            .at(0.05 * std::sin(sway + drop * 5), -drop, dice.between(0, 0.04))
            .pitch(1.0)
            .turn(dice.around(1.3))
            .with({colour * 0.75, colour, 0, 0.05})
            .leaf(size, size * 0.7);
    }
}

} // namespace td::scene
