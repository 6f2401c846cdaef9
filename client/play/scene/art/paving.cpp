// The surface of roads in open country: cobbles that follow any curve, or a boardwalk.

#include <scene/art/garden.hpp>

namespace td::scene {
namespace {

constexpr double bed_level = field_level + 0.008;

// Smoothed, so that courses fan round a sharp corner.
Vec3 way_at(const std::vector<Vec3>& line, std::size_t i) {
    const Vec3 step =
        line[std::min(i + 3, line.size() - 1)] - line[i - std::min<std::size_t>(i, 3)];
    return bearing(heading_of(step));
}

void lay_road_bed(Garden& garden, Colour colour, double level, double radius) {
    Spots laid;
    for (const std::vector<Vec3>& line : garden.roads.lines) {
        for (const Vec3 at : line) {
            if (laid.nearest(at, 0.22).distance >= 0.22) {
                laid.add(at);
                garden.solid.at(at.x, level, at.z)
                    .sides(10)
                    .with({colour, colour, 0, 0, 0.8})
                    .lathe({{radius, 0}, {0, 0}});
            }
        }
    }
}

// Keeps the part of a convex outline that is no further than `limit` along `out`.
void trim_outline(std::vector<Vec2>& outline, Vec2 out, double limit) {
    std::vector<Vec2> kept;
    Vec2 last = outline.back();
    for (const Vec2 corner : outline) {
        const double before = glm::dot(last, out) - limit;
        const double after = glm::dot(corner, out) - limit;
        if ((before < 0) != (after < 0)) {
            kept.push_back(glm::mix(last, corner, before / (before - after)));
        }
        if (after < 0) {
            kept.push_back(corner);
        }
        last = corner;
    }
    outline = std::move(kept);
}

// Each stone takes the ground that is nearer to it than to any other, so the stones fit wherever
// roads bend, cross or merge.
std::vector<Vec2> cobble_outline(Garden& garden, const Spots& stones, Vec3 at) {
    std::vector<Vec2> outline;
    for (int i = 0; i < 8; ++i) {
        Vec3 corner = at + bearing(tau * i / 8) * 0.3;
        const Spots::Nearest road = garden.roads.middles.nearest(corner, 1);
        const double edge = road_half_width + garden.dice.around(0.025);
        corner = road.distance > edge ? glm::mix(road.at, corner, edge / road.distance) : corner;
        outline.emplace_back(corner.x - at.x, corner.z - at.z);
    }
    for (const Vec3 other : stones.within(at, 0.6)) {
        const Vec2 off{other.x - at.x, other.z - at.z};
        if (const double distance = glm::length(off); distance > 0.1 && !outline.empty()) {
            trim_outline(outline, off / distance, distance / 2 - 0.011);
        }
    }
    return outline;
}

void lay_cobbles(Garden& garden) {
    Dice& dice = garden.dice;
    Spots stones;
    std::vector<Vec3> middles;
    for (const std::vector<Vec3>& line : garden.roads.lines) {
        for (std::size_t i = 0; i < line.size(); i += 3) {
            const Vec3 way = way_at(line, i);
            const int across = i % 2 == 0 ? 3 : 2;
            for (int stone = 0; stone < across; ++stone) {
                const double aside = (stone - (across - 1) / 2.0) * (across == 3 ? 0.31 : 0.36);
                const Vec3 at = line[i] + Vec3{way.z, 0, -way.x} * (aside + dice.around(0.03)) +
                                way * dice.around(0.03);
                if (stones.nearest(at, 0.21).distance >= 0.21) {
                    stones.add(middles.emplace_back(at));
                }
            }
        }
    }
    for (const Vec3 at : middles) {
        const std::vector<Vec2> outline = cobble_outline(garden, stones, at);
        const Colour colour = paving_colour(garden);
        if (outline.size() > 2) {
            garden.solid.at(at.x, bed_level, at.z)
                .roll(dice.around(0.03))
                .pitch(dice.around(0.03))
                .with({colour * 0.72, colour, 0.04, 0, 0.55})
                .slab(outline, plot_height - bed_level, 0.02);
        }
    }
}

void lay_plank(Garden& garden, Vec3 at, Vec3 way, double level) {
    constexpr Shades driftwood{0x8a5c3c, 0xb4865a};
    Dice& dice = garden.dice;
    const Colour colour = driftwood.at(dice.between(0, 1));
    const Vec2 half{road_half_width + dice.around(0.025), 0.082};
    const std::array<Vec2, 4> outline{half, half * Vec2{1, -1}, -half, half * Vec2{-1, 1}};
    garden.solid.at(at.x, bed_level, at.z)
        .turn(heading_of(way) + dice.around(0.025))
        .with({colour * 0.7, colour, 0.05, 0, 0.6})
        .slab(outline, level - bed_level + dice.around(0.004), 0.016);
}

// Where one walk meets another, its planks pass underneath.
void lay_boardwalk(Garden& garden) {
    constexpr std::size_t behind = 12;
    Spots older;
    for (const std::vector<Vec3>& line : garden.roads.lines) {
        for (std::size_t i = 0; i < line.size() + behind; i += 2) {
            if (i >= behind) {
                older.add(line[i - behind]);
            }
            const double gap = i < line.size() ? older.nearest(line[i], 0.8).distance : 0;
            if (gap > 0.12) {
                lay_plank(garden, line[i], way_at(line, i), plot_height - (gap < 0.8 ? 0.018 : 0));
            }
        }
    }
}

// Pebbles and tufts soften the edge, but stay off any road that joins.
void dress_verges(Garden& garden) {
    Dice& dice = garden.dice;
    for (const std::vector<Vec3>& line : garden.roads.lines) {
        for (std::size_t i = 0; i < line.size(); ++i) {
            const Vec3 way = way_at(line, i);
            const double aside =
                (road_half_width + dice.between(0.04, 0.16)) * (i % 2 == 0 ? 1 : -1);
            const Vec3 at = line[i] + Vec3{way.z, 0, -way.x} * aside;
            if (garden.roads.middles.nearest(at, 1).distance < road_half_width + 0.02) {
                continue;
            }
            const Pen pen = garden.solid.at(at.x, field_level, at.z);
            if (dice.chance(0.22)) {
                garden.fine(pen)
                    .up(0.015)
                    .sides(5)
                    .with(stony(rgb(0xc9c2b8) * dice.between(0.7, 1)))
                    .rock(dice.between(0.025, 0.06), dice);
            } else {
                plant_tuft(garden, pen, meadow_colour(garden, at), dice.between(0.09, 0.17));
            }
        }
    }
}

} // namespace

Colour paving_colour(Garden& garden) {
    constexpr std::array<std::uint32_t, 5> sandstones{0xc7ac83, 0xd5b88e, 0xbda47f, 0xcfb494,
                                                      0xad9b7c};
    const Colour stone = rgb(garden.dice.pick(sandstones));
    switch (garden.land.climate) {
    case Climate::snow: return stone * Colour{0.62, 0.74, 1.12};
    case Climate::beach: return stone * Colour{0.84, 0.72, 0.66};
    default: return stone;
    }
}

void lay_roads(Garden& garden) {
    std::size_t points = 0;
    for (const std::vector<Vec3>& line : garden.roads.lines) {
        points += line.size();
    }
    if (garden.finish == Finish::plain || points > 10'000) {
        lay_road_bed(garden, paving_colour(garden), plot_height + 0.004, road_half_width);
        return;
    }
    lay_road_bed(garden, rgb(garden.land.verge) * 0.8, bed_level, road_half_width - 0.02);
    if (garden.land.climate == Climate::beach) {
        lay_boardwalk(garden);
    } else {
        lay_cobbles(garden);
    }
    if (garden.finish == Finish::planted) {
        dress_verges(garden);
    }
}

} // namespace td::scene
