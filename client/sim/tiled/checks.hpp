// What can be wrong with an import as a whole.
#pragma once

#include "files.hpp"
#include "plan.hpp"
#include "roles.hpp"

namespace td::tiled {

// A word of the user's that nothing in the map has is probably a slip.
void check_aliases(const Drawing& drawing, const Aliases& aliases, Files& files);
// Loads the plan as rules, and reports each fault at the object that it comes from.
void check_plan(const Drawing& drawing, const Plan& plan, Files& files);

} // namespace td::tiled
