/// @file
/// A tower's or an enemy's numbers and traits, each as an icon and a few letters.
#pragma once

#include <screens/frame.hpp>

namespace td::play {

struct Fact {
    Icon icon = Icon::none;
    Colour ink{};
    std::string caption{}; ///< Empty if the value speaks for itself.
    std::string value{};
};
using Facts = std::vector<Fact>;

/// Only those that mean something for the kind: a wall has none.
[[nodiscard]] Facts facts_of(const Frame& frame, TowerKind kind, const TowerStats& stats);
/// With their captions in their values, since there is no other place to learn the icons.
[[nodiscard]] Facts facts_of(const Frame& frame, const Foe& foe);
/// What sets it apart from a plain walker.
[[nodiscard]] Facts traits_of(const Frame& frame, const Foe& foe);
/// Those that differ, as "7 → 12".
[[nodiscard]] Facts changes_between(const Facts& before, const Facts& after);
/// Each on a new line, for a tooltip.
[[nodiscard]] std::string listed(const Facts& facts);

inline constexpr float fact_pitch = 17;
[[nodiscard]] float facts_height(const Frame& frame, float width, const Facts& facts, float size);
/// Side by side, on as many lines as the rectangle has room for.
void draw_facts(const Frame& frame, Rect rect, const Facts& facts, float size);

} // namespace td::play
