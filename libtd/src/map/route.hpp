// The path as geometry: positions along it, and its straight stretches.
#pragma once

#include <td/types.hpp>

#include <algorithm>
#include <span>
#include <vector>

namespace td {

inline double distance_squared(Point a, Point b) {
    const double dx = a.x - b.x;
    const double dy = a.y - b.y;
    return dx * dx + dy * dy;
}

// The rules' one distance test. Every shortcut must give this answer, on the boundary too.
inline bool within(Point a, Point b, double radius) {
    return distance_squared(a, b) <= radius * radius;
}

// A straight piece of the path, which holds the progress values in [begin, end).
struct Stretch {
    Point from{};
    Point heading{};
    double begin = 0;
    double end = 0;

    // How far ahead of `from` a point lies, and how far to the side.
    [[nodiscard]] double ahead(Point point) const {
        return (point.x - from.x) * heading.x + (point.y - from.y) * heading.y;
    }
    [[nodiscard]] double aside(Point point) const {
        return (point.x - from.x) * heading.y - (point.y - from.y) * heading.x;
    }
    // The same bits for a step as for its stretch, since the subtraction is exact.
    [[nodiscard]] Point position(double progress) const {
        return {from.x + heading.x * (progress - begin), from.y + heading.y * (progress - begin)};
    }
};

// Progress must not be negative here. Past the exit it counts as the exit.
class Route {
public:
    explicit Route(std::span<const Cell> path);

    [[nodiscard]] double length() const { return length_; }
    // From each cell's centre to the next.
    [[nodiscard]] std::span<const Stretch> steps() const { return steps_; }
    // From corner to corner.
    [[nodiscard]] std::span<const Stretch> stretches() const { return stretches_; }
    [[nodiscard]] const Stretch& stretch_at(double progress) const {
        return stretches_[stretch_of_step_[step_at(progress)]];
    }

    [[nodiscard]] std::size_t step_at(double progress) const { return walk().step_at(progress); }
    [[nodiscard]] Point heading(double progress) const { return steps_[step_at(progress)].heading; }
    [[nodiscard]] Point position(double progress) const { return walk().position(progress); }

    // The same by value, for a loop that stores doubles: it can then stay in registers.
    struct Walk {
        const Stretch* steps;
        double length;

        [[nodiscard]] std::size_t step_at(double progress) const {
            return static_cast<std::size_t>(static_cast<int>(std::min(progress, length - 1)));
        }
        [[nodiscard]] Point position(double progress) const {
            return steps[step_at(progress)].position(std::min(progress, length));
        }
    };
    [[nodiscard]] Walk walk() const { return {steps_.data(), length_}; }

private:
    double length_;
    std::vector<Stretch> steps_;
    std::vector<Stretch> stretches_;
    std::vector<std::uint32_t> stretch_of_step_;
};

} // namespace td
