// A terraced map: grass blocks, flagstones, and the masonry that they rest on.

#include <scene/art/garden.hpp>
#include <scene/layout.hpp>

namespace td::scene {
namespace {

constexpr double block_half = 0.485;
constexpr double joint_level = road_height - 0.035;

Colour lawn_colour(const Garden& garden, Vec3 at) {
    if (garden.land.climate != Climate::meadow) {
        return garden.land.plots.at(noise(at * 0.8));
    }
    const Colour lawn = glm::mix(rgb(0x48973b), rgb(0x4ea23f), noise(at * 1.7));
    const Colour sunny = glm::mix(lawn, rgb(0x86b653), 0.55 * ramp(0.45, 0.9, noise(at * 0.45)));
    return glm::mix(sunny, rgb(0x2f7d52), 0.65 * ramp(0.5, 0.9, noise(at * 0.6 + 31.0)));
}

// Lays a loop round a block with rounded corners. `lean` is how far the normals point outwards.
template <class Painter>
std::uint32_t block_loop(const Pen& pen, double half, double lean, Painter&& painter) {
    const std::uint32_t first = pen.next_vertex();
    const double rounding = half * 0.22;
    for (int corner = 0; corner < 4; ++corner) {
        const Vec3 middle = bearing((corner + 0.5) * pi / 2) * std::sqrt(2.0) * (half - rounding);
        const Vec3 side = bearing(corner * pi / 2);
        const auto add = [&](Vec3 at, Vec3 out) {
            const auto [colour, height] = painter(pen.where(at));
            (void)pen.with({colour, colour, 0, 0, 0.75})
                .vertex(at + skyward * height, skyward + out * lean, 0);
        };
        add(side * half, side);
        for (int step = 0; step <= 2; ++step) {
            const Vec3 out = bearing((corner + step / 2.0) * pi / 2);
            add(middle + out * rounding, out);
        }
    }
    return first;
}

void grass_block(Garden& garden, const Pen& pen) {
    constexpr int count = 16;
    const double tone = garden.dice.between(0.95, 1.05);
    const auto turf = [&](double shade, double height) {
        return [=, &garden](Vec3 at) {
            return std::pair{lawn_colour(garden, at) * tone * shade, height};
        };
    };
    const auto fringe = [&](Vec3 at) {
        return std::pair{lawn_colour(garden, at) * 0.72,
                         plot_height - garden.dice.between(0.09, 0.15)};
    };
    const auto soil = [](std::uint32_t hex, double height) {
        return [=](Vec3) { return std::pair{rgb(hex), height}; };
    };
    const std::uint32_t heart = block_loop(pen, 0.2, 0, turf(1.07, plot_height));
    const std::uint32_t top = block_loop(pen, block_half - 0.085, 0.1, turf(0.99, plot_height));
    const std::uint32_t lip =
        block_loop(pen, block_half - 0.016, 1.1, turf(0.92, plot_height - 0.032));
    const std::uint32_t hem = block_loop(pen, block_half, 9, fringe);
    const std::uint32_t earth =
        block_loop(pen, block_half - 0.012, 9, soil(0x9a6c44, plot_height - 0.08));
    const std::uint32_t foot = block_loop(pen, block_half - 0.005, 9, soil(0x7a563c, joint_level));
    for (int i = 2; i < count; ++i) {
        pen.triangle(heart, heart + i - 1, heart + i);
    }
    pen.stitch(heart, top, count);
    pen.stitch(top, lip, count);
    pen.stitch(lip, hem, count);
    pen.stitch(earth, foot, count);
}

void clover(Garden& garden, const Pen& pen) {
    Dice& dice = garden.dice;
    for (int i = 0; i < 6; ++i) {
        const Pen sprig =
            garden.fine(pen).at(dice.around(0.13), dice.between(0.02, 0.05), dice.around(0.13));
        for (const Pen& leaf : sprig.turn(dice.angle()).with(matte(0x3f9457, 0x86cf7c)).around(3)) {
            leaf.leaf(0.052, 0.05, 0.008);
        }
    }
}

void plant_block(Garden& garden, const Pen& top) {
    Dice& dice = garden.dice;
    for (int i = 0; i < 22; ++i) {
        const Pen spot = top.at(dice.around(0.43), 0, dice.around(0.43));
        plant_tuft(garden, spot, lawn_colour(garden, spot.where()), dice.between(0.06, 0.125));
    }
    // What is tall keeps to the edges, where no tower will stand on it.
    for (const Pen& side : top.around(4)) {
        for (int i = 0; i < 3; ++i) {
            const Pen spot = side.at(dice.around(0.42), -0.02, 0.44).pitch(0.3);
            plant_tuft(garden, spot, lawn_colour(garden, spot.where()), dice.between(0.09, 0.17));
        }
        const Pen corner = side.at(dice.between(0.3, 0.39), 0, dice.between(0.3, 0.39));
        const double luck = dice.between(0, 1);
        if (luck < 0.17) {
            plant_fern(garden, corner, dice.between(0.2, 0.29));
        } else if (luck < 0.2 + 0.4 * noise(corner.where() * 0.5)) {
            plant_flowers(garden, corner, 3, 0.1);
        } else if (luck > 0.975) {
            plant_mushrooms(garden, corner.scale(0.42), false);
        }
    }
    if (garden.grassy() && dice.chance(0.4)) {
        clover(garden, top.at(dice.around(0.25), 0, dice.around(0.25)));
    }
    if (dice.chance(0.3)) {
        plant_flowers(garden, top.at(dice.around(0.2), 0, dice.around(0.2)).scale(0.8), 3, 0.06);
    }
}

// Shows at a glance that nothing can be built here.
void rockery(Garden& garden, const Pen& top, Finish finish) {
    if (finish == Finish::plain) {
        top.with(stony(rgb(0x9a9cab))).faceted(4).cone(0.5, 0.5);
        return;
    }
    const Pen pen = top.turn(garden.dice.angle());
    place_boulder(garden, pen.at(-0.08, 0, -0.06), 0.34);
    place_boulder(garden, pen.at(0.24, 0, -0.2), 0.17);
    if (finish == Finish::planted) {
        plant_bush(garden, pen.at(0.18, 0, 0.22), Foliage::teal, 0.2);
    }
}

void flagstone(Garden& garden, const Pen& pen, Vec2 half) {
    Dice& dice = garden.dice;
    std::vector<Vec2> outline;
    for (const Vec2 corner : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, -1}, Vec2{-1, 1}}) {
        const double wear = std::min(half.x * 0.6, dice.chance(0.15) ? 0.085 : 0.04);
        const Vec2 first =
            corner * (half - Vec2{wear * dice.between(0.6, 1.3), dice.between(0, 0.01)});
        const Vec2 second =
            corner * (half - Vec2{dice.between(0, 0.01), wear * dice.between(0.6, 1.3)});
        const bool in_order = corner.x * corner.y > 0;
        outline.push_back(in_order ? first : second);
        outline.push_back(in_order ? second : first);
    }
    const Colour colour = paving_colour(garden) * dice.between(0.97, 1.06);
    pen.at(dice.around(0.006), 0, dice.around(0.006))
        .turn(dice.around(0.035))
        .roll(dice.around(0.03))
        .pitch(dice.around(0.03))
        .with({colour * 0.72, colour, 0.04, 0, 0.55})
        .slab(outline, road_height - joint_level, 0.018);
}

