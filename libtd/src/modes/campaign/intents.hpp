// What a campaign battle should do next. These functions only read; CampaignDirector obeys them.
#pragma once

#include "rules/campaign/spec.hpp"

#include <td/campaign.hpp>

#include <variant>

namespace td {

struct RuleBook;

// Each is also the event that tells the host of it.
using Intent = std::variant<StageTransition, ScriptedSpawn, ExpBoostChanged, PermanentReward>;

// For a cue of the timeline that has come due.
Intent intent_at(const RuleBook& book, const Loadout& loadout, const Cue& cue);

// For the fall of the boss.
PermanentReward reward_for(const CampaignSpec& spec, const Loadout& loadout);

} // namespace td
