/// @file
/// Turns a list of strokes into pixels, repainting only the tiles that differ from the last list.
/// The window then blends one ready texture, which is cheap even without a GPU.
#pragma once

#include <paint/geometry.hpp>

#include <memory>
#include <span>
#include <vector>

namespace td::play {

/// A glyph, an icon or a thumbnail. It must not change or move while a canvas shows it.
struct Bitmap {
    int width = 0;
    int height = 0;
    int channels = 1; ///< 1 for coverage, 4 for RGBA.
    std::vector<std::uint8_t> bytes{};
    /// In place of the bytes, on a platform that draws strokes with OpenGL: see scene::Image.
    std::shared_ptr<const unsigned> texture{};
};

/// A rounded rectangle or a tinted bitmap, in window pixels.
struct Stroke {
    const Bitmap* bitmap = nullptr;
    Rect rect{};
    Rect clip{};
    Gradient paint{};
    float radius = 0;
    float blur = 1; ///< The width of its soft edge.
    Rect hole{};    ///< Left unpainted: makes borders, and shadows that spare their caster.
    float hole_radius = 0;
};

/// Whole pixels; the right and bottom edges are outside.
struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    bool operator==(const Box&) const = default;
};

class Canvas {
public:
    /// Shows these strokes, in order, and returns the parts that changed.
    std::vector<Box> paint(int width, int height, std::span<const Stroke> strokes);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    /// Row by row; the bytes of each are red, green, blue and alpha, with alpha multiplied in.
    [[nodiscard]] std::span<const std::uint32_t> pixels() const { return pixels_; }
    /// The parts that are not wholly clear.
    [[nodiscard]] const std::vector<Box>& covered() const { return covered_; }

private:
    [[nodiscard]] std::vector<std::uint64_t> digest(std::span<const Stroke> strokes) const;
    [[nodiscard]] std::vector<Box> differences(const std::vector<std::uint64_t>& a,
                                               const std::vector<std::uint64_t>& b) const;
    [[nodiscard]] Box bounds(const Stroke& stroke) const;
    void draw_shape(const Stroke& stroke, Box box);
    void draw_bitmap(const Stroke& stroke, Box box);

    int width_ = 0;
    int height_ = 0;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<std::uint32_t> pixels_;
    std::vector<std::uint64_t> tiles_; ///< A digest of the strokes on each; 0 for none.
    std::vector<Box> covered_;
};

} // namespace td::play
