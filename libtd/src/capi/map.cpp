#include "capi/boundary.hpp"

#include <cmath>

namespace td::capi {
namespace {

td_point to_c_point(Point point) { return {point.x, point.y}; }

td_path to_c_path(const PathSpec& spec) {
    return {spec.length, spec.air, spec.maze, spec.diagonal, 0};
}

} // namespace
} // namespace td::capi

using namespace td::capi;

td_status td_rules_get_terrain(const td_rules* rules, int32_t row, int32_t col, int32_t* terrain) {
    return call({rules, terrain}, nullptr, [&] {
        *terrain = number(rules->rules.board().terrain({row, col}));
        return TD_OK;
    });
}

td_status td_rules_get_paths(const td_rules* rules, td_path* paths, size_t size, size_t capacity,
                             size_t* count) {
    return call({rules}, nullptr, [&] {
        return OutArray{paths, size, capacity, count}.fill(rules->rules.board().paths(), to_c_path);
    });
}

td_status td_rules_get_points(const td_rules* rules, int32_t path, td_point* points, size_t size,
                              size_t capacity, size_t* count) {
    return call({rules}, nullptr, [&] {
        const td::PathSpec* spec = entry_at(rules->rules.board().paths(), path);
        const OutArray out{points, size, capacity, count};
        return spec ? out.fill(spec->points, to_c_point) : TD_ERROR_UNKNOWN_KIND;
    });
}

td_status td_game_get_route(const td_game* game, int32_t path, td_point* points, size_t size,
                            size_t capacity, size_t* count) {
    return call({game}, nullptr, [&] {
        const std::vector<td::Point> route = game->view().route(kind_from<td::PathId>(path));
        const OutArray out{points, size, capacity, count};
        return route.empty() ? TD_ERROR_UNKNOWN_KIND : out.fill(route, to_c_point);
    });
}

td_status td_rules_get_place(const td_rules* rules, int32_t path, double progress, td_place* place,
                             size_t size) {
    return call({rules, place}, nullptr, [&]() -> Answer {
        const td::Board& board = rules->rules.board();
        if (entry_at(board.paths(), path) == nullptr) {
            return TD_ERROR_UNKNOWN_KIND;
        }
        if (std::isnan(progress)) {
            return TD_ERROR_INVALID_ARGUMENT;
        }
        const td::Point at = board.position_on(kind_from<td::PathId>(path), progress);
        const td::Point heading = board.heading_on(kind_from<td::PathId>(path), progress);
        return write_struct(td_place{at.x, at.y, heading.x, heading.y}, place, size);
    });
}
