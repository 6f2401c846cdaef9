/// @file
/// A model and a colour for each kind that the rules give none, so that no two look alike.
#pragma once

#include <td/campaign_rules.hpp>

namespace td::scene {

/// @name The kind's spec, with a model that the scene has, and a colour
/// @{
[[nodiscard]] TowerSpec dressed(const Rules& rules, TowerKind kind);
[[nodiscard]] EnemySpec dressed(const Rules& rules, EnemyKind kind);
[[nodiscard]] BossSpec dressed(const Rules& rules, BossKind kind);
/// @}

/// The condition that this is a form under, or null.
[[nodiscard]] const ConditionSpec* condition_of(const Rules& arena, EnemyKind form);

/// How many promotions lead up to a kind. Each makes its model grander.
[[nodiscard]] int tower_grade(const Rules& rules, TowerKind kind);

/// The look's colour, or else one for that position in its list.
[[nodiscard]] std::uint32_t colour_for(const Look& look, std::size_t position);

} // namespace td::scene
