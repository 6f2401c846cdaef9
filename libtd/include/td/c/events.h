/** @file
 *  The C API's events. Each means what its namesake in td/events.hpp, or in a header that it
 *  includes, does. */
#ifndef TD_C_EVENTS_H
#define TD_C_EVENTS_H

#include <td/c/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The events, each with the members of td_event that it sets. Skip a type that you do not know:
 *  later releases add more. */
enum td_event_type {
    TD_EVENT_ROUND_STARTED = 1, /**< round, count (enemies), gold (bonus) */
    /** enemy, kind, rank, count (on the field), path, progress, tag, parent */
    TD_EVENT_ENEMY_SPAWNED = 2,
    TD_EVENT_TOWER_HIT = 3,     /**< tower, row, col, count (attacks), damage */
    TD_EVENT_BOSS_ATTACKED = 4, /**< enemy, x, y (from), row, col (to), flag (stunned) */
    TD_EVENT_ENEMY_LEAKED = 5,  /**< enemy, kind, rank, path, lives, tag */
    /** tower, kind, row, col, enemy, x, y, damage, radius, count (splashed), flag (critical) */
    TD_EVENT_TOWER_FIRED = 6,
    TD_EVENT_AREA_DAMAGED = 7,     /**< x, y, radius, damage, count (hits) */
    TD_EVENT_BOSS_CHANGED = 8,     /**< enemy, kind (of boss), change, phase, x, y */
    TD_EVENT_ENEMY_KILLED = 9,     /**< enemy, kind, rank, x, y, gold, tower, path, progress, tag */
    TD_EVENT_TOWER_DESTROYED = 10, /**< tower, kind, row, col */
    TD_EVENT_TOWER_BUILT = 11,     /**< tower, kind, row, col, gold (paid) */
    TD_EVENT_TOWER_UPGRADED = 12,  /**< tower, kind, row, col, stat, count (levels), gold (paid) */
    TD_EVENT_TOWER_HEALED = 13,    /**< tower, kind, row, col, hp, gold (paid) */
    TD_EVENT_TOWER_SOLD = 14,      /**< tower, kind, row, col, gold (refunded) */
    TD_EVENT_GAME_ENDED = 15,      /**< flag (won) */
    TD_EVENT_STAGE_TRANSITION = 16,  /**< phase, mood */
    TD_EVENT_SCRIPTED_SPAWN = 17,    /**< kind, form, condition, rank, count, flag (spike), shake */
    TD_EVENT_EXP_BOOST_CHANGED = 18, /**< flag (active) */
    TD_EVENT_GEMS_DROPPED = 19,      /**< x, y, count, xp */
    TD_EVENT_LEVEL_GAINED = 20,      /**< level */
    TD_EVENT_SKILL_USED = 21,        /**< kind (of skill), x, y, radius */
    TD_EVENT_PERMANENT_REWARD = 22,  /**< count (shards) */
    TD_EVENT_WAVE_CLEARED = 23,      /**< round, gold (reward), interest */
    TD_EVENT_ENEMY_REMOVED = 24,     /**< enemy, kind, x, y, tag */
    TD_EVENT_TOWER_PROMOTED = 25,    /**< tower, kind (the new one), row, col, gold (paid) */
    TD_EVENT_INCOME_PAID = 26,       /**< tower, row, col, gold */
    TD_EVENT_PROJECTILE_CHANGED = 27, /**< projectile, tower, kind, change, x, y, enemy, radius */
    TD_EVENT_CHAIN_JUMPED = 28,       /**< tower, enemy, x, y (from), to_x, to_y, damage */
    TD_EVENT_BEAM_FIRED = 29,         /**< tower, x, y (from), to_x, to_y, width */
    TD_EVENT_ZONE_CHANGED = 30,       /**< zone, tower, kind, change, x, y, radius */
    TD_EVENT_STATUS_CHANGED = 31,     /**< enemy, kind (of status), flag (active) */
    TD_EVENT_AURA_PULSED = 32,        /**< enemy, x, y, radius, count (hits) */
    TD_EVENT_GUARD_CHANGED = 33,      /**< tower, guard, change, x, y (the post), enemy */
    TD_EVENT_HURRIED = 34             /**< seconds, gold (bonus) */
};

/** What happened to a boss. */
enum td_boss_change { TD_BOSS_PHASE = 0, TD_BOSS_ENRAGED = 1, TD_BOSS_SHIELD_BROKEN = 2 };

/** What happened to a projectile. */
enum td_projectile_change {
    TD_PROJECTILE_LAUNCHED = 0,
    TD_PROJECTILE_HIT = 1,
    TD_PROJECTILE_ENDED = 2
};

/** What happened to a zone. */
enum td_zone_change { TD_ZONE_LAID = 0, TD_ZONE_STRUCK = 1, TD_ZONE_ENDED = 2 };

/** What happened to a guard. */
enum td_guard_change {
    TD_GUARD_ENGAGED = 0,
    TD_GUARD_STRUCK = 1,
    TD_GUARD_HURT = 2,
    TD_GUARD_FELL = 3,
    TD_GUARD_RETURNED = 4
};

/** Any event. The members that its type does not set are 0. */
typedef struct td_event {
    int32_t type; /**< A td_event_type. */
    int32_t kind;
    int32_t rank; /**< A td_rank. */
    int32_t row;
    int32_t col;
    int32_t count;
    int32_t round;
    int32_t stat; /**< A td_stat. */
    int32_t phase;
    int32_t mood; /**< A td_mood. */
    int32_t level;
    int32_t change; /**< A td_boss_change, or the like for a projectile, a zone or a guard. */
    int32_t flag;
    int32_t reserved;
    uint64_t tower; /**< An id. */
    uint64_t enemy; /**< An id. */
    double x;
    double y;
    double damage;
    double radius;
    double gold;
    double hp;
    double xp;
    double shake;
    uint64_t projectile; /**< An id. */
    uint64_t zone;       /**< An id. */
    uint64_t parent;     /**< An enemy's id. */
    uint64_t tag;
    double progress;
    double to_x;
    double to_y;
    double width;
    double interest;
    int32_t path;
    int32_t lives;
    int32_t guard;
    int32_t reserved_2;
    double seconds;
    int32_t form;
    int32_t condition; /**< A position in TD_LIST_CONDITIONS, or -1. */
} td_event;

/** What the last step did, after what the commands before it did. */
TD_C_API td_status td_game_get_events(const td_game* game, td_event* events, size_t size,
                                      size_t capacity, size_t* count);
/** Events are on in a new game. Turning them off saves time and changes no result. */
TD_C_API td_status td_game_set_events(td_game* game, int32_t on);

#ifdef __cplusplus
}
#endif

#endif
