/// @file
/// Vector icons, rasterised at the size at which they are shown.
#pragma once

#include <paint/canvas.hpp>

namespace td::play {

// clang-format off
enum class Icon : std::uint8_t {
    none, heart, coin, flag, play, pause, skip, save, load, menu, close, plus, minus, turn_left,
    turn_right, cube, frame, sword, range, bolt, burst, shield, regen, cross, sell, skull, gear,
    help, film, infinity, crown, gem, star, lock, check, back, forward, clock, warning, snowflake,
    trophy, bulb, exit, restart, wrench, tower, ruin, rise, wing, eye, helmet, halo, tide, dash
};
// clang-format on

[[nodiscard]] Bitmap rasterise(Icon icon, int pixels);

} // namespace td::play
