// The targeting priorities that look at every enemy in range. Volley handles `first`.
#pragma once

#include "combat/battle.hpp"

namespace td {

Quarry scan_for_target(Battle& battle, const Tower& tower);

} // namespace td
