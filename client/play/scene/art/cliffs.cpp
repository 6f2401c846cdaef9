// The island's underside, and the islets that drift beside it.

#include <scene/art/garden.hpp>

namespace td::scene {
namespace {

constexpr double soil_depth = 0.92;
constexpr std::array<std::uint32_t, 3> crystal_colours{0x4fdcff, 0xb277ff, 0x4fdcff};

// Warm beds near the soil, cooling with depth.
Colour bedrock(double depth) {
    constexpr std::array<std::uint32_t, 8> beds{0xb39c86, 0x97877f, 0xa59490, 0x837c92,
                                                0x8c86a3, 0x6c6c94, 0x666a9a, 0x53588a};
    return rgb(beds[static_cast<int>(std::clamp(depth * 2.1, 0.0, 7.0))]);
}

// A hanging tooth of rock, in beds that step back as they go down.
void crag(Garden& garden, const Pen& top, double radius, double length) {
    Dice& dice = garden.dice;
    constexpr int count = 6;
    const int beds = 2 + static_cast<int>(length * 1.1);
    std::array<Vec3, count> plan{};
    const double twist = dice.angle();
    for (int i = 0; i < count; ++i) {
        plan[i] = bearing(twist + tau * (i + dice.around(0.25)) / count) * dice.between(0.85, 1.15);
    }
    std::array<Vec3, count> above{};
    const auto descend = [&](double depth, double girth, const Paint& paint, double inside) {
        std::array<Vec3, count> below{};
        for (int i = 0; i < count; ++i) {
            below[i] =
                plan[i] * girth * dice.between(0.93, 1.07) - skyward * (depth + dice.around(0.05));
        }
        for (int i = 0; i < count; ++i) {
            const int next = (i + 1) % count;
            top.with(paint).facet({above[i], above[next], below[i]}, -skyward * inside,
                                  {1, 1, 0.3});
            top.with(paint).facet({above[next], below[next], below[i]}, -skyward * inside,
                                  {1, 0.3, 0.3});
        }
        above = below;
    };
    descend(0.08, radius * 0.88, stony(rgb(0xb39c86)), 1);
    for (int bed = 1; bed <= beds; ++bed) {
        const double share = (bed - (bed < beds ? dice.between(0.1, 0.5) : 0)) / beds;
        const double depth = share * length;
        const Paint paint = stony(bedrock(depth * 0.8) * dice.between(0.88, 1.08));
        descend(depth, radius * (1 - std::pow(share, 2.6)) * dice.between(0.92, 1.12), paint,
                depth - length / beds / 2);
    }
}

void soil(Garden& garden) {
    struct Stratum {
        double depth;
        double inset;
        std::uint32_t colour;
    };
    constexpr std::array<Stratum, 6> strata{{{0.05, 0.0, 0},
                                             {0.4, -0.04, 0x6b4630},
                                             {0.6, -0.16, 0xb07c4e},
                                             {soil_depth, -0.12, 0x85573a},
                                             {1.3, 0.15, 0x6f6068},
                                             {2.8, 1.3, 0x4d4a68}}};
    const auto corner = [&](const Shore& shore, const Stratum& stratum) {
        const Vec3 at = shore.brink() - skyward * stratum.depth;
        return at - shore.out * (stratum.inset + (noise(at * 3.1) - 0.5) * 0.14) +
               skyward * (noise(at * 1.3) - 0.5) * std::min(stratum.depth, 0.25);
    };
    const Shore* last = &garden.coast.back();
    for (const Shore& shore : garden.coast) {
        for (std::size_t i = 1; i < strata.size(); ++i) {
            const Pen pen =
                garden.solid.with(stony(rgb(strata[i].colour) * garden.dice.between(0.92, 1.08)));
            const Vec3 a = corner(*last, strata[i - 1]);
            const Vec3 c = corner(shore, strata[i]);
            pen.facet({a, corner(shore, strata[i - 1]), c}, a - shore.out, {1, 1, 0.5});
            pen.facet({a, c, corner(*last, strata[i])}, a - shore.out, {1, 0.5, 0.5});
        }
        last = &shore;
    }
}

void root(Garden& garden, const Pen& pen, double length) {
    Dice& dice = garden.dice;
    const double girth = 0.025 + length * 0.018;
    garden.fine(pen)
        .sides(5)
        .with(matte(0x6b4a32, 0xa9835a))
        .tube({{{0, 0, -0.1}, girth},
               {{dice.around(0.1), -0.15, 0.16}, girth},
               {{dice.around(0.2), -length * 0.45, 0.26}, girth * 0.75},
               {{dice.around(0.25), -length * 0.75, 0.18}, girth * 0.5},
               {{dice.around(0.3), -length, 0.22}, 0.004}});
}

// `face` stands on the brink and looks outwards.
void dress_cliff(Garden& garden, const Pen& face, double reach = 1) {
    Dice& dice = garden.dice;
    if (dice.chance(0.45)) {
        face.at(0, -dice.between(0.45, 0.85), 0.12)
            .sides(5)
            .with(stony(rgb(0xb0a59c)))
            .rock(dice.between(0.06, 0.14), dice);
    }
    if (dice.chance(0.22)) {
        root(garden, face.at(0, -0.4, 0.08), dice.between(0.8, 2.3) * reach);
    }
    if (noise(face.where() * 0.8) > 0.55) {
        hang_vine(garden, face.at(0, -0.03, 0.12).pitch(-0.14), dice.between(0.3, 1.5) * reach);
    }
    plant_tuft(garden, face.at(0, -0.04, 0.05).pitch(0.7), meadow_colour(garden, face.where()),
               0.2);
}

void hang_crags(Garden& garden) {
    struct Rank {
        int every;
        double inset;
        double radius;
        double length;
    };
    Dice& dice = garden.dice;
    const int count = static_cast<int>(garden.coast.size());
    const double room = std::min(garden.board.rows(), garden.board.cols()) / 2.0 + 1;
    for (const Rank rank :
         {Rank{2, 0.2, 0.44, 1.3}, Rank{3, 0.6, 0.78, 3.1}, Rank{6, 1.45, 1.35, 5.8}}) {
        for (int i = 0; i < count && rank.inset < room; i += rank.every) {
            const Shore& shore = garden.coast[i];
            const Vec3 at =
                shore.brink() - shore.out * (rank.inset * garden.bulk + dice.around(0.08));
            // Shallow at the corners, so that the whole hangs like one rock.
            const double keel = 1 - 0.8 * std::abs(shore.out.x * shore.out.z);
            crag(garden,
                 garden.solid.at(at)
                     .up(-soil_depth - 0.4 * (garden.bulk - 1) + dice.around(0.1))
                     .scale(garden.bulk),
                 rank.radius * dice.between(0.85, 1.15),
                 rank.length * keel * dice.between(0.6, 1.3));
        }
    }
}

void floating_stones(Garden& garden, const Pen& pen) {
    Dice& dice = garden.dice;
    const double size = dice.between(0.2, 0.48);
    const Pen stone = pen.roll(dice.around(0.2)).scale(size);
    crag(garden, stone, 1, dice.between(1.8, 2.8));
    if (size > 0.3) {
        stone.scale(1, 0.32, 1)
            .with(matte(garden.land.ground.shade, garden.land.ground.light))
            .rock(0.95, dice);
        plant_flowers(garden, pen.up(size * 0.25), 4, 0.12);
    }
    for (int i = 0; i < 2; ++i) {
        pen.turn(dice.angle())
            .at(0, -dice.between(0.3, 1.2), size + 0.3)
            .sides(5)
            .with(stony(bedrock(1)))
            .rock(dice.between(0.06, 0.14), dice);
    }
}

// Returns a pen on the islet's turf.
Pen islet(Garden& garden, Vec3 at, double radius) {
    Dice& dice = garden.dice;
    const Pen pen = garden.solid.at(at);
    crag(garden, pen.up(-0.3), radius * 0.8, radius * 2.3);
    for (const Pen& side : pen.turn(dice.angle()).around(6)) {
        const Pen lobe = side.at(0, dice.between(-0.05, -0.01), radius * 0.5);
        const double size = radius * dice.between(0.46, 0.58);
        lobe.sides(11)
            .with({rgb(garden.land.ground.shade) * 0.79, meadow_colour(garden, lobe.where()) * 1.1,
                   0, 0, 0.8})
            .lathe({{size * 0.9, -0.17}, {size, -0.09}, {size * 0.88, 0}, {0, 0.03}});
        lobe.faceted(7)
            .with(stony(rgb(0x8a5f40)))
            .lathe({{size * 0.8, -0.45}, {size * 0.94, -0.14}});
        crag(garden, lobe.up(-0.36), size * 0.9, radius * dice.between(0.7, 1.4));
        dress_cliff(garden, lobe.at(0, 0, size * 0.72), 0.55);
        for (int i = 0; i < 7; ++i) {
            const Pen spot = lobe.turn(dice.angle()).at(0, 0, size * dice.between(0.2, 0.85));
            plant_tuft(garden, spot, meadow_colour(garden, spot.where()), 0.15);
        }
        plant_flowers(garden, lobe.at(0, 0, size * 0.5), 3, 0.12);
    }
    garden.island.fireflies.push_back(at + skyward);
    return pen;
}

} // namespace

void raise_cliffs(Garden& garden) {
    Dice& dice = garden.dice;
    soil(garden);
    hang_crags(garden);
    int station = 0;
    for (const Shore& shore : garden.coast) {
        const Pen face = garden.solid.at(shore.brink()).turn(heading_of(shore.out));
        if (glm::distance(shore.brink(), garden.island.waterfall) < 0.6) {
            continue;
        }
        dress_cliff(garden, face);
        if (++station % 15 == 0) {
            place_crystals(garden,
                           face.at(0, -dice.between(1.5, 2.2), 0)
                               .pitch(station % 2 == 0 ? dice.between(1.8, 2.1) : 0.45)
                               .up(station % 2 * 0.1)
                               .at(0, 0, station % 2 * 0.2)
                               .roll(dice.around(0.5))
                               .scale(dice.between(1.1, 1.6)),
                           rgb(dice.pick(crystal_colours)));
        }
        if (station % 30 == 7) {
            hang_lantern(garden, face.at(0, -0.45, 0.1));
        }
        if (station % 13 == 3 && !shore.behind()) {
            floating_stones(garden, face.at(0, -dice.between(1.6, 3.4), dice.between(1.4, 2.6)));
        }
    }
}

void float_islets(Garden& garden) {
    const Vec3 half = Vec3{garden.board.cols(), 0, garden.board.rows()} / 2.0;

    const Pen mill = islet(garden, {-half.x - 7.6, -1.2, half.z * 0.62}, 1.6);
    place_windmill(garden, mill.turn(0.55).scale(1.4));
    plant_bush(garden, mill.at(0.85, 0, -0.6), Foliage::green, 0.28);
    plant_pine(garden, mill.at(-0.85, 0, 0.7).scale(0.7));

    const Pen ruin = islet(garden, {half.x * 1.3, -1.4, -half.z - 6.6}, 1.3);
    place_column(garden, ruin.at(-0.55, 0, 0.1), 4);
    place_column(garden, ruin.at(0.2, 0, -0.55), 2);
    place_crystals(garden, ruin.at(0.15, 0, 0.2).scale(1.2), rgb(0xb277ff));

    const Pen grove = islet(garden, {-half.x * 0.6, -2.2, half.z + 6.4}, 1.1);
    plant_tree(garden, grove.scale(1.1), Foliage::amber);
    plant_mushrooms(garden, grove.at(0.4, 0, 0.4), true);

    const Pen beacon = islet(garden, {half.x + 6.2, -2.2, -half.z * 0.55}, 0.95);
    plant_pine(garden, beacon.at(0.2, 0, -0.35).scale(0.95));
    place_lantern(garden, beacon.at(-0.1, 0, 0.5));
}

} // namespace td::scene