void moss(Garden& garden, const Pen& pen) {
    Dice& dice = garden.dice;
    for (int i = 0; i < 4; ++i) {
        garden.fine(pen)
            .at(dice.around(0.13), 0.015, dice.around(0.04))
            .sides(5)
            .with(garden.grassy() ? matte(0x4a6f2e, 0x7c9f3e)
                                  : matte(garden.land.ground.shade, garden.land.ground.light))
            .lathe({{dice.between(0.04, 0.075), 0.01}, {0, 0.04}});
    }
    if (dice.chance(0.5)) {
        plant_tuft(garden, pen.up(0.02), rgb(0x5f9a3a), 0.09);
    }
}

void weather(Garden& garden, const Pen& pen) {
    Dice& dice = garden.dice;
    for (const Pen& side : pen.around(4)) {
        const Point beside = to_map(garden.board, side.where({0, 0, 1}));
        const Cell cell{static_cast<int>(std::floor(beside.y)),
                        static_cast<int>(std::floor(beside.x))};
        if (garden.board.terrain(cell) == Terrain::path) {
            continue;
        }
        if (dice.chance(0.75)) {
            moss(garden, side.at(dice.around(0.35), 0, dice.between(0.4, 0.47)));
        }
        for (int i = 0; i < 2; ++i) {
            garden.fine(side)
                .at(dice.around(0.5), 0.04, dice.between(0.33, 0.46))
                .sides(4)
                .with(stony(rgb(0xc9c2b8) * dice.between(0.7, 1)))
                .rock(dice.between(0.018, 0.042), dice);
        }
    }
    if (dice.chance(0.3)) {
        moss(garden, pen.at(dice.around(0.3), -0.008, 1.0 / 6).scale(1, 1, 0.6));
    }
}

