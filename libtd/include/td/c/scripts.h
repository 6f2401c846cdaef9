/** @file
 *  The C API's recording and playback. A script is JSON that td-play and td-sim open too. */
#ifndef TD_C_SCRIPTS_H
#define TD_C_SCRIPTS_H

#include <td/c/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Records every command and step from now on, in place of any earlier recording. The script of a
 *  game that has already begun embeds its save. A copy of the game does not record. */
TD_C_API td_status td_game_record(td_game* game);
/** The recording so far, or TD_ERROR_NOT_AVAILABLE if there is none. */
TD_C_API td_status td_game_get_script(const td_game* game, td_text* json);

/** Plays a whole script, and gives the game as it then stands. A checkpoint that the game does not
 *  meet is TD_ERROR_BAD_FILE. On success `why` holds any warnings, one a line. */
TD_C_API td_status td_script_run(const td_rules* rules, const char* json, size_t length,
                                 td_game** game, td_text* why);
/** Opens a script as a replay: a game at its start, which is read like any other, but which only
 *  the next two calls move. Steps, commands and td_game_record are TD_ERROR_NOT_AVAILABLE;
 *  td_game_copy gives a game to take over with. On success `why` holds any warnings. */
TD_C_API td_status td_script_open(const td_rules* rules, const char* json, size_t length,
                                  td_game** replay, td_text* why);
/** Plays a replay's next frame, with the commands before it; after the last, what is left. */
TD_C_API td_status td_game_play_frame(td_game* replay);
/** Goes back or forth to just after that many frames; past the last, to the script's end. */
TD_C_API td_status td_game_seek(td_game* replay, int64_t frame);

/** Where a replay stands. */
typedef struct td_playback {
    int64_t frame;    /**< Frames played. */
    int64_t frames;   /**< In the whole script. */
    int64_t mismatch; /**< The frames before the first checkpoint that was not met, or -1. */
    double seconds;   /**< Of the frames played: to keep the recorded pace, play while it lags. */
    int32_t done;
    int32_t reserved;
} td_playback;

/** TD_ERROR_NOT_AVAILABLE unless the game is a replay, as in the two calls before. */
TD_C_API td_status td_game_get_playback(const td_game* replay, td_playback* playback, size_t size);

#ifdef __cplusplus
}
#endif

#endif
