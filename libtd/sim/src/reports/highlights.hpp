// The few sentences that say most about why a variant's games went as they did.
#pragma once

#include <td/sim/results.hpp>

namespace td::sim {

// They hold users' names as given.
std::vector<std::string> highlights(Mode mode, const Findings& findings);

} // namespace td::sim
