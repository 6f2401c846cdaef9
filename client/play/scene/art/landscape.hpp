/// @file
/// The colours and the weather of an island. The model of the rules' own look picks one.
#pragma once

#include <scene/math.hpp>

#include <array>
#include <string_view>

namespace td::scene {

enum class Climate : std::uint8_t { meadow, autumn, beach, snow };

/// The kinds of tree and bush, named by how they look on the meadow.
enum class Foliage : std::uint8_t { green, teal, blossom, amber, wisteria };

/// Colours as 0xRRGGBB.
struct Shades {
    std::uint32_t shade = 0;
    std::uint32_t light = 0;

    [[nodiscard]] Colour at(double share) const { return glm::mix(rgb(shade), rgb(light), share); }
};

struct Sky {
    Shades air{};    ///< At the top of the picture, and at its foot.
    Shades clouds{}; ///< Their body, and their lit top.
    Colour orb{1};   ///< The moon or the sun.
    double night = 1;
    double aurora = 0;
};

/// How the island is lit, as factors on the light of the meadow's night.
struct Daylight {
    Colour sun{1};
    Colour ambient{1};
    double reach = 1;                ///< Of the pool of light.
    Colour haze{0.012, 0.017, 0.06}; ///< Into which the cliffs fade, as linear light.
};

struct Landscape {
    Climate climate{};
    Shades ground{};
    std::uint32_t patches = 0; ///< Here and there on open ground.
    Shades plots{};
    std::uint32_t verge = 0; ///< Beside a road.
    Shades moss{};           ///< On top of rocks.
    Shades ferns{};
    std::array<Shades, 5> crowns{}; ///< By Foliage.
    std::uint32_t motes = 0;        ///< The glow of fireflies.
    std::uint32_t route = 0;        ///< A maze's way, which must show against the ground.
    std::uint32_t detour = 0;       ///< The way that a build would give.
    Sky sky{};
    Daylight light{};
};

/// "autumn", "beach" or "snow". Any other name gives the meadow.
[[nodiscard]] const Landscape& landscape_named(std::string_view model);

} // namespace td::scene
