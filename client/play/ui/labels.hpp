/// @file
/// Numbers as players read them, the same in every locale.
#pragma once

#include <string>

namespace td::play {

/// In full below 10,000; then three digits, rounded down, with k, M, B or T; from 10^15 as 1.23e15.
[[nodiscard]] std::string short_label(double value);
/// The whole part, every digit of it, in groups of three.
[[nodiscard]] std::string exact_label(double value);
/// Exact below a million, and short from there.
[[nodiscard]] std::string count_label(double value);
/// With the decimals that matter at its size: 0.85, 12.5, 340.
[[nodiscard]] std::string stat_label(double value);
/// 0.125 is "12.5%".
[[nodiscard]] std::string percent_label(double share);
/// 1:05, or 2:03:09.
[[nodiscard]] std::string clock_label(double seconds);

} // namespace td::play
