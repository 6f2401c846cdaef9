/** @file
 *  All of libtd's C API, which is the library td_c. It has no globals and no callbacks.
 *
 *  - A function that makes a handle sets it to null on a refusal. Free each handle once.
 *  - A struct travels with its `size`: pass `sizeof`. Later releases add members only at the end,
 *    where 0 means "as before", so a compiled program goes on working.
 *  - A list fills an array of yours that has room for `capacity` items, and sets `count` to the
 *    number that there are. If that is more, it writes none and returns TD_ERROR_SHORT_BUFFER; so a
 *    null array of capacity 0 asks for the count.
 *  - A truth value is an int32_t, 0 or 1. Strings are UTF-8. */
#ifndef TD_TD_H
#define TD_TD_H

#include <td/c/actions.h>
#include <td/c/base.h>
#include <td/c/campaign.h>
#include <td/c/commands.h>
#include <td/c/effects.h>
#include <td/c/events.h>
#include <td/c/map.h>
#include <td/c/rules.h>
#include <td/c/scripts.h>
#include <td/c/sim.h>
#include <td/c/specs.h>
#include <td/c/views.h>

#ifdef __cplusplus
extern "C" {
#endif

/** How a game begins. All zeros is an endless game on the default difficulty. */
typedef struct td_setup {
    uint64_t seed;
    double gold; /**< In place of the difficulty's, if `has_gold` is set. */
    int32_t has_gold;
    int32_t lives;  /**< In place of the difficulty's, unless it is 0. */
    int32_t mode;   /**< A td_mode. */
    int32_t pacing; /**< A td_pacing; 0 stands for the rules' own. The campaign is always fixed. */
    int32_t round;  /**< The round that the first TD_COMMAND_NEXT_ROUND begins; 0 stands for 1. */
    int32_t level;  /**< Campaign: the battle's level; 0 stands for the commander's. */
    int32_t stage;  /**< Campaign: a td_stage. */
    int32_t reserved;
    const char* difficulty; /**< Its name; null for the rules' default. */
    const td_profile*
        profile;        /**< Campaign: the commander; null for one of `level` with no perks. */
    int32_t has_pacing; /**< If it is set, a `pacing` of 0 is TD_PACING_FRAME under any rules. */
    int32_t reserved_2;
} td_setup;

/** Starts a game. A null setup is one of all zeros. */
TD_C_API td_status td_game_create(const td_rules* rules, const td_setup* setup, size_t size,
                                  td_game** game, td_text* why);
/** Makes a separate game in the same state, without its events. */
TD_C_API td_status td_game_copy(const td_game* game, td_game** copy);
/** A copy in which all that a player cannot yet see is drawn anew from `seed`. */
TD_C_API td_status td_game_fork(const td_game* game, uint64_t seed, td_game** copy);
/** Null is allowed. */
TD_C_API void td_game_free(td_game* game);

/** Advances by `min(dt, max_dt) * speed` game seconds, unless the game is paused or over. The rules
 *  give `combat.max_dt`: 0.1 in the standard ones. Refuses a `dt` that is negative or not finite,
 *  and a speed that the rules do not offer. */
TD_C_API td_status td_game_step(td_game* game, double dt, double speed, td_text* why);
/** A step of exactly one pass, of `td_rules_info.tick_seconds`, under either pacing. */
TD_C_API td_status td_game_tick(td_game* game);

/** A game's running figures. See td::Game. */
typedef struct td_game_info {
    double time;
    double speed;
    double gold;
    int64_t kills;
    int32_t mode;       /**< A td_mode. */
    int32_t pacing;     /**< A td_pacing. */
    int32_t difficulty; /**< A position in TD_LIST_DIFFICULTIES; -1 in the campaign. */
    int32_t state;      /**< A td_state. */
    int32_t over;       /**< Lost or won. */
    int32_t paused;
    int32_t lives;
    int32_t round;
    int32_t queued;      /**< Enemies that wait to enter. */
    int32_t towers;      /**< How many td_game_get_towers would give. */
    int32_t enemies;     /**< How many td_game_get_enemies would give. */
    int32_t events;      /**< How many td_game_get_events would give. */
    double owed;         /**< The part of a tick, from 0 to 1, that is yet to run. */
    double next_wave_in; /**< Seconds until the next wave begins by itself; -1 if none is due. */
    uint64_t next_enemy; /**< The id that a spawn would give if it were the next command. */
    int32_t projectiles; /**< How many td_game_get_projectiles would give. */
    int32_t zones;       /**< How many td_game_get_zones would give. */
    int32_t guards;      /**< How many td_game_get_guards would give. */
    int32_t reserved;
} td_game_info;

TD_C_API td_status td_game_get_info(const td_game* game, td_game_info* info, size_t size);
/** A digest of the state: the same as td::Game::hash, and equal on every platform. */
TD_C_API td_status td_game_get_hash(const td_game* game, uint64_t* hash);
/** What TD_COMMAND_SET_NOTE last kept. */
TD_C_API td_status td_game_get_note(const td_game* game, td_text* note);

/** The whole game as JSON. Loaded, it goes on bit for bit as this one would. */
TD_C_API td_status td_game_save(const td_game* game, td_text* json);
/** Opens a save, paused. On success `why` holds any warnings, one a line. */
TD_C_API td_status td_game_load(const td_rules* rules, const char* json, size_t length,
                                td_game** game, td_text* why);

#ifdef __cplusplus
}
#endif

#endif
