#include <scene/art/garden.hpp>
#include <scene/layout.hpp>

namespace td::scene {
namespace {

double meadow_width(const Garden& garden, Vec3 inner, Vec3 out) {
    const Vec3 edge = inner + out;
    const auto swell = [&](Vec3 at, double reach) {
        return ramp(reach, 0, glm::distance(edge * Vec3{1, 0, 1}, at * Vec3{1, 0, 1}));
    };
    double room =
        0; // For the cores, and for portals in open country, where nothing else holds them.
    for (const Site& core : garden.gates.cores) {
        room = std::max(room, swell(core.at, 2.4));
    }
    for (const Site& portal : garden.gates.portals) {
        room = std::max(room, garden.terraced ? 0 : swell(portal.at, 2.4));
    }
    // Wide where trees stand behind the board, narrow in front and where it meets the panels.
    const double behind = ramp(0.9, -0.9, out.x + out.z) * (1 - 0.5 * std::max(0.0, out.x * out.z));
    return 0.72 + 1.35 * behind + 0.75 * noise(edge * 0.42) + 0.2 * noise(edge * 1.5) +
           1.05 * swell(garden.pond, 2.9) + 0.7 * room - 0.7 * std::max(0.0, out.x * out.z) +
           0.8 * (garden.bulk - 1);
}

void trace_coast(Garden& garden) {
    const Vec3 half = Vec3{garden.board.cols(), 0, garden.board.rows()} / 2.0;
    const double step = 0.3 * garden.bulk;
    const std::array<Vec3, 4> corners{half * Vec3{-1, 0, 1}, half, half * Vec3{1, 0, -1}, -half};
    const auto add = [&](Vec3 inner, double heading) {
        garden.coast.push_back({inner + skyward * (garden.pond.y - meadow_level), bearing(heading),
                                meadow_width(garden, inner, bearing(heading))});
    };
    for (int side = 0; side < 4; ++side) {
        const Vec3 from = corners[side];
        const Vec3 to = corners[(side + 1) % 4];
        const int steps = 1 + static_cast<int>(glm::distance(from, to) / step);
        for (int i = 0; i < steps; ++i) {
            add(glm::mix(from, to, 1.0 * i / steps), side * pi / 2);
        }
        constexpr int fan = 9;
        for (int i = 0; i < fan; ++i) {
            add(to, (side + 1.0 * i / fan) * pi / 2);
        }
    }
}

void smooth_coast(std::vector<Shore>& coast) {
    for (int pass = 0; pass < 4; ++pass) {
        const std::vector<Shore> before = coast;
        for (std::size_t i = 0; i < coast.size(); ++i) {
            coast[i].width = (before[(i + coast.size() - 1) % coast.size()].width +
                              before[i].width + before[(i + 1) % coast.size()].width) /
                             3;
        }
    }
}

void lay_meadow(Garden& garden) {
    const int count = static_cast<int>(garden.coast.size());
    const Pen& pen = garden.solid;
    const auto loop = [&](auto&& place) {
        const std::uint32_t first = pen.next_vertex();
        for (const Shore& shore : garden.coast) {
            const auto [at, normal, shade] = place(shore);
            const Colour colour = meadow_colour(garden, at) * shade;
            (void)pen.with({colour, colour, 0, 0, garden.grain()}).vertex(at, normal, 0);
        }
        return first;
    };
    std::uint32_t inner = loop([&](const Shore& s) {
        return std::tuple{s.meadow(0), skyward, garden.terraced ? 0.5 : 1.0};
    });
    const auto extend = [&](auto&& place) {
        const std::uint32_t outer = loop(place);
        pen.stitch(inner, outer, count);
        inner = outer;
    };
    constexpr int bands = 8;
    for (int band = 1; band <= bands; ++band) {
        extend(
            [&](const Shore& s) { return std::tuple{s.meadow(1.0 * band / bands), skyward, 1.0}; });
    }
    // The turf rolls over the brink and hangs in a ragged fringe.
    extend([](const Shore& s) {
        return std::tuple{s.brink() + s.out * 0.09 - skyward * 0.07, s.out + skyward * 0.7, 1.0};
    });
    extend([&](const Shore& s) {
        return std::tuple{s.brink() + s.out * 0.07 - skyward * garden.dice.between(0.14, 0.32),
                          s.out, 0.62};
    });
}

Finish finish_for(const Board& board) {
    const int cells = board.rows() * board.cols();
    if (cells <= 900) {
        return Finish::planted;
    }
    return cells <= 3000 ? Finish::shaped : Finish::plain;
}

// Near the middle of the front, unless a portal or a core stands there.
Vec3 pond_place(const Board& board, const Gates& gates) {
    const auto place = [&](double share) {
        return Vec3{board.cols() * share, is_terraced(board) ? meadow_level : field_level,
                    board.rows() / 2.0 + 1.12};
    };
    for (const double share : {0.04, -0.2, 0.28, -0.36}) {
        const auto close = [&](const Site& site) {
            return glm::distance(site.at, place(share)) < 2.2;
        };
        if (std::ranges::none_of(gates.portals, close) &&
            std::ranges::none_of(gates.cores, close)) {
            return place(share);
        }
    }
    return place(0.04);
}

} // namespace

Vec3 Shore::meadow(double across) const {
    const Vec3 at = inner + out * (width * across);
    const double mound = ramp(1.3, 2.3, width) * std::sin(across * 2.6) * noise(at * 0.7);
    return at + skyward * (meadow_level + 0.22 * mound * ramp(0, -0.8, out.x + out.z));
}

Colour meadow_colour(const Garden& garden, Vec3 at) {
    const Colour ground = garden.land.ground.at(ramp(0.2, 0.85, noise(at * 0.9 + 7.0)));
    const double patch = garden.terraced ? 0 : 0.75 * ramp(0.4, 0.85, noise(at * 0.4 + 13.0));
    return glm::mix(ground, rgb(garden.land.patches), patch);
}

Garden::Garden(const Board& map, const Landscape& landscape, Island& result)
    : board(map), land(landscape), terraced(is_terraced(map)), finish(finish_for(map)), gates(map),
      roads(terraced ? Roads{} : Roads{map, gates}), island(result), solid(result.solid),
      bulk(std::max(1.0, (map.rows() + map.cols()) / 60.0)), pond(pond_place(map, gates)) {}

bool Garden::claim(Vec3 at, double radius) {
    const bool taken = std::any_of(claims.begin(), claims.end(), [&](Vec4 other) {
        return std::hypot(other.x - at.x, other.z - at.z) < other.w + radius;
    });
    if (!taken) {
        claims.emplace_back(at, radius);
    }
    return !taken;
}

Island grow_island(const Board& board, const Landscape& land) {
    Island island{.land = land};
    island.radius = std::hypot(board.rows(), board.cols()) / 2 + 3.5;
    Garden garden(board, land, island);
    trace_coast(garden);
    smooth_coast(garden.coast);
    garden.terraced ? lay_board(garden) : lay_field(garden);
    lay_meadow(garden);
    build_landmarks(garden);
    plant_meadow(garden);
    if (!garden.terraced) {
        plant_wilds(garden);
    }
    raise_cliffs(garden);
    float_islets(garden);

    const double grain = 0.11 * std::max(1.0, island.radius / 15);
    bake_occlusion(island.solid, island.solid, grain);
    bake_lamps(island.solid, island.lamps);
    bake_lamps(island.detail, island.lamps);
    return island;
}

} // namespace td::scene
