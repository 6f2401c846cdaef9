#include "base/float_mode.hpp"
#include "base/numbers.hpp"
#include "modes/campaign/intents.hpp"
#include "modes/campaign/validation.hpp"

#include <td/profile.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace td {
namespace {

template <class T>
bool holds(const std::vector<T>& items, const T& item) {
    return std::ranges::find(items, item) != items.end();
}

void count_up(int& count, int more) { count = std::min(count + more, most_counted); }

bool has_passed_gate(const CampaignSpec& spec, const Profile& profile, int level) {
    return spec.has_level(level) && spec.plan(level).gate &&
           holds(profile.bosses_beaten, spec.plan(level).boss);
}

Status check_outcome(const Profile& profile, const Outcome& outcome) {
    if (holds(profile.settled, outcome.battle)) {
        return Error::already_paid;
    }
    if (outcome.level < 1 || outcome.level > profile.level) {
        return {Error::not_available, "this commander has not reached the battle's level"};
    }
    const auto is_amount = [](double x) { return std::isfinite(x) && x >= 0; };
    const auto is_count = [](int n) { return n >= 0 && n <= most_counted; };
    for (const auto& [member, sound] :
         {std::pair{"xp", is_amount(outcome.xp)},
          {"seconds", is_amount(outcome.seconds)},
          {"shards", is_count(outcome.shards)},
          {"lives", is_count(outcome.lives)},
          {"stars", outcome.stars >= 0 && outcome.stars <= most_stars},
          {"stage", index(outcome.stage) < all_stage_lengths.size()}}) {
        if (!sound) {
            return {Error::invalid_argument, std::string("outcome.") + member +
                                                 ": no battle can have ended with this value"};
        }
    }
    return {};
}

// Of the pieces that a boss of this level can drop and the profile lacks, the lowest in level.
std::optional<EquipmentKind> next_drop(const CampaignSpec& spec, const Profile& profile,
                                       int level) {
    std::optional<EquipmentKind> drop;
    for (std::size_t i = 0; i < spec.equipment.size(); ++i) {
        const auto piece = static_cast<EquipmentKind>(i);
        if (spec.equipment[i].level <= level && !holds(profile.owned, piece)) {
            drop = piece;
            level = spec.equipment[i].level - 1;
        }
    }
    return drop;
}

auto for_same_tower(const CampaignSpec& spec, EquipmentKind piece) {
    return [&spec, piece](EquipmentKind other) {
        return spec.equipment[index(other)].tower == spec.equipment[index(piece)].tower;
    };
}

void wear(const CampaignSpec& spec, Profile& profile, EquipmentKind piece) {
    std::erase_if(profile.equipped, for_same_tower(spec, piece));
    profile.equipped.push_back(piece);
}

int enter_hall_of_fame(Profile& profile, const Outcome& outcome) {
    const FameEntry entry{outcome.stage,   outcome.seconds, outcome.lives,
                          profile.battles, profile.deaths,  profile.seconds_played};
    auto& hall = profile.hall_of_fame;
    const auto place = std::ranges::find_if(hall, [&](const FameEntry& other) {
        return std::tuple(-entry.lives, entry.seconds) < std::tuple(-other.lives, other.seconds);
    });
    const auto position = static_cast<int>(place - hall.begin());
    hall.insert(place, entry);
    return position;
}

// Two battles against one gate may both have begun before either was won.
int shards_due(const CampaignSpec& spec, const Profile& profile, const Outcome& outcome) {
    const Loadout rematch{.level = outcome.level,
                          .stage = outcome.stage,
                          .perks = profile.perks,
                          .equipment = profile.equipped,
                          .rematch = true};
    return has_passed_gate(spec, profile, outcome.level)
               ? std::min(outcome.shards, reward_for(spec, rematch).shards)
               : outcome.shards;
}

void keep_stars(Profile& profile, const Outcome& outcome) {
    if (outcome.stars > 0) {
        const auto level = static_cast<std::size_t>(outcome.level);
        profile.stars.resize(std::max(profile.stars.size(), level));
        profile.stars[level - 1] = std::max(profile.stars[level - 1], outcome.stars);
    }
}

void pay_victory(const CampaignSpec& spec, const Outcome& outcome, Settlement& paid) {
    Profile& profile = paid.profile;
    const LevelPlan& plan = spec.plan(outcome.level);
    paid.shards = shards_due(spec, profile, outcome);
    count_up(profile.shards, paid.shards);
    keep_stars(profile, outcome);
    if (plan.gate && !holds(profile.bosses_beaten, plan.boss)) {
        profile.bosses_beaten.push_back(plan.boss);
        paid.first_victory = true;
    }
    if (outcome.level == spec.max_level) {
        paid.fame = enter_hall_of_fame(profile, outcome);
    } else if (plan.gate && profile.level == outcome.level) {
        ++profile.level;
    }
    paid.found = next_drop(spec, profile, outcome.level);
    if (paid.found) {
        profile.owned.push_back(*paid.found);
        if (std::ranges::none_of(profile.equipped, for_same_tower(spec, *paid.found))) {
            profile.equipped.push_back(*paid.found);
        }
    }
}

PerkQuote quote_perk(const CampaignSpec& spec, const Profile& profile, std::size_t perk) {
    const PerkSpec& offer = spec.perks[perk];
    const int rank = perk < profile.perks.size() ? profile.perks[perk] : 0;
    if (static_cast<std::size_t>(rank) == offer.costs.size()) {
        return {Error::limit_reached, rank};
    }
    const int cost = offer.costs[static_cast<std::size_t>(rank)];
    if (profile.level < offer.level) {
        return {Error::not_available, rank, cost};
    }
    return {profile.shards < cost ? Error::not_enough_shards : Error::none, rank, cost};
}

void raise_perk(Profile& profile, std::size_t perk, int cost) {
    profile.perks.resize(std::max(profile.perks.size(), perk + 1));
    ++profile.perks[perk];
    profile.shards -= cost;
}

bool buy_cheapest_perk(const CampaignSpec& spec, Profile& profile) {
    std::optional<std::size_t> cheapest;
    int cost = 0;
    for (std::size_t perk = 0; perk < spec.perks.size(); ++perk) {
        const PerkQuote quote = quote_perk(spec, profile, perk);
        if (quote && (!cheapest || quote.shards < cost)) {
            cheapest = perk;
            cost = quote.shards;
        }
    }
    if (cheapest) {
        raise_perk(profile, *cheapest, cost);
    }
    return cheapest.has_value();
}

void make_usual_choices(const CampaignSpec& spec, Profile& profile) {
    while (buy_cheapest_perk(spec, profile)) {
    }
    for (const EquipmentKind piece : profile.owned) {
        wear(spec, profile, piece);
    }
}

// What the usual wins at the profile's level bring.
void pass_level_as_usual(const CampaignSpec& spec, Profile& profile) {
    const LevelPlan& plan = spec.plan(profile.level);
    const double wins = plan.gate ? 1 : spec.bands[static_cast<std::size_t>(plan.band)].usual_wins;
    const double shards = wins * plan.shards * spec.stage(plan.level, StageLength::blitz).shards;
    count_up(profile.shards,
             static_cast<int>(std::min<double>(round_half_up(shards), most_counted)));
    if (plan.gate && !holds(profile.bosses_beaten, plan.boss)) {
        profile.bosses_beaten.push_back(plan.boss);
    }
    while (const std::optional<EquipmentKind> drop = next_drop(spec, profile, plan.level)) {
        profile.owned.push_back(*drop);
    }
    ++profile.level;
    make_usual_choices(spec, profile);
}

} // namespace

