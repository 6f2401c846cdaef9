#include <paint/font.hpp>

#include <ft2build.h>
#include <text/utf8.hpp>
#include FT_FREETYPE_H
#include FT_ADVANCES_H
#include FT_OUTLINE_H

#include <array>
#include <stdexcept>
#include <unordered_map>

namespace td::play {
namespace {

constexpr int pen_phases = 4;
// From this size on, hinting and parts of a pixel cannot be seen, and only cost time.
constexpr int fine_pixels = 28;

char32_t as_drawn(char32_t letter) { return letter == '\t' || letter == '\n' ? U' ' : letter; }

Bitmap copy_coverage(const FT_Bitmap& from) {
    // Light text on dark glass looks thin unless its partial coverage is raised.
    static const std::array<std::uint8_t, 256> raised = [] {
        std::array<std::uint8_t, 256> table{};
        for (int share = 0; share < 256; ++share) {
            table[share] = static_cast<std::uint8_t>(255 * std::pow(share / 255.0, 0.8));
        }
        return table;
    }();
    Bitmap bitmap{static_cast<int>(from.width), static_cast<int>(from.rows)};
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            bitmap.bytes.push_back(raised[from.buffer[y * from.pitch + x]]);
        }
    }
    return bitmap;
}

} // namespace

struct Font::Faces {
    std::array<std::string, 2> files;
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library{nullptr, FT_Done_FreeType};
    std::array<FT_Face, 2> faces{};
    std::unordered_map<std::uint64_t, Glyph> glyphs;
    std::unordered_map<std::uint64_t, float> advances; ///< In ems.
    bool fell_short = false;

    [[nodiscard]] Glyph render(char32_t letter, int pixels, bool bold, int phase) const {
        const bool thicken = bold && faces[1] == nullptr;
        FT_Face face = faces[bold && !thicken ? 1 : 0];
        const auto hinting =
            static_cast<FT_Int32>(pixels < fine_pixels ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING);
        if (FT_Set_Pixel_Sizes(face, 0, pixels) != 0 ||
            FT_Load_Char(face, letter, hinting | static_cast<FT_Int32>(FT_LOAD_NO_BITMAP)) != 0) {
            return {};
        }
        FT_GlyphSlot slot = face->glyph;
        if (thicken) {
            FT_Outline_Embolden(&slot->outline, pixels * 2);
        }
        FT_Outline_Translate(&slot->outline, phase * 64 / pen_phases, 0);
        if (FT_Render_Glyph(slot, FT_RENDER_MODE_LIGHT) != 0) {
            return {};
        }
        return {copy_coverage(slot->bitmap), slot->bitmap_left, slot->bitmap_top,
                static_cast<float>(slot->linearHoriAdvance) / 65536};
    }
};

Font::Font(std::string regular, std::string bold) : faces_(std::make_unique<Faces>()) {
    faces_->files = {std::move(regular), std::move(bold)};
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) {
        throw std::runtime_error("FreeType did not start");
    }
    faces_->library.reset(library);
    for (std::size_t weight = 0; weight < faces_->files.size(); ++weight) {
        const std::string& file = faces_->files[weight];
        if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(file.data()),
                               static_cast<FT_Long>(file.size()), 0, &faces_->faces[weight]) != 0 &&
            weight == 0) {
            throw std::runtime_error("the font file is not one that FreeType can read");
        }
    }
}

Font::Font(Font&& other) noexcept = default;
Font& Font::operator=(Font&& other) noexcept = default;
Font::~Font() = default;

const Glyph& Font::glyph(char32_t letter, int pixels, bool bold, float offset) {
    letter = as_drawn(letter);
    const int phase = pixels < fine_pixels ? static_cast<int>(offset * pen_phases) : pen_phases / 2;
    const std::uint64_t key =
        std::uint64_t{letter} << 32 | ((pixels * pen_phases + phase) * 2U + (bold ? 1 : 0));
    const auto [place, added] = faces_->glyphs.try_emplace(key);
    if (added && !is_control(letter)) {
        place->second = faces_->render(letter, pixels, bold, phase);
        faces_->fell_short = faces_->fell_short || !has(letter);
    }
    return place->second;
}

float Font::advance(char32_t letter, int pixels, bool bold) {
    letter = as_drawn(letter);
    const auto [place, added] =
        faces_->advances.try_emplace(std::uint64_t{letter} * 2 + (bold ? 1 : 0));
    if (added && !is_control(letter)) {
        FT_Face face = faces_->faces[bold && faces_->faces[1] != nullptr ? 1 : 0];
        FT_Fixed units = 0;
        FT_Get_Advance(face, FT_Get_Char_Index(face, letter), FT_LOAD_NO_SCALE, &units);
        place->second = static_cast<float>(units) / std::max<float>(face->units_per_EM, 1);
    }
    return place->second * static_cast<float>(pixels);
}

float Font::width(std::string_view text, int pixels, bool bold) {
    float total = 0;
    while (!text.empty()) {
        total += advance(utf8::take(text), pixels, bold);
    }
    return total;
}

bool Font::fell_short() const { return faces_->fell_short; }

bool Font::has(char32_t letter) const { return FT_Get_Char_Index(faces_->faces[0], letter) != 0; }

} // namespace td::play
