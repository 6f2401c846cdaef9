/// @file
/// What the parts of the island's art share.
#pragma once

#include <scene/art/island.hpp>
#include <scene/art/pen.hpp>

namespace td::scene {

inline constexpr double meadow_level = -0.16;
inline constexpr double kerb_width = 0.2;

/// A station on the way round the board, from which the meadow runs out to the cliff.
struct Shore {
    Vec3 inner{};
    Vec3 out{};
    double width = 0;

    /// The meadow's surface, from 0 at the kerb to 1 at the brink.
    [[nodiscard]] Vec3 meadow(double across) const;
    [[nodiscard]] Vec3 brink() const { return meadow(1); }
    /// Whether tall things here stay behind the board in every starting view.
    [[nodiscard]] bool behind() const { return out.x < 0.3 && out.x + out.z < 0.4; }
};

/// An island in the making.
struct Garden {
    Garden(const Board& map, Island& result);

    [[nodiscard]] Pen fine(const Pen& pen) const { return pen.into(island.detail); }
    /// Takes a round patch of the meadow, unless some of it is taken.
    bool claim(Vec3 at, double radius);

    const Board& board;
    Island& island;
    Pen solid;
    Dice dice{2024};
    std::vector<Shore> coast{};
    double bulk = 1; ///< Scales the cliffs of a very large map.
    Vec3 pond{};
    std::vector<Vec4> claims{};
};

void lay_board(Garden& garden);
void raise_cliffs(Garden& garden);
void float_islets(Garden& garden);
void build_landmarks(Garden& garden);
void plant_meadow(Garden& garden);
[[nodiscard]] Colour meadow_colour(Vec3 at);

/// The colours of a crown of leaves.
struct Foliage {
    std::uint32_t shade = 0;
    std::uint32_t light = 0;
};
inline constexpr Foliage green_leaves{0x1c5540, 0x93d258};
inline constexpr Foliage teal_leaves{0x14484a, 0x45ad7c};
inline constexpr Foliage blossom{0xa8447f, 0xffbdd6};
inline constexpr Foliage autumn_leaves{0xa5482a, 0xffc04d};
inline constexpr Foliage wisteria{0x54409e, 0xc3a6ff};

void plant_tuft(Garden& garden, const Pen& pen, Colour colour, double height);
void plant_fern(Garden& garden, const Pen& pen, double size);
void plant_flowers(Garden& garden, const Pen& pen, int count, double height);
void plant_lupins(Garden& garden, const Pen& pen);
void plant_bush(Garden& garden, const Pen& pen, Foliage foliage, double radius);
void plant_tree(Garden& garden, const Pen& pen, Foliage foliage);
void plant_pine(Garden& garden, const Pen& pen);
void plant_mushrooms(Garden& garden, const Pen& pen, bool luminous);
void hang_vine(Garden& garden, const Pen& pen, double length);

void place_boulder(Garden& garden, const Pen& pen, double radius);
void place_crystals(Garden& garden, const Pen& pen, Colour colour);
void place_lantern(Garden& garden, const Pen& pen);
/// Hangs from a beam that juts out along +z.
void hang_lantern(Garden& garden, const Pen& pen);
void place_column(Garden& garden, const Pen& pen, int drums);
void place_fence(Garden& garden, Vec3 from, Vec3 to);
void place_cottage(Garden& garden, const Pen& pen);
void place_windmill(Garden& garden, const Pen& pen);

} // namespace td::scene
