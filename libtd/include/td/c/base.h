/** @file
 *  What every part of the C API shares: statuses, text, handles and enumerations. */
#ifndef TD_C_BASE_H
#define TD_C_BASE_H

#include <td/export.h>
#include <td/version.h>

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct td_rules td_rules;     /**< An immutable rule set. Threads may share one. */
typedef struct td_game td_game;       /**< A game. Use it on one thread at a time. */
typedef struct td_profile td_profile; /**< A commander. Use it on one thread at a time. */

/** TD_OK, or why a call was refused. A refused call changes no game or profile. */
typedef int32_t td_status;

/** The values of a td_status. Those under 100 mean what they do in td::Error. */
enum td_statuses {
    TD_OK = 0,
    TD_ERROR_GAME_OVER = 1,
    TD_ERROR_PAUSED = 2,
    TD_ERROR_OFF_MAP = 3,
    TD_ERROR_ON_PATH = 4,
    TD_ERROR_UNBUILDABLE = 5,
    TD_ERROR_OCCUPIED = 6,
    TD_ERROR_NO_TOWER = 7,
    TD_ERROR_FULL_HP = 8,
    TD_ERROR_NOT_ENOUGH_GOLD = 9,
    TD_ERROR_UNKNOWN_KIND = 10,
    TD_ERROR_NOT_AVAILABLE = 11,
    TD_ERROR_ON_COOLDOWN = 12,
    TD_ERROR_INVALID_ARGUMENT = 13,
    TD_ERROR_LIMIT_REACHED = 14,
    TD_ERROR_BAD_FILE = 15,
    TD_ERROR_NEWER_VERSION = 16, /**< Also: a struct sets a member that this release lacks. */
    TD_ERROR_IO = 17,
    TD_ERROR_NOT_ENOUGH_SHARDS = 18,
    TD_ERROR_ALREADY_PAID = 19,
    TD_ERROR_CANCELLED = 20,
    TD_ERROR_BLOCKS_PATH = 21,
    TD_ERROR_UNKNOWN_ENEMY = 22,
    TD_ERROR_OUT_OF_RANGE = 23,
    TD_ERROR_NULL_ARGUMENT = 100, /**< A pointer that is needed is null. */
    TD_ERROR_SHORT_BUFFER = 101,  /**< A text, an array or a struct is too small. */
    TD_ERROR_OUT_OF_MEMORY = 102, /**< Free the game that it happened to. */
    TD_ERROR_INTERNAL = 103       /**< A bug in libtd, or a failure of the system. */
};

/** A buffer of yours for UTF-8 text. The library ends what it writes with a zero byte.
 *
 *  As a result, a buffer that is too short is TD_ERROR_SHORT_BUFFER: call again with `length + 1`
 *  bytes. As the `why` argument, which may always be null, the text is cut to fit. */
typedef struct td_text {
    char* data;      /**< May be null if `capacity` is 0. */
    size_t capacity; /**< In bytes. */
    size_t length;   /**< Set to the whole text's bytes, without the zero. */
} td_text;

/** See td::Mode. */
enum td_mode { TD_MODE_ENDLESS = 0, TD_MODE_CAMPAIGN = 1, TD_MODE_HOSTED = 2, TD_MODE_WAVES = 3 };

/** See td::Pacing. */
enum td_pacing { TD_PACING_FRAME = 0, TD_PACING_FIXED = 1 };

/** See td::State. */
enum td_state {
    TD_STATE_READY = 0,
    TD_STATE_PLAYING = 1,
    TD_STATE_GAME_OVER = 2,
    TD_STATE_WON = 3
};

/** What an upgrade raises. */
enum td_stat {
    TD_STAT_REGEN = 0,
    TD_STAT_MAX_HP = 1,
    TD_STAT_ARMOR = 2,
    TD_STAT_DAMAGE = 3,
    TD_STAT_RANGE = 4,
    TD_STAT_RATE = 5,
    TD_STAT_SPLASH = 6
};

/** See td::Targeting. */
enum td_targeting {
    TD_TARGETING_FIRST = 0,
    TD_TARGETING_LAST = 1,
    TD_TARGETING_NEAREST = 2,
    TD_TARGETING_STRONGEST = 3,
    TD_TARGETING_WEAKEST = 4,
    TD_TARGETING_RANDOM = 5
};

/** An enemy's rank. */
enum td_rank {
    TD_RANK_NORMAL = 0,
    TD_RANK_ELITE = 1,
    TD_RANK_MINIBOSS = 2,
    TD_RANK_BOSS = 3,
    TD_RANK_FINAL_BOSS = 4
};

/** The length of a campaign battle. */
enum td_stage { TD_STAGE_STANDARD = 0, TD_STAGE_BLITZ = 1 };

/** The mood of a campaign battle's phase. */
enum td_mood { TD_MOOD_BUILD_UP = 0, TD_MOOD_SPIKE = 1, TD_MOOD_RECOVERY = 2 };

/** The TD_VERSION of the library that is loaded. */
TD_C_API int32_t td_version(void);
/** The status as files spell it, such as "not_enough_gold". Lasts for ever. */
TD_C_API const char* td_status_name(td_status status);
/** The status as an English sentence. Lasts for ever. A call's `why` often tells more. */
TD_C_API const char* td_status_message(td_status status);

#ifdef __cplusplus
}
#endif

#endif
