// A campaign battle's director in a save.
#pragma once

#include "combat/state.hpp"
#include "files/save_values.hpp"
#include "modes/campaign.hpp"

namespace td {

void write_director(json::Writer& out, const RuleBook& book, const CampaignDirector& director);

// Checks it for sense, against the battle too. Empty if the reading has any fault by its end.
std::optional<CampaignDirector> read_campaign_director(const json::Node& node, Opening& opening,
                                                       const BattleState& battle);

} // namespace td
