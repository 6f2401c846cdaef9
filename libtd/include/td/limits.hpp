/// @file
/// The sizes past which libtd refuses. Later releases may raise them, and never lower them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace td::limits {

inline constexpr std::size_t file_bytes = std::size_t{256} << 20;
inline constexpr int json_nesting = 64;
inline constexpr int map_side = 256;      ///< Rows, and columns.
inline constexpr int path_cells = 65'536; ///< A cell that the path crosses twice counts twice.
inline constexpr int kinds = 1'000;       ///< Of towers, of enemies, of bosses, and so on.
inline constexpr int enemies = 500'000;   ///< On the field. More wait in their queue.
inline constexpr int round_enemies = 100'000;
inline constexpr int round_rows = 10'000;    ///< Of the round table.
inline constexpr int upgrade_level = 10'000; ///< Of one stat of one tower.
inline constexpr int round = 1'000'000'000;
inline constexpr int lives = 1'000'000'000;
inline constexpr double speed = 1'000;
inline constexpr double min_enemy_speed = 0.001; ///< So that every enemy leaves in the end.
inline constexpr std::int64_t script_frames = 1'000'000'000;

inline constexpr int paths = 100;
inline constexpr int mazes = 16;           ///< Among the paths.
inline constexpr int path_points = 1'000;  ///< Before smoothing.
inline constexpr int waves = 10'000;       ///< Each has up to `round_enemies`.
inline constexpr int statuses = 64;        ///< Kinds; and as many traits, and damage types.
inline constexpr int enemy_statuses = 16;  ///< On one enemy. Another does not take.
inline constexpr int descendants = 10'000; ///< One enemy's children, theirs, and so on.
inline constexpr int projectiles = 20'000; ///< In flight. Another is lost as it is fired.
inline constexpr int zones = 10'000;       ///< On the field. Another is not left.
inline constexpr int pierce = 1'000;
inline constexpr int guards = 16; ///< Of one tower.
/// The most that one tower, guard, zone or aura acts in a pass.
inline constexpr int repeats = 256;
/// Once a pass has looked at this many enemies, projectiles wait, chains stop, auras and zones skip
/// their turn, guards take no new enemy, and no tower shoots twice.
inline constexpr int pass_looks = 4'000'000;
inline constexpr std::size_t note_bytes = std::size_t{16} << 20;

} // namespace td::limits
