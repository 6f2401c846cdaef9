#include "map/polyline.hpp"

namespace td {
namespace {

// In cells. A line that only grazes a corner, to within rounding, does not cross that cell.
constexpr double hair = 1e-9;

Point between(Point a, Point b, double share) {
    return {a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

// The shares of the way from `a` to `b` at which it meets the lines 0 to `lines`.
void add_crossings(double a, double b, int lines, std::vector<double>& shares) {
    const auto first = static_cast<int>(std::max(0.0, std::ceil(std::min(a, b))));
    const auto last = static_cast<int>(std::min<double>(lines, std::floor(std::max(a, b))));
    for (int line = first; a != b && line <= last; ++line) {
        shares.push_back((line - a) / (b - a));
    }
}

bool inside_a_cell(double at, int lines) {
    return at > 0 && at < lines && std::abs(at - std::round(at)) > hair;
}

} // namespace

Polyline::Polyline(std::span<const Point> points) {
    double begin = 0;
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const double end = begin + std::sqrt(distance_squared(points[i], points[i + 1]));
        stretches_.push_back({points[i], direction(points[i], points[i + 1]), begin, end});
        begin = end;
    }
}

std::size_t Polyline::stretch_at(double progress) const {
    const auto after = std::ranges::upper_bound(stretches_, progress, {}, &Stretch::begin);
    return static_cast<std::size_t>(after - stretches_.begin()) - 1;
}

std::vector<Point> without_repeats(std::span<const Point> points) {
    std::vector<Point> kept;
    for (const Point point : points) {
        if (kept.empty() || !within(kept.back(), point, hair)) {
            kept.push_back(point);
        }
    }
    return kept;
}

// Chaikin's corner cutting, which never swings outside the author's own points.
std::vector<Point> smoothed(std::vector<Point> points) {
    for (int round = 0; round < 4 && points.size() > 2; ++round) {
        std::vector<Point> cut{points.front()};
        for (std::size_t i = 1; i + 1 < points.size(); ++i) {
            cut.push_back(between(points[i], points[i - 1], 0.25));
            cut.push_back(between(points[i], points[i + 1], 0.25));
        }
        cut.push_back(points.back());
        points = std::move(cut);
    }
    return without_repeats(points);
}

std::vector<Cell> cells_crossed(std::span<const Point> points, int rows, int cols) {
    std::vector<Cell> cells;
    std::vector<double> shares;
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const Point a = points[i];
        const Point b = points[i + 1];
        shares = {0, 1};
        add_crossings(a.x, b.x, cols, shares);
        add_crossings(a.y, b.y, rows, shares);
        std::ranges::sort(shares);
        for (std::size_t piece = 0; piece + 1 < shares.size(); ++piece) {
            const Point middle = between(a, b, (shares[piece] + shares[piece + 1]) / 2);
            const Cell cell{static_cast<int>(middle.y), static_cast<int>(middle.x)};
            if (inside_a_cell(middle.x, cols) && inside_a_cell(middle.y, rows) &&
                (cells.empty() || cells.back() != cell)) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

Point nearest_on(std::span<const Point> points, Point point) {
    Point nearest = points.front();
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const Point a = points[i];
        const Point b = points[i + 1];
        const double ahead = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
        const Point own = between(a, b, std::clamp(ahead / distance_squared(a, b), 0.0, 1.0));
        if (distance_squared(own, point) < distance_squared(nearest, point)) {
            nearest = own;
        }
    }
    return nearest;
}

} // namespace td
