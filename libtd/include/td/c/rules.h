/** @file
 *  The C API's rule sets. Strings that come out of one last as long as its handle. */
#ifndef TD_C_RULES_H
#define TD_C_RULES_H

#include <td/c/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A JSON text in memory. This struct never grows. */
typedef struct td_source {
    const char* name; /**< What messages call it; may be null. */
    const char* json;
    size_t length; /**< Of `json`, in bytes. */
} td_source;

/** Lays partial rule files over the standard rules, in order; with none, gives the standard rules.
 *  A refusal's `why` lists every fault, one a line. */
TD_C_API td_status td_rules_load(const td_source* sources, size_t count, td_rules** rules,
                                 td_text* why);
/** The same for the rule files in a folder, whose path is UTF-8. */
TD_C_API td_status td_rules_load_folder(const char* folder, td_rules** rules, td_text* why);
/** Games and profiles that were made from the rules live on. Null is allowed. */
TD_C_API void td_rules_free(td_rules* rules);

/** A rule set as a whole. */
typedef struct td_rules_info {
    uint64_t fingerprint; /**< Differs between rule sets whose contents differ. */
    int32_t rows;
    int32_t cols;
    int32_t modes;              /**< Bit `1 << mode` is set for each td_mode on offer. */
    int32_t upgrades;           /**< Bit `1 << stat` is set for each td_stat on offer. */
    int32_t default_difficulty; /**< A position in TD_LIST_DIFFICULTIES. */
    int32_t max_level;          /**< Of the campaign; 0 if there is none. */
    const char* name;
#if UINTPTR_MAX == UINT32_MAX
    int32_t reserved; /**< Fills the struct where a pointer is 32 bits. */
#endif
    double tick_seconds; /**< The game time of one td_game_tick. */
} td_rules_info;

TD_C_API td_status td_rules_get_info(const td_rules* rules, td_rules_info* info, size_t size);

/** The lists in a rule set. Elsewhere in the API, a kind is a position in one of them. */
enum td_list {
    TD_LIST_TOWERS = 0,
    TD_LIST_ENEMIES = 1,
    TD_LIST_BOSSES = 2,
    TD_LIST_DIFFICULTIES = 3,
    TD_LIST_TIERS = 4,
    TD_LIST_PERKS = 5,
    TD_LIST_SKILLS = 6,
    TD_LIST_EQUIPMENT = 7,
    TD_LIST_STATUSES = 8,
    TD_LIST_PATHS = 9,
    TD_LIST_CONDITIONS = 10
};

/** An entry of a list, with hints for whoever draws it. */
typedef struct td_kind {
    const char* name;
    const char* label; /**< A name for players; may be empty. */
    const char* model; /**< May be empty. */
    uint32_t colour;   /**< 0xRRGGBB. */
    int32_t level;     /**< A tier's upgrade levels; the level that a perk, skill or piece needs. */
} td_kind;

/** The entries of a td_list. */
TD_C_API td_status td_rules_get_kinds(const td_rules* rules, int32_t list, td_kind* kinds,
                                      size_t size, size_t capacity, size_t* count);
/** The position of a name in a td_list, or TD_ERROR_UNKNOWN_KIND. */
TD_C_API td_status td_rules_find(const td_rules* rules, int32_t list, const char* name,
                                 int32_t* kind);
/** A damage type that the rules name anywhere, or TD_ERROR_UNKNOWN_KIND. "normal" is 0. */
TD_C_API td_status td_rules_find_damage_type(const td_rules* rules, const char* name,
                                             int32_t* type);

/** A square of the map, counted from 0 at the top left. */
typedef struct td_cell {
    int32_t row;
    int32_t col;
} td_cell;

/** The cells that the first path crosses, from the entrance to the exit. */
TD_C_API td_status td_rules_get_path(const td_rules* rules, td_cell* cells, size_t size,
                                     size_t capacity, size_t* count);
/** Every cell that a tower can stand on, row by row. */
TD_C_API td_status td_rules_get_plots(const td_rules* rules, td_cell* cells, size_t size,
                                      size_t capacity, size_t* count);
/** The speeds that td_game_step accepts, in rising order. */
TD_C_API td_status td_rules_get_speeds(const td_rules* rules, double* speeds, size_t capacity,
                                       size_t* count);

/** The enemies of one kind in an endless round, and the numbers of each. */
typedef struct td_round_group {
    double max_hp;
    double attack;
    double speed;
    double regen;
    double gold;
    int32_t kind;
    int32_t count;
} td_round_group;

/** What an endless round sends. A null difficulty is the default one. */
TD_C_API td_status td_rules_get_round(const td_rules* rules, int32_t round, const char* difficulty,
                                      td_round_group* groups, size_t size, size_t capacity,
                                      size_t* count);

#ifdef __cplusplus
}
#endif

#endif
