/// @file
/// What the player has chosen, remembered between runs.
#pragma once

#include <td/result.hpp>

#include <array>
#include <string>

namespace td::play {

struct Settings {
    static constexpr std::array<std::string_view, 3> languages{"auto", "en", "ko"};
    static constexpr std::array<std::string_view, 3> qualities{"auto", "low", "high"};
    static constexpr std::array scales{0.85, 1.0, 1.25, 1.5, 2.0};
    static constexpr std::array frame_caps{30, 60, 120, 144};

    std::string language = "auto";
    std::string quality = "auto";
    double ui_scale = 1;
    int frame_cap = 60;
    bool full_screen = false;
    bool reduced_motion = false;
    bool touch = false;
    bool hints = true;
    bool operator==(const Settings&) const = default;
};

[[nodiscard]] std::string save_settings(const Settings& settings);
[[nodiscard]] Result<Settings> load_settings(std::string_view json, std::string_view name);

} // namespace td::play
