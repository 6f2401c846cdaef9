#include "capi/boundary.hpp"

namespace td::capi {
namespace {

td_tower to_c_tower(const TowerView& view) {
    td_tower tower{.id = id_number(view.id),
                   .kind = number(view.kind),
                   .row = view.cell.row,
                   .col = view.cell.col,
                   .tier = view.tier,
                   .targeting = number(view.targeting),
                   .heals = view.heals,
                   .levels = {},
                   .hp = view.hp,
                   .max_hp = view.stats.max_hp,
                   .invested = view.invested,
                   .cooldown = view.cooldown,
                   .invulnerable = view.invulnerable,
                   .stunned = view.stunned,
                   .damage_dealt = view.damage_dealt,
                   .kills = view.kills,
                   .target = id_number(view.target),
                   .boosted = view.boosted,
                   .form = number(view.form),
                   .reserved = 0};
    static_assert(all_stats.size() <= std::extent_v<decltype(tower.levels)>);
    std::copy(view.levels.begin(), view.levels.end(), tower.levels);
    return tower;
}

td_enemy to_c_enemy(const EnemyView& view) {
    return {.id = id_number(view.id),
            .kind = number(view.kind),
            .rank = number(view.rank),
            .slowed = view.slowed,
            .boss = view.boss,
            .hp = view.hp,
            .max_hp = view.max_hp,
            .speed = view.speed,
            .progress = view.progress,
            .x = view.position.x,
            .y = view.position.y,
            .heading_x = view.heading.x,
            .heading_y = view.heading.y,
            .distance_left = view.distance_left,
            .shield = view.shield,
            .statuses = view.statuses,
            .tag = view.tag,
            .path = number(view.path),
            .held = view.held,
            .form = number(view.form),
            .reserved = 0};
}

td_boss to_c_boss(const BossView& view) {
    return {.enemy = id_number(view.enemy.id),
            .kind = number(view.kind),
            .phase = view.phase,
            .enraged = view.enraged,
            .reserved = 0,
            .hp = view.enemy.hp,
            .max_hp = view.enemy.max_hp,
            .shield = view.shield};
}

} // namespace

td_tower_stats to_c(const TowerStats& stats) {
    return {.max_hp = stats.max_hp,
            .regen = stats.regen,
            .damage_taken = stats.damage_taken,
            .damage = stats.damage,
            .range = stats.range,
            .rate = stats.rate,
            .splash = stats.splash,
            .splash_share = stats.splash_share,
            .slow_factor = stats.slow.factor,
            .slow_seconds = stats.slow.seconds,
            .damage_max = stats.damage_max};
}

} // namespace td::capi

using namespace td::capi;

td_status td_game_get_towers(const td_game* game, td_tower* towers, size_t size, size_t capacity,
                             size_t* count) {
    return call({game}, nullptr, [&] {
        return OutArray{towers, size, capacity, count}.fill(game->view().towers(), to_c_tower);
    });
}

td_status td_game_get_tower(const td_game* game, int32_t row, int32_t col, td_tower* tower,
                            size_t size) {
    return call({game, tower}, nullptr, [&] {
        const auto view = game->view().tower_at({row, col});
        return view ? write_struct(to_c_tower(*view), tower, size) : TD_ERROR_NO_TOWER;
    });
}

td_status td_game_find_tower(const td_game* game, uint64_t id, td_tower* tower, size_t size) {
    return call({game, tower}, nullptr, [&] {
        const auto view = game->view().tower(td::TowerId{id});
        return view ? write_struct(to_c_tower(*view), tower, size) : TD_ERROR_NO_TOWER;
    });
}

td_status td_game_get_tower_stats(const td_game* game, int32_t row, int32_t col,
                                  td_tower_stats* stats, size_t size) {
    return call({game, stats}, nullptr, [&] {
        const auto view = game->view().tower_at({row, col});
        return view ? write_struct(to_c(view->stats), stats, size) : TD_ERROR_NO_TOWER;
    });
}

td_status td_game_get_enemies(const td_game* game, td_enemy* enemies, size_t size, size_t capacity,
                              size_t* count) {
    return call({game}, nullptr, [&] {
        return OutArray{enemies, size, capacity, count}.fill(game->view().enemies(), to_c_enemy);
    });
}

td_status td_game_find_enemy(const td_game* game, uint64_t id, td_enemy* enemy, size_t size) {
    return call({game, enemy}, nullptr, [&] {
        const auto view = game->view().enemy(td::EnemyId{id});
        return view ? write_struct(to_c_enemy(*view), enemy, size) : TD_ERROR_UNKNOWN_ENEMY;
    });
}

td_status td_game_get_boss(const td_game* game, td_boss* boss, size_t size) {
    return call({game, boss}, nullptr, [&] {
        const auto view = game->view().boss();
        return view ? write_struct(to_c_boss(*view), boss, size) : TD_ERROR_NOT_AVAILABLE;
    });
}
