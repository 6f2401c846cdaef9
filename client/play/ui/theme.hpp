/// @file
/// The colours and type styles of every screen.
#pragma once

#include <paint/geometry.hpp>

namespace td::play {

namespace colour {
inline constexpr Colour text = rgb(0xeef1ff);
inline constexpr Colour muted = rgb(0x9aa5d1);
inline constexpr Colour gold = rgb(0xfcd34d);
inline constexpr Colour life = rgb(0xfb7185);
inline constexpr Colour round = rgb(0x7dd3fc);
inline constexpr Colour good = rgb(0x6ee7a8);
inline constexpr Colour xp = rgb(0x5eead4);
inline constexpr Colour shard = rgb(0xc4a7ff);
inline constexpr Colour night = rgb(0x050816);
inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour rim = rgb(0xa9baff);
} // namespace colour

/// A colour as light falls on it from above.
[[nodiscard]] constexpr Gradient lit(Colour base) {
    return {base.lighter(0.35F), base.darker(0.12F)};
}

enum class Align : std::uint8_t { left, centre, right };

struct Type {
    float size = 14;
    Colour ink = colour::text;
    bool bold = false;
    Align align = Align::left;
    bool raised = false; ///< Lit from above, with a shadow: for titles.

    [[nodiscard]] constexpr Type in(Colour other) const {
        return {size, other, bold, align, raised};
    }
    [[nodiscard]] constexpr Type sized(float other) const {
        return {other, ink, bold, align, raised};
    }
    [[nodiscard]] constexpr Type centred() const {
        return {size, ink, bold, Align::centre, raised};
    }
    [[nodiscard]] constexpr Type right() const { return {size, ink, bold, Align::right, raised}; }
};

namespace type {
inline constexpr Type title{30, colour::text, true, Align::left, true};
inline constexpr Type heading{19, colour::text, true};
inline constexpr Type strong{14, colour::text, true};
inline constexpr Type body{14};
inline constexpr Type note{12, colour::muted};
inline constexpr Type caption{11, colour::muted, true};
} // namespace type

} // namespace td::play
