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

    bool any_armor = std::ranges::any_of(book.enemy_traits, &EnemyTraits::armor);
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

// waves.cpp
EnemyStats stats_of(const World& world, EnemyKind kind, const EnemyScale& further);
void start_round(World& world);

// commands.cpp
Error apply(World& world, const Command& command);
void refit(const World& world, Tower& tower);

// pass.cpp
void add_enemy(World& world, const EnemyStats& stats, double progress,
               std::optional<BossKind> boss = {});
void hit_tower(World& world, Tower& tower, double attack);
Point position_at(const World& world, double progress);
void run_pass(World& world, double step);
void damage_area(World& world, const DamageArea& area);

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

// compare.cpp
std::string battle_difference(const World& world, const BattleState& battle);

} // namespace td::plain
