/// @file
/// The small pictures that effects and numbers are made of, on one sheet.
#pragma once

#include <scene/math.hpp>

#include <string_view>
#include <vector>

namespace td::scene {

/// The characters of `glyphs` follow the last of these.
enum class Decal : std::uint8_t {
    solid,
    glow,
    spark,
    disc,
    smoke,
    chunk,
    swirl,
    star,
    cross,
    flake,
    bubble,
    streak,
    arrow, ///< It points along +x, as does the chevron.
    chevron,
    flame,
    hoop,
    jaws,
    thorns,
    first_glyph
};
inline constexpr std::string_view glyphs = "0123456789.kMBTe+";

inline constexpr int decal_side = 128;
inline constexpr int decal_columns = 8;
inline constexpr int decal_rows = 5;

[[nodiscard]] Decal glyph(char character);
/// RGBA bytes with alpha multiplied in, bottom row first.
[[nodiscard]] std::vector<std::uint8_t> paint_decals();

} // namespace td::scene
