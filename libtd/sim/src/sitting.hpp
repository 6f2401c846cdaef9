// play(), for those who also want the game's accounts.
#pragma once

#include "accounts/accounts.hpp"

#include <td/sim/play.hpp>

namespace td::sim {

// Adds to `accounts`, unless the options turn them off.
Result<Played> play_and_account(const Rules& rules, const Setup& setup, Bot& bot,
                                const PlayOptions& options, Accounts& accounts);

} // namespace td::sim
