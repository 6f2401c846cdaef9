/** @file
 *  The C API's campaign. A profile goes into td_setup, and td_profile_settle pays the finished
 *  battle back into it. Members mean what they do in td/campaign.hpp and td/profile.hpp. */
#ifndef TD_C_CAMPAIGN_H
#define TD_C_CAMPAIGN_H

#include <td/c/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A battle as it stands. */
typedef struct td_battle {
    int64_t tick;
    double seconds;
    double boss_time; /**< The second at which the boss is sent. */
    double xp;
    double xp_to_next;
    int32_t level; /**< The battle's. */
    int32_t commander_level;
    int32_t stage; /**< A td_stage. */
    int32_t phase;
    int32_t mood; /**< A td_mood. */
    int32_t boost;
    int32_t boss; /**< A position in TD_LIST_BOSSES. */
    int32_t gated;
} td_battle;

/** A skill, with the commander's level and perks counted in. */
typedef struct td_skill {
    double ready_in;
    double cooldown;
    double radius;
    double damage;
    double slow_factor;
    double slow_seconds;
    double repair;
    int32_t unlocked;
    int32_t reserved;
    double haste;
    double haste_seconds;
} td_skill;

/** How a battle ended. */
typedef struct td_outcome {
    uint64_t battle;
    int64_t kills;
    double seconds;
    double xp;
    int32_t level;
    int32_t stage; /**< A td_stage. */
    int32_t won;
    int32_t lives;
    int32_t shards;
    int32_t cause_kind; /**< The enemy that ended it. Each cause is -1 if there was none. */
    int32_t cause_rank;
    int32_t cause_boss;
    int32_t cause_phase;
    int32_t cause_mood;
    int32_t cause_condition;
    int32_t stars;
} td_outcome;

/** TD_ERROR_NOT_AVAILABLE unless the game is a campaign battle. */
TD_C_API td_status td_game_get_battle(const td_game* game, td_battle* battle, size_t size);
/** The skill at a position in TD_LIST_SKILLS. */
TD_C_API td_status td_game_get_skill(const td_game* game, int32_t kind, td_skill* skill,
                                     size_t size);
/** TD_ERROR_NOT_AVAILABLE unless the game is a campaign battle that is over. */
TD_C_API td_status td_game_get_outcome(const td_game* game, td_outcome* outcome, size_t size);

/** The rules as they stand in a battle of a level: see td::arena_of. Free it like any rules. */
TD_C_API td_status td_rules_get_arena(const td_rules* rules, int32_t level, td_rules** arena,
                                      td_text* why);
/** The same for a game: see td::Game::arena. Its paths, statuses and forms are positions there. */
TD_C_API td_status td_game_get_arena(const td_game* game, td_rules** arena);
/** A level's conditions, as positions in TD_LIST_CONDITIONS. */
TD_C_API td_status td_rules_get_conditions(const td_rules* rules, int32_t level,
                                           int32_t* conditions, size_t capacity, size_t* count);

/** A commander who has just reached a level, with what is usual there. Level 1 is a new one. */
TD_C_API td_status td_profile_create(const td_rules* rules, int32_t level, td_profile** profile,
                                     td_text* why);
/** Opens what td_profile_save wrote. On success, `why` holds any warnings. */
TD_C_API td_status td_profile_load(const td_rules* rules, const char* json, size_t length,
                                   td_profile** profile, td_text* why);
/** The profile as JSON. */
TD_C_API td_status td_profile_save(const td_profile* profile, td_text* json);
/** Null is allowed. */
TD_C_API void td_profile_free(td_profile* profile);

/** A commander's standing. */
typedef struct td_profile_info {
    double xp;
    double xp_to_next;
    double seconds_played;
    int32_t level;
    int32_t shards;
    int32_t battles;
    int32_t deaths;
} td_profile_info;

/** A commander's ranks in a perk, and the offer of the next. */
typedef struct td_perk {
    int32_t rank;
    int32_t shards;   /**< The next rank's cost; 0 if there is none. */
    td_status answer; /**< What td_profile_buy_perk would return. */
} td_perk;

/** A piece of equipment that a commander owns. */
typedef struct td_piece {
    int32_t kind;  /**< A position in TD_LIST_EQUIPMENT. */
    int32_t tower; /**< The tower kind that wears it. */
    int32_t equipped;
} td_piece;

/** A victory at the last level. */
typedef struct td_fame {
    double seconds;
    double seconds_played;
    int32_t stage; /**< A td_stage. */
    int32_t lives;
    int32_t battles;
    int32_t deaths;
} td_fame;

TD_C_API td_status td_profile_get_info(const td_profile* profile, td_profile_info* info,
                                       size_t size);
/** An entry for each of TD_LIST_PERKS. */
TD_C_API td_status td_profile_get_perks(const td_profile* profile, td_perk* perks, size_t size,
                                        size_t capacity, size_t* count);
/** In the order found. */
TD_C_API td_status td_profile_get_equipment(const td_profile* profile, td_piece* pieces,
                                            size_t size, size_t capacity, size_t* count);
/** The named bosses beaten, as positions in TD_LIST_BOSSES. */
TD_C_API td_status td_profile_get_bosses(const td_profile* profile, int32_t* bosses,
                                         size_t capacity, size_t* count);
/** The most stars won at each level, from the first up to the last that has any. */
TD_C_API td_status td_profile_get_stars(const td_profile* profile, int32_t* stars, size_t capacity,
                                        size_t* count);
/** The hall of fame, best first. */
TD_C_API td_status td_profile_get_fame(const td_profile* profile, td_fame* entries, size_t size,
                                       size_t capacity, size_t* count);

/** Buys a perk's next rank. */
TD_C_API td_status td_profile_buy_perk(td_profile* profile, int32_t perk, td_text* why);
/** Puts on an owned piece in place of what its tower kind wore or, if `on` is 0, takes it off. */
TD_C_API td_status td_profile_equip(td_profile* profile, int32_t piece, int32_t on, td_text* why);

/** What a result screen tells beyond the td_outcome. */
typedef struct td_settlement {
    int32_t found; /**< The piece that the boss dropped, or -1. */
    int32_t first_victory;
    int32_t fame; /**< The battle's position in the hall of fame, or -1. */
    int32_t shards;
} td_settlement;

/** Pays a finished battle into the profile. A battle pays once: after that, however it is
 *  reloaded, it is TD_ERROR_ALREADY_PAID. */
TD_C_API td_status td_profile_settle(td_profile* profile, const td_game* game,
                                     td_settlement* settlement, size_t size, td_text* why);

#ifdef __cplusplus
}
#endif

#endif
