/** @file
 *  The C API's statuses, projectiles, zones and guards. Members mean what they do in td/views.hpp.
 */
#ifndef TD_C_EFFECTS_H
#define TD_C_EFFECTS_H

#include <td/c/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A status that an enemy has. */
typedef struct td_enemy_status {
    uint64_t tower; /**< That laid it last; 0 for an aura or a host. */
    double seconds; /**< Left. */
    int32_t kind;   /**< A position in TD_LIST_STATUSES. */
    int32_t stacks;
} td_enemy_status;

/** A shot in flight. */
typedef struct td_projectile {
    uint64_t id;
    uint64_t tower;
    uint64_t target; /**< An enemy; 0 for a straight one. */
    int32_t kind;    /**< Of the tower, as it fired. */
    int32_t reserved;
    double x;
    double y;
    double from_x;
    double from_y;
    double to_x;
    double to_y;
    double speed;
} td_projectile;

/** What a shot left on the ground. */
typedef struct td_zone {
    uint64_t id;
    uint64_t tower;
    int32_t kind; /**< Of the tower. */
    int32_t trap;
    double x;
    double y;
    double radius;
    double seconds; /**< Left. */
} td_zone;

/** One of a tower's guards. */
typedef struct td_guard {
    uint64_t tower;
    uint64_t enemy; /**< That it holds, or 0. */
    int32_t guard;  /**< Its place among the tower's, from 0. */
    int32_t reserved;
    double x; /**< Of its post. */
    double y;
    double hp; /**< 0 while it is fallen. */
    double max_hp;
    double respawn;
} td_guard;

/** The statuses of the enemy with an id, in order of kind; or TD_ERROR_UNKNOWN_ENEMY. */
TD_C_API td_status td_game_get_statuses(const td_game* game, uint64_t enemy,
                                        td_enemy_status* statuses, size_t size, size_t capacity,
                                        size_t* count);
/** In order of id. */
TD_C_API td_status td_game_get_projectiles(const td_game* game, td_projectile* projectiles,
                                           size_t size, size_t capacity, size_t* count);
/** In order of id. */
TD_C_API td_status td_game_get_zones(const td_game* game, td_zone* zones, size_t size,
                                     size_t capacity, size_t* count);
/** In their towers' order. */
TD_C_API td_status td_game_get_guards(const td_game* game, td_guard* guards, size_t size,
                                      size_t capacity, size_t* count);

#ifdef __cplusplus
}
#endif

#endif
