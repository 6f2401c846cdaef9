/** @file
 *  The C API's numbered commands, for agents and for buttons. td/actions.hpp gives their order. */
#ifndef TD_C_ACTIONS_H
#define TD_C_ACTIONS_H

#include <td/c/base.h>
#include <td/c/commands.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A player's commands: the same list for every game of these rules and this mode. */
TD_C_API td_status td_game_get_actions(const td_game* game, td_command* commands, size_t size,
                                       size_t capacity, size_t* count);
/** A byte for each of td_game_get_actions: 1 if td_game_apply would accept it now, and else 0. */
TD_C_API td_status td_game_get_legal(const td_game* game, uint8_t* legal, size_t capacity,
                                     size_t* count);

#ifdef __cplusplus
}
#endif

#endif
