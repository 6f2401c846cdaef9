/// @file
/// What the window reports, in the client's own words. Places are window pixels.
#pragma once

#include <paint/geometry.hpp>

#include <optional>
#include <variant>

namespace td::play {

/// Letters (as capitals), digits and signs are their own characters: `Key{'Q'}`.
enum class Key : char {};

namespace keys {
inline constexpr Key none{0};
inline constexpr Key escape{1};
inline constexpr Key enter{2};
inline constexpr Key tab{3};
inline constexpr Key remove{4};
inline constexpr Key home{5};
inline constexpr Key left{6};
inline constexpr Key right{7};
inline constexpr Key up{8};
inline constexpr Key down{9};
inline constexpr Key f1{10};
inline constexpr Key f5{11};
inline constexpr Key f9{12};
inline constexpr Key f11{13};
} // namespace keys

struct KeyInput {
    Key key{};
    bool down = true;
    bool shift = false;
};

/// A mouse or a finger.
struct PointerInput {
    /// `cancel`: the system took the touch away, so it must do nothing. Its place is not read.
    enum class Phase : std::uint8_t { down, move, up, leave, cancel };
    Phase phase{};
    Vec at{};
    int finger = -1;        ///< -1 for the mouse.
    bool secondary = false; ///< The right or middle button.
    bool shift = false;
};

struct WheelInput {
    Vec at{};
    float notches = 0; ///< Positive away from the player. A trackpad sends fractions.
};

struct FocusLost {};
struct CloseAsked {};

using Input = std::variant<KeyInput, PointerInput, WheelInput, FocusLost, CloseAsked>;

/// The shortcut that typing this character stands for, on any keyboard; or none.
[[nodiscard]] Key key_of_character(char32_t typed);

/// The key that types this letter on the standard Korean keyboard, for when an input method
/// reports the letter and hides the key.
[[nodiscard]] std::optional<KeyInput> key_of_jamo(char32_t letter);

} // namespace td::play
