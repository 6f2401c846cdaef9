/** @file
 *  What the C API tells of a rule set's towers, enemies, statuses and waves. A kind that the rules
 *  lack is TD_ERROR_UNKNOWN_KIND. Members mean what they do in td/rules.hpp. */
#ifndef TD_C_SPECS_H
#define TD_C_SPECS_H

#include <td/c/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A kind of tower. td_game_preview has its numbers, and td_game_check its price. */
typedef struct td_tower_spec {
    double aura_radius; /**< 0 if it has no aura. */
    int32_t buildable;  /**< Otherwise only a promotion reaches it. */
    int32_t targeting;  /**< The td_targeting of a new one. */
} td_tower_spec;

/** What a tower can be changed into. */
typedef struct td_promotion {
    double price;
    int32_t kind;
    int32_t reserved;
} td_promotion;

/** A kind of enemy. */
typedef struct td_enemy_spec {
    int32_t lives; /**< What its leak costs. */
    int32_t reserved;
} td_enemy_spec;

/** A kind of status. */
typedef struct td_status_spec {
    double speed;
    double damage;
    double damage_taken;
    double recovery;
    int32_t damage_type;
    int32_t disarms;
    int32_t stacks;
    int32_t reserved;
} td_status_spec;

/** An entry for each of TD_LIST_TOWERS. */
TD_C_API td_status td_rules_get_towers(const td_rules* rules, td_tower_spec* towers, size_t size,
                                       size_t capacity, size_t* count);
/** What a kind of tower can be promoted to. */
TD_C_API td_status td_rules_get_promotions(const td_rules* rules, int32_t tower,
                                           td_promotion* promotions, size_t size, size_t capacity,
                                           size_t* count);
/** The traits that a kind of tower can deal with, in lower case. */
TD_C_API td_status td_rules_get_hits(const td_rules* rules, int32_t tower, const char** traits,
                                     size_t capacity, size_t* count);
/** An entry for each of TD_LIST_ENEMIES. */
TD_C_API td_status td_rules_get_enemies(const td_rules* rules, td_enemy_spec* enemies, size_t size,
                                        size_t capacity, size_t* count);
/** The traits of a kind of enemy, in lower case. */
TD_C_API td_status td_rules_get_traits(const td_rules* rules, int32_t enemy, const char** traits,
                                       size_t capacity, size_t* count);
/** An entry for each of TD_LIST_STATUSES. */
TD_C_API td_status td_rules_get_statuses(const td_rules* rules, td_status_spec* statuses,
                                         size_t size, size_t capacity, size_t* count);

/** A wave of TD_MODE_WAVES. */
typedef struct td_wave {
    double reward;
} td_wave;

/** The enemies of one kind in a wave. */
typedef struct td_wave_group {
    double gap;
    double delay;
    double hp_scale;
    double attack_scale;
    double speed_scale;
    double regen_scale;
    double gold_scale;
    int32_t kind;
    int32_t boss; /**< A position in TD_LIST_BOSSES, or -1. */
    int32_t count;
    int32_t reserved;
} td_wave_group;

/** The waves, in order. In a game, the next to come is at position `td_game_info.round`. */
TD_C_API td_status td_rules_get_waves(const td_rules* rules, td_wave* waves, size_t size,
                                      size_t capacity, size_t* count);
/** The groups of the wave at a position, or TD_ERROR_INVALID_ARGUMENT if there is none. */
TD_C_API td_status td_rules_get_groups(const td_rules* rules, int32_t wave, td_wave_group* groups,
                                       size_t size, size_t capacity, size_t* count);
/** The paths that a group's enemies take in turn, or TD_ERROR_INVALID_ARGUMENT if there is no such
 *  group. */
TD_C_API td_status td_rules_get_group_paths(const td_rules* rules, int32_t wave, int32_t group,
                                            int32_t* paths, size_t capacity, size_t* count);

#ifdef __cplusplus
}
#endif

#endif
