// The map as open country: its ground, its plots and its walls.

#include <scene/art/garden.hpp>

namespace td::scene {
namespace {

void lay_field_ground(Garden& garden) {
    constexpr std::array<int, 3> points_to_a_cell{1, 2, 5}; // By Finish.
    const int density = points_to_a_cell[index(garden.finish)];
    const int across = garden.board.cols() * density + 1;
    const int down = garden.board.rows() * density + 1;
    const std::uint32_t first = garden.solid.next_vertex();
    for (int z = 0; z < down; ++z) {
        for (int x = 0; x < across; ++x) {
            const Vec3 at =
                to_world(garden.board, {1.0 * x / density, 1.0 * z / density}, field_level);
            const double road = garden.roads.middles.nearest(at, 1).distance;
            const Colour colour = glm::mix(meadow_colour(garden, at), rgb(garden.land.verge),
                                           0.85 * ramp(0.9, 0.5, road + 0.2 * noise(at * 2.3)));
            const std::uint32_t corner =
                garden.solid.with({colour, colour, 0, 0, garden.grain()}).vertex(at, skyward, 0);
            if (x > 0 && corner >= first + across) {
                garden.solid.triangle(corner, corner - 1, corner - across);
                garden.solid.triangle(corner - 1, corner - across, corner - across - 1);
            }
        }
    }
}

// A low cushion with rounded corners, which gives way to a road that brushes its cell.
void lay_plot_tile(Garden& garden, Cell cell) {
    const Vec3 middle = to_world(garden.board, centre(cell), 0);
    const int corner_points = garden.finish == Finish::planted ? 4 : 1;
    const double tone = (cell.row + cell.col) % 2 == 0 ? 1.02 : 0.965;
    const auto loop = [&](double half, double height, double lean, double shade) {
        const std::uint32_t first = garden.solid.next_vertex();
        for (int i = 0; i < 4 * corner_points; ++i) {
            const int corner = i / corner_points;
            const Vec3 out = bearing((i + 0.5) / corner_points * pi / 2);
            Vec3 at = middle + bearing((corner + 0.5) * pi / 2) * (std::sqrt(2.0) * half * 0.76) +
                      out * (half * (corner_points == 1 ? 0.34 : 0.24));
            const double clear = road_half_width + 0.5 - half;
            if (const auto road = garden.roads.middles.nearest(at, 1); road.distance < clear) {
                at = glm::mix(at, middle, std::min(0.7, (clear - road.distance) / half));
            }
            const Colour colour = garden.land.plots.at(noise(at * 0.8)) * tone * shade;
            (void)garden.solid.with({colour, colour, 0, 0, garden.grain()})
                .vertex(at + skyward * height, skyward + out * lean, 0);
        }
        return first;
    };
    const std::uint32_t top = loop(0.43, plot_height, 0.06, 1);
    for (int i = 2; i < 4 * corner_points; ++i) {
        garden.solid.triangle(top, top + i - 1, top + i);
    }
    if (garden.finish != Finish::plain) {
        garden.solid.stitch(top, loop(0.49, field_level, 0.7, 0.9), 4 * corner_points);
    }
}

// A round footing with a golden mark, which a tower covers.
void lay_plot_pad(Garden& garden, const Pen& pen) {
    const Paint gold = glowing(rgb(0xffcf5a), 0.9);
    const double height = plot_height - field_level;
    pen.faceted(12).with(stony(rgb(0x6e6258))).drum(0.46, 0.46, height);
    if (garden.finish == Finish::plain) {
        return;
    }
    for (const Pen& side : pen.turn(garden.dice.angle()).around(11)) {
        side.at(0, 0.03, 0.49)
            .sides(7)
            .with(stony(rgb(0xd8d2d0) * garden.dice.between(0.85, 1.02)))
            .box({0.27, 0.13, 0.13}, 0.03);
    }
    pen.up(height).sides(20).with(gold).ring(0.34, 0.018);
    pen.up(height).faceted(8).with(gold).lathe({{0.16, 0}, {0.11, 0.04}, {0, 0.06}});
    garden.claims.emplace_back(pen.where(), 0.62);
}

// Tall and filling its cell, so that it reads as something that nobody can pass.
void raise_wall_rocks(Garden& garden, const Pen& foot) {
    Dice& dice = garden.dice;
    if (garden.finish == Finish::plain) {
        foot.with(stony(rgb(0x9a9cab))).faceted(4).cone(0.65, 0.7);
        return;
    }
    const Pen pen = foot.turn(dice.angle());
    const auto outcrop = [&](const Pen& spot, double radius) {
        const Pen stone = spot.up(radius * 0.45).turn(dice.angle());
        stone.with(stony(rgb(0x6c6f8c) * dice.between(0.8, 1.05))).rock(radius, dice);
        stone.up(radius * 0.66)
            .scale(1, 0.4, 1)
            .with(matte(garden.land.moss.shade, garden.land.moss.light))
            .rock(radius * 0.62, dice);
    };
    outcrop(pen.scale(1, dice.between(1.3, 1.65), 1), 0.42);
    for (const Pen& side : pen.around(3)) {
        outcrop(side.at(dice.around(0.08), 0, 0.28), dice.between(0.2, 0.27));
    }
    if (garden.land.climate == Climate::snow && garden.finish == Finish::planted) {
        place_crystals(garden, pen.at(0.22, 0.05, 0.14).roll(0.3).scale(0.95), rgb(0x3088d0));
    }
}

void sprinkle_plot(Garden& garden, const Pen& top) {
    Dice& dice = garden.dice;
    for (int i = 0; i < 10; ++i) {
        const Pen spot = top.at(dice.around(0.4), 0, dice.around(0.4));
        if (garden.roads.middles.nearest(spot.where(), 1).distance < road_half_width + 0.1) {
            continue;
        }
        if (dice.chance(0.025)) {
            plant_flowers(garden, spot.scale(0.8), 3, 0.07);
        } else if (garden.grassy()) {
            plant_tuft(garden, spot, garden.land.plots.at(0.3), dice.between(0.06, 0.12));
        }
    }
}

} // namespace

void lay_field(Garden& garden) {
    const Board& board = garden.board;
    const bool few = has_few_plots(board);
    lay_field_ground(garden);
    lay_roads(garden);
    for (int i = 0; i < board.rows() * board.cols(); ++i) {
        const Cell cell{i / board.cols(), i % board.cols()};
        const Pen pen = garden.solid.at(to_world(board, centre(cell), field_level));
        if (board.terrain(cell) == Terrain::wall) {
            // A road may run through a wall, which then only turns a maze's walkers.
            const bool on_road = garden.roads.middles.nearest(pen.where(), 1).distance < 0.5;
            raise_wall_rocks(garden, pen.scale(on_road ? 0.4 : 1));
            garden.claims.emplace_back(pen.where(), 0.5);
        } else if (board.terrain(cell) == Terrain::plot && few) {
            lay_plot_pad(garden, pen);
        } else if (board.terrain(cell) == Terrain::plot) {
            lay_plot_tile(garden, cell);
            if (garden.finish == Finish::planted) {
                sprinkle_plot(garden, pen.up(plot_height - field_level));
            }
        }
    }
}

} // namespace td::scene