// Three courses to a cell, each shifted by half a stone, cut short where the road ends.
void pave(Garden& garden, const Pen& pen, Cell cell) {
    const auto road = [&](int step) {
        return garden.board.terrain({cell.row, cell.col + step}) == Terrain::path;
    };
    for (int course = 0; course < 3; ++course) {
        const auto stone = [&](double from, double to) {
            flagstone(garden, pen.at((from + to) / 2, 0, (course - 1) / 3.0),
                      {(to - from) / 2 - 0.018, 0.154});
        };
        if ((cell.row * 3 + course) % 2 == 0) {
            const double joint = garden.dice.around(0.06);
            stone(-0.5, joint);
            stone(joint, 0.5);
            continue;
        }
        if (!road(-1)) {
            stone(-0.5, -0.25);
        }
        stone(-0.25, 0.25);
        stone(0.25, road(1) ? 0.75 : 0.5);
    }
}

void level_square(const Pen& pen, Colour colour) {
    pen.with({colour, colour, 0, 0, 0.6}).faceted(4).lathe({{std::sqrt(0.5), 0}, {0, 0}});
}

void lay_cell(Garden& garden, Cell cell, Finish finish) {
    const Pen pen = garden.solid.at(to_world(garden.board, centre(cell), 0));
    const Terrain terrain = garden.board.terrain(cell);
    if (terrain == Terrain::path) {
        if (finish == Finish::plain) {
            level_square(pen.up(road_height), paving_colour(garden));
            return;
        }
        level_square(pen.up(joint_level), rgb(0x806c53));
        pave(garden, pen.up(joint_level), cell);
        if (finish == Finish::planted) {
            weather(garden, pen.up(joint_level));
        }
        return;
    }
    if (finish == Finish::plain) {
        const Colour lawn = lawn_colour(garden, pen.where());
        pen.with({lawn * 0.5, lawn})
            .sides(4)
            .turn(pi / 4)
            .lathe({{0.71, joint_level}, {0.66, plot_height}, {0, plot_height}});
    } else {
        level_square(pen.up(joint_level), rgb(0x2c3a22));
        grass_block(garden, pen);
    }
    if (terrain == Terrain::unbuildable || terrain == Terrain::wall) {
        rockery(garden, pen.up(plot_height), finish);
    }
    if (finish == Finish::planted) {
        plant_block(garden, pen.up(plot_height));
    }
}

// One side of the stone base: two courses of dressed blocks, the lower standing proud.
void kerb(Garden& garden, const Pen& side, double length) {
    Dice& dice = garden.dice;
    for (int course = 0; course < 2; ++course) {
        const double span = length + 2 * kerb_width;
        const int blocks = 1 + course + static_cast<int>(span / (0.55 * garden.bulk));
        for (int i = 0; i < blocks; ++i) {
            const Colour colour = glm::mix(rgb(0xa9a8b4), rgb(0xb5ab98), dice.between(0, 1)) *
                                  dice.between(0.82, 1.02) * (1 - 0.16 * course);
            const Pen block = side.at(span * ((i + 0.5) / blocks - 0.5),
                                      0.06 - 0.17 * course + dice.around(0.008),
                                      kerb_width / 2 + 0.06 * course + dice.around(0.008));
            if (std::min(glm::distance(block.where(), garden.gates.portals[0].at),
                         glm::distance(block.where(), garden.gates.cores[0].at)) < 0.62) {
                continue;
            }
            block.sides(7)
                .with(stony(colour))
                .box({span / blocks - 0.012, 0.18, kerb_width + 0.02}, 0.03);
        }
    }
}

} // namespace

void lay_board(Garden& garden) {
    const int rows = garden.board.rows();
    const int cols = garden.board.cols();
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            lay_cell(garden, {row, col}, garden.finish);
        }
    }
    bool across = true;
    for (const Pen& side : garden.solid.around(4)) {
        kerb(garden, side.at(0, 0, (across ? rows : cols) / 2.0), across ? cols : rows);
        across = !across;
    }
}

} // namespace td::scene
