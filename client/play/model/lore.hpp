/// @file
/// When data/text's words for a standard kind also hold for a kind of that name in other rules.
#pragma once

#include <td/campaign_rules.hpp>

namespace td::play {

/// @name Whether it is the standard kind, perhaps retuned, and not a stranger under its name
/// @{
[[nodiscard]] bool is_standard(const TowerSpec& spec);
[[nodiscard]] bool is_standard(const EnemySpec& spec);
[[nodiscard]] bool is_standard(const DifficultySpec& spec);
[[nodiscard]] bool is_standard(const BossSpec& spec);
[[nodiscard]] bool is_standard(const BandSpec& spec);
[[nodiscard]] bool is_standard(const PerkSpec& spec);
[[nodiscard]] bool is_standard(const SkillSpec& spec);
[[nodiscard]] bool is_standard(const EquipmentSpec& spec);
/// These bring their own translations.
[[nodiscard]] inline bool is_standard(const ConditionSpec& /*spec*/) { return false; }
[[nodiscard]] inline bool is_standard(const SpecialisationSpec& /*spec*/) { return false; }
/// @}

/// @name Whether it is standard, and its numbers still bear out the standard description
/// @{
[[nodiscard]] bool fits_description(const Rules& rules, const TowerSpec& spec);
[[nodiscard]] bool fits_description(const EnemySpec& spec, const EnemyStats& stats);
[[nodiscard]] bool fits_description(const DifficultySpec& spec);
/// Also of the advice for each phase, which may speak of later ones.
[[nodiscard]] bool fits_description(const Rules& rules, const BossSpec& spec);
/// @}

} // namespace td::play
