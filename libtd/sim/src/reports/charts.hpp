// The charts of the HTML report, a <figure> for each. The results must have a variant.
#pragma once

#include <td/sim/results.hpp>

namespace td::sim {

// How the games came out.
std::string outcome_charts(const Results& results);

// Why they did.
std::string life_charts(const Results& results);
std::string gold_charts(const Results& results);
std::string tower_charts(const Results& results);
std::string item_charts(const Results& results);

} // namespace td::sim
