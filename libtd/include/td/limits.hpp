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

} // namespace td::limits
