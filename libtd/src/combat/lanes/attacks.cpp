// Enemies move, and attack the nearest tower. The rule goes enemy by enemy in spawn order, but
// towers do not affect each other, so here each tower takes its earliest-spawned ready attackers
// until its load is full.
#include "combat/effects/attack.hpp"
#include "combat/lanes/claims.hpp"

namespace td {
namespace {

// Moves a line on past the enemy that has just attacked.
[[gnu::noinline]] void call_next(AttackQueue::Line& line) {
    line.earliest->find_claimant(baseline::Simd{});
    line.claimant = last_id;
    for (Claim* claim = line.claims; claim != nullptr; claim = claim->rival) {
        line.admit(*claim);
    }
}

// Lets a tower's line attack it while it has room. It must have room for the first.
void serve_line(Battle& battle, AttackQueue::Line& line, TowerSlot tower) {
    const CombatSpec& rules = battle.book->combat;
    while (line.claimant != last_id) {
        Claim& served = *line.earliest;
        served.lane->cooldown[served.next++] = rules.attack_interval;
        hit_tower(battle, tower, served.lane->key().attack);
        battle.towers.load[tower] += 1;
        if (!has_room(battle.towers.load[tower], rules.load_limit)) [[likely]] {
            break;
        }
        call_next(line);
    }
    line.claimant = last_id;
    line.claims = nullptr;
}

} // namespace

void move_and_attack(Battle& battle, Lanes& lanes, double step) {
    lanes.slices.refresh(battle.towers);
    march_lanes(battle, lanes, step);
    AttackQueue& queue = lanes.queue;
    for (const TowerSlot tower : std::span(queue.claimed).first(queue.claimed_count)) {
        serve_line(battle, queue.lines[tower], tower);
    }
}

} // namespace td
