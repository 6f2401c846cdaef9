#include "capi/boundary.hpp"

namespace td::capi {
namespace {

td_tower_spec to_c_tower_spec(const TowerSpec& spec) {
    return {spec.aura_radius, spec.buildable, number(spec.targeting)};
}

td_promotion to_c_promotion(const Promotion& offer) { return {offer.price, number(offer.kind), 0}; }

td_enemy_spec to_c_enemy_spec(const EnemySpec& spec) { return {spec.lives, 0}; }

td_status_spec to_c_status_spec(const StatusSpec& spec) {
    return {.speed = spec.speed,
            .damage = spec.damage,
            .damage_taken = spec.damage_taken,
            .recovery = spec.recovery,
            .damage_type = number(spec.damage_type),
            .disarms = spec.disarms,
            .stacks = spec.stacks,
            .reserved = 0};
}

td_wave to_c_wave(const WaveSpec& spec) { return {spec.reward}; }

td_wave_group to_c_group(const WaveGroup& group) {
    return {.gap = group.gap,
            .delay = group.delay,
            .hp_scale = group.scale.hp,
            .attack_scale = group.scale.attack,
            .speed_scale = group.scale.speed,
            .regen_scale = group.scale.regen,
            .gold_scale = group.scale.gold,
            .kind = number(group.kind),
            .boss = number(group.boss),
            .count = group.count,
            .reserved = 0};
}

const char* to_c_word(const std::string& word) { return word.c_str(); }

} // namespace
} // namespace td::capi

using namespace td::capi;

td_status td_rules_get_towers(const td_rules* rules, td_tower_spec* towers, size_t size,
                              size_t capacity, size_t* count) {
    return call({rules}, nullptr, [&] {
        return OutArray{towers, size, capacity, count}.fill(rules->rules.towers(), to_c_tower_spec);
    });
}

td_status td_rules_get_promotions(const td_rules* rules, int32_t tower, td_promotion* promotions,
                                  size_t size, size_t capacity, size_t* count) {
    return call({rules}, nullptr, [&] {
        const td::TowerSpec* spec = entry_at(rules->rules.towers(), tower);
        const OutArray out{promotions, size, capacity, count};
        return spec ? out.fill(spec->promotions, to_c_promotion) : TD_ERROR_UNKNOWN_KIND;
    });
}

td_status td_rules_get_hits(const td_rules* rules, int32_t tower, const char** traits,
                            size_t capacity, size_t* count) {
    return call({rules}, nullptr, [&] {
        const td::TowerSpec* spec = entry_at(rules->rules.towers(), tower);
        const OutArray out{traits, sizeof(const char*), capacity, count};
        return spec ? out.fill(spec->hits, to_c_word) : TD_ERROR_UNKNOWN_KIND;
    });
}

td_status td_rules_get_enemies(const td_rules* rules, td_enemy_spec* enemies, size_t size,
                               size_t capacity, size_t* count) {
    return call({rules}, nullptr, [&] {
        return OutArray{enemies, size, capacity, count}.fill(rules->rules.enemies(),
                                                             to_c_enemy_spec);
    });
}

td_status td_rules_get_traits(const td_rules* rules, int32_t enemy, const char** traits,
                              size_t capacity, size_t* count) {
    return call({rules}, nullptr, [&] {
        const td::EnemySpec* spec = entry_at(rules->rules.enemies(), enemy);
        const OutArray out{traits, sizeof(const char*), capacity, count};
        return spec ? out.fill(spec->traits, to_c_word) : TD_ERROR_UNKNOWN_KIND;
    });
}

td_status td_rules_get_statuses(const td_rules* rules, td_status_spec* statuses, size_t size,
                                size_t capacity, size_t* count) {
    return call({rules}, nullptr, [&] {
        return OutArray{statuses, size, capacity, count}.fill(rules->rules.statuses(),
                                                              to_c_status_spec);
    });
}

td_status td_rules_get_waves(const td_rules* rules, td_wave* waves, size_t size, size_t capacity,
                             size_t* count) {
    return call({rules}, nullptr, [&] {
        return OutArray{waves, size, capacity, count}.fill(rules->rules.waves(), to_c_wave);
    });
}

td_status td_rules_get_groups(const td_rules* rules, int32_t wave, td_wave_group* groups,
                              size_t size, size_t capacity, size_t* count) {
    return call({rules}, nullptr, [&] {
        const td::WaveSpec* spec = entry_at(rules->rules.waves(), wave);
        const OutArray out{groups, size, capacity, count};
        return spec ? out.fill(spec->groups, to_c_group) : TD_ERROR_INVALID_ARGUMENT;
    });
}

td_status td_rules_get_group_paths(const td_rules* rules, int32_t wave, int32_t group,
                                   int32_t* paths, size_t capacity, size_t* count) {
    return call({rules}, nullptr, [&] {
        const td::WaveSpec* spec = entry_at(rules->rules.waves(), wave);
        const td::WaveGroup* found = spec ? entry_at(spec->groups, group) : nullptr;
        const OutArray out{paths, sizeof(int32_t), capacity, count};
        return found ? out.fill(found->paths, [](td::PathId path) { return number(path); })
                     : TD_ERROR_INVALID_ARGUMENT;
    });
}
