#include <scene/looks.hpp>

#include <scene/art/models.hpp>
#include <scene/layout.hpp>

namespace td::scene {
namespace {

// The standard kinds' models come first, so that the first kind added to them gets a new one.
constexpr std::array<std::string_view, 5> plain_towers{"basic", "rapid", "sniper", "cannon",
                                                       "spire"};
constexpr std::array<std::string_view, 7> plain_enemies{"basic",   "fast",  "tank", "regen",
                                                        "bruiser", "swarm", "slime"};
constexpr std::array<std::string_view, 6> boss_models{"boss",  "dragon", "hydra",
                                                      "titan", "archon", "glitch_god"};

constexpr int top_grade = 6;

bool among(std::span<const std::string_view> models, std::string_view model) {
    return std::ranges::find(models, model) != models.end();
}

// A kind's name counts as its model only among the `plain` ones.
template <class Spec>
Spec dress(Spec spec, std::size_t position, std::span<const std::string_view> all,
           std::span<const std::string_view> plain, std::string_view fitting = {}) {
    if (!among(all, spec.look.model)) {
        const std::string_view spare = fitting.empty() ? plain[position % plain.size()] : fitting;
        spec.look.model = among(plain, model_name(spec)) ? model_name(spec) : spare;
    }
    spec.look.colour = colour_for(spec.look, position);
    return spec;
}

// One that shoots keeps a gun, whatever else it does.
std::string_view fitting_model(const TowerSpec& spec) {
    if (spec.stats.rate > 0) {
        return {};
    }
    if (spec.guards > 0) {
        return "barracks";
    }
    if (spec.income > 0) {
        return "farm";
    }
    return spec.aura_radius > 0 ? "banner" : "wall";
}

} // namespace

TowerSpec dressed(const Rules& rules, TowerKind kind) {
    const TowerSpec& spec = rules.towers()[index(kind)];
    return dress(spec, index(kind), tower_models(), plain_towers, fitting_model(spec));
}

const ConditionSpec* condition_of(const Rules& arena, EnemyKind form) {
    const CampaignRules* campaign = campaign_rules(arena);
    const auto condition = campaign != nullptr ? td::condition_of(*campaign, form) : std::nullopt;
    return condition ? &campaign->conditions[index(*condition)] : nullptr;
}

EnemySpec dressed(const Rules& rules, EnemyKind kind) {
    constexpr std::array<std::string_view, 3> flyers{"bat", "bird", "wyvern"};
    EnemySpec spec = rules.enemies()[index(kind)];
    const bool flies = std::ranges::find(spec.traits, "flying") != spec.traits.end();
    if (flies && condition_of(rules, kind) != nullptr) { // Its kind's own model has no wings.
        spec.look.model = spec.look.model == "swarm"  ? "bat"
                          : spec.look.model == "fast" ? "bird"
                                                      : "wyvern";
    }
    return dress(spec, index(kind), enemy_models(), plain_enemies,
                 flies ? flyers[index(kind) % flyers.size()] : "");
}

BossSpec dressed(const Rules& rules, BossKind kind) {
    return dress(rules.bosses()[index(kind)], index(kind), boss_models, boss_models);
}

// Outwards from the kinds that a player begins with, so that promotions in a circle end somewhere.
int tower_grade(const Rules& rules, TowerKind kind) {
    const std::span<const TowerSpec> towers = rules.towers();
    std::vector<bool> promoted(towers.size());
    for (const TowerSpec& tower : towers) {
        for (const Promotion& promotion : tower.promotions) {
            promoted[index(promotion.kind)] = true;
        }
    }
    std::vector<int> grades(towers.size(), -1);
    std::vector<std::size_t> queue;
    const auto reach = [&](std::size_t position, int grade) {
        if (grades[position] < 0) {
            grades[position] = std::min(grade, top_grade);
            queue.push_back(position);
        }
    };
    std::size_t next = 0;
    const auto spread = [&] {
        for (; next < queue.size(); ++next) {
            for (const Promotion& promotion : towers[queue[next]].promotions) {
                reach(index(promotion.kind), grades[queue[next]] + 1);
            }
        }
    };
    for (const bool circular : {false, true}) {
        for (std::size_t position = 0; position < towers.size(); ++position) {
            if (towers[position].buildable && promoted[position] == circular) {
                reach(position, 0);
                spread();
            }
        }
    }
    return grades[index(kind)] < 0 ? 1 : grades[index(kind)];
}

std::uint32_t colour_for(const Look& look, std::size_t position) {
    // A prime number of them, so that each meets every model before a pair comes again.
    constexpr std::array<std::uint32_t, 11> colours{0x22d3ee, 0xec4899, 0xfacc15, 0x4f46e5,
                                                    0x14b8a6, 0xf1f5f9, 0x84cc16, 0xd946ef,
                                                    0xb45309, 0x475569, 0xff7a45};
    return look.colour == Look{}.colour ? colours[position % colours.size()] : look.colour;
}

} // namespace td::scene
