// The board, with a figure shown on each of its cells.
#pragma once

#include "explanation.hpp"

namespace td::sim {

// As inline SVG. The damage map also marks where towers were lost.
std::string damage_map(const Explanation& explanation, int width);
std::string kill_map(const Explanation& explanation, int width);

} // namespace td::sim
