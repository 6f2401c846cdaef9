// The plain version's state, and the functions over it.
#pragma once

#include "game/snapshot.hpp"
#include "rules/tower_formulas.hpp"

#include <cmath>
#include <deque>
#include <map>

namespace td::plain {

struct Tower {
    Point at;
    TowerStats stats;
    TowerState state;
    TraitSet hits = 0;
};

struct Enemy {
    Point at; // Worked out once a pass, after it moves.
    double progress = 0;
    double hp = 0;
    double cooldown = 0;
    EnemyStats stats;
    Slow slow;
    EnemyId id{};
    std::optional<BossState> boss;
};

// One hit on its way.
struct Blow {
    double damage = 0;
    Slow slow{};
    const Payload* rest = nullptr;
    TowerId tower{};
    TraitSet hits = ~TraitSet{0};
    TraitSet only = 0;
    DamageType type{};
    bool from_status = false;
};

// What an enemy has beyond the standard game's. It lies apart, so that the baseline of the standard
// workloads does not pay for it.
struct More : EnemyExtras {
    std::size_t leg = 0; // Of a free path.
    Point heading{};
    double left = 0; // To its exit.
    double pushed = 0;
    bool held = false;
    Blow last_blow{}; // With what was left of it as its damage.
};

struct Leg {
    Point from;
    Point heading;
    double begin;
    double end;
};

// By row and column: the way to one cell of a maze, or infinity.
using Distances = std::vector<std::vector<double>>;

struct Wave {
    int round = 0;
    double elapsed = 0;
    std::vector<int> sent;
};

struct World {
    World(const Rules& game_rules, const Setup& setup);

    Rules rules;
    const RuleBook& book;
    Mode mode;
    std::size_t difficulty;
    std::vector<Point> centres; // Of the path's cells.
    std::vector<TowerTuning> tuning;

    Clock clock;
    Tally tally;
    std::vector<Tower> towers;
    std::vector<Enemy> enemies;

    int round;
    std::uint64_t random;
    std::deque<EnemyStats> queue;
    double timer = 0;
    double interval = 0;

    // Whether anything beyond the standard game is in play. All from here to the events is for
    // that.
    bool full = false;
    std::vector<More> more;             // Beside `enemies`.
    std::vector<std::vector<Leg>> legs; // By path.
    std::vector<Distances> to_exit;     // By path.
    std::vector<ProjectileState> projectiles;
    std::vector<ZoneState> zones;
    std::vector<Squad> squads;
    std::vector<Wave> waves;
    std::optional<double> countdown;
    EnemyScale round_scale;
    std::string note;

    More& more_of(const Enemy& enemy) {
        return more[static_cast<std::size_t>(&enemy - enemies.data())];
    }
    [[nodiscard]] const More& more_of(const Enemy& enemy) const {
        return more[static_cast<std::size_t>(&enemy - enemies.data())];
    }
    [[nodiscard]] const EnemyTraits& traits(const Enemy& enemy) const {
        return book.enemy_traits[index(enemy.boss ? book.bosses[index(enemy.boss->kind)].kind
                                                  : enemy.stats.kind)];
    }
    Enemy* find(EnemyId id) {
        const auto found = std::ranges::lower_bound(enemies, id, {}, &Enemy::id);
        return found != enemies.end() && found->id == id ? &*found : nullptr;
    }
    Tower* find(TowerId id) {
        const auto found = std::ranges::lower_bound(
            towers, id, {}, [](const Tower& tower) { return tower.state.id; });
        return found != towers.end() && found->state.id == id ? &*found : nullptr;
    }

    std::map<EnemyId, TowerId> killers; // For the events of the standard pass.
    bool events_on = false;
    std::vector<Event> events;    // Since the last step ended.
    std::vector<Event> published; // Of the last step.
    std::map<TowerId, TowerHit> tower_hits;

    template <class Happening>
    void emit(const Happening& happening) {
        if (events_on) {
            events.emplace_back(happening);
        }
    }
    void end(bool won) {
        tally.state = won ? State::won : State::game_over;
        emit(GameEnded{won});
    }

