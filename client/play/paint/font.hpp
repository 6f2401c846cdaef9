/// @file
/// Measures and rasterises text at its final size. Needs no window.
#pragma once

#include <paint/canvas.hpp>
#include <paint/letters.hpp>

#include <memory>
#include <string>
#include <string_view>

namespace td::play {

struct Glyph {
    Bitmap bitmap{};
    int left = 0; ///< From the pen.
    int top = 0;  ///< Above the baseline.
    float advance = 0;
};

class Font {
public:
    /// Takes the contents of font files; without a bold one, it thickens the regular.
    /// Throws std::runtime_error if FreeType cannot read them.
    Font(std::string regular, std::string bold);
    Font(Font&& other) noexcept;
    Font& operator=(Font&& other) noexcept;
    ~Font();

    /// `offset` is the part of a pixel by which the pen stands to the right. A tab or a new line is
    /// a space, and any other control is empty.
    const Glyph& glyph(char32_t letter, int pixels, bool bold, float offset = 0);
    /// These two draw no glyph.
    float advance(char32_t letter, int pixels, bool bold);
    float width(std::string_view text, int pixels, bool bold);
    [[nodiscard]] bool has(char32_t letter) const;
    /// Whether it has been asked for a letter that it does not have.
    [[nodiscard]] bool fell_short() const;

private:
    struct Faces;
    std::unique_ptr<Faces> faces_;
};

} // namespace td::play
