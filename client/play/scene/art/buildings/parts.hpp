/// @file
/// The paints and pieces that towers and their guards are put together from.
#pragma once

#include <scene/art/models.hpp>
#include <scene/art/pen.hpp>

namespace td::scene {

inline constexpr Paint timber{rgb(0x6b4226), rgb(0xa9713c), 0, 0, 0.35};
inline constexpr Paint boarding{rgb(0xb98550), rgb(0xe0b478), 0, 0, 0.35};
inline constexpr Paint plaster{rgb(0xd8c6a8), rgb(0xfff5e0), 0, 0, 0.2};
inline constexpr Paint bright_steel{rgb(0x9fabc6), rgb(0xe6edfb), 1};
inline constexpr Paint lamplight{rgb(0xffc060), rgb(0xffe2a0), 0.5, 1};

/// How one tower is painted and posed.
struct Livery {
    Livery(const TowerSpec& spec, const TowerStyle& style);

    Colour colour;
    Paint body;
    Paint cloth;
    Paint badge;
    Paint gold = metal(rgb(0xf0bd4f));
    Paint iron = metal(rgb(0x434a60));
    Paint bore = matte(0x0b0c14, 0x0b0c14);
    Paint stone = stony(rgb(0xb9b7bd));
    Paint trim; ///< Iron, or gold once it is grand.
    int grade;
    bool grand;
    int frame;
    bool firing;
    double cycle;  ///< Of its idle motion, from 0 to tau.
    double facing; ///< The heading that shows a flat thing, such as a flag, to the viewer.
};

struct TowerArt {
    void (*body)(const Pen& pen, const Livery& livery) = nullptr;
    /// Both pens are at the height of the barrel, and `gun` recoils. Null if it does not aim.
    void (*turret)(const Pen& pen, const Pen& gun, const Livery& livery) = nullptr;
};

/// @name Each gives nothing for a shape of another family
/// @{
[[nodiscard]] TowerArt gun_art(TowerShape shape);
[[nodiscard]] TowerArt engine_art(TowerShape shape);
[[nodiscard]] TowerArt arcane_art(TowerShape shape);
[[nodiscard]] TowerArt house_art(TowerShape shape);
/// @}

void rivets(const Pen& pen, int count, double radius, double size);
/// Along +z, with a collar at its root and a flared, hollow muzzle.
void barrel(const Pen& root, const Livery& livery, double radius, double length);
/// Centred on the pen.
void plank(const Pen& pen, Vec3 size);
/// Stands on the pen, in twelve triangles.
void ashlar(const Pen& pen, Vec3 size);
void rod(const Pen& pen, Vec3 from, Vec3 to, double radius);
/// A round wall of stone courses.
void masonry(const Pen& pen, const Paint& stone, double foot_radius, double top_radius,
             double height);
void merlons(const Pen& pen, int count, double radius, double size);
/// A ridge along z, with its eaves at the pen's height and its gables in the pen's paint.
void gabled_roof(const Pen& pen, const Paint& tiles, Vec3 size);
void pointed_roof(const Pen& pen, double radius, double height);
/// An arch that faces +z.
void archway(const Pen& pen, double width, double height);
/// A cloth that hangs from the pen and faces +z.
void hanging(const Pen& pen, const Livery& livery, double width, double length);
/// A pole, and a flag that flies towards +x.
void flagstaff(const Pen& pen, const Livery& livery, double height, double size);
/// Lies across x and shoots along +z. Its string is pulled back by `draw`.
void bow(const Pen& pen, double span, double thickness, double draw);
/// From the pen along +z, with feathers in the pen's paint.
void arrow(const Pen& pen, double length, double radius);
/// Half a cell tall, bareheaded and armless, in the pen's paint. Gives the middle of the head.
Pen manikin(const Pen& pen);

} // namespace td::scene
