#include <paint/canvas.hpp>

#include <array>
#include <bit>
#include <functional>
#include <string_view>

namespace td::play {
namespace {

constexpr int tile_side = 16;
constexpr int alpha_shift = std::endian::native == std::endian::little ? 24 : 0;

Box intersect(Box a, Box b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
            std::min(a.bottom, b.bottom)};
}

bool is_empty(Box box) { return box.left >= box.right || box.top >= box.bottom; }

std::uint32_t pack(Colour colour) {
    const float alpha = std::clamp(colour.a, 0.F, 1.F) * 255.9F;
    const auto byte = [alpha](float channel) { return static_cast<std::uint8_t>(channel * alpha); };
    return std::bit_cast<std::uint32_t>(
        std::array{byte(colour.r), byte(colour.g), byte(colour.b), byte(1)});
}

/// Multiplies all four channels by share / 256, two at a time.
std::uint32_t scaled(std::uint32_t pixel, std::uint32_t share) {
    return ((pixel & 0xff00ffU) * share >> 8 & 0xff00ffU) |
           ((pixel >> 8 & 0xff00ffU) * share & 0xff00ff00U);
}

void blend(std::uint32_t& under, std::uint32_t over) {
    under = over + scaled(under, 256 - (over >> alpha_shift & 255));
}

float coverage(Rect rect, float radius, float blur, Vec point) {
    const Vec from = point - rect.middle();
    const Vec out{std::abs(from.x) - rect.w / 2 + radius, std::abs(from.y) - rect.h / 2 + radius};
    const float distance =
        (out.x > 0 && out.y > 0 ? out.length() : std::max(out.x, out.y)) - radius;
    const float share = std::clamp(0.5F - distance / blur, 0.F, 1.F);
    return blur > 1 ? share * share * (3 - 2 * share) : share;
}

std::uint32_t share_at(const Stroke& stroke, int x, int y) {
    const Vec point{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
    float share = coverage(stroke.rect, stroke.radius, stroke.blur, point);
    if (!stroke.hole.empty()) {
        share *= 1 - coverage(stroke.hole, stroke.hole_radius, 1, point);
    }
    return static_cast<std::uint32_t>(share * 256);
}

Colour colour_of_row(const Stroke& stroke, int y) {
    const float down = (static_cast<float>(y) + 0.5F - stroke.rect.y) / stroke.rect.h;
    return stroke.paint.top.mixed(stroke.paint.bottom, std::clamp(down, 0.F, 1.F));
}

} // namespace

std::vector<Box> Canvas::paint(int width, int height, std::span<const Stroke> strokes) {
    if (width != width_ || height != height_) {
        width_ = width;
        height_ = height;
        columns_ = (width + tile_side - 1) / tile_side;
        rows_ = (height + tile_side - 1) / tile_side;
        pixels_.assign(static_cast<std::size_t>(width) * height, 0);
        tiles_.assign(static_cast<std::size_t>(columns_) * rows_, 0);
    }
    std::vector<std::uint64_t> tiles = digest(strokes);
    std::vector<Box> changed = differences(tiles, tiles_);
    covered_ = differences(tiles, std::vector<std::uint64_t>(tiles.size()));
    tiles_ = std::move(tiles);

    for (const Box& box : changed) {
        for (int y = box.top; y < box.bottom; ++y) {
            std::fill_n(&pixels_[y * width_ + box.left], box.right - box.left, 0);
        }
    }
    for (const Stroke& stroke : strokes) {
        const Box whole = bounds(stroke);
        for (const Box& box : changed) {
            if (const Box part = intersect(box, whole); !is_empty(part)) {
                stroke.bitmap != nullptr ? draw_bitmap(stroke, part) : draw_shape(stroke, part);
            }
        }
    }
    return changed;
}

Box Canvas::bounds(const Stroke& stroke) const {
    const Rect rect = stroke.rect.inset(-(stroke.blur - 1) / 2).overlap(stroke.clip);
    return intersect({static_cast<int>(rect.x), static_cast<int>(rect.y),
                      static_cast<int>(std::ceil(rect.right())),
                      static_cast<int>(std::ceil(rect.bottom()))},
                     {0, 0, width_, height_});
}

std::vector<std::uint64_t> Canvas::digest(std::span<const Stroke> strokes) const {
    // Its bytes stand for a stroke, as it has no padding before its last member.
    constexpr std::size_t bytes = offsetof(Stroke, hole_radius) + sizeof(float);
    std::vector<std::uint64_t> tiles(tiles_.size());
    for (const Stroke& stroke : strokes) {
        const Box box = bounds(stroke);
        if (is_empty(box)) {
            continue;
        }
        const std::uint64_t hash =
            std::hash<std::string_view>{}({reinterpret_cast<const char*>(&stroke), bytes});
        for (int row = box.top / tile_side; row <= (box.bottom - 1) / tile_side; ++row) {
            for (int col = box.left / tile_side; col <= (box.right - 1) / tile_side; ++col) {
                std::uint64_t& tile = tiles[row * columns_ + col];
                tile = std::rotl(tile, 7) * 0x9e3779b97f4a7c15U + hash;
            }
        }
    }
    return tiles;
}

/// Joins the tiles that differ into runs, and equal runs of neighbouring rows into boxes.
std::vector<Box> Canvas::differences(const std::vector<std::uint64_t>& a,
                                     const std::vector<std::uint64_t>& b) const {
    std::vector<Box> boxes;
    for (int row = 0; row < rows_; ++row) {
        for (int col = 0; col < columns_; ++col) {
            const int first = col;
            while (col < columns_ && a[row * columns_ + col] != b[row * columns_ + col]) {
                ++col;
            }
            if (col == first) {
                continue;
            }
            const Box run{first * tile_side, row * tile_side, std::min(col * tile_side, width_),
                          std::min((row + 1) * tile_side, height_)};
            const auto above = std::find_if(boxes.begin(), boxes.end(), [&](const Box& box) {
                return box.bottom == run.top && box.left == run.left && box.right == run.right;
            });
            if (above == boxes.end()) {
                boxes.push_back(run);
            } else {
                above->bottom = run.bottom;
            }
        }
    }
    return boxes;
}

void Canvas::draw_shape(const Stroke& stroke, Box box) {
    // Between the corners, coverage depends on the row alone.
    Rect even = stroke.rect.inset(std::max(stroke.radius, stroke.blur / 2) + 1, 0);
    if (!stroke.hole.empty()) {
        even = even.overlap(stroke.hole.inset(stroke.hole_radius + 1, 0));
    }
    const int first = std::clamp(static_cast<int>(even.x) + 1, box.left, box.right);
    const int last = std::clamp(static_cast<int>(even.right()), first, box.right);
    for (int y = box.top; y < box.bottom; ++y) {
        std::uint32_t* row = &pixels_[y * width_];
        const std::uint32_t colour = pack(colour_of_row(stroke, y));
        for (int x = box.left; x < first; ++x) {
            blend(row[x], scaled(colour, share_at(stroke, x, y)));
        }
        if (const std::uint32_t flat = scaled(colour, share_at(stroke, first, y)); flat != 0) {
            for (int x = first; x < last; ++x) {
                blend(row[x], flat);
            }
        }
        for (int x = last; x < box.right; ++x) {
            blend(row[x], scaled(colour, share_at(stroke, x, y)));
        }
    }
}

void Canvas::draw_bitmap(const Stroke& stroke, Box box) {
    const Bitmap& bitmap = *stroke.bitmap;
    const int left = static_cast<int>(stroke.rect.x);
    const int top = static_cast<int>(stroke.rect.y);
    for (int y = box.top; y < box.bottom; ++y) {
        const Colour tint = colour_of_row(stroke, y);
        const std::uint32_t ink = pack(tint);
        for (int x = box.left; x < box.right; ++x) {
            const std::uint8_t* from =
                &bitmap.bytes[((y - top) * bitmap.width + x - left) * bitmap.channels];
            const auto channel = [from](int which) {
                return static_cast<float>(from[which]) / 255;
            };
            blend(pixels_[y * width_ + x], bitmap.channels == 1
                                               ? scaled(ink, *from + (*from >> 7))
                                               : pack({channel(0) * tint.r, channel(1) * tint.g,
                                                       channel(2) * tint.b, channel(3) * tint.a}));
        }
    }
}

} // namespace td::play
