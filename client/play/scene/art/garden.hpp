/// @file
/// What the parts of the island's art share.
#pragma once

#include <scene/art/island.hpp>
#include <scene/art/pen.hpp>
#include <scene/art/roads.hpp>

namespace td::scene {

inline constexpr double meadow_level = -0.16;
inline constexpr double kerb_width = 0.2;
/// The ground of open country and the meadow round it. Roads and plots stand a little proud.
inline constexpr double field_level = plot_height - 0.05;

/// Large maps are seen from afar, so their cells get fewer triangles.
enum class Finish : std::uint8_t { plain, shaped, planted };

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
    Garden(const Board& map, const Landscape& landscape, Island& result);

    [[nodiscard]] Pen fine(const Pen& pen) const { return pen.into(island.detail); }
    /// Takes a round patch of the meadow, unless some of it is taken.
    bool claim(Vec3 at, double radius);
    [[nodiscard]] bool grassy() const {
        return land.climate == Climate::meadow || land.climate == Climate::autumn;
    }
    /// How mottled the ground is.
    [[nodiscard]] double grain() const { return grassy() ? 0.8 : 0.3; }

    const Board& board;
    const Landscape& land;
    bool terraced;
    Finish finish;
    Gates gates;
    Roads roads; ///< Empty on a terraced board.
    Island& island;
    Pen solid;
    Dice dice{2024};
    std::vector<Shore> coast{};
    double bulk = 1; ///< Scales the cliffs of a very large map.
    Vec3 pond{};
    std::vector<Vec4> claims{};
};

void lay_board(Garden& garden); ///< A terraced one.
void lay_field(Garden& garden); ///< Open country.
void lay_roads(Garden& garden);
void plant_wilds(Garden& garden);
void raise_cliffs(Garden& garden);
void float_islets(Garden& garden);
void build_landmarks(Garden& garden);
void plant_meadow(Garden& garden);
[[nodiscard]] Colour meadow_colour(const Garden& garden, Vec3 at);
[[nodiscard]] Colour paving_colour(Garden& garden);

// Where a landscape lacks one of these, something of its own takes the place.
void plant_tuft(Garden& garden, const Pen& pen, Colour colour, double height);
void plant_fern(Garden& garden, const Pen& pen, double size);
void plant_flowers(Garden& garden, const Pen& pen, int count, double height);
void plant_lupins(Garden& garden, const Pen& pen);
void plant_bush(Garden& garden, const Pen& pen, Foliage foliage, double radius);
void plant_tree(Garden& garden, const Pen& pen, Foliage foliage);
void plant_pine(Garden& garden, const Pen& pen);
void plant_mushrooms(Garden& garden, const Pen& pen, bool luminous);
void hang_vine(Garden& garden, const Pen& pen, double length);

void plant_palm(Garden& garden, const Pen& pen);
void plant_coral(Garden& garden, const Pen& pen);
void drop_seashell(Garden& garden, const Pen& pen);
void hang_icicles(Garden& garden, const Pen& pen, double length);
void scatter_leaves(Garden& garden, const Pen& pen, int count);
/// Something that tells of the landscape, such as pumpkins, a parasol or a snowman.
void place_curio(Garden& garden, const Pen& pen);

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
