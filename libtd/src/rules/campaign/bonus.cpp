#include "rules/campaign/bonus.hpp"

#include <algorithm>

namespace td {
namespace {

double stacked(BonusField::Stacking stacking, double total, double more) {
    switch (stacking) {
    case BonusField::Stacking::multiplies: return total + more + total * more;
    case BonusField::Stacking::adds: return total + more;
    case BonusField::Stacking::strongest: return std::max(total, more);
    }
    return total;
}

void stack(Bonus& total, const Bonus& bonus, int ranks) {
    for (const BonusField& field : bonus_fields) {
        const double more = std::clamp(bonus.*field.member * ranks, field.min, field.max);
        total.*field.member =
            std::clamp(stacked(field.stacking, total.*field.member, more), field.min, field.max);
    }
}

} // namespace

Bonus total_bonus(const CampaignRules& campaign, const Loadout& loadout,
                  std::optional<TowerKind> tower) {
    Bonus total;
    for (const SpecialisationSpec& special : campaign.specialisations) {
        if (special.form == tower) {
            stack(total, special.bonus, 1);
            tower = special.tower;
        }
    }
    for (std::size_t i = 0; i < loadout.perks.size(); ++i) {
        const PerkSpec& perk = campaign.perks[i];
        if (loadout.perks[i] > 0 && (!tower || !perk.tower || perk.tower == tower)) {
            stack(total, perk.bonus, loadout.perks[i]);
        }
    }
    for (const EquipmentKind worn : loadout.equipment) {
        const EquipmentSpec& piece = campaign.equipment[index(worn)];
        if (!tower || piece.tower == tower) {
            stack(total, piece.bonus, 1);
        }
    }
    return total;
}

} // namespace td
