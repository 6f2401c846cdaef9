// Readers for the "bosses" and "campaign" sections of a rule set.
#pragma once

#include "rules/campaign/design.hpp"
#include "json/reader.hpp"

namespace td {

inline constexpr int most_on_field = 1'000;
inline constexpr int most_in_wave = 1'000'000;
inline constexpr json::Range battle_seconds{.min = 0, .max = 86'400};
// Narrower than other rules' numbers, since a monster's are products of so many of them.
inline constexpr json::Range campaign_factor{.min = 1e-6, .max = 1e6};
inline constexpr json::Range campaign_amount{.min = 0, .max = 1e6};

// Fills `data.bosses` and `data.campaign`. The other sections must have been read.
void read_campaign_sections(const json::Node& bosses, const json::Node& campaign, RuleData& data);

BossSpec read_boss(const json::Node& node, const RuleData& data);
// `campaign` must have its spawner and its boost.
StageSpec read_stage(const json::Node& node, const CampaignSpec& campaign, const RuleData& data);
Part read_part(const json::Node& node, const CampaignSpec& campaign, const RuleData& data);
// All of a trigger but its time and its flag.
TriggerSpec read_wave(json::Object& wave, const RuleData& data);
Bonus read_bonus(const json::Node& node);
int read_unlock_level(json::Object& object);
// "carry_reload", "hits", "statuses" and "specialisations", into the design's arena.
void read_arena(json::Object& root, const RuleData& data, CampaignSpec& campaign, Design& design);
void read_conditions(const json::Node& node, const RuleData& data, CampaignSpec& campaign,
                     Design& design);
// "parts", "stages" and "levels", after the conditions.
void read_level_designs(json::Object& root, const RuleData& data, CampaignSpec& campaign,
                        Design& design);
// "perks", "skills" and "equipment".
void read_rewards(json::Object& root, const RuleData& data, CampaignRules& campaign);

} // namespace td
