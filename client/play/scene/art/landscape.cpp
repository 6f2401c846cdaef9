#include <scene/art/landscape.hpp>

namespace td::scene {
namespace {

constexpr Landscape meadow_by_night{
    .climate = Climate::meadow,
    .ground = {0x2f7550, 0x66a650},
    .patches = 0x86b653,
    .plots = {0x48973b, 0x62ad48},
    .verge = 0x8a7a4c,
    .moss = {0x3c7038, 0x76a842},
    .ferns = {0x1a6448, 0x8fe08a},
    .crowns = {{{0x1c5540, 0x93d258},
                {0x14484a, 0x45ad7c},
                {0xa8447f, 0xffbdd6},
                {0xa5482a, 0xffc04d},
                {0x54409e, 0xc3a6ff}}},
    .motes = 0xc8f060,
    .route = 0xd8d0ff,
    .detour = 0xf4ff5c,
    .sky = {.air = {0x050816, 0x0c1433}, .clouds = {0x0f1438, 0x303873}}};

constexpr Landscape autumn_at_dusk{.climate = Climate::autumn,
                                   .ground = {0x4c6a30, 0x7f8e3e},
                                   .patches = 0x9c7430,
                                   .plots = {0x7f923a, 0x9aa246},
                                   .verge = 0x7d5c38,
                                   .moss = {0x5c6a2c, 0xa09a3c},
                                   .ferns = {0x7a3a1c, 0xf0a848},
                                   .crowns = {{{0xa04a1c, 0xffb53d},
                                               {0x7a1c22, 0xf0603a},
                                               {0x8a1830, 0xff6a55},
                                               {0xa8741c, 0xffe066},
                                               {0x5a2450, 0xd8709a}}},
                                   .motes = 0xffb040,
                                   .route = 0xd8d0ff,
                                   .detour = 0xf4ff5c,
                                   .sky = {.air = {0x1c1440, 0xb4564c},
                                           .clouds = {0x4a2850, 0xe08a68},
                                           .orb = {1.1, 0.86, 0.56},
                                           .night = 0.3},
                                   .light = {.sun = {1.03, 0.96, 0.94},
                                             .ambient = {1.5, 1.15, 0.95},
                                             .reach = 1.35,
                                             .haze = {0.16, 0.05, 0.09}}};

constexpr Landscape beach_by_day{.climate = Climate::beach,
                                 .ground = {0xc9ad7c, 0xdfc896},
                                 .patches = 0xe6d6ac,
                                 .plots = {0xd9c08c, 0xe8d6a6},
                                 .verge = 0xb4946a,
                                 .moss = {0x3c8a70, 0x7cc08a},
                                 .ferns = {0x1f7a48, 0x9fe070},
                                 .crowns = {{{0x1f7040, 0x9ade58},
                                             {0x14705e, 0x55d09a},
                                             {0xc03a68, 0xff9fb8},
                                             {0xd0602a, 0xffcf5a},
                                             {0x7a48b8, 0xe0b0ff}}},
                                 .motes = 0x70d8f0,
                                 .route = 0x6a62b8,
                                 .detour = 0x12b45c,
                                 .sky = {.air = {0x1c62b8, 0x4cc4d8},
                                         .clouds = {0x62a8dc, 0xe4eef8},
                                         .orb = {1.2, 1.1, 0.82},
                                         .night = 0},
                                 .light = {.sun = {0.74, 0.8, 0.98},
                                           .ambient = {1.9, 1.6, 1.15},
                                           .reach = 2.4,
                                           .haze = {0.12, 0.36, 0.56}}};

constexpr Landscape snow_under_lights{
    .climate = Climate::snow,
    .ground = {0xa4b8dc, 0xd0dcf0},
    .patches = 0xdce6f6,
    .plots = {0xb6c8e6, 0xd4e0f2},
    .verge = 0x8c9cc0,
    .moss = {0xc0d0ec, 0xf0f6ff},
    .ferns = {0x6a8cb4, 0xe6f2ff},
    .crowns = {{{0x3c6478, 0xeef6ff},
                {0x1c4c54, 0xc8e4f0},
                {0x6a78c0, 0xf4f0ff},
                {0x8a3c4c, 0xffe6ea},
                {0x5058a8, 0xd8dcff}}},
    .motes = 0x80d0ff,
    .route = 0x6a62b8,
    .detour = 0x12b45c,
    .sky = {.air = {0x030a1c, 0x0c2444}, .clouds = {0x10244a, 0x3c5c8c}, .aurora = 1},
    .light = {.sun = {0.66, 0.73, 0.98},
              .ambient = {1.15, 1.2, 1.1},
              .reach = 1.25,
              .haze = {0.012, 0.03, 0.09}}};

} // namespace

const Landscape& landscape_named(std::string_view model) {
    if (model == "autumn") {
        return autumn_at_dusk;
    }
    if (model == "beach") {
        return beach_by_day;
    }
    return model == "snow" ? snow_under_lights : meadow_by_night;
}

} // namespace td::scene
