/// @file
/// Points, rectangles and colours of the user interface.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace td::play {

struct Vec {
    float x = 0;
    float y = 0;
    Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    Vec operator*(float factor) const { return {x * factor, y * factor}; }
    [[nodiscard]] float length() const { return std::sqrt(x * x + y * y); }
    bool operator==(const Vec&) const = default;
};

/// The `cut` functions take a slice off the rectangle, and a gap after it, and return the slice.
struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    [[nodiscard]] float right() const { return x + w; }
    [[nodiscard]] float bottom() const { return y + h; }
    [[nodiscard]] Vec middle() const { return {x + w / 2, y + h / 2}; }
    [[nodiscard]] bool empty() const { return w <= 0 || h <= 0; }
    [[nodiscard]] bool contains(Vec p) const {
        return p.x >= x && p.y >= y && p.x < right() && p.y < bottom();
    }
    [[nodiscard]] Rect inset(float dx, float dy) const {
        return {x + dx, y + dy, w - 2 * dx, h - 2 * dy};
    }
    [[nodiscard]] Rect inset(float d) const { return inset(d, d); }
    [[nodiscard]] Rect moved(float dx, float dy) const { return {x + dx, y + dy, w, h}; }
    [[nodiscard]] Rect centred(float width, float height) const {
        return inset((w - width) / 2, (h - height) / 2);
    }
    [[nodiscard]] Rect overlap(Rect other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left,
                std::min(bottom(), other.bottom()) - top};
    }
    /// One of `count` equal columns.
    [[nodiscard]] Rect column(std::size_t which, std::size_t count, float gap) const {
        const float pitch = (w + gap) / static_cast<float>(count);
        return {x + pitch * static_cast<float>(which), y, pitch - gap, h};
    }

    Rect cut_left(float width, float gap = 0) {
        const Rect slice{x, y, width, h};
        x += width + gap;
        w -= width + gap;
        return slice;
    }
    Rect cut_right(float width, float gap = 0) {
        const Rect slice{right() - width, y, width, h};
        w -= width + gap;
        return slice;
    }
    Rect cut_top(float height, float gap = 0) {
        const Rect slice{x, y, w, height};
        y += height + gap;
        h -= height + gap;
        return slice;
    }
    Rect cut_bottom(float height, float gap = 0) {
        const Rect slice{x, bottom() - height, w, height};
        h -= height + gap;
        return slice;
    }
    bool operator==(const Rect&) const = default;
};

/// Channels from 0 to 1; alpha is not multiplied in.
struct Colour {
    float r = 0;
    float g = 0;
    float b = 0;
    float a = 0;
    [[nodiscard]] constexpr Colour faded(float share) const { return {r, g, b, a * share}; }
    [[nodiscard]] constexpr Colour mixed(Colour other, float share) const {
        return {r + (other.r - r) * share, g + (other.g - g) * share, b + (other.b - b) * share,
                a + (other.a - a) * share};
    }
    [[nodiscard]] constexpr Colour lighter(float share) const { return mixed({1, 1, 1, a}, share); }
    [[nodiscard]] constexpr Colour darker(float share) const { return mixed({0, 0, 0, a}, share); }
};

[[nodiscard]] constexpr Colour rgb(std::uint32_t hex, float alpha = 1) {
    return {static_cast<float>(hex >> 16 & 255) / 255, static_cast<float>(hex >> 8 & 255) / 255,
            static_cast<float>(hex & 255) / 255, alpha};
}

/// A colour that changes from top to bottom.
struct Gradient {
    Colour top;
    Colour bottom;
    constexpr Gradient(Colour flat = {}) : top(flat), bottom(flat) {}
    constexpr Gradient(Colour from, Colour to) : top(from), bottom(to) {}
};

} // namespace td::play
