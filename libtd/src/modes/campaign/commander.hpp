// What a commander's level, perks and equipment make of a battle's numbers.
#pragma once

#include "rules/tower_formulas.hpp"

#include <td/campaign.hpp>

namespace td {

// `level` is the commander's now; the loadout has the battle's.
std::vector<TowerTuning> tuning_for(const RuleBook& book, const Loadout& loadout, int level);
TowerTuning tuning_for(const RuleBook& book, const Loadout& loadout, int level, TowerKind kind);
// All but `ready_in`. `bonus` is the loadout's total.
SkillView skill_for(const CampaignSpec& spec, const Bonus& bonus, int level, SkillKind kind);

double starting_gold(const CampaignSpec& spec, const Loadout& loadout);
int starting_lives(const CampaignSpec& spec, const Loadout& loadout);

} // namespace td
