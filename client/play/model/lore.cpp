#include <model/lore.hpp>

#include <algorithm>
#include <map>
#include <tuple>

namespace td::play {
namespace {

const Rules& original_rules() {
    static const Rules rules = standard_rules();
    return rules;
}

const CampaignRules& original_campaign() { return *campaign_rules(original_rules()); }

/// The standard kind that has this one's name and label; null if there is none.
template <class Specs, class Spec>
const Spec* original_of(const Specs& originals, const Spec& spec) {
    const auto found = std::ranges::find(originals, spec.name, &Spec::name);
    return found != originals.end() && found->look.label == spec.look.label ? &*found : nullptr;
}

auto numbers_of(const TowerSpec& spec) {
    return std::array{spec.price, spec.stats.damage, spec.stats.range, spec.stats.rate,
                      spec.stats.max_hp};
}

template <class Spec>
auto numbers_of(const Spec& spec) {
    return std::array{spec.scale.hp, spec.scale.attack, spec.scale.speed, spec.scale.regen,
                      spec.scale.gold};
}

/// These have no label to go by. One that was laid over the standard kind has inherited its
/// colour, or else was recoloured and has kept its model and most of its numbers.
template <class Spec>
bool descends_from(std::span<const Spec> originals, const Spec& spec) {
    const Spec* original = original_of(originals, spec);
    if (original == nullptr || spec.look.colour == Look{}.colour) {
        return false;
    }
    const auto ours = numbers_of(spec);
    const auto theirs = numbers_of(*original);
    std::size_t kept = 0;
    for (std::size_t which = 0; which < ours.size(); ++which) {
        kept += ours[which] == theirs[which] ? 1 : 0;
    }
    return spec.look.colour == original->look.colour ||
           (spec.look.model == original->look.model && 2 * kept > ours.size());
}

using Claims = std::map<std::string_view, bool>;

bool holds(const Claims& claims, std::string_view name) {
    return claims.contains(name) && claims.at(name);
}

/// Which powers a phase has. How strong they are does not change the advice.
auto powers_of(const Rules& rules, const BossPhase& phase) {
    const BossEffects& has = phase.effects;
    return std::tuple(phase.name, has.chain > 0, has.stun > 0, has.heal > 0, has.haste > 1,
                      has.shield > 0, has.ward > 0, has.hit_cap > 0, has.reach > 0,
                      has.heal > 0 && phase.below <= 0.5,
                      has.summon.count > 0 ? rules.enemies()[index(has.summon.kind)].name : "");
}

auto temper_of(const BossSpec& spec) {
    return std::tuple(spec.enrage_below > 0 && spec.enrage_stun > 0, spec.shield > 0);
}

} // namespace

bool is_standard(const TowerSpec& spec) { return descends_from(original_rules().towers(), spec); }

bool is_standard(const EnemySpec& spec) { return descends_from(original_rules().enemies(), spec); }

bool is_standard(const DifficultySpec& spec) {
    return descends_from(original_rules().difficulties(), spec);
}

bool is_standard(const BossSpec& spec) {
    return original_of(original_rules().bosses(), spec) != nullptr;
}

bool is_standard(const BandSpec& spec) {
    return original_of(original_campaign().bands, spec) != nullptr;
}

bool is_standard(const PerkSpec& spec) {
    return original_of(original_campaign().perks, spec) != nullptr;
}

bool is_standard(const SkillSpec& spec) {
    return original_of(original_campaign().skills, spec) != nullptr;
}

bool is_standard(const EquipmentSpec& spec) {
    return original_of(original_campaign().equipment, spec) != nullptr;
}

bool fits_description(const Rules& rules, const TowerSpec& spec) {
    const TowerStats& stats = spec.stats;
    const auto share_of = [&](auto trait) {
        return static_cast<double>(std::ranges::count_if(rules.towers(), trait)) /
               static_cast<double>(rules.towers().size());
    };
    const auto among_best = [&](double TowerStats::* stat) {
        return share_of([&](const TowerSpec& other) { return other.stats.*stat < stats.*stat; }) >=
               0.5;
    };
    const bool cheap =
        share_of([&](const TowerSpec& other) { return other.price > spec.price; }) >= 0.5;
    return is_standard(spec) &&
           holds({{"basic", cheap},
                  {"rapid", among_best(&TowerStats::rate) && stats.rate > 1.5},
                  {"sniper", among_best(&TowerStats::range) && among_best(&TowerStats::damage)},
                  {"cannon", stats.splash > 0 && stats.splash_share > 0 && stats.damage > 0}},
                 spec.name);
}

bool fits_description(const EnemySpec& spec, const EnemyStats& stats) {
    const EnemyScale& scale = spec.scale;
    return is_standard(spec) && holds({{"basic", scale == EnemyScale{}},
                                       {"fast", scale.hp < 1 && scale.speed > 1.3},
                                       {"tank", scale.hp > 1.5 && scale.speed < 1},
                                       {"regen", scale.regen > 2 && stats.regen > 0},
                                       {"bruiser", scale.attack > 1.5 && stats.attack > 0},
                                       {"swarm", scale.hp < 0.6}},
                                      spec.name);
}

bool fits_description(const DifficultySpec& spec) {
    const EnemyScale& scale = spec.scale;
    return is_standard(spec) &&
           holds({{"easy", spec.count < 1 && scale.hp < 1 && spec.growth < 1},
                  {"normal", scale == EnemyScale{} && spec.count == 1 && spec.growth == 1},
                  {"hard", scale.hp > 1 && spec.growth > 1 && scale.gold > 1}},
                 spec.name);
}

bool fits_description(const Rules& rules, const BossSpec& spec) {
    const BossSpec* original = original_of(original_rules().bosses(), spec);
    return original != nullptr && temper_of(spec) == temper_of(*original) &&
           std::ranges::equal(
               spec.phases, original->phases, [&](const BossPhase& ours, const BossPhase& theirs) {
                   return powers_of(rules, ours) == powers_of(original_rules(), theirs);
               });
}

} // namespace td::play
