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
            .reserved = 0,
            .haste = view.haste,
            .haste_seconds = view.haste_seconds};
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
            .cause_mood = cause ? number(cause->mood) : -1,
            .cause_condition = cause ? number(cause->condition) : -1,
            .stars = end.stars};
}

} // namespace
} // namespace td::capi

using namespace td::capi;

td_status td_game_get_battle(const td_game* game, td_battle* battle, size_t size) {
    return call({game, battle}, nullptr, [&] {
        const auto view = td::battle_view(game->view());
        return view ? write_struct(to_c_battle(*view), battle, size) : TD_ERROR_NOT_AVAILABLE;
    });
}

td_status td_game_get_skill(const td_game* game, int32_t kind, td_skill* skill, size_t size) {
    return call({game, skill}, nullptr, [&]() -> Answer {
        if (game->view().mode() != td::Mode::campaign) {
            return TD_ERROR_NOT_AVAILABLE;
        }
        const auto view = td::skill_view(game->view(), kind_from<td::SkillKind>(kind));
        return view ? write_struct(to_c_skill(*view), skill, size) : TD_ERROR_UNKNOWN_KIND;
    });
}

td_status td_game_get_outcome(const td_game* game, td_outcome* outcome, size_t size) {
    return call({game, outcome}, nullptr, [&] {
        const auto end = td::outcome(game->view());
        return end ? write_struct(to_c_outcome(*end), outcome, size) : TD_ERROR_NOT_AVAILABLE;
    });
}

td_status td_rules_get_arena(const td_rules* rules, int32_t level, td_rules** arena, td_text* why) {
    return make({rules}, arena, why, [&] {
        const td::Result<td::Rules> made = td::arena_of(rules->rules, level);
        if (made) {
            *arena = new td_rules{*made, {}};
        }
        return made.status();
    });
}

td_status td_game_get_arena(const td_game* game, td_rules** arena) {
    return make({game}, arena, nullptr, [&] {
        *arena = new td_rules{game->view().arena(), {}};
        return TD_OK;
    });
}

td_status td_rules_get_conditions(const td_rules* rules, int32_t level, int32_t* conditions,
                                  size_t capacity, size_t* count) {
    return call({rules}, nullptr, [&]() -> Answer {
        const auto stage = td::stage_of(rules->rules, level, td::StageLength::blitz);
        if (!stage) {
            return stage.status();
        }
        const OutArray out{conditions, sizeof(int32_t), capacity, count};
        return out.fill(stage->conditions, [](auto condition) { return number(condition); });
    });
}
