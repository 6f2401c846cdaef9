// Tiled turns and shifts things as they lie on the screen, so positions pass through it.
#pragma once

#include <td/types.hpp>

#include <cmath>
#include <numbers>

namespace td::tiled {

struct Projection {
    bool isometric = false;
    double tile_width = 1;
    double tile_height = 1;

    // From an object's coordinates. An isometric map measures both in tile heights.
    [[nodiscard]] Point to_screen(Point at) const {
        return isometric ? Point{(at.x - at.y) * tile_width / tile_height / 2, (at.x + at.y) / 2}
                         : at;
    }

    [[nodiscard]] Point to_cells(Point screen) const {
        const double x = screen.x / tile_width;
        const double y = screen.y / tile_height;
        return isometric ? Point{y + x, y - x} : Point{x, y};
    }
};

inline Point moved(Point at, Point by) { return {at.x + by.x, at.y + by.y}; }

// Clockwise.
inline Point turned(Point at, double degrees) {
    const double sine = std::sin(degrees * std::numbers::pi / 180);
    const double cosine = std::cos(degrees * std::numbers::pi / 180);
    return {at.x * cosine - at.y * sine, at.x * sine + at.y * cosine};
}

// To a thousandth of a cell, which hides the noise of rotation. Adding 0 leaves no -0.
inline Point rounded(Point at) {
    return {std::round(at.x * 1000) / 1000 + 0.0, std::round(at.y * 1000) / 1000 + 0.0};
}

} // namespace td::tiled
