// Readers for the "bosses" and "campaign" sections of a rule set.
#pragma once

#include "rules/campaign/spec.hpp"
#include "rules/rule_book.hpp"
#include "json/reader.hpp"

namespace td {

inline constexpr int most_levels = 1'000;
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
// "perks", "skills" and "equipment".
void read_rewards(json::Object& root, const RuleData& data, CampaignRules& campaign);

} // namespace td