    [[nodiscard]] bool over() const {
        return tally.state == State::game_over || tally.state == State::won;
    }
    [[nodiscard]] double path_length() const { return static_cast<double>(centres.size() - 1); }
};

inline double squared(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

// JavaScript's Math.round, for numbers that are not negative.
inline double js_round(double x) { return std::round(x); }

// Removes the enemies that pass the test, and returns them.
template <class Test>
std::vector<std::pair<Enemy, More>> take_out(World& world, Test test) {
    std::vector<std::pair<Enemy, More>> taken;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < world.enemies.size(); ++i) {
        if (test(world.enemies[i])) {
            taken.emplace_back(world.enemies[i], std::move(world.more[i]));
        } else if (kept++ != i) {
            world.enemies[kept - 1] = world.enemies[i];
            world.more[kept - 1] = std::move(world.more[i]);
        }
    }
    world.enemies.resize(kept);
    world.more.resize(kept);
    return taken;
}

inline bool in_reach(Point a, Point b, double radius) { return squared(a, b) <= radius * radius; }
inline Point unit(Point from, Point to) {
    const double length = std::sqrt(squared(from, to));
    return length == 0 ? Point{1, 0} : Point{(to.x - from.x) / length, (to.y - from.y) / length};
}
inline Point along(Point from, Point way, double times) {
    return {from.x + way.x * times, from.y + way.y * times};
}
inline bool due(double timer) { return timer <= 1e-9; }

// rounds.cpp
double draw(std::uint64_t& stream);
EnemyStats stats_of(const World& world, EnemyKind kind, const EnemyScale& level,
                    const EnemyScale& further, std::optional<BossKind> boss = {});
EnemyScale product(const EnemyScale& a, const EnemyScale& b);
void start_round(World& world);

// waves.cpp
void send_waves(World& world, double step);
void close_waves(World& world);
Error call_wave(World& world);
void begin_wave(World& world, double bonus);
void pay_income(World& world);

// commands.cpp
Error apply(World& world, const Command& command);
void refit(const World& world, Tower& tower);
void towers_changed(World& world);

// host.cpp
Error apply_for_host(World& world, const Command& command);

// pass.cpp
void go_full(World& world);
// How an enemy enters, besides its numbers and its progress.
struct Arrival {
    std::optional<BossKind> boss{};
    std::optional<PathId> path{};
    Lineage lineage{};
    std::optional<MazeStep> step{};
    EnemyId parent{};
};
void add_enemy(World& world, const EnemyStats& stats, double progress, const Arrival& entry = {});
void hit_tower(World& world, Tower& tower, double attack);
Point position_at(const World& world, double progress);
void run_pass(World& world, double step);
void damage_area(World& world, const DamageArea& area);

// paths.cpp
void lay_out_paths(World& world);
void follow_path(World& world, Enemy& enemy); // After its progress has grown.
void push_back(World& world, Enemy& enemy, double cells);
void find_new_ways(World& world);
bool blocks_a_way(const World& world, Cell cell);
std::vector<Point> route_of(const World& world, PathId path);

// hits.cpp
Blow blow_of(const Payload& payload, TowerId tower = {});
bool open_to(const World& world, const Enemy& enemy, TraitSet hits, TraitSet only);
bool disarmed(const World& world, const Enemy& enemy);
int strike(World& world, Enemy& enemy, const Blow& blow); // 1 if it kills.
struct Hits {
    int hits = 0;
    int kills = 0;
};
Hits strike_all(World& world, Point at, double radius, const Blow& blow, const Enemy* spared);
void credit(World& world, TowerId id, double damage, int kills);
void run_statuses(World& world, double step);
void run_auras(World& world, double step);
void settle_hits(World& world); // Pushes, kills and children.

// shots.cpp
void run_projectiles(World& world, double step);
void run_tower(World& world, Tower& tower, double step);
void run_zones(World& world, double step);

// guards.cpp
Point post_near(const World& world, Point point);
void set_guards(World& world, const Tower& tower, bool standing);
void run_guards(World& world, double step);

// bosses.cpp
const BossEffects& effects(const World& world, const Enemy& boss);
double rage(const World& world, const Enemy& boss);
void heal_boss(const World& world, Enemy& boss, double step);
void hit_boss(World& world, Enemy& boss, double damage);
void stun_and_chain(World& world, const Enemy& boss, Tower& first);

inline double speed_of(const World& world, const Enemy& enemy) {
    double speed = enemy.stats.speed;
    if (enemy.boss) {
        speed = speed * effects(world, enemy).haste * rage(world, enemy);
    }
    return speed * enemy.slow.factor;
}

inline double to_the(double factor, int stacks) {
    double product = 1;
    for (int i = 0; i < stacks; ++i) {
        product *= factor;
    }
    return product;
}

inline double full_speed_of(const World& world, const Enemy& enemy) {
    const More& more = world.more_of(enemy);
    double speed = more.held ? 0 : speed_of(world, enemy);
    for (const StatusState& status : more.statuses) {
        speed *= to_the(world.book.statuses[index(status.kind)].speed, status.stacks);
    }
    return speed;
}

// compare.cpp
std::string battle_difference(const World& world, const BattleState& battle);

} // namespace td::plain
