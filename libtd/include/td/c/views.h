/** @file
 *  The C API's towers and enemies. Members mean what they do in td/views.hpp. */
#ifndef TD_C_VIEWS_H
#define TD_C_VIEWS_H

#include <td/c/base.h>
#include <td/c/commands.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A tower. td_game_get_tower_stats has the rest of its numbers. */
typedef struct td_tower {
    uint64_t id;
    int32_t kind;
    int32_t row;
    int32_t col;
    int32_t tier;
    int32_t targeting; /**< A td_targeting. */
    int32_t heals;
    int32_t levels[16]; /**< By td_stat; the rest are 0. */
    double hp;
    double max_hp;
    double invested;
    double cooldown;
    double invulnerable;
    double stunned;
    double damage_dealt;
    int64_t kills;
    uint64_t target; /**< The enemy that it stays on, if its kind has `keep_target`; or 0. */
    double boosted;
    int32_t form; /**< A position in the towers of td_game_get_arena. */
    int32_t reserved;
} td_tower;

/** An enemy. */
typedef struct td_enemy {
    uint64_t id;
    int32_t kind;
    int32_t rank; /**< A td_rank. */
    int32_t slowed;
    int32_t boss;
    double hp;
    double max_hp;
    double speed;
    double progress;
    double x;
    double y;
    double heading_x;
    double heading_y;
    double distance_left;
    double shield;
    uint64_t statuses; /**< Bit `1 << kind` is set for each status that it has. */
    uint64_t tag;
    int32_t path;
    int32_t held;
    int32_t form; /**< A position in the enemies of td_game_get_arena. */
    int32_t reserved;
} td_enemy;

/** What a boss has beyond its td_enemy. */
typedef struct td_boss {
    uint64_t enemy; /**< Its id. */
    int32_t kind;   /**< A position in TD_LIST_BOSSES. */
    int32_t phase;
    int32_t enraged;
    int32_t reserved;
    double hp;
    double max_hp;
    double shield;
} td_boss;

/** The towers, in build order. */
TD_C_API td_status td_game_get_towers(const td_game* game, td_tower* towers, size_t size,
                                      size_t capacity, size_t* count);
/** The tower on a cell, or TD_ERROR_NO_TOWER. */
TD_C_API td_status td_game_get_tower(const td_game* game, int32_t row, int32_t col, td_tower* tower,
                                     size_t size);
/** The tower with an id, or TD_ERROR_NO_TOWER. */
TD_C_API td_status td_game_find_tower(const td_game* game, uint64_t id, td_tower* tower,
                                      size_t size);
/** The numbers of the tower on a cell, or TD_ERROR_NO_TOWER. */
TD_C_API td_status td_game_get_tower_stats(const td_game* game, int32_t row, int32_t col,
                                           td_tower_stats* stats, size_t size);
/** The enemies on the field, in no promised order. */
TD_C_API td_status td_game_get_enemies(const td_game* game, td_enemy* enemies, size_t size,
                                       size_t capacity, size_t* count);
/** The enemy with an id, or TD_ERROR_UNKNOWN_ENEMY. */
TD_C_API td_status td_game_find_enemy(const td_game* game, uint64_t id, td_enemy* enemy,
                                      size_t size);
/** The earliest-spawned boss on the field, or TD_ERROR_NOT_AVAILABLE. */
TD_C_API td_status td_game_get_boss(const td_game* game, td_boss* boss, size_t size);

#ifdef __cplusplus
}
#endif

#endif
