// A campaign battle's director in a save.
#pragma once

#include "combat/state.hpp"
#include "files/saves/opening.hpp"
#include "modes/campaign/director.hpp"

namespace td {

// Checks it, against the battle too. Empty if the reading has any fault by its end.
std::optional<CampaignDirector> read_campaign_director(const json::Node& node, Opening& opening,
                                                       const BattleState& battle);

} // namespace td
