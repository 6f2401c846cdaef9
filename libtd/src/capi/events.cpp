#include "capi/boundary.hpp"

namespace td::capi {
namespace {

static_assert(std::variant_size_v<Event> == TD_EVENT_PERMANENT_REWARD, "give C the new event");

// Each member of an event goes to the place for its type, so only plain numbers need naming.
void put(td_event& to, TowerId tower) { to.tower = static_cast<std::uint64_t>(tower); }
void put(td_event& to, EnemyId enemy) { to.enemy = static_cast<std::uint64_t>(enemy); }
void put(td_event& to, TowerKind kind) { to.kind = number(kind); }
void put(td_event& to, EnemyKind kind) { to.kind = number(kind); }
void put(td_event& to, BossKind kind) { to.kind = number(kind); }
void put(td_event& to, SkillKind kind) { to.kind = number(kind); }
void put(td_event& to, Rank rank) { to.rank = number(rank); }
void put(td_event& to, Stat stat) { to.stat = number(stat); }
void put(td_event& to, Mood mood) { to.mood = number(mood); }
void put(td_event& to, BossChanged::Change change) { to.change = number(change); }
void put(td_event& to, bool flag) { to.flag = number(flag); }
void put(td_event& to, int count) { to.count = count; }

void put(td_event& to, Cell cell) {
    to.row = cell.row;
    to.col = cell.col;
}

void put(td_event& to, Point point) {
    to.x = point.x;
    to.y = point.y;
}

struct EventWriter {
    td_event& to;

    template <class... Members>
    void set(td_event_type type, Members... members) const {
        to.type = type;
        (put(to, members), ...);
    }

    void operator()(const RoundStarted& e) const {
        set(TD_EVENT_ROUND_STARTED, e.enemies);
        to.round = e.round;
    }
    void operator()(const EnemySpawned& e) const {
        set(TD_EVENT_ENEMY_SPAWNED, e.enemy, e.kind, e.rank, e.alive);
    }
    void operator()(const TowerHit& e) const {
        set(TD_EVENT_TOWER_HIT, e.tower, e.cell, e.attacks);
        to.damage = e.damage;
    }
    void operator()(const BossAttacked& e) const {
        set(TD_EVENT_BOSS_ATTACKED, e.enemy, e.from, e.cell, e.stunned);
    }
    void operator()(const EnemyLeaked& e) const {
        set(TD_EVENT_ENEMY_LEAKED, e.enemy, e.kind, e.rank);
    }
    void operator()(const TowerFired& e) const {
        set(TD_EVENT_TOWER_FIRED, e.tower, e.kind, e.cell, e.target, e.at, e.splashed);
        to.damage = e.damage;
        to.radius = e.radius;
    }
    void operator()(const AreaDamaged& e) const {
        set(TD_EVENT_AREA_DAMAGED, e.at, e.hits);
        to.damage = e.damage;
        to.radius = e.radius;
    }
    void operator()(const BossChanged& e) const {
        set(TD_EVENT_BOSS_CHANGED, e.enemy, e.boss, e.change, e.at);
        to.phase = e.phase;
    }
    void operator()(const EnemyKilled& e) const {
        set(TD_EVENT_ENEMY_KILLED, e.enemy, e.kind, e.rank, e.at);
        to.gold = e.gold;
    }
    void operator()(const TowerDestroyed& e) const {
        set(TD_EVENT_TOWER_DESTROYED, e.tower, e.kind, e.cell);
    }
    void operator()(const TowerBuilt& e) const {
        set(TD_EVENT_TOWER_BUILT, e.tower, e.kind, e.cell);
        to.gold = e.price;
    }
    void operator()(const TowerUpgraded& e) const {
        set(TD_EVENT_TOWER_UPGRADED, e.tower, e.kind, e.cell, e.stat, e.levels);
        to.gold = e.price;
    }
    void operator()(const TowerHealed& e) const {
        set(TD_EVENT_TOWER_HEALED, e.tower, e.kind, e.cell);
        to.hp = e.hp;
        to.gold = e.price;
    }
    void operator()(const TowerSold& e) const {
        set(TD_EVENT_TOWER_SOLD, e.tower, e.kind, e.cell);
        to.gold = e.refund;
    }
    void operator()(const GameEnded& e) const { set(TD_EVENT_GAME_ENDED, e.won); }
    void operator()(const StageTransition& e) const {
        set(TD_EVENT_STAGE_TRANSITION, e.mood);
        to.phase = e.phase;
    }
    void operator()(const ScriptedSpawn& e) const {
        set(TD_EVENT_SCRIPTED_SPAWN, e.kind, e.rank, e.count, e.spike);
        to.shake = e.shake;
    }
    void operator()(const ExpBoostChanged& e) const { set(TD_EVENT_EXP_BOOST_CHANGED, e.active); }
    void operator()(const GemsDropped& e) const {
        set(TD_EVENT_GEMS_DROPPED, e.at, e.gems);
        to.xp = e.xp;
    }
    void operator()(const LevelGained& e) const {
        set(TD_EVENT_LEVEL_GAINED);
        to.level = e.level;
    }
    void operator()(const SkillUsed& e) const {
        set(TD_EVENT_SKILL_USED, e.skill, e.at);
        to.radius = e.radius;
    }
    void operator()(const PermanentReward& e) const { set(TD_EVENT_PERMANENT_REWARD, e.shards); }
};

td_event to_c_event(const Event& event) {
    td_event flat{};
    std::visit(EventWriter{flat}, event);
    return flat;
}

} // namespace
} // namespace td::capi

using namespace td::capi;

td_status td_game_get_events(const td_game* game, td_event* events, size_t size, size_t capacity,
                             size_t* count) {
    return call({game}, nullptr, [&] {
        return OutArray{events, size, capacity, count}.fill(game->game.events(), to_c_event);
    });
}

td_status td_game_set_events(td_game* game, int32_t on) {
    return call({game}, nullptr, [&] {
        game->game.set_events(on != 0);
        return TD_OK;
    });
}