Result<Loadout> loadout_for(const Rules& rules, const Profile& profile, int level,
                            StageLength stage) {
    if (Status sound = validate(rules, profile); !sound) {
        return sound;
    }
    if (level > profile.level) {
        return Status(Error::not_available,
                      "the commander has not reached level " + std::to_string(level));
    }
    Loadout loadout{.level = level,
                    .stage = stage,
                    .commander_level = profile.level,
                    .xp = profile.xp,
                    .perks = profile.perks,
                    .equipment = profile.equipped,
                    .serial = profile.battles,
                    .rematch = has_passed_gate(*campaign_of(rules), profile, level)};
    if (Status sound = validate(rules, loadout); !sound) {
        return sound;
    }
    return loadout;
}

Result<Settlement> settle(const Rules& rules, const Profile& profile, const Outcome& outcome) {
    const StandardFloatMode float_mode;
    if (Status sound = validate(rules, profile); !sound) {
        return sound;
    }
    if (Status payable = check_outcome(profile, outcome); !payable) {
        return payable;
    }
    const CampaignSpec& spec = *campaign_of(rules);
    Settlement paid{profile};
    Profile& after = paid.profile;
    const Standing standing = after_earning(spec, {profile.level, profile.xp}, outcome.xp);
    after.level = standing.level;
    after.xp = standing.xp;
    count_up(after.battles, 1);
    count_up(after.deaths, outcome.won ? 0 : 1);
    after.seconds_played = held_finite(after.seconds_played + outcome.seconds);
    after.settled.push_back(outcome.battle);
    if (outcome.won) {
        pay_victory(spec, outcome, paid);
    }
    return paid;
}

PerkQuote check_perk(const Rules& rules, const Profile& profile, PerkKind perk) {
    if (const Status sound = validate(rules, profile); !sound) {
        return {sound.error()};
    }
    const CampaignSpec& spec = *campaign_of(rules);
    return index(perk) < spec.perks.size() ? quote_perk(spec, profile, index(perk))
                                           : PerkQuote{Error::unknown_kind};
}

Result<Profile> buy_perk(const Rules& rules, const Profile& profile, PerkKind perk) {
    if (Status sound = validate(rules, profile); !sound) {
        return sound;
    }
    const PerkQuote quote = check_perk(rules, profile, perk);
    if (quote.error == Error::limit_reached) {
        return Status(quote.error, "the perk is at its last rank");
    }
    if (!quote) {
        return quote.error;
    }
    Profile after = profile;
    raise_perk(after, index(perk), quote.shards);
    return after;
}

Result<Profile> equip(const Rules& rules, const Profile& profile, EquipmentKind piece) {
    if (Status sound = validate(rules, profile); !sound) {
        return sound;
    }
    if (!holds(profile.owned, piece)) {
        return Status(Error::not_available, "the commander does not own that piece");
    }
    Profile after = profile;
    wear(*campaign_of(rules), after, piece);
    return after;
}

Profile unequip(const Profile& profile, EquipmentKind piece) {
    Profile after = profile;
    std::erase(after.equipped, piece);
    return after;
}

Result<Profile> choose_as_usual(const Rules& rules, const Profile& profile) {
    if (Status sound = validate(rules, profile); !sound) {
        return sound;
    }
    Profile after = profile;
    make_usual_choices(*campaign_of(rules), after);
    return after;
}

Result<Profile> usual_profile(const Rules& rules, int level) {
    const StandardFloatMode float_mode;
    const CampaignSpec* spec = campaign_of(rules);
    if (Status known = check_level(rules, level); !known) {
        return known;
    }
    Profile profile;
    while (profile.level < level) {
        pass_level_as_usual(*spec, profile);
    }
    return profile;
}

} // namespace td
