#include "files/rules/campaign.hpp"
#include "files/rules/values.hpp"
#include "rules/campaign/bonus.hpp"

#include <cmath>

namespace td {
namespace {

constexpr std::size_t most_perk_ranks = 100;

PerkSpec read_perk(const json::Node& node, const RuleData& data) {
    json::Object object = node.object();
    PerkSpec perk{.name = std::string(node.key()),
                  .level = read_unlock_level(object),
                  .tower = object.find("tower", "The one tower kind that it helps.")
                               .kind<TowerKind>(data.towers, "tower"),
                  .bonus = read_bonus(object.need("bonus", "Of each rank.")),
                  .look = read_look(object)};
    for (const json::Node& cost :
         object.need("costs", "Shards for each rank.").items(1, most_perk_ranks)) {
        perk.costs.push_back(cost.integer(0, 1'000'000'000));
    }
    return perk;
}

// The schema has the true least factor. A file is told why.
Slow read_skill_slow(const json::Node& node) {
    const Slow slow = read_slow(node, node.value() != nullptr ? 0 : strongest_slow);
    if (slow.factor < strongest_slow) {
        node.fault("its factor must be at least 0.05, or a boss could be held for ever");
    }
    return slow;
}

SkillSpec read_skill(const json::Node& node) {
    json::Object object = node.object();
    json::Object haste = object.find("haste", "For the towers that it reaches.").object();
    return {.name = std::string(node.key()),
            .level = read_unlock_level(object),
            .cooldown = object.need("cooldown", "Seconds.").number(battle_seconds),
            .radius = object.need("radius", "Cells.").number(distance),
            .damage =
                object.find("damage", "At level 1; grows as towers' damage does.").number(amount),
            .slow = read_skill_slow(object.find("slow")),
            .repair = object.find("repair", "The share of their max HP that towers regain.")
                          .number(json::share),
            .look = read_look(object),
            .haste = haste.need("factor", "Multiplies their rate of fire.").number({1, 1000}, 1),
            .haste_seconds = haste.need("seconds", "How long it lasts.").number(battle_seconds)};
}

EquipmentSpec read_piece(const json::Node& node, const RuleData& data) {
    json::Object piece = node.object();
    return {.name = std::string(node.key()),
            .level = read_unlock_level(piece),
            .tower = piece.need("tower", "The tower kind that wears it.")
                         .kind<TowerKind>(data.towers, "tower")
                         .value_or(TowerKind{}),
            .bonus = read_bonus(piece.need("bonus")),
            .look = read_look(piece)};
}

} // namespace

Bonus read_bonus(const json::Node& node) {
    const std::size_t faults = node.reading().fault_count();
    json::Object object = node.object();
    Bonus bonus;
    for (const BonusField& field : bonus_fields) {
        bonus.*field.member = object.find(field.name, field.meaning).number({field.min, field.max});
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
    return object.find("level", "The level from which it can be had.").integer(1, most_levels, 1);
}

void read_rewards(json::Object& root, const RuleData& data, CampaignRules& campaign) {
    for (const json::Node& perk : read_kinds(root.find("perks", "By name."))) {
        campaign.perks.push_back(read_perk(perk, data));
    }
    for (const json::Node& skill : read_kinds(root.find("skills", "By name."))) {
        campaign.skills.push_back(read_skill(skill));
    }
    for (const json::Node& piece : read_kinds(root.find("equipment", "By name."))) {
        campaign.equipment.push_back(read_piece(piece, data));
    }
}

} // namespace td
