#include "capi/boundary.hpp"

namespace td::capi {
namespace {

static_assert(std::variant_size_v<Event> == TD_EVENT_HURRIED, "give C the new event");

// Each member of an event goes to the place for its type, so only plain numbers need naming.
void put(td_event& to, TowerId tower) { to.tower = id_number(tower); }
void put(td_event& to, EnemyId enemy) { to.enemy = id_number(enemy); }
void put(td_event& to, ProjectileId projectile) { to.projectile = id_number(projectile); }
void put(td_event& to, ZoneId zone) { to.zone = id_number(zone); }
void put(td_event& to, PathId path) { to.path = number(path); }
void put(td_event& to, StatusKind kind) { to.kind = number(kind); }
void put(td_event& to, TowerKind kind) { to.kind = number(kind); }
void put(td_event& to, EnemyKind kind) { to.kind = number(kind); }
void put(td_event& to, BossKind kind) { to.kind = number(kind); }
void put(td_event& to, SkillKind kind) { to.kind = number(kind); }
void put(td_event& to, Rank rank) { to.rank = number(rank); }
void put(td_event& to, Stat stat) { to.stat = number(stat); }
void put(td_event& to, Mood mood) { to.mood = number(mood); }
void put(td_event& to, BossChanged::Change change) { to.change = number(change); }
void put(td_event& to, ProjectileChanged::Change change) { to.change = number(change); }
void put(td_event& to, ZoneChanged::Change change) { to.change = number(change); }
void put(td_event& to, GuardChanged::Change change) { to.change = number(change); }
void put(td_event& to, std::uint64_t tag) { to.tag = tag; }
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
        to.gold = e.bonus;
    }
    void operator()(const EnemySpawned& e) const {
        set(TD_EVENT_ENEMY_SPAWNED, e.enemy, e.kind, e.rank, e.alive, e.path, e.tag);
        to.progress = e.progress;
        to.parent = id_number(e.parent);
    }
    void operator()(const TowerHit& e) const {
        set(TD_EVENT_TOWER_HIT, e.tower, e.cell, e.attacks);
        to.damage = e.damage;
    }
    void operator()(const BossAttacked& e) const {
        set(TD_EVENT_BOSS_ATTACKED, e.enemy, e.from, e.cell, e.stunned);
    }
    void operator()(const EnemyLeaked& e) const {
        set(TD_EVENT_ENEMY_LEAKED, e.enemy, e.kind, e.rank, e.path, e.tag);
        to.lives = e.lives;
    }
    void operator()(const TowerFired& e) const {
        set(TD_EVENT_TOWER_FIRED, e.tower, e.kind, e.cell, e.target, e.at, e.splashed, e.critical);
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
        set(TD_EVENT_ENEMY_KILLED, e.enemy, e.kind, e.rank, e.at, e.tower, e.path, e.tag);
        to.progress = e.progress;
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
        to.form = number(e.form);
        to.condition = number(e.condition);
    }
    void operator()(const Hurried& e) const {
        set(TD_EVENT_HURRIED);
        to.seconds = e.seconds;
        to.gold = e.bonus;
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
    void operator()(const WaveCleared& e) const {
        set(TD_EVENT_WAVE_CLEARED);
        to.round = e.round;
        to.gold = e.reward;
        to.interest = e.interest;
    }
    void operator()(const EnemyRemoved& e) const {
        set(TD_EVENT_ENEMY_REMOVED, e.enemy, e.kind, e.at, e.tag);
    }
    void operator()(const TowerPromoted& e) const {
        set(TD_EVENT_TOWER_PROMOTED, e.tower, e.kind, e.cell);
        to.gold = e.price;
    }
    void operator()(const IncomePaid& e) const {
        set(TD_EVENT_INCOME_PAID, e.tower, e.cell);
        to.gold = e.gold;
    }
    void operator()(const ProjectileChanged& e) const {
        set(TD_EVENT_PROJECTILE_CHANGED, e.projectile, e.tower, e.kind, e.change, e.at, e.enemy);
        to.radius = e.radius;
    }
    void operator()(const ChainJumped& e) const {
        set(TD_EVENT_CHAIN_JUMPED, e.tower, e.enemy, e.from);
        to.to_x = e.to.x;
        to.to_y = e.to.y;
        to.damage = e.damage;
    }
    void operator()(const BeamFired& e) const {
        set(TD_EVENT_BEAM_FIRED, e.tower, e.from);
        to.to_x = e.to.x;
        to.to_y = e.to.y;
        to.width = e.width;
    }
    void operator()(const ZoneChanged& e) const {
        set(TD_EVENT_ZONE_CHANGED, e.zone, e.tower, e.kind, e.change, e.at);
        to.radius = e.radius;
    }
    void operator()(const StatusChanged& e) const {
        set(TD_EVENT_STATUS_CHANGED, e.enemy, e.status, e.active);
    }
    void operator()(const AuraPulsed& e) const {
        set(TD_EVENT_AURA_PULSED, e.enemy, e.at, e.hits);
        to.radius = e.radius;
    }
    void operator()(const GuardChanged& e) const {
        set(TD_EVENT_GUARD_CHANGED, e.tower, e.change, e.at, e.enemy);
        to.guard = e.guard;
    }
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
        return OutArray{events, size, capacity, count}.fill(game->view().events(), to_c_event);
    });
}

td_status td_game_set_events(td_game* game, int32_t on) {
    return call({game}, nullptr, [&] {
        std::visit([on](auto& source) { source.set_events(on != 0); }, game->source);
        return TD_OK;
    });
}
