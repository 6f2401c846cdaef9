/// @file
/// The features that enemies and bosses share.
#pragma once

#include <scene/art/pen.hpp>

namespace td::scene {

inline constexpr Paint bone{rgb(0xcdbb98), rgb(0xfffaea), 0.3};
inline constexpr Paint regalia{rgb(0xe09a28), rgb(0xffd95a), 1, 0.12};
inline constexpr Paint gullet{rgb(0x2a0a18), rgb(0x2a0a18)};

/// A white with a pupil, looking along +z. With a `frown` it gets a brow that dips towards -x.
void eye(const Pen& pen, double radius, double frown = 0, Colour iris = rgb(0x16142a));
/// Curves up and out towards +x.
void horn(const Pen& pen, double length);
void crown(const Pen& pen, double radius, Colour jewel);
/// An open mouth facing +z, with a fang at each side.
void fanged_mouth(const Pen& pen, double width);

} // namespace td::scene
