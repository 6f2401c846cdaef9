#include "files/campaign_rules.hpp"
#include "files/rule_values.hpp"
#include "rules/campaign_bonus.hpp"

#include <cmath>

namespace td {
namespace {

constexpr std::size_t most_perk_ranks = 100;

Bonus read_bonus(const json::Node& node) {
    const std::size_t faults = node.reading().fault_count();
    json::Object object = node.object();
    Bonus bonus;
    for (const BonusField& field : bonus_fields) {
        bonus.*field.member = object.find(field.name).number({field.min, field.max});
    }
    if ((bonus.slow > 0) != (bonus.slow_seconds > 0) && node.reading().fault_count() == faults) {
        node.fault(R"("slow" and "slow_seconds" do nothing without each other)");
    }
    if (bonus.lives != std::floor(bonus.lives)) {
        node.fault(R"("lives" must be a whole number)");
    }
    return bonus;
}

int read_unlock_level(json::Object& object) {
    return object.find("level").integer(1, most_levels, 1);
}

PerkSpec read_perk(const json::Node& node, const RuleData& data) {
    json::Object object = node.object();
    PerkSpec perk{.name = std::string(node.key()),
                  .level = read_unlock_level(object),
                  .tower = object.find("tower").kind<TowerKind>(data.towers, "tower"),
                  .bonus = read_bonus(object.need("bonus")),
                  .look = read_look(object)};
    for (const json::Node& cost : object.need("costs").items(1, most_perk_ranks)) {
        perk.costs.push_back(cost.integer(0, 1'000'000'000));
    }
    return perk;
}

SkillSpec read_skill(const json::Node& node) {
    json::Object object = node.object();
    const json::Node slow = object.find("slow");
    SkillSpec skill{.name = std::string(node.key()),
                    .level = read_unlock_level(object),
                    .cooldown = object.need("cooldown").number(battle_seconds),
                    .radius = object.need("radius").number(distance),
                    .damage = object.find("damage").number(amount),
                    .slow = read_slow(slow),
                    .repair = object.find("repair").number(json::share),
                    .look = read_look(object)};
    if (skill.slow.factor < 0.05) {
        slow.fault("its factor must be at least 0.05, or a boss could be held for ever");
    }
    return skill;
}

EquipmentSpec read_piece(const json::Node& node, const RuleData& data) {
    json::Object piece = node.object();
    return {.name = std::string(node.key()),
            .level = read_unlock_level(piece),
            .tower =
                piece.need("tower").kind<TowerKind>(data.towers, "tower").value_or(TowerKind{}),
            .bonus = read_bonus(piece.need("bonus")),
            .look = read_look(piece)};
}

} // namespace

void read_rewards(json::Object& root, const RuleData& data, CampaignRules& campaign) {
    for (const json::Node& perk : read_kinds(root.find("perks"))) {
        campaign.perks.push_back(read_perk(perk, data));
    }
    for (const json::Node& skill : read_kinds(root.find("skills"))) {
        campaign.skills.push_back(read_skill(skill));
    }
    for (const json::Node& piece : read_kinds(root.find("equipment"))) {
        campaign.equipment.push_back(read_piece(piece, data));
    }
}

} // namespace td
