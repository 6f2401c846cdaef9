#include <scene/layout.hpp>

namespace td::scene {
namespace {

constexpr double foreshore = 0.5; // How far past the map a road may run.

// The shares of a step from `from` that lie between `low` and `high`, within those of `shares`.
Vec2 shares_between(Vec2 shares, double from, double step, double low, double high) {
    if (step == 0) {
        return from >= low && from <= high ? shares : Vec2{1, 0};
    }
    const double a = (low - from) / step;
    const double b = (high - from) / step;
    return {std::max(shares.x, std::min(a, b)), std::min(shares.y, std::max(a, b))};
}

// A maze's first step changes with its towers, so its gate faces away from the nearest edge.
Point away_from_edge(const Board& board, Point at) {
    const double across = std::min(at.x, board.cols() - at.x);
    const double down = std::min(at.y, board.rows() - at.y);
    return across <= down ? Point{at.x == across ? 1.0 : -1.0, 0}
                          : Point{0, at.y == down ? 1.0 : -1.0};
}

// A landmark stands just past the road's end where the map ends too, and else on its last cell.
Site site_at(const Board& board, Point end, Point inwards, double past_map, double within_map) {
    end = {std::clamp(end.x, -foreshore, board.cols() + foreshore),
           std::clamp(end.y, -foreshore, board.rows() + foreshore)};
    const Vec2 on_map = shares_between(shares_between({0, 9}, end.x, -inwards.x, 0, board.cols()),
                                       end.y, -inwards.y, 0, board.rows());
    const double to_edge = on_map.x <= on_map.y ? on_map.y : 0;
    const bool outside = to_edge < 1;
    const Vec3 facing{inwards.x, 0, inwards.y};
    return {to_world(board, end, road_level(board)) -
                facing * (outside ? to_edge + past_map : within_map),
            heading_of(facing), outside ? 1 : 0.6};
}

Site entrance_of(const Board& board, PathId path) {
    const PathSpec& spec = board.paths()[index(path)];
    const double progress = stretch_ashore(board, path).x;
    const Point at = board.position_on(path, progress);
    // A floating ring is lost when seen from its edge, so it too stands square to the map.
    const bool at_edge = std::min({at.x, at.y, board.cols() - at.x, board.rows() - at.y}) < 1;
    const bool square = spec.maze || (spec.air && at_edge);
    Site site =
        site_at(board, at, square ? away_from_edge(board, at) : board.heading_on(path, progress),
                0.05, 0.3);
    if (spec.air) {
        site.aloft = true;
        site.size = 0.8;
        site.at.y += flying_height + 0.3 - portal_eye * site.size;
    }
    return site;
}

Site exit_of(const Board& board, PathId path) {
    const PathSpec& spec = board.paths()[index(path)];
    const double ashore = stretch_ashore(board, path).y;
    const double progress = ashore > 0 ? ashore : spec.length;
    const Point at = board.position_on(path, progress);
    const Point out = board.heading_on(path, progress);
    // Subtracting keeps a zero positive, and so the heading on the same side of a half turn.
    return site_at(board, at, spec.maze ? away_from_edge(board, at) : Point{0 - out.x, 0 - out.y},
                   ashore > 0 ? 0.45 : 0, 0);
}

// Returns the position of the site that serves.
std::size_t share_or_add(std::vector<Site>& sites, const Site& site) {
    const auto shared = std::ranges::find_if(sites, [&](const Site& other) {
        return std::hypot(other.at.x - site.at.x, other.at.z - site.at.z) < 0.95;
    });
    const auto position = static_cast<std::size_t>(shared - sites.begin());
    if (shared == sites.end()) {
        sites.push_back(site);
    }
    return position;
}

} // namespace

bool has_few_plots(const Board& board) {
    const auto cells = static_cast<std::size_t>(board.rows()) * board.cols();
    return 4 * board.plots().size() + board.path().size() < cells;
}

bool is_terraced(const Board& board) {
    const PathSpec& path = board.paths().front();
    const bool one_road = std::ranges::all_of(board.paths().subspan(1), &PathSpec::air);
    if (!one_road || path.maze || path.air || has_few_plots(board)) {
        return false;
    }
    Point last = path.points.front();
    for (const Point point : path.points) {
        if (point != centre(cell_under(point)) || (point.x != last.x && point.y != last.y)) {
            return false;
        }
        last = point;
    }
    return true;
}

double road_level(const Board& board) { return is_terraced(board) ? road_height : plot_height; }

Vec3 to_world(const Board& board, Point point, double height) {
    return {point.x - board.cols() / 2.0, height, point.y - board.rows() / 2.0};
}

Vec3 on_ground(const Board& board, Point point) {
    const Terrain terrain = board.terrain(cell_under(point));
    const bool low = terrain == Terrain::path || terrain == Terrain::off_map;
    return to_world(board, point, low ? road_level(board) : plot_height);
}

Point to_map(const Board& board, Vec3 world) {
    return {world.x + board.cols() / 2.0, world.z + board.rows() / 2.0};
}

Cell cell_under(Point point) {
    const auto whole = [](double x) {
        return static_cast<int>(std::clamp(std::floor(x), -1.0, 1e6));
    };
    return {whole(point.y), whole(point.x)};
}

bool is_ashore(const Board& board, Point point) {
    constexpr double reach = foreshore + 1e-6;
    return point.x >= -reach && point.x <= board.cols() + reach && point.y >= -reach &&
           point.y <= board.rows() + reach;
}

Vec2 stretch_ashore(const Board& board, PathId path) {
    const std::vector<Point>& points = board.paths()[index(path)].points;
    Vec2 stretch{-1, 0};
    double walked = 0;
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const Vec2 step{points[i + 1].x - points[i].x, points[i + 1].y - points[i].y};
        Vec2 shares{0, 1};
        shares = shares_between(shares, points[i].x, step.x, -foreshore, board.cols() + foreshore);
        shares = shares_between(shares, points[i].y, step.y, -foreshore, board.rows() + foreshore);
        if (shares.x <= shares.y) {
            const Vec2 part = walked + shares * glm::length(step);
            stretch = {stretch.x < 0 ? part.x : stretch.x, part.y};
        }
        walked += glm::length(step);
    }
    return glm::max(stretch, 0.0);
}

Gates::Gates(const Board& board) : portal_of(board.paths().size()), core_of(board.paths().size()) {
    // Roads come first, so that a gate that they share with an air lane stands on the ground.
    for (const bool air : {false, true}) {
        for (std::size_t path = 0; path < board.paths().size(); ++path) {
            if (board.paths()[path].air == air) {
                portal_of[path] =
                    share_or_add(portals, entrance_of(board, static_cast<PathId>(path)));
                core_of[path] = share_or_add(cores, exit_of(board, static_cast<PathId>(path)));
            }
        }
    }
}

Vec3 portal_middle(const Site& site) { return site.at + skyward * (portal_eye * site.size); }

Vec3 core_middle(const Site& site) { return site.at + skyward * (core_hover * site.size); }

Site portal_site(const Board& board) {
    const Gates gates(board);
    return gates.portals[gates.portal_of.front()];
}

Site core_site(const Board& board) {
    const Gates gates(board);
    return gates.cores[gates.core_of.front()];
}

Site portal_at(const Board& board, double progress) {
    const Point way = board.heading(progress);
    return {to_world(board, board.position(progress), road_level(board)),
            heading_of({way.x, 0, way.y}), 0.75};
}

Vec3 portal_middle(const Board& board) { return portal_middle(portal_site(board)); }

Vec3 core_middle(const Board& board) { return core_middle(core_site(board)); }

} // namespace td::scene
