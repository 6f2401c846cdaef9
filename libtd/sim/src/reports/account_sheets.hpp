// The sheets that come from the games' accounts: gold, damage, the map, perks and pieces.
#pragma once

#include "reports/sheets.hpp"

namespace td::sim {

// Shards of version 1 have none.
bool has_accounts(const Findings& findings);

std::vector<Sheet> account_sheets(Mode mode, const Explanation& explanation);

// What a period is called, and where on that scale one stands: its number, or its last minute.
std::string period_name(Mode mode);
double period_place(Mode mode, int period);
// The share of the damage that enemies did not lose; nothing if none of it was audited.
std::optional<double> wasted(const TowerLine& line);
// Of a position in Accounts::items.
const std::string& item_name(const Rules& rules, int item);

} // namespace td::sim
