#include "capi/boundary.hpp"

namespace td::capi {
namespace {

td_enemy_status to_c_status(const StatusView& view) {
    return {.tower = id_number(view.tower),
            .seconds = view.seconds,
            .kind = number(view.kind),
            .stacks = view.stacks};
}

td_projectile to_c_projectile(const ProjectileView& view) {
    return {.id = id_number(view.id),
            .tower = id_number(view.tower),
            .target = id_number(view.target),
            .kind = number(view.kind),
            .reserved = 0,
            .x = view.position.x,
            .y = view.position.y,
            .from_x = view.from.x,
            .from_y = view.from.y,
            .to_x = view.to.x,
            .to_y = view.to.y,
            .speed = view.speed};
}

td_zone to_c_zone(const ZoneView& view) {
    return {.id = id_number(view.id),
            .tower = id_number(view.tower),
            .kind = number(view.kind),
            .trap = view.trap,
            .x = view.position.x,
            .y = view.position.y,
            .radius = view.radius,
            .seconds = view.seconds};
}

td_guard to_c_guard(const GuardView& view) {
    return {.tower = id_number(view.tower),
            .enemy = id_number(view.enemy),
            .guard = view.guard,
            .reserved = 0,
            .x = view.post.x,
            .y = view.post.y,
            .hp = view.hp,
            .max_hp = view.max_hp,
            .respawn = view.respawn};
}

} // namespace
} // namespace td::capi

using namespace td::capi;

td_status td_game_get_statuses(const td_game* game, uint64_t enemy, td_enemy_status* statuses,
                               size_t size, size_t capacity, size_t* count) {
    return call({game}, nullptr, [&] {
        const td::EnemyId id{enemy};
        const OutArray out{statuses, size, capacity, count};
        return game->view().enemy(id) ? out.fill(game->view().statuses(id), to_c_status)
                                      : TD_ERROR_UNKNOWN_ENEMY;
    });
}

td_status td_game_get_projectiles(const td_game* game, td_projectile* projectiles, size_t size,
                                  size_t capacity, size_t* count) {
    return call({game}, nullptr, [&] {
        return OutArray{projectiles, size, capacity, count}.fill(game->view().projectiles(),
                                                                 to_c_projectile);
    });
}

td_status td_game_get_zones(const td_game* game, td_zone* zones, size_t size, size_t capacity,
                            size_t* count) {
    return call({game}, nullptr, [&] {
        return OutArray{zones, size, capacity, count}.fill(game->view().zones(), to_c_zone);
    });
}

td_status td_game_get_guards(const td_game* game, td_guard* guards, size_t size, size_t capacity,
                             size_t* count) {
    return call({game}, nullptr, [&] {
        return OutArray{guards, size, capacity, count}.fill(game->view().guards(), to_c_guard);
    });
}
