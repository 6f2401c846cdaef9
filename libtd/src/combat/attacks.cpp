// Enemies move, and attack the nearest tower. The rule goes enemy by enemy in spawn order, but
// towers do not affect each other, so here each tower takes its earliest-spawned ready attackers
// until its load is full.
#include "combat/boss.hpp"
#include "combat/claims.hpp"
#include "combat/phases.hpp"
#include "combat/tower_damage.hpp"

namespace td {
namespace {

// Moves a line on past the enemy that has just attacked.
[[gnu::noinline]] void call_next(AttackQueue::Line& line) {
    line.earliest->find_claimant<PortableKernels>();
    line.claimant = last_id;
    for (Claim* claim = line.claims; claim != nullptr; claim = claim->rival) {
        line.admit(*claim);
    }
}

// Lets the lanes' enemies that spawned before `limit` attack a tower, while it has room. It must
// have room for the first.
inline void serve_line(Battle& battle, TowerSlot tower, EnemyId limit) {
    const CombatSpec& rules = battle.book->combat;
    AttackQueue::Line& line = battle.attacks.lines[tower];
    while (line.claimant < limit) {
        Claim& served = *line.earliest;
        served.lane->cooldown[served.next++] = rules.attack_interval;
        hit_tower(battle, tower, served.lane->key().attack);
        battle.towers.load[tower] += 1;
        if (!has_room(battle.towers.load[tower], rules.load_limit)) [[likely]] {
            line.claimant = last_id;
            return;
        }
        call_next(line);
    }
}

void move_alone(const RuleBook& book, EnemyState& enemy, double step) {
    enemy.progress += speed_of(book, enemy) * step;
    enemy.hp = std::min(enemy.stats.max_hp, enemy.hp + enemy.stats.regen * step);
    enemy.cooldown = counted_down(enemy.cooldown, step);
    if (enemy.slow.seconds > 0) {
        enemy.slow.seconds -= step;
        enemy.slow = enemy.slow.seconds > 0 ? enemy.slow : Slow{};
    }
    if (enemy.boss) {
        heal_boss(book, enemy, step);
    }
}

void attack_alone(Battle& battle, EnemyState& enemy) {
    const CombatSpec& rules = battle.book->combat;
    TowerSlot tower = battle.slices.at(enemy.progress).tower;
    const double reach = enemy.boss ? effects_of(*battle.book, *enemy.boss).reach : 0;
    if (tower == contested || (tower == no_slot && reach > 0)) {
        tower = battle.towers.nearest(battle.route().position(enemy.progress),
                                      rules.attack_range + reach);
    }
    if (tower == no_slot) {
        return;
    }
    serve_line(battle, tower, enemy.id);
    double& load = battle.towers.load[tower];
    if (!has_room(load, rules.load_limit)) {
        enemy.cooldown = rules.attack_retry;
        return;
    }
    enemy.cooldown = rules.attack_interval;
    hit_tower(battle, tower, enemy.boss ? boss_attack(*battle.book, enemy) : enemy.stats.attack);
    load += 1;
    if (!has_room(load, rules.load_limit)) {
        battle.attacks.lines[tower].claimant = last_id;
    }
    if (enemy.boss) {
        battle.attacks.boss_blows.push_back({&enemy, tower});
    }
}

// Returns their zones.
Zones move_loose(Battle& battle, double step) {
    Zones zones = 0;
    for (EnemyState& enemy : battle.field.loose()) {
        move_alone(*battle.book, enemy, step);
        const Zones zone = battle.route().zone(enemy.progress);
        zones |= zone;
        if (enemy.cooldown == 0 && ((zone & battle.slices.guarded()) != 0 || enemy.boss)) {
            attack_alone(battle, enemy);
        }
    }
    return zones;
}

[[gnu::noinline]] void serve_lines(Battle& battle) {
    AttackQueue& queue = battle.attacks;
    for (const TowerSlot tower : std::span(queue.claimed).first(queue.claimed_count)) {
        serve_line(battle, tower, last_id);
        queue.lines[tower].claims = nullptr;
    }
}

// In build order, so that the events do not show how the enemies are laid out.
void report_hits(Battle& battle) {
    AttackQueue& queue = battle.attacks;
    const std::span hit = std::span(queue.hit).first(std::exchange(queue.hit_count, 0));
    std::ranges::sort(hit);
    for (const TowerSlot slot : hit) {
        const AttackQueue::Hits hits = std::exchange(queue.hits[slot], {});
        battle.log.emit(
            TowerHit{battle.towers[slot].id, battle.towers[slot].cell, hits.attacks, hits.damage});
    }
}

} // namespace

void move_and_attack(Battle& battle, double step) {
    Field& field = battle.field;
    field.occupied.all = 0;
    if (field.size() == 0) {
        return;
    }
    battle.slices.refresh(battle.towers);
    if (!field.lanes().empty()) {
        march_lanes(battle, step);
    }
    field.occupied.loose = move_loose(battle, step);
    field.occupied.all |= field.occupied.loose;
    if (!field.lanes().empty()) {
        serve_lines(battle);
    }
    if (!battle.attacks.boss_blows.empty()) {
        follow_boss_blows(battle);
    }
    if (battle.attacks.hit_count > 0) {
        report_hits(battle);
    }
}

} // namespace td
