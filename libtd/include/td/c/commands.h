/** @file
 *  The C API's commands. Each does what its namesake in td/commands.hpp does. */
#ifndef TD_C_COMMANDS_H
#define TD_C_COMMANDS_H

#include <td/c/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The commands, each with the members of td_command that it reads. */
enum td_command_type {
    TD_COMMAND_BUILD = 1,         /**< kind, row, col */
    TD_COMMAND_UPGRADE = 2,       /**< row, col, stat, levels */
    TD_COMMAND_HEAL = 3,          /**< row, col */
    TD_COMMAND_SELL = 4,          /**< row, col */
    TD_COMMAND_SET_TARGETING = 5, /**< row, col, targeting */
    TD_COMMAND_NEXT_ROUND = 6,
    TD_COMMAND_PAUSE = 7,
    TD_COMMAND_RESUME = 8,
    TD_COMMAND_USE_SKILL = 9,    /**< Campaign: kind, x, y */
    TD_COMMAND_SPAWN = 10,       /**< Host: kind, progress, tag; has_scale, has_path, has_boss */
    TD_COMMAND_GRANT = 11,       /**< Host: gold, lives */
    TD_COMMAND_DAMAGE_AREA = 12, /**< Host: x, y, radius, damage, slow_factor, slow_seconds */
    TD_COMMAND_END_GAME = 13,    /**< Host, or giving up a battle: won */
    TD_COMMAND_PROMOTE = 14,     /**< row, col, kind (in td_game_get_arena) */
    TD_COMMAND_RALLY = 15,       /**< row, col, x, y */
    /** Host: enemy, damage, damage_type, heal, statuses, push, slow_factor, slow_seconds */
    TD_COMMAND_AFFECT = 16,
    TD_COMMAND_REMOVE = 17,   /**< Host: either enemy or tower */
    TD_COMMAND_BOOST = 18,    /**< Host: tower, seconds and the three factors */
    TD_COMMAND_SET_NOTE = 19, /**< text */
    TD_COMMAND_HURRY = 20     /**< Campaign */
};

/** A status for a time. This struct never grows. */
typedef struct td_dose {
    double seconds;
    int32_t kind; /**< A position in TD_LIST_STATUSES. */
    int32_t reserved;
} td_dose;

/** Any command. Start from all zeros, and set `type` and the members that it reads. */
typedef struct td_command {
    int32_t type; /**< A td_command_type. */
    int32_t kind; /**< Of the tower, skill or enemy. */
    int32_t row;
    int32_t col;
    int32_t stat;      /**< A td_stat. */
    int32_t levels;    /**< 0 stands for 1. */
    int32_t targeting; /**< A td_targeting. */
    int32_t lives;
    int32_t won;
    int32_t has_scale; /**< If it is set, give all five scales. If not, they are all 1. */
    double x;
    double y;
    double radius;
    double damage;
    double slow_factor;  /**< Multiplies speed: from 0 (frozen) to 1. */
    double slow_seconds; /**< 0 for no slowing. */
    double gold;
    double progress; /**< Cells from the entrance. */
    double hp_scale;
    double attack_scale;
    double speed_scale;
    double regen_scale;
    double gold_scale;
    uint64_t enemy; /**< An id. */
    uint64_t tower; /**< An id. */
    uint64_t tag;   /**< The host's own. Views, events and children carry it. */
    double heal;    /**< HP. */
    double push;    /**< Cells back along the path. */
    double seconds;
    double damage_factor; /**< In this and the next two, 0 stands for 1. */
    double rate_factor;
    double range_factor;
    int32_t has_path;
    int32_t path; /**< A position in TD_LIST_PATHS, in place of the kind's, if `has_path` is set. */
    int32_t has_boss;
    int32_t boss; /**< A position in TD_LIST_BOSSES, in place of `kind`, if `has_boss` is set. */
    int32_t damage_type;     /**< From td_rules_find_damage_type; 0 is "normal". */
    int32_t status_count;    /**< Up to 64. */
    const td_dose* statuses; /**< May be null if `status_count` is 0. */
    const char* text;        /**< It is copied. Null stands for an empty one. */
} td_command;

/** What a command would cost, and whether it would be accepted. */
typedef struct td_quote {
    double price;     /**< Given even with a refusal, wherever the tower or kind exists. */
    double refund;    /**< What selling pays back, or the bonus for an early call or a hurry. */
    td_status answer; /**< What td_game_apply would return. */
    int32_t reserved;
    /** An upgrade or a heal that would change none of the tower's numbers, yet cost its price. */
    int32_t no_effect;
    int32_t reserved_2;
} td_quote;

/** A tower's numbers, with upgrades, auras and any boost counted in. See td::TowerStats. */
typedef struct td_tower_stats {
    double max_hp;
    double regen;
    double damage_taken;
    double damage;
    double range;
    double rate;
    double splash;
    double splash_share;
    double slow_factor;
    double slow_seconds;
    double damage_max;
} td_tower_stats;

/** Carries out a command. */
TD_C_API td_status td_game_apply(td_game* game, const td_command* command, size_t size,
                                 td_text* why);
/** Quotes a command without acting. Returns TD_OK even if the quote's answer is a refusal. */
TD_C_API td_status td_game_check(const td_game* game, const td_command* command,
                                 size_t command_size, td_quote* quote, size_t quote_size);
/** The numbers that a build, an upgrade or a promotion would give, even if the player cannot pay.
 */
TD_C_API td_status td_game_preview(const td_game* game, const td_command* command,
                                   size_t command_size, td_tower_stats* stats, size_t stats_size);

#ifdef __cplusplus
}
#endif

#endif
