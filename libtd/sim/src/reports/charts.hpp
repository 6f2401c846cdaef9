// The charts of the HTML report.
#pragma once

#include <td/sim/results.hpp>

namespace td::sim {

// A <figure> for each.
std::string charts_of(const Results& results);

} // namespace td::sim
