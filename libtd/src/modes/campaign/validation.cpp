#include "modes/campaign/validation.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

namespace td {
namespace {

using MaybeFlaw = std::optional<Flaw>;

MaybeFlaw first_flaw(std::initializer_list<MaybeFlaw> flaws) {
    for (const MaybeFlaw& flaw : flaws) {
        if (flaw) {
            return flaw;
        }
    }
    return {};
}

MaybeFlaw outside(std::string_view key, int value, int low, int high) {
    if (value >= low && value <= high) {
        return {};
    }
    return Flaw{key, std::to_string(value) + " is not from " + std::to_string(low) + " to " +
                         std::to_string(high)};
}

MaybeFlaw not_an_amount(std::string_view key, double value) {
    if (std::isfinite(value) && value >= 0) {
        return {};
    }
    return Flaw{key, "must be a finite number, 0 or more"};
}

MaybeFlaw not_a_stage(std::string_view key, StageLength stage) {
    if (index(stage) < all_stage_lengths.size()) {
        return {};
    }
    return Flaw{key, "the stage is neither standard nor blitz"};
}

MaybeFlaw flaw_in_perks(const CampaignSpec& spec, const std::vector<int>& ranks) {
    if (ranks.size() > spec.perks.size()) {
        return Flaw{"perks", "there are more than the rules have"};
    }
    for (std::size_t i = 0; i < ranks.size(); ++i) {
        const PerkSpec& perk = spec.perks[i];
        if (MaybeFlaw flaw = outside("perks", ranks[i], 0, static_cast<int>(perk.costs.size()))) {
            return Flaw{"perks", perk.name + ": rank " + flaw->cause};
        }
    }
    return {};
}

template <class Kind, class Specs>
MaybeFlaw flaw_in_set(std::string_view key, const std::vector<Kind>& kinds, const Specs& specs) {
    for (auto kind = kinds.begin(); kind != kinds.end(); ++kind) {
        if (index(*kind) >= specs.size()) {
            return Flaw{key, "the rules have no number " + std::to_string(index(*kind))};
        }
        if (std::find(kinds.begin(), kind, *kind) != kind) {
            return Flaw{key, specs[index(*kind)].name + " is there twice"};
        }
    }
    return {};
}

MaybeFlaw flaw_in_worn(const CampaignSpec& spec, std::string_view key,
                       const std::vector<EquipmentKind>& worn) {
    if (MaybeFlaw flaw = flaw_in_set(key, worn, spec.equipment)) {
        return flaw;
    }
    for (std::size_t i = 0; i < worn.size(); ++i) {
        const EquipmentSpec& piece = spec.equipment[index(worn[i])];
        for (std::size_t j = 0; j < i; ++j) {
            const EquipmentSpec& other = spec.equipment[index(worn[j])];
            if (other.tower == piece.tower) {
                return Flaw{key, other.name + " and " + piece.name + " are for one tower kind"};
            }
        }
    }
    return {};
}

MaybeFlaw flaw_in_equipped(const CampaignSpec& spec, const Profile& profile) {
    if (MaybeFlaw flaw = flaw_in_worn(spec, "equipped", profile.equipped)) {
        return flaw;
    }
    for (const EquipmentKind piece : profile.equipped) {
        if (std::ranges::find(profile.owned, piece) == profile.owned.end()) {
            return Flaw{"equipped", spec.equipment[index(piece)].name + " is not owned"};
        }
    }
    return {};
}

MaybeFlaw flaw_in_fame(const std::vector<FameEntry>& hall) {
    constexpr std::string_view key = "hall_of_fame";
    for (const FameEntry& entry : hall) {
        if (MaybeFlaw flaw =
                first_flaw({not_a_stage(key, entry.stage), not_an_amount(key, entry.seconds),
                            outside(key, entry.lives, 0, most_counted),
                            outside(key, entry.battles, 0, most_counted),
                            outside(key, entry.deaths, 0, entry.battles),
                            not_an_amount(key, entry.seconds_played)})) {
            return flaw;
        }
    }
    return {};
}

MaybeFlaw flaw_in_stars(const std::vector<int>& stars) {
    if (std::ssize(stars) > most_levels) {
        return Flaw{"stars", "there are more than a campaign can have levels"};
    }
    for (const int won : stars) {
        if (MaybeFlaw flaw = outside("stars", won, 0, most_stars)) {
            return flaw;
        }
    }
    return {};
}

Status as_refusal(std::string_view subject, const MaybeFlaw& flaw) {
    if (!flaw) {
        return {};
    }
    return {Error::invalid_argument,
            std::string(subject) + '.' + std::string(flaw->key) + ": " + flaw->cause};
}

} // namespace

// XP may pass what the level needs, since a rebalancing can shorten the curve under a stored file.
std::optional<Flaw> find_flaw(const CampaignSpec& spec, const Loadout& loadout) {
    const int commander = loadout.commander_level == 0 ? loadout.level : loadout.commander_level;
    return first_flaw({outside("level", loadout.level, 1, spec.max_level),
                       not_a_stage("stage", loadout.stage),
                       outside("commander_level", commander, loadout.level, spec.max_level),
                       not_an_amount("xp", loadout.xp), flaw_in_perks(spec, loadout.perks),
                       flaw_in_worn(spec, "equipment", loadout.equipment),
                       outside("serial", loadout.serial, 0, most_counted)});
}

std::optional<Flaw> find_flaw(const Rules& rules, const Profile& profile) {
    const CampaignSpec& spec = *campaign_of(rules);
    return first_flaw(
        {outside("level", profile.level, 1, spec.max_level), not_an_amount("xp", profile.xp),
         outside("shards", profile.shards, 0, most_counted), flaw_in_perks(spec, profile.perks),
         flaw_in_set("owned", profile.owned, spec.equipment), flaw_in_equipped(spec, profile),
         flaw_in_set("bosses_beaten", profile.bosses_beaten, rules.bosses()),
         outside("battles", profile.battles, 0, most_counted),
         outside("deaths", profile.deaths, 0, profile.battles),
         not_an_amount("seconds_played", profile.seconds_played),
         flaw_in_fame(profile.hall_of_fame), flaw_in_stars(profile.stars)});
}

Status validate(const Rules& rules, const Loadout& loadout) {
    const CampaignSpec* spec = campaign_of(rules);
    return spec == nullptr ? check_level(rules, loadout.level)
                           : as_refusal("loadout", find_flaw(*spec, loadout));
}

Status validate(const Rules& rules, const Profile& profile) {
    const CampaignSpec* spec = campaign_of(rules);
    return spec == nullptr ? check_level(rules, profile.level)
                           : as_refusal("profile", find_flaw(rules, profile));
}

} // namespace td
