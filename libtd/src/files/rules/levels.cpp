// Which parts and conditions each level has.
#include "files/rules/campaign.hpp"
#include "files/rules/values.hpp"

#include <algorithm>
#include <charconv>

namespace td {
namespace {

StagePlan read_stage_plan(const json::Node& node) {
    constexpr json::Range seconds{.min = 0, .max = 3600};
    json::Object plan = node.object();
    json::Object ramp = plan.find("ramp", "Multiplies each phase's difficulty.").object();
    return {
        .rounds =
            plan.find("rounds", "How often a level's parts come. 1 if absent.").integer(1, 4, 1),
        .boss_delay = plan.need("boss_delay", "Seconds into the last phase.").number(seconds),
        .boss_seconds = plan.need("boss_seconds", "About how long the boss takes.").number(seconds),
        .shards =
            plan.find("shards", "Multiplies the boss's reward.").number({.min = 0, .max = 1000}, 1),
        .ramp_start = ramp.need("start", "As the battle begins.").number(campaign_factor, 1),
        .ramp = ramp.need("per_minute", "Added for each minute before the phase.")
                    .number({.min = 0, .max = 1000})};
}

int read_level_key(const json::Node& node) {
    const std::string_view key = node.key();
    int level = 0;
    const char* const first = key.data();
    const char* const end = first + key.size();
    if (std::from_chars(first, end, level).ptr != end || level < 1 || level > most_levels ||
        key.front() == '0') {
        node.fault("the key must be a level, from 1 to " + std::to_string(most_levels));
    }
    return level;
}

LevelDesign read_level(const json::Node& node, const CampaignSpec& campaign, const Design& design) {
    json::Object object = node.object();
    const auto part = [&](const json::Node& name) {
        return name.kind<std::size_t>(design.parts, "part").value_or(0);
    };
    LevelDesign level{.level = read_level_key(node),
                      .finale = part(object.need("finale", "The part in which the boss comes."))};
    for (const json::Node& name : object.need("parts", "Their names, in order.").items(0, 16)) {
        level.parts.push_back(part(name));
    }
    for (const json::Node& name : object.find("conditions", "Their names.").items(0, 8)) {
        const auto condition = name.kind<ConditionKind>(campaign.conditions, "condition");
        if (condition && std::ranges::count(level.conditions, *condition) > 0) {
            name.fault("it is there twice");
        } else if (condition) {
            level.conditions.push_back(*condition);
        }
    }
    return level;
}

} // namespace

void read_level_designs(json::Object& root, const RuleData& data, CampaignSpec& campaign,
                        Design& design) {
    campaign.own_stages = root.has("levels");
    const auto ask = [&](std::string_view key, std::string_view meaning) {
        return campaign.own_stages ? root.need(key, meaning) : root.find(key, meaning);
    };
    for (const json::Node& part : read_kinds(ask("parts", "Stretches of a timeline, by name."))) {
        design.parts.push_back(read_part(part, campaign, data));
    }
    json::Object stages = ask("stages", "How a level's parts make each of its stages.").object();
    for (const StageLength length : all_stage_lengths) {
        design.stages[index(length)] = read_stage_plan(stages.need(name(length)));
    }
    const json::Node levels =
        root.find("levels", "By number. One that is left out is like the nearest below it.");
    const std::size_t faults = levels.reading().fault_count();
    for (const json::Node& level : levels.members(0, most_levels)) {
        design.levels.push_back(read_level(level, campaign, design));
    }
    std::ranges::sort(design.levels, {}, &LevelDesign::level);
    if (levels.reading().fault_count() == faults &&
        (design.levels.empty() || design.levels.front().level != 1)) {
        levels.fault("level 1 is missing");
    }
    // Children wait their turn, and a maze may have changed by then.
    if (std::ranges::any_of(data.map.paths,
                            [](const auto& path) { return path.maze.has_value(); })) {
        levels.fault("levels with stages of their own need a map without a maze");
    }
}

} // namespace td
