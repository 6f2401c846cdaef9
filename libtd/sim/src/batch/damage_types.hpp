// The types of damage that each tower kind deals. Rules do not tell them, so their files are read.
#pragma once

#include <td/sim/batch.hpp>

namespace td::sim {

// By kind, such as "fire" or "normal + poison". Empty for a kind that deals none, and for all if
// the variant lacks its rule files.
std::vector<std::string> damage_types_of(const Variant& variant);

} // namespace td::sim
