#include "files/rules/campaign.hpp"

#include "files/rules/values.hpp"

#include <algorithm>

namespace td {
namespace {

// `least` keeps above 0 what other numbers are measured against.
LevelFormula read_formula(const json::Node& node, double least, double most = 1e6) {
    json::Object formula = node.object();
    return {.base =
                formula.need("base", "base + level * per_level + round(level^2 / square_divisor)")
                    .number({least, most}, least),
            .per_level = formula.find("per_level").number({0, most}),
            .square_divisor = formula.find("square_divisor").number({1, 1e6})};
}

MonsterFormulas read_monster(const json::Node& node) {
    json::Object monster = node.object();
    return {.hp = read_formula(monster.need("hp"), 1),
            .atk = read_formula(monster.need("atk"), 1),
            .def = read_formula(monster.need("def"), 0),
            .exp = read_formula(monster.need("exp"), 0),
            .gold = read_formula(monster.need("gold"), 1)};
}

RankSpec read_rank(const json::Node& node) {
    constexpr json::Range at_least_one{.min = 1, .max = 1e6};
    json::Object rank = node.object();
    return {.scale = {.hp = rank.need("hp").number(at_least_one),
                      .atk = rank.need("atk").number(at_least_one),
                      .def = rank.need("def").number(campaign_amount),
                      .exp = rank.need("exp").number(campaign_amount),
                      .gold = rank.need("gold").number(at_least_one)},
            .gems = rank.need("gems", "That a kill drops.").integer(0, 1000)};
}

std::vector<Knot> read_curve(const json::Node& node) {
    std::vector<Knot> curve;
    for (const json::Node& item : node.items(1, most_levels)) {
        const std::vector<json::Node> pair = item.items(2, 2);
        if (pair.empty()) {
            continue;
        }
        const Knot knot{pair[0].integer(1, most_levels), pair[1].number(factor)};
        if (!curve.empty() && knot.level > 0 && knot.level <= curve.back().level) {
            item.fault("knots are out of order: level " + std::to_string(knot.level) +
                       " comes after level " + std::to_string(curve.back().level));
        }
        curve.push_back(knot);
    }
    return curve;
}

void read_levels(json::Object& root, CampaignSpec& spec) {
    json::Object xp =
        root.need("xp", "XP to the next level is round(base * growth^level).").object();
    spec.xp_base = xp.need("base").number({.min = 1, .max = 1e9});
    spec.xp_growth = xp.need("growth").number({.min = 1, .max = 100});
    // With a gate's multiplier, and at the highest level, this still fits an int.
    spec.shards = read_formula(root.need("shards", "A boss's reward."), 0, 1000);
    spec.monster = read_monster(root.need("monster"));
    json::Object ranks = root.need("ranks").object();
    for (const Rank rank : all_ranks) {
        spec.ranks[index(rank)] = read_rank(ranks.need(name(rank)));
    }
    spec.pressure = read_curve(root.need("pressure", "Multiplies monsters' HP and attack."));
    spec.xp_rate = read_curve(root.need("xp_rate", "Multiplies the EXP earned."));
}

// A tower kind that the list leaves out costs what it does in the other modes.
std::vector<TowerPrice> read_prices(const json::Node& node, const RuleData& data) {
    json::Object list = node.object();
    std::vector<TowerPrice> prices;
    for (const TowerSpec& tower : data.towers) {
        json::Object entry = list.find(tower.name).object();
        prices.push_back(
            {.build = entry.find("price", "At level 1.").number(factor, tower.price),
             .upgrades = entry.find("upgrades", "Multiplies its upgrade prices.")
                             .number(campaign_factor, 1),
             .heals =
                 entry.find("heals", "Multiplies its heal prices.").number(campaign_factor, 1)});
    }
    return prices;
}

void read_battle_rules(json::Object& root, const RuleData& data, CampaignSpec& spec) {
    spec.lives = root.need("lives").integer(1, 1'000'000);
    spec.gold = root.need("gold", "Starting gold at level 1.").number(amount);
    spec.tower_hp = root.need("tower_hp", "Multiplies towers' HP and regeneration at level 1.")
                        .number(campaign_factor);
    spec.prices = read_prices(root.find("towers", "The price list, by tower kind."), data);
    spec.hurry = root.find("hurry", "Gold for each second that is skipped, at level 1. At 0, a "
                                    "recovery cannot be hurried.")
                     .number(campaign_amount);
    spec.boss_refund =
        root.find("boss_refund", "Multiplies what selling pays back, once the boss is sent.")
            .number(json::share, 1);
    json::Object spawner = root.need("spawner").object();
    spec.spawn_interval =
        spawner.need("interval", "Seconds between a stream's enemies.").number(battle_seconds);
    spec.spawner = {
        .batch = spawner.need("batch", "The most that enter together.").integer(1, most_on_field),
        .gap = spawner.need("gap", "The fewest ticks between batches.").integer(1, 1'000'000),
        .cap = spawner.need("cap", "The most on the field.").integer(1, most_on_field)};
    json::Object boost = root.need("boost").object();
    spec.boost_seconds = boost.need("seconds", "Before each spike.").number(battle_seconds);
    spec.boost_factor = boost.need("factor", "On the gems that a kill drops.").integer(1, 1000);
}

Target read_target(const json::Node& node, json::Range range) {
    const std::vector<json::Node> ends = node.items(2, 2);
    if (ends.empty()) {
        return {};
    }
    const double low = ends[0].number(range);
    const double high = ends[1].number(range, range.max);
    if (high < low) {
        node.fault("the lower end must come first");
    }
    return {low, high};
}

BandSpec read_band(const json::Node& node, const CampaignSpec& spec, const RuleData& data) {
    json::Object object = node.object();
    BandSpec band{
        .name = std::string(node.key()),
        .hours =
            read_target(object.need("hours", "The target for crossing the band."), campaign_amount),
        .deaths =
            read_target(object.need("deaths", "The target share of battles lost."), json::share),
        .usual_wins = object.find("usual_wins", "Wins at each level, for the usual profile.")
                          .number({.min = 0, .max = 1000}, 1),
        .look = read_look(object)};
    if (const std::vector<json::Node> ends =
            object.need("levels", "The first and the last.").items(2, 2);
        !ends.empty()) {
        band.first_level = ends[0].integer(1, most_levels);
        band.last_level = ends[1].integer(std::max(1, band.first_level), most_levels);
    }
    for (const StageLength length : all_stage_lengths) {
        if (spec.own_stages && node.value() != nullptr) {
            object.find(name(length))
                .fault(R"(campaign.levels gives each level its own stages; remove that, or this)");
        } else {
            const json::Node stage =
                node.value() != nullptr
                    ? object.need(name(length))
                    : object.find(name(length),
                                  "For all its levels. Needed without campaign.levels.");
            band.stages[index(length)] = read_stage(stage, spec, data);
        }
    }
    return band;
}

// Bands may come from several files, so they are put in order here.
void read_bands(const json::Node& node, const RuleData& data, CampaignSpec& spec) {
    const std::vector<json::Node> members = read_kinds(node, 1);
    for (const json::Node& member : members) {
        spec.bands.push_back(read_band(member, spec, data));
    }
    const auto unread = [](const BandSpec& band) {
        return band.first_level * band.last_level == 0;
    };
    if (spec.bands.empty() || std::ranges::any_of(spec.bands, unread)) {
        spec.max_level = most_levels;
        return;
    }
    std::ranges::sort(spec.bands, {}, &BandSpec::first_level);
    for (const BandSpec& band : spec.bands) {
        if (band.first_level != spec.max_level + 1) {
            std::ranges::find(members, band.name, &json::Node::key)
                ->fault("its levels begin at " + std::to_string(band.first_level) +
                        ", but the bands must run on from level " +
                        std::to_string(spec.max_level + 1));
        }
        spec.max_level = band.last_level;
    }
}

void read_gates(const json::Node& node, const RuleData& data, CampaignSpec& spec) {
    constexpr std::array boss_ranks{Rank::boss, Rank::final_boss};
    json::Object gates = node.object();
    for (std::size_t boss = 0; boss < data.bosses.size(); ++boss) {
        json::Object object = gates.find(data.bosses[boss].name).object();
        const json::Node level = object.need("level");
        const BossGate gate{
            .level = level.integer(1, spec.max_level),
            .boss = static_cast<BossKind>(boss),
            .rank = object.find("rank").one_of(boss_ranks, "rank of a boss", Rank::boss),
            .shards =
                object.find("shards", "Multiplies its reward.").number({.min = 0, .max = 500}, 1)};
        const auto taken = std::ranges::find(spec.gates, gate.level, &BossGate::level);
        if (taken != spec.gates.end()) {
            level.fault(data.bosses[index(taken->boss)].name + " already ends this level");
        } else if (gate.level > 0) {
            spec.gates.push_back(gate);
        }
    }
    std::ranges::sort(spec.gates, {}, &BossGate::level);
}

CampaignSpec read_campaign(const json::Node& node, const RuleData& data) {
    json::Object root = node.object();
    CampaignSpec spec;
    spec.edition = data.edition;
    Design design{.arena = data};
    design.arena.rounds.reset();
    read_battle_rules(root, data, spec);
    read_levels(root, spec);
    read_arena(root, data, spec, design);
    read_conditions(root.find("conditions", "What sets levels apart, by name."), data, spec,
                    design);
    read_level_designs(root, data, spec, design);
    if (spec.own_stages || !spec.specialisations.empty() ||
        design.arena.tower_traits != data.tower_traits ||
        design.arena.combat.conventions != data.combat.conventions) {
        spec.design = std::make_shared<const Design>(std::move(design));
    }
    read_bands(root.need("bands", "By name. Together they cover every level from 1."), data, spec);
    spec.plain_boss = root.need("boss", "The boss of levels without a gate.")
                          .kind<BossKind>(data.bosses, "boss")
                          .value_or(BossKind{});
    spec.boss_shake =
        root.find("boss_shake", "The screen shake as a boss is sent.").number(json::share);
    read_gates(root.find("gates", R"(The named bosses, by their names in "bosses".)"), data, spec);
    read_rewards(root, data, spec);
    return spec;
}

} // namespace

void read_campaign_sections(const json::Node& bosses, const json::Node& campaign, RuleData& data) {
    for (const json::Node& boss : read_kinds(bosses)) {
        data.bosses.push_back(read_boss(boss, data));
    }
    if (!campaign) {
        return;
    }
    CampaignSpec spec = read_campaign(campaign, data);
    if (campaign.reading().ok() && data.sound) {
        work_out(spec, data.combat);
        data.campaign = std::make_shared<const CampaignSpec>(std::move(spec));
    }
}

} // namespace td
