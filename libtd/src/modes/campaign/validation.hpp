// Whether a loadout or a profile makes sense, be it from a host or from a file.
#pragma once

#include "rules/campaign/spec.hpp"

#include <td/profile.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace td {

// The most that a count of shards or battles reaches. It leaves room to add before clamping.
inline constexpr int most_counted = 1'000'000'000;
inline constexpr int most_stars = 3;

struct Flaw {
    std::string_view key; // The member at fault, as files spell it.
    std::string cause;
};

std::optional<Flaw> find_flaw(const CampaignSpec& spec, const Loadout& loadout);
std::optional<Flaw> find_flaw(const Rules& rules, const Profile& profile);

// The same as a refusal, which also covers rules without a campaign.
Status validate(const Rules& rules, const Loadout& loadout);
Status validate(const Rules& rules, const Profile& profile);

} // namespace td
