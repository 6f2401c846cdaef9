// How the bonuses of perks and equipment add up.
#pragma once

#include <td/campaign.hpp>

#include <array>
#include <optional>
#include <string_view>

namespace td {

struct BonusField {
    enum class Stacking : std::uint8_t { multiplies, adds, strongest };
    std::string_view name;
    double Bonus::* member;
    Stacking stacking = Stacking::multiplies;
    // Both one bonus and the total stay in this range, so that nothing becomes free or immobile.
    double min = -0.95;
    double max = 100;
    std::string_view meaning = "A share: 0.05 is 5% more, and -0.05 is 5% less.";
};

inline constexpr std::array bonus_fields{
    BonusField{"damage", &Bonus::damage},
    BonusField{"rate", &Bonus::rate},
    BonusField{"max_hp", &Bonus::max_hp},
    BonusField{"regen", &Bonus::regen},
    BonusField{"damage_taken", &Bonus::damage_taken},
    BonusField{"range", &Bonus::range, BonusField::Stacking::adds, -100, 100, "Cells added."},
    BonusField{"splash", &Bonus::splash, BonusField::Stacking::adds, -100, 100,
               "Cells added to the radius."},
    BonusField{"splash_share", &Bonus::splash_share, BonusField::Stacking::adds, -1, 1,
               "Added to the neighbours' share of the damage."},
    BonusField{"slow", &Bonus::slow, BonusField::Stacking::strongest, 0, 0.95,
               "The share of its speed that a hit enemy loses."},
    BonusField{"slow_seconds", &Bonus::slow_seconds, BonusField::Stacking::strongest, 0, 3600,
               "How long that slow lasts."},
    BonusField{"price", &Bonus::price},
    BonusField{"upgrade_price", &Bonus::upgrade_price},
    BonusField{"heal_price", &Bonus::heal_price},
    BonusField{"refund", &Bonus::refund, BonusField::Stacking::adds, -1, 1,
               "Added to the share that selling pays back."},
    BonusField{"start_gold", &Bonus::start_gold},
    BonusField{"kill_gold", &Bonus::kill_gold},
    BonusField{"lives", &Bonus::lives, BonusField::Stacking::adds, 0, 1000, "Lives added."},
    BonusField{"xp", &Bonus::xp},
    BonusField{"shards", &Bonus::shards},
    BonusField{"skill_power", &Bonus::skill_power},
    BonusField{"skill_cooldown", &Bonus::skill_cooldown}};
static_assert(sizeof(Bonus) == bonus_fields.size() * sizeof(double), "list every member");

// What a checked loadout gives one tower kind or form. Without one, all its perks and pieces count:
// that is for the members that are the commander's own, such as lives.
Bonus total_bonus(const CampaignRules& campaign, const Loadout& loadout,
                  std::optional<TowerKind> tower = {});

} // namespace td
