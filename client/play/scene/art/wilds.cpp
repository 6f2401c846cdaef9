// What grows and stands on the parts of open country where nothing can be built.

#include <scene/art/garden.hpp>

namespace td::scene {
namespace {

Terrain terrain_under(const Garden& garden, Vec3 at) {
    return garden.board.terrain(cell_under(to_map(garden.board, at)));
}

// Whether a patch is off the roads and the plots.
bool is_wild(const Garden& garden, Vec3 at, double radius) {
    const double clear = road_half_width + radius;
    if (garden.roads.middles.nearest(at, clear).distance < clear) {
        return false;
    }
    const std::array<Vec3, 5> probes{{{}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};
    return std::ranges::none_of(probes, [&](Vec3 side) {
        return terrain_under(garden, at + side * radius) == Terrain::plot;
    });
}

// Whether something this tall is clear of the flyers, and leaves the roads and plots in sight from
// each starting view.
bool hides_nothing(const Garden& garden, Vec3 at, double height) {
    if (garden.roads.lanes.nearest(at, 1.3).distance < 1.3) {
        return false;
    }
    return std::ranges::all_of(std::array{0.0, pi / 4, pi / 2}, [&](double azimuth) {
        const Vec3 away = -bearing(azimuth) * height;
        return is_wild(garden, at + away * 0.35, 0.45) && is_wild(garden, at + away * 0.75, 0.35);
    });
}

// Calls `sow` at so many places in each cell that takes no tower, where there is room.
template <class Sower>
void sow_wilds(Garden& garden, int tries, double radius, Sower&& sow) {
    const Board& board = garden.board;
    for (int i = 0; i < board.rows() * board.cols() * tries; ++i) {
        const Cell cell{i / tries / board.cols(), i / tries % board.cols()};
        if (board.terrain(cell) == Terrain::plot || board.terrain(cell) == Terrain::wall) {
            continue;
        }
        const Vec3 at = to_world(board, centre(cell), field_level) +
                        Vec3{garden.dice.around(0.5), 0, garden.dice.around(0.5)};
        if (is_wild(garden, at, radius)) {
            sow(at);
        }
    }
}

void settle_wilds(Garden& garden) {
    int houses = 0;
    sow_wilds(garden, 1, 0.75, [&](Vec3 at) {
        if (houses < 2 && garden.dice.chance(0.07) && hides_nothing(garden, at, 1.5) &&
            garden.claim(at, 0.8)) {
            place_cottage(garden, garden.solid.at(at).turn(houses++ * pi / 2));
        }
    });
    Spots lanterns;
    sow_wilds(garden, 2, 0.14, [&](Vec3 at) {
        if (!is_wild(garden, at, 0.32) && lanterns.nearest(at, 4.5).distance >= 4.5 &&
            garden.roads.middles.nearest(at, 1).distance < 1 && garden.claim(at, 0.15)) {
            lanterns.add(at);
            place_lantern(garden, garden.solid.at(at).scale(0.75));
        }
    });
}

void sow_woods(Garden& garden, double share) {
    Dice& dice = garden.dice;
    sow_wilds(garden, 2, 0.45, [&](Vec3 at) {
        const double size = dice.between(0.62, 0.95);
        if (!dice.chance(share * ramp(0.3, 0.6, noise(at * 0.35 + 5.0))) ||
            !hides_nothing(garden, at, 1.8 * size) || !garden.claim(at, 0.45 * size)) {
            return;
        }
        if (dice.chance(0.22)) {
            plant_pine(garden, garden.solid.at(at).scale(size));
        } else {
            plant_tree(garden, garden.solid.at(at).scale(size),
                       dice.pick(std::array{Foliage::green, Foliage::teal, Foliage::amber}));
        }
    });
}

void sow_undergrowth(Garden& garden, double share) {
    Dice& dice = garden.dice;
    sow_wilds(garden, 2, 0.26, [&](Vec3 at) {
        if (!dice.chance(share) || !garden.claim(at, 0.22)) {
            return;
        }
        // Nothing here glows, which would draw the eye from the battle.
        const Pen pen = garden.solid.at(at);
        const double luck = dice.between(0, 1);
        if (luck < 0.35) {
            plant_bush(garden, pen, luck < 0.2 ? Foliage::green : Foliage::amber,
                       dice.between(0.15, 0.24));
        } else if (luck < 0.6) {
            place_boulder(garden, pen, dice.between(0.14, 0.28));
        } else if (luck < 0.8) {
            place_curio(garden, pen);
        } else {
            plant_fern(garden, pen, dice.between(0.3, 0.42));
        }
    });
}

void sow_ground_cover(Garden& garden) {
    Dice& dice = garden.dice;
    sow_wilds(garden, 20, 0.06, [&](Vec3 at) {
        const Pen pen = garden.solid.at(at);
        if (dice.chance(0.015)) {
            plant_flowers(garden, pen, 4, 0.1);
        } else {
            plant_tuft(garden, pen, meadow_colour(garden, at), dice.between(0.07, 0.16));
        }
        if (garden.land.climate == Climate::autumn) {
            scatter_leaves(garden, pen, static_cast<int>(3 * ramp(0.55, 0.85, noise(at * 0.6))));
        }
    });
}

} // namespace

void plant_wilds(Garden& garden) {
    const Board& board = garden.board;
    if (garden.finish == Finish::planted) {
        sow_ground_cover(garden);
    }
    // A maze's walkers cross what is only unbuildable, so nothing solid may stand there.
    if (std::ranges::any_of(board.paths(), &PathSpec::maze)) {
        return;
    }
    // A larger map gets no more trees than one of this many cells.
    const double share = std::min(1.0, 400.0 / (board.rows() * board.cols()));
    if (has_few_plots(board) && garden.finish == Finish::planted) {
        settle_wilds(garden);
    }
    sow_woods(garden, share);
    sow_undergrowth(garden, share * (has_few_plots(board) ? 0.17 : 0.6));
}

} // namespace td::scene
