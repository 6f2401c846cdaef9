// The path in 64 equal parts, so that one `and` tells whether two things can touch.
#pragma once

#include "map/route.hpp"

namespace td {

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

// The route, with what lanes need besides. Immutable, and shared between the copies of a game.
class ZonedRoute : public Route {
public:
    explicit ZonedRoute(const Route& route);

    [[nodiscard]] std::span<const StretchColumns> stretch_columns() const {
        return stretch_columns_;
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

    double zones_per_cell_;
    std::vector<StretchColumns> stretch_columns_;
};

} // namespace td
