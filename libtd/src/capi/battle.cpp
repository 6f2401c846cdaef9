#include "capi/boundary.hpp"

namespace td::capi {
namespace {

td_battle to_c_battle(const BattleView& view) {
    return {.tick = view.tick,
            .seconds = view.seconds,
            .boss_time = view.stage->boss_time,
            .xp = view.xp,
            .xp_to_next = view.xp_to_next,
            .level = view.loadout->level,
            .commander_level = view.level,
            .stage = number(view.loadout->stage),
            .phase = view.phase,
            .mood = number(view.mood),
            .boost = view.boost,
            .boss = number(view.boss),
            .gated = view.gated};
}

td_skill to_c_skill(const SkillView& view) {
    return {.ready_in = view.ready_in,
            .cooldown = view.cooldown,
            .radius = view.radius,
            .damage = view.damage,
            .slow_factor = view.slow.factor,
            .slow_seconds = view.slow.seconds,
            .repair = view.repair,
            .unlocked = view.unlocked,
            .reserved = 0};
}

td_outcome to_c_outcome(const Outcome& end) {
    const std::optional<DeathCause>& cause = end.cause;
    return {.battle = end.battle,
            .kills = end.kills,
            .seconds = end.seconds,
            .xp = end.xp,
            .level = end.level,
            .stage = number(end.stage),
            .won = end.won,
            .lives = end.lives,
            .shards = end.shards,
            .cause_kind = cause ? number(cause->kind) : -1,
            .cause_rank = cause ? number(cause->rank) : -1,
            .cause_boss = cause ? number(cause->boss) : -1,
            .cause_phase = cause ? cause->phase : -1,
            .cause_mood = cause ? number(cause->mood) : -1};
}

} // namespace
} // namespace td::capi

using namespace td::capi;

td_status td_game_get_battle(const td_game* game, td_battle* battle, size_t size) {
    return call({game, battle}, nullptr, [&] {
        const auto view = td::battle_view(game->game);
        return view ? write_struct(to_c_battle(*view), battle, size) : TD_ERROR_NOT_AVAILABLE;
    });
}

td_status td_game_get_skill(const td_game* game, int32_t kind, td_skill* skill, size_t size) {
    return call({game, skill}, nullptr, [&]() -> Answer {
        if (game->game.mode() != td::Mode::campaign) {
            return TD_ERROR_NOT_AVAILABLE;
        }
        const auto view = td::skill_view(game->game, kind_from<td::SkillKind>(kind));
        return view ? write_struct(to_c_skill(*view), skill, size) : TD_ERROR_UNKNOWN_KIND;
    });
}

td_status td_game_get_outcome(const td_game* game, td_outcome* outcome, size_t size) {
    return call({game, outcome}, nullptr, [&] {
        const auto end = td::outcome(game->game);
        return end ? write_struct(to_c_outcome(*end), outcome, size) : TD_ERROR_NOT_AVAILABLE;
    });
}
