// What grows and stands between the board and the brink.

#include <scene/art/garden.hpp>
#include <scene/layout.hpp>

#include <optional>

namespace td::scene {
namespace {

const Shore& shore_nearest(const Garden& garden, Vec3 at) {
    return *std::min_element(
        garden.coast.begin(), garden.coast.end(), [&](const Shore& a, const Shore& b) {
            return glm::distance(a.meadow(0.6), at) < glm::distance(b.meadow(0.6), at);
        });
}

// The few things that the eye goes to are placed by design; the rest is sown.
void set_pieces(Garden& garden) {
    const Vec3 half = Vec3{garden.board.cols(), 0, garden.board.rows()} / 2.0;
    const auto spot = [&](Vec3 near, double across, double room) -> std::optional<Pen> {
        const Vec3 at = shore_nearest(garden, near).meadow(across);
        return garden.claim(at, room) ? std::optional(garden.solid.at(at)) : std::nullopt;
    };
    if (const auto pen = spot({half.x - 0.6, 0, -half.z - 1.5}, 0.66, 0.7)) {
        plant_tree(garden, pen->scale(1.5), Foliage::blossom);
        if (garden.land.climate == Climate::meadow) {
            garden.island.blossoms.push_back(pen->where({0, 1.6, 0}));
        }
    }
    if (const auto pen = spot({-half.x * 0.12, 0, -half.z - 1.5}, 0.55, 0.85)) {
        place_cottage(garden, pen->scale(1.2));
    }
    if (const auto pen = spot({-half.x - 1.5, 0, half.z * 0.45}, 0.66, 0.6)) {
        plant_tree(garden, pen->scale(1.3), Foliage::blossom);
    }
    int drums = 4;
    for (const double along : {-1.0, -0.1, 0.8}) {
        if (const auto pen = spot({-half.x - 1.5, 0, along - half.z * 0.1}, 0.36, 0.3)) {
            place_column(garden, *pen, drums--);
        }
    }
}

void lanterns_and_fences(Garden& garden) {
    const int count = static_cast<int>(garden.coast.size());
    for (int i = 8; i < count; i += 14) {
        const Shore& shore = garden.coast[i];
        const Vec3 at = shore.meadow(0.52 / shore.width);
        if (garden.claim(at, 0.24)) {
            place_lantern(garden, garden.solid.at(at).turn(pi / 4).scale(shore.behind() ? 1.2 : 1));
        }
    }
    for (int i = 0; i + 2 < count; i += 2) {
        const Vec3 from = garden.coast[i].meadow(0.92);
        const Vec3 to = garden.coast[i + 2].meadow(0.92);
        if (!garden.coast[i].behind() && i % 34 < 10 && garden.claim(to, 0.05)) {
            place_fence(garden, i % 34 == 0 ? to - (to - from) * 0.2 : from, to);
        }
    }
}

// Trees of a colour stand together, and most are green.
Foliage crown_at(Vec3 at) {
    const double season = noise(at * 0.5 + 21.0);
    return season > 0.72 ? Foliage::amber : season > 0.36 ? Foliage::green : Foliage::teal;
}

void sow_trees(Garden& garden, const Shore& shore) {
    Dice& dice = garden.dice;
    const Vec3 at = shore.meadow(dice.between(0.6, 0.88));
    if (!shore.behind() || shore.width < 1.55 || !dice.chance(0.75) || !garden.claim(at, 0.42)) {
        return;
    }
    // Dark pines set off the portal's glow.
    const bool by_portal = std::ranges::any_of(garden.gates.portals, [&](const Site& portal) {
        return glm::distance(at, portal.at) < (garden.terraced ? 2.7 : 1.7);
    });
    constexpr std::array pines_above{0.55, 0.72, 0.0, 0.25}; // By Climate.
    if (noise(at * 0.45 + 3.0) > pines_above[index(garden.land.climate)] || by_portal) {
        plant_pine(garden, garden.solid.at(at).scale(dice.between(0.8, 1.35)));
    } else {
        plant_tree(garden, garden.solid.at(at).scale(dice.between(0.8, 1.1)), crown_at(at));
    }
}

void plant_shrub(Garden& garden, const Pen& pen, double largest_bush) {
    constexpr std::array leaves{Foliage::green, Foliage::green,    Foliage::teal,
                                Foliage::teal,  Foliage::wisteria, Foliage::blossom};
    Dice& dice = garden.dice;
    const double luck = dice.between(0, 1);
    if (luck < 0.4) {
        const double radius = dice.between(0.17, largest_bush);
        plant_bush(garden, pen, dice.pick(leaves), radius);
    } else if (luck < 0.55) {
        place_boulder(garden, pen, dice.between(0.14, 0.28));
    } else if (luck < 0.7) {
        place_curio(garden, pen);
    } else if (luck < 0.84) {
        plant_mushrooms(garden, pen, dice.chance(0.5));
    } else {
        plant_fern(garden, pen, dice.between(0.3, 0.42));
    }
}

void sow_shrubs(Garden& garden, const Shore& shore) {
    Dice& dice = garden.dice;
    const Vec3 at = shore.meadow(dice.between(0.5 / shore.width, 0.95));
    if (dice.chance(0.3 + 0.25 * shore.width) && garden.claim(at, 0.2)) {
        plant_shrub(garden, garden.solid.at(at), shore.behind() ? 0.34 : 0.25);
    }
}

void sow_grass(Garden& garden, const Shore& shore) {
    Dice& dice = garden.dice;
    const auto somewhere = [&] {
        return shore.meadow(dice.between(0.3 / shore.width, 1)) +
               Vec3{dice.around(0.1), 0, dice.around(0.1)};
    };
    const auto dry = [&](Vec3 at) {
        const Vec3 off = at - garden.pond;
        return std::hypot(off.x / 1.15, off.z / 0.62) > 1 && (off.z < 0 || std::abs(off.x) > 0.35);
    };
    for (int i = 0; i < static_cast<int>(shore.width * 7); ++i) {
        if (const Vec3 at = somewhere(); dry(at)) {
            plant_tuft(garden, garden.solid.at(at), meadow_colour(garden, at),
                       dice.between(0.09, 0.19));
        }
    }
    if (const Vec3 at = somewhere(); dry(at) && dice.chance(0.55)) {
        plant_flowers(garden, garden.solid.at(at).scale(1.15), 5, 0.12);
    }
    if (dice.chance(0.2)) {
        garden.island.fireflies.push_back(somewhere() + skyward * dice.between(0.5, 1.2));
    }
}

} // namespace

void plant_meadow(Garden& garden) {
    set_pieces(garden);
    lanterns_and_fences(garden);
    for (const auto sow : {sow_trees, sow_shrubs, sow_shrubs, sow_grass}) {
        for (const Shore& shore : garden.coast) {
            // A very large map is seen from afar, and has triangles enough already.
            if (garden.bulk == 1 || garden.dice.chance(1 / garden.bulk)) {
                sow(garden, shore);
            }
        }
    }
}

} // namespace td::scene
