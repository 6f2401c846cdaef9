// Gives each tile and object of a drawing its meaning.
#pragma once

#include "files.hpp"
#include "plan.hpp"
#include "roles.hpp"

namespace td::tiled {

// It is of use only if `files` is still ok().
Plan make_plan(const Drawing& drawing, const Roles& roles, Files& files);

} // namespace td::tiled
