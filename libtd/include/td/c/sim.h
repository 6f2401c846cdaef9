/** @file
 *  The C API's balance simulator. Members mean what they do in td/sim/batch.hpp. */
#ifndef TD_C_SIM_H
#define TD_C_SIM_H

#include <td/c/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct td_results td_results; /**< What a simulation found. Threads may share one. */

/** The bots. See td::sim::BotKind. */
enum td_bot { TD_BOT_REFERENCE = 0, TD_BOT_IDLE = 1, TD_BOT_NOVICE = 2, TD_BOT_EXPERT = 3 };

/** What to simulate. Start from all zeros, and set at least `iterations`. */
typedef struct td_batch {
    uint64_t seed;
    double speed;        /**< Endless and waves; 0 stands for 1. */
    int32_t mode;        /**< TD_MODE_ENDLESS, TD_MODE_CAMPAIGN or TD_MODE_WAVES. */
    int32_t iterations;  /**< Games; in the campaign, commanders. */
    int32_t bot;         /**< A td_bot. */
    int32_t threads;     /**< 0 for one on each core. It changes no result. */
    int32_t start_level; /**< Campaign; 0 stands for 1. */
    int32_t end_level;   /**< Campaign; 0 for the last. */
    int32_t stage;       /**< Campaign: a td_stage. The balance targets are for TD_STAGE_BLITZ. */
    int32_t max_rounds;  /**< Endless; 0 for the default. */
    const char* difficulty; /**< Endless and waves; null for the rules' default. */
#if UINTPTR_MAX == UINT32_MAX
    int32_t reserved; /**< Fills the struct where a pointer is 32 bits. */
#endif
} td_batch;

/** Plays a batch, and returns when it is done. A library that was built without the simulator
 *  answers TD_ERROR_NOT_AVAILABLE. */
TD_C_API td_status td_simulate(const td_rules* rules, const td_batch* batch, size_t size,
                               td_results** results, td_text* why);
/** Null is allowed. */
TD_C_API void td_results_free(td_results* results);

/** The forms of a report. The JSON has every figure, as `td-sim balance --json` prints it. */
enum td_format { TD_FORMAT_JSON = 0, TD_FORMAT_TEXT = 1, TD_FORMAT_CSV = 2, TD_FORMAT_HTML = 3 };

/** The results in a td_format. */
TD_C_API td_status td_results_get_report(const td_results* results, int32_t format,
                                         td_text* report);

#ifdef __cplusplus
}
#endif

#endif
