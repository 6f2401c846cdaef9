/// @file
/// Collects strokes for a Canvas. Takes places in points, which the scale turns into whole pixels.
#pragma once

#include <paint/font.hpp>
#include <paint/icons.hpp>
#include <ui/theme.hpp>

#include <map>

namespace td::play {

class Painter {
public:
    explicit Painter(Font font) : font_(std::move(font)) {}

    void fill(Rect rect, float radius, Gradient paint);
    void border(Rect rect, float radius, Gradient paint, float width = 1);
    void glow(Rect rect, float radius, float blur, Colour ink);
    /// Falls only outside the rectangle, so that glass stays clear.
    void shadow(Rect rect, float radius, float blur, float drop, Colour ink);
    /// Centred in the rectangle.
    void icon(Rect rect, Icon icon, float size, Gradient paint);
    void picture(Rect rect, const Bitmap& bitmap, Colour tint = colour::white);

    /// One line, centred in height. What is too wide shrinks a little, and then is cut short.
    /// Returns the width that it took.
    float text(Rect rect, std::string_view words, Type style);
    /// Lines broken at spaces, from the top down. Returns the height that they took.
    float paragraph(Rect rect, std::string_view words, Type style);
    /// A paragraph that keeps to its rectangle: it shrinks a little, and then is cut short.
    void passage(Rect rect, std::string_view words, Type style);
    float text_width(std::string_view words, Type style);
    float paragraph_height(float width, std::string_view words, Type style);

    /// Multiplies the opacity of all that is painted from now on.
    void set_opacity(float opacity) { opacity_ = opacity; }
    [[nodiscard]] int pixels(float points) const;
    /// Whether any of a rectangle can be seen, and is not scrolled away.
    [[nodiscard]] bool shows(Rect rect) const { return !rect.overlap(clip_).empty(); }
    /// Window pixels to a point.
    [[nodiscard]] float scale() const { return scale_ / density_; }
    /// Strokes are in the screen's dots, of which a window pixel has this many across.
    void set_density(float density) { density_ = density; }
    /// Every stroke so far loses its glyph.
    void set_font(Font font) { font_ = std::move(font); }
    [[nodiscard]] const Font& font() const { return font_; }
    [[nodiscard]] std::span<const Stroke> strokes() const { return strokes_; }
    /// Every line of text, in full.
    [[nodiscard]] std::span<const std::string> lines() const { return lines_; }
    /// The texts that did not fit their place.
    [[nodiscard]] std::span<const std::string> clipped() const { return clipped_; }

protected:
    void restart(Rect window, float scale);
    void set_clip(Rect clip) { clip_ = clip; }
    [[nodiscard]] Rect clip() const { return clip_; }

private:
    [[nodiscard]] Rect snapped(Rect rect) const;
    void add(Stroke stroke);
    void stamp(const Bitmap& bitmap, Vec pixel, Gradient paint);
    void write(Vec pen, std::string_view words, int size, bool bold, Gradient paint);
    std::vector<std::string_view> wrap(float width, std::string_view words, Type style);

    Font font_;
    std::map<std::pair<Icon, int>, Bitmap> icons_;
    std::vector<Stroke> strokes_;
    std::vector<std::string> lines_;
    std::vector<std::string> clipped_;
    Rect clip_{};
    float density_ = 1;
    float scale_ = 1; ///< Dots to a point.
    float opacity_ = 1;
};

} // namespace td::play
