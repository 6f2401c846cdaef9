// The path as geometry: positions along it, its straight stretches, and its zones.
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
};

// A set of the path's 64 equal parts. Two things whose zones do not meet cannot touch.
using Zones = std::uint64_t;

// The bounding boxes of up to 64 stretches, laid out for vector code.
struct StretchColumns {
    template <class T>
    using Values = std::array<T, 64>;
    alignas(32) Values<double> left{};
    Values<double> right{};
    Values<double> top{};
    Values<double> bottom{};
    Values<Zones> zones{};
    std::size_t count = 0;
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

    [[nodiscard]] std::span<const StretchColumns> stretch_columns() const {
        return stretch_columns_;
    }

    [[nodiscard]] std::size_t step_at(double progress) const {
        return static_cast<std::size_t>(static_cast<int>(std::min(progress, length_ - 1)));
    }
    [[nodiscard]] Point heading(double progress) const { return steps_[step_at(progress)].heading; }
    [[nodiscard]] Point position(double progress) const {
        const Stretch& step = steps_[step_at(progress)];
        const double part = std::min(progress, length_) - step.begin;
        return {step.from.x + step.heading.x * part, step.from.y + step.heading.y * part};
    }

    [[nodiscard]] Zones zone(double progress) const { return Zones{1} << zone_number(progress); }
    [[nodiscard]] Zones zones(double from, double to) const {
        return (~Zones{0} << zone_number(from)) & (~Zones{0} >> (last_zone - zone_number(to)));
    }

private:
    static constexpr int last_zone = 63;
    [[nodiscard]] int zone_number(double progress) const {
        return static_cast<int>(std::min(progress * zones_per_cell_, double{last_zone}));
    }

    double length_;
    double zones_per_cell_;
    std::vector<Stretch> steps_;
    std::vector<Stretch> stretches_;
    std::vector<StretchColumns> stretch_columns_;
};

} // namespace td
