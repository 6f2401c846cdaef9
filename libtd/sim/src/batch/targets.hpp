// Judges a variant's campaign against the targets of its bands.
#pragma once

#include "explanation.hpp"

namespace td::sim {

// Sets Findings::misses and Explanation::targets. A paired batch misses only beyond chance, and any
// other by its measured values.
void judge_targets(Findings& findings, Explanation& explanation, bool each_level, bool paired);

} // namespace td::sim
