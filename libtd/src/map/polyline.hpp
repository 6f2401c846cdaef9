// A path of any shape, as geometry.
#pragma once

#include "map/route.hpp"

#include <cmath>

namespace td {

// The unit vector from one point to another; to the right if they are the same.
inline Point direction(Point from, Point to) {
    const double distance = std::sqrt(distance_squared(from, to));
    return distance > 0 ? Point{(to.x - from.x) / distance, (to.y - from.y) / distance}
                        : Point{1, 0};
}

inline Point moved(Point from, Point heading, double distance) {
    return {from.x + heading.x * distance, from.y + heading.y * distance};
}

class Polyline {
public:
    // There are at least two points, and none is the one before it again.
    explicit Polyline(std::span<const Point> points);

    [[nodiscard]] double length() const { return stretches_.back().end; }
    [[nodiscard]] std::span<const Stretch> stretches() const { return stretches_; }
    // Progress must not be negative. Past the exit it counts as the exit.
    [[nodiscard]] std::size_t stretch_at(double progress) const;
    [[nodiscard]] Point position(double progress) const {
        return stretches_[stretch_at(progress)].position(std::min(progress, length()));
    }

private:
    std::vector<Stretch> stretches_;
};

// Without those that are within a billionth of a cell of the one before.
std::vector<Point> without_repeats(std::span<const Point> points);
// With the corners rounded, and the ends where they were.
std::vector<Point> smoothed(std::vector<Point> points);
// The cells of a map whose inside the line crosses, in its order.
std::vector<Cell> cells_crossed(std::span<const Point> points, int rows, int cols);
// The place on the line that is nearest to `point`; the earliest of several.
Point nearest_on(std::span<const Point> points, Point point);

} // namespace td
