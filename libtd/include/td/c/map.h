/** @file
 *  The C API's terrain and paths. A path is a position in TD_LIST_PATHS, which has its name; any
 *  other number is TD_ERROR_UNKNOWN_KIND. Members mean what they do in td/board.hpp. */
#ifndef TD_C_MAP_H
#define TD_C_MAP_H

#include <td/c/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** See td::Terrain. */
enum td_terrain {
    TD_TERRAIN_OFF_MAP = 0,
    TD_TERRAIN_PATH = 1,
    TD_TERRAIN_PLOT = 2,
    TD_TERRAIN_UNBUILDABLE = 3,
    TD_TERRAIN_WALL = 4
};

/** A place, in cells from the map's top left corner. */
typedef struct td_point {
    double x;
    double y;
} td_point;

/** A way from an entrance to an exit. */
typedef struct td_path {
    double length; /**< In a maze, while no tower stands. */
    int32_t air;
    int32_t maze;
    int32_t diagonal;
    int32_t reserved;
} td_path;

/** A point of a path, and the unit vector that an enemy faces there. */
typedef struct td_place {
    double x;
    double y;
    double heading_x;
    double heading_y;
} td_place;

/** A cell's td_terrain. */
TD_C_API td_status td_rules_get_terrain(const td_rules* rules, int32_t row, int32_t col,
                                        int32_t* terrain);
/** An entry for each of TD_LIST_PATHS. */
TD_C_API td_status td_rules_get_paths(const td_rules* rules, td_path* paths, size_t size,
                                      size_t capacity, size_t* count);
/** A path's points, from the entrance to the exit. In a maze, the way while no tower stands. */
TD_C_API td_status td_rules_get_points(const td_rules* rules, int32_t path, td_point* points,
                                       size_t size, size_t capacity, size_t* count);
/** Where an enemy stands after walking this far, held between the entrance and the exit. In a maze,
 *  while no tower stands. A battle's air lanes are paths of td_game_get_arena. */
TD_C_API td_status td_rules_get_place(const td_rules* rules, int32_t path, double progress,
                                      td_place* place, size_t size);
/** The way that an enemy entering a path now would take. */
TD_C_API td_status td_game_get_route(const td_game* game, int32_t path, td_point* points,
                                     size_t size, size_t capacity, size_t* count);

#ifdef __cplusplus
}
#endif

#endif
