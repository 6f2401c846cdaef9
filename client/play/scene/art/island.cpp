#include <scene/art/garden.hpp>
#include <scene/layout.hpp>

namespace td::scene {
namespace {

double meadow_width(const Garden& garden, Vec3 inner, Vec3 out) {
    const Vec3 edge = inner + out;
    const auto swell = [&](Vec3 at, double reach) {
        return ramp(reach, 0, glm::distance(edge * Vec3{1, 0, 1}, at * Vec3{1, 0, 1}));
    };
    // Wide where trees stand behind the board, narrow in front and where it meets the panels.
    const double behind = ramp(0.9, -0.9, out.x + out.z) * (1 - 0.5 * std::max(0.0, out.x * out.z));
    return 0.72 + 1.35 * behind + 0.75 * noise(edge * 0.42) + 0.2 * noise(edge * 1.5) +
           1.05 * swell(garden.pond, 2.9) + 0.7 * swell(core_site(garden.board).at, 2.4) -
           0.7 * std::max(0.0, out.x * out.z) + 0.8 * (garden.bulk - 1);
}

void trace_coast(Garden& garden) {
    const Vec3 half = Vec3{garden.board.cols(), 0, garden.board.rows()} / 2.0;
    const double step = 0.3 * garden.bulk;
    const std::array<Vec3, 4> corners{half * Vec3{-1, 0, 1}, half, half * Vec3{1, 0, -1}, -half};
    const auto add = [&](Vec3 inner, double heading) {
        garden.coast.push_back(
            {inner, bearing(heading), meadow_width(garden, inner, bearing(heading))});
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
            const Colour colour = meadow_colour(at) * shade;
            (void)pen.with({colour, colour, 0, 0, 0.8}).vertex(at, normal, 0);
        }
        return first;
    };
    std::uint32_t inner =
        loop([](const Shore& s) { return std::tuple{s.meadow(0), skyward, 0.5}; });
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

} // namespace

Vec3 Shore::meadow(double across) const {
    const Vec3 at = inner + out * (width * across);
    const double mound = ramp(1.3, 2.3, width) * std::sin(across * 2.6) * noise(at * 0.7);
    return at + skyward * (meadow_level + 0.22 * mound * ramp(0, -0.8, out.x + out.z));
}

Colour meadow_colour(Vec3 at) {
    return glm::mix(rgb(0x2f7550), rgb(0x66a650), ramp(0.2, 0.85, noise(at * 0.9 + 7.0)));
}

Garden::Garden(const Board& map, Island& result)
    : board(map), island(result), solid(result.solid),
      bulk(std::max(1.0, (map.rows() + map.cols()) / 60.0)),
      pond(map.cols() * 0.04, meadow_level, map.rows() / 2.0 + 1.12) {}

bool Garden::claim(Vec3 at, double radius) {
    const bool taken = std::any_of(claims.begin(), claims.end(), [&](Vec4 other) {
        return std::hypot(other.x - at.x, other.z - at.z) < other.w + radius;
    });
    if (!taken) {
        claims.emplace_back(at, radius);
    }
    return !taken;
}

Island grow_island(const Board& board) {
    Island island;
    island.radius = std::hypot(board.rows(), board.cols()) / 2 + 3.5;
    Garden garden(board, island);
    trace_coast(garden);
    smooth_coast(garden.coast);
    lay_board(garden);
    lay_meadow(garden);
    build_landmarks(garden);
    plant_meadow(garden);
    raise_cliffs(garden);
    float_islets(garden);

    const double grain = 0.11 * std::max(1.0, island.radius / 15);
    bake_occlusion(island.solid, island.solid, grain);
    bake_lamps(island.solid, island.lamps);
    bake_lamps(island.detail, island.lamps);
    return island;
}

} // namespace td::scene
