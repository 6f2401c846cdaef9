// The rules as they stand in a battle of one level.
#include "base/float_mode.hpp"
#include "base/random.hpp"
#include "rules/campaign/design.hpp"

#include <algorithm>

namespace td {
namespace {

// What each sort of amount is multiplied by, from level 1 to this one.
struct Growth {
    double damage = 1;
    double gold = 1;
    double tower_hp = 1;
    double enemy_hp = 1;
};

void grow(double& amount, double by) { amount = held_finite(amount * by); }

void grow(Payload& payload, const Growth& by) {
    grow(payload.damage, by.damage);
    grow(payload.heal, by.enemy_hp);
}

// A tower's own stats are left to its tuning, which follows the commander.
void grow(TowerSpec& tower, TowerTraits& traits, const Growth& by) {
    for (Promotion& offer : tower.promotions) {
        offer.price = round_half_up(held_finite(offer.price * by.gold));
    }
    grow(traits.income, by.gold);
    tower.income = traits.income;
    if (traits.zone) {
        grow(traits.zone->payload, by);
    }
    if (traits.guards) {
        grow(traits.guards->payload, by);
        grow(traits.guards->hp, by.tower_hp);
        grow(traits.guards->regen, by.tower_hp);
    }
}

void grow(EnemySpec& enemy, EnemyTraits& traits, const Growth& by) {
    grow(traits.armor, by.damage);
    grow(traits.shield, by.enemy_hp);
    grow(traits.aura.payload, by);
    enemy.armor = traits.armor;
    enemy.shield = traits.shield;
}

void grow_to_level(RuleData& arena, const CampaignSpec& spec, int level) {
    const LevelPlan& plan = spec.plan(level);
    const Growth by{plan.tower_damage, plan.prices, plan.tower_hp,
                    monster_stats(spec, level, Rank::normal).hp /
                        monster_stats(spec, 1, Rank::normal).hp};
    for (std::size_t kind = 0; kind < arena.towers.size(); ++kind) {
        grow(arena.towers[kind], arena.tower_traits[kind], by);
    }
    for (std::size_t kind = 0; kind < arena.enemies.size(); ++kind) {
        grow(arena.enemies[kind], arena.enemy_traits[kind], by);
    }
    for (StatusSpec& status : arena.statuses) {
        grow(status.damage, by.damage);
    }
}

void lay_out(RuleData& arena, const ConditionSpec& condition) {
    MapSpec& map = arena.map;
    map.unbuildable.insert(map.unbuildable.end(), condition.rubble.begin(), condition.rubble.end());
    if (condition.lane.empty()) {
        return;
    }
    const auto lane = static_cast<PathId>(map.paths.size() + (map.corners.empty() ? 0 : 1));
    map.paths.push_back({.name = condition.name, .points = condition.lane, .air = true});
    for (const EnemyKind form : condition.forms) {
        arena.enemy_traits[index(form)].path = lane;
    }
}

RuleData arena_data(const Rules& rules, int level) {
    const CampaignSpec& spec = *campaign_of(rules);
    RuleData arena = spec.design->arena;
    arena.fingerprint = mix_bits(rules.fingerprint() + static_cast<std::uint64_t>(level));
    arena.fingerprint_without_campaign = arena.fingerprint;
    for (const SpecialisationSpec& special : spec.specialisations) {
        std::erase_if(arena.towers[index(special.tower)].promotions, [&](const Promotion& offer) {
            return offer.kind == special.form && level < special.level;
        });
    }
    grow_to_level(arena, spec, level);
    CampaignSpec own = spec;
    set_stages(own, arena.combat, level);
    for (const ConditionKind condition : own.stage(level, StageLength::blitz).conditions) {
        lay_out(arena, spec.conditions[index(condition)]);
    }
    arena.campaign = std::make_shared<const CampaignSpec>(std::move(own));
    return arena;
}

} // namespace

Rules make_arena(const Rules& rules, int level) {
    if (!campaign_of(rules)->design) {
        return rules;
    }
    const StandardFloatMode float_mode;
    ArenasInUse& in_use = RuleBook::of(rules).arenas;
    std::shared_ptr<const RuleBook> arena = in_use.find_or_keep(level, nullptr);
    if (!arena) {
        arena =
            in_use.find_or_keep(level, std::make_shared<const RuleBook>(arena_data(rules, level)));
    }
    return RuleBook::share(std::move(arena));
}

Result<Rules> arena_of(const Rules& rules, int level) {
    const StandardFloatMode float_mode;
    if (Status known = check_level(rules, level); !known) {
        return known;
    }
    return make_arena(rules, level);
}

} // namespace td
