// Events as dicts, whose keys are the members' names in C++.
#include "module.hpp"

namespace td::python {
namespace {

static_assert(std::variant_size_v<Event> == 34, "give Python the new event");

nb::object plain(Cell cell) { return nb::make_tuple(cell.row, cell.col); }
nb::object plain(Point point) { return nb::make_tuple(point.x, point.y); }

nb::object plain(BossChanged::Change change) {
    return nb::str(std::array{"phase", "enraged", "shield_broken"}[index(change)]);
}
nb::object plain(ProjectileChanged::Change change) {
    return nb::str(std::array{"launched", "hit", "ended"}[index(change)]);
}
nb::object plain(ZoneChanged::Change change) {
    return nb::str(std::array{"laid", "struck", "ended"}[index(change)]);
}
nb::object plain(GuardChanged::Change change) {
    return nb::str(std::array{"engaged", "struck", "hurt", "fell", "returned"}[index(change)]);
}

template <class Value>
nb::object plain(const Value& value) {
    if constexpr (requires { name(value); }) {
        return nb::cast(name(value));
    } else if constexpr (std::is_enum_v<Value>) {
        return nb::cast(static_cast<std::uint64_t>(value));
    } else if constexpr (requires { value.has_value(); }) {
        return value ? plain(*value) : nb::none();
    } else {
        return nb::cast(value);
    }
}

// `members` reads "e.tower, e.cell".
template <class... Values>
nb::dict event_dict(const char* type, std::string_view members, const Values&... values) {
    nb::dict event;
    event["type"] = type;
    for (const nb::object& value : {plain(values)...}) {
        members.remove_prefix(members.find('.') + 1);
        event[nb::cast(members.substr(0, members.find(',')))] = value;
    }
    return event;
}

#define TD_EVENT(Type, type, ...)                                                                  \
    nb::dict as_dict(const Type& e) { return event_dict(type, #__VA_ARGS__, __VA_ARGS__); }

TD_EVENT(RoundStarted, "round_started", e.round, e.enemies, e.bonus)
TD_EVENT(WaveCleared, "wave_cleared", e.round, e.reward, e.interest)
TD_EVENT(EnemySpawned, "enemy_spawned", e.enemy, e.kind, e.rank, e.alive, e.path, e.progress, e.tag,
         e.parent)
TD_EVENT(EnemyLeaked, "enemy_leaked", e.enemy, e.kind, e.rank, e.path, e.lives, e.tag)
TD_EVENT(EnemyRemoved, "enemy_removed", e.enemy, e.kind, e.at, e.tag)
TD_EVENT(EnemyKilled, "enemy_killed", e.enemy, e.kind, e.rank, e.at, e.gold, e.tower, e.progress,
         e.tag, e.path)
TD_EVENT(BossAttacked, "boss_attacked", e.enemy, e.from, e.cell, e.stunned)
TD_EVENT(BossChanged, "boss_changed", e.enemy, e.boss, e.change, e.phase, e.at)
TD_EVENT(AreaDamaged, "area_damaged", e.at, e.radius, e.damage, e.hits)
TD_EVENT(TowerHit, "tower_hit", e.tower, e.cell, e.attacks, e.damage)
TD_EVENT(TowerFired, "tower_fired", e.tower, e.cell, e.target, e.at, e.damage, e.radius, e.splashed,
         e.kind, e.critical)
TD_EVENT(TowerDestroyed, "tower_destroyed", e.tower, e.kind, e.cell)
TD_EVENT(TowerBuilt, "tower_built", e.tower, e.kind, e.cell, e.price)
TD_EVENT(TowerUpgraded, "tower_upgraded", e.tower, e.kind, e.cell, e.stat, e.levels, e.price)
TD_EVENT(TowerHealed, "tower_healed", e.tower, e.kind, e.cell, e.hp, e.price)
TD_EVENT(TowerSold, "tower_sold", e.tower, e.kind, e.cell, e.refund)
TD_EVENT(TowerPromoted, "tower_promoted", e.tower, e.kind, e.cell, e.price)
TD_EVENT(IncomePaid, "income_paid", e.tower, e.cell, e.gold)
TD_EVENT(GameEnded, "game_ended", e.won)
TD_EVENT(StageTransition, "stage_transition", e.phase, e.mood)
TD_EVENT(ScriptedSpawn, "scripted_spawn", e.kind, e.rank, e.count, e.spike, e.shake, e.condition,
         e.form)
TD_EVENT(Hurried, "hurried", e.seconds, e.bonus)
TD_EVENT(ExpBoostChanged, "exp_boost_changed", e.active)
TD_EVENT(GemsDropped, "gems_dropped", e.at, e.gems, e.xp)
TD_EVENT(LevelGained, "level_gained", e.level)
TD_EVENT(SkillUsed, "skill_used", e.skill, e.at, e.radius)
TD_EVENT(PermanentReward, "permanent_reward", e.shards)
TD_EVENT(ProjectileChanged, "projectile_changed", e.projectile, e.tower, e.kind, e.change, e.at,
         e.enemy, e.radius)
TD_EVENT(ChainJumped, "chain_jumped", e.tower, e.enemy, e.from, e.to, e.damage)
TD_EVENT(BeamFired, "beam_fired", e.tower, e.from, e.to, e.width)
TD_EVENT(ZoneChanged, "zone_changed", e.zone, e.tower, e.kind, e.change, e.at, e.radius)
TD_EVENT(StatusChanged, "status_changed", e.enemy, e.status, e.active)
TD_EVENT(AuraPulsed, "aura_pulsed", e.enemy, e.at, e.radius, e.hits)
TD_EVENT(GuardChanged, "guard_changed", e.tower, e.guard, e.change, e.at, e.enemy)

#undef TD_EVENT

} // namespace

nb::list events_of(const Game& game) {
    // Making a dict may run any Python code, through the collector, and that could step the game.
    const std::vector<Event> all(game.events().begin(), game.events().end());
    nb::list events;
    for (const Event& event : all) {
        events.append(std::visit([](const auto& each) { return as_dict(each); }, event));
    }
    return events;
}

} // namespace td::python
