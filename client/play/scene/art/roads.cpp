#include <scene/art/roads.hpp>

namespace td::scene {
namespace {

constexpr double most_road_points = 40'000;

int square_of(double x) { return static_cast<int>(std::floor(x)); }

std::int64_t square_key(int x, int z) { return std::int64_t{x} * 1'000'003 + z; }

// Stops short of `to`.
void run_straight(std::vector<Vec3>& line, Vec3 from, Vec3 to, double step) {
    const int steps = static_cast<int>(std::round(glm::distance(from, to) / step));
    for (int i = 0; i < steps; ++i) {
        line.push_back(glm::mix(from, to, 1.0 * i / steps));
    }
}

void trace_road(Roads& roads, const Board& board, const Gates& gates, PathId path) {
    const Vec2 stretch = stretch_ashore(board, path);
    if (stretch.y <= stretch.x) {
        return;
    }
    const auto point = [&](double progress) {
        return to_world(board, board.position_on(path, progress), plot_height);
    };
    std::vector<std::vector<Vec3>>& lines = roads.lines;
    run_straight(lines.emplace_back(), gates.portals[gates.portal_of[index(path)]].at,
                 point(stretch.x), roads.step);
    if (board.paths()[index(path)].maze) {
        lines.back().push_back(point(stretch.x));
        lines.emplace_back();
    } else {
        for (int i = 0; stretch.x + i * roads.step < stretch.y; ++i) {
            const Vec3 at = point(stretch.x + i * roads.step);
            if (is_ashore(board, to_map(board, at))) {
                lines.back().push_back(at);
            } else if (!lines.back().empty()) {
                lines.emplace_back();
            }
        }
    }
    run_straight(lines.back(), point(stretch.y), gates.cores[gates.core_of[index(path)]].at,
                 roads.step);
}

void trace_lane(Spots& spots, const Board& board, PathId path) {
    const Vec2 stretch = stretch_ashore(board, path);
    const int steps = 1 + static_cast<int>(std::min(2 * (stretch.y - stretch.x), 2000.0));
    for (int i = 0; i <= steps; ++i) {
        const Point at = board.position_on(path, glm::mix(stretch.x, stretch.y, 1.0 * i / steps));
        if (is_ashore(board, at)) {
            spots.add(to_world(board, at, 0));
        }
    }
}

} // namespace

void Spots::add(Vec3 at) {
    squares_[square_key(square_of(at.x), square_of(at.z))].emplace_back(at.x, at.z);
}

template <class Visitor>
void Spots::visit(Vec3 at, double reach, Visitor&& visitor) const {
    for (int x = square_of(at.x - reach); x <= square_of(at.x + reach); ++x) {
        for (int z = square_of(at.z - reach); z <= square_of(at.z + reach); ++z) {
            if (const auto square = squares_.find(square_key(x, z)); square != squares_.end()) {
                for (const Vec2 spot : square->second) {
                    visitor(Vec3{spot.x, at.y, spot.y}, glm::distance(spot, Vec2{at.x, at.z}));
                }
            }
        }
    }
}

std::vector<Vec3> Spots::within(Vec3 at, double reach) const {
    std::vector<Vec3> found;
    visit(at, reach, [&](Vec3 spot, double distance) {
        if (distance < reach) {
            found.push_back(spot);
        }
    });
    return found;
}

Spots::Nearest Spots::nearest(Vec3 at, double reach) const {
    Nearest best{reach, at};
    visit(at, reach, [&](Vec3 spot, double distance) {
        best = distance < best.distance ? Nearest{distance, spot} : best;
    });
    return best;
}

Roads::Roads(const Board& board, const Gates& gates) {
    std::vector<PathId> paths;
    double length = 0;
    for (std::size_t path = 0; path < board.paths().size(); ++path) {
        if (!board.paths()[path].air) {
            const Vec2 stretch =
                stretch_ashore(board, paths.emplace_back(static_cast<PathId>(path)));
            length += board.paths()[path].maze ? 0 : stretch.y - stretch.x;
        }
    }
    step = std::max(step, length / most_road_points);
    for (const PathId path : paths) {
        trace_road(*this, board, gates, path);
    }
    for (std::size_t path = 0; path < board.paths().size(); ++path) {
        if (board.paths()[path].air) {
            trace_lane(lanes, board, static_cast<PathId>(path));
        }
    }
    std::erase_if(lines, [](const std::vector<Vec3>& line) { return line.size() < 2; });
    for (const std::vector<Vec3>& line : lines) {
        for (const Vec3 at : line) {
            middles.add(at);
        }
    }
}

} // namespace td::scene
