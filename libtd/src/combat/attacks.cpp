// Enemies move, and attack the nearest tower. The rule goes enemy by enemy in spawn order, but
// towers do not affect each other, so here each tower takes its earliest-spawned ready attackers
// until its load is full. The rest already have their retry wait from Kernels::advance.
#include "combat/boss.hpp"
#include "combat/kernels/dispatch.hpp"
#include "combat/phases.hpp"
#include "combat/tower_damage.hpp"

namespace td {
namespace {

template <class Kernels>
class AttackPhase {
public:
    AttackPhase(Battle& battle, double step)
        : battle_(battle), rules_(battle.book->combat), route_(battle.route()),
          queue_(battle.attacks), load_(battle.towers.load.data()), load_limit_(rules_.load_limit),
          step_(step), claims_end_(queue_.claims.data()) {}

    void run() {
        Field& field = battle_.field;
        field.occupied.all = 0;
        for (Lane& lane : field.lanes()) {
            lane.advance<Kernels>(step_, rules_.attack_retry);
        }
        Zones* lane_zones = field.occupied.lanes.data();
        for (Lane& lane : field.lanes()) {
            *lane_zones = stake_claims(lane);
            field.occupied.all |= *lane_zones++;
        }
        line_up_claims();

        Zones loose_zones = 0;
        for (EnemyState& enemy : field.loose()) {
            move(enemy);
            const Zones zone = route_.zone(enemy.progress);
            loose_zones |= zone;
            if (enemy.cooldown == 0 && ((zone & battle_.slices.guarded()) != 0 || enemy.boss)) {
                attack_alone(enemy);
            }
        }
        field.occupied.loose = loose_zones;
        field.occupied.all |= loose_zones;

        for (const TowerSlot tower : std::span(queue_.claimed).first(claimed_)) {
            serve_claims(tower, last_id);
            queue_.lines[tower] = {};
        }
    }

private:
    [[nodiscard]] bool has_room(TowerSlot tower) const { return load_[tower] + 1 <= load_limit_; }

    [[nodiscard]] TowerSlot look_up_tower(double progress, double reach = 0) const {
        return battle_.towers.nearest(route_.position(progress), rules_.attack_range + reach);
    }

    // Walks the slices that the lane occupies, from its head back. Returns its zones.
    Zones stake_claims(Lane& lane) {
        const Slices& slices = battle_.slices;
        const Lane::Seeker seeker = lane.seeker();
        Zones zones = 0;
        for (std::size_t first = seeker.head; first < seeker.tail;) {
            // Within a column of enemies, stepping to the next slice need not wait for the search
            // in this one. An empty slice ends the column.
            const double front = lane.progress[first];
            for (std::size_t slice = slices.find(front);; --slice) {
                const std::size_t last = seeker.seek<Kernels>(slices[slice].begin);
                if (last == first) {
                    break;
                }
                stake_claim(lane, first, last, slices[slice].tower);
                first = last;
                if (first == seeker.tail) {
                    break;
                }
            }
            zones |= route_.zones(lane.progress[first - 1], front);
        }
        return zones;
    }

    void stake_claim(Lane& lane, std::size_t first, std::size_t last, TowerSlot tower) {
        if (tower < contested) [[likely]] {
            Claim& claim = *claims_end_;
            claim.lane = &lane;
            claim.next = static_cast<std::uint32_t>(first);
            claim.last = static_cast<std::uint32_t>(last);
            claim.tower = tower;
            claims_end_ += has_room(tower) ? 1 : 0;
        } else if (tower == no_slot) {
            stay_ready(lane, first, last);
        } else {
            stake_contested(lane, first, last);
        }
    }

    static void stay_ready(Lane& lane, std::size_t first, std::size_t last) {
        for (double& cooldown : std::span(lane.cooldown).subspan(first, last - first)) {
            cooldown = cooldown > 0 ? cooldown : 0;
        }
    }

    void stake_contested(Lane& lane, std::size_t first, std::size_t last) {
        for (auto i = static_cast<std::uint32_t>(first); i < last; ++i) {
            if (!std::signbit(lane.cooldown[i])) {
                continue;
            }
            const TowerSlot tower = look_up_tower(lane.progress[i]);
            if (tower == no_slot) {
                lane.cooldown[i] = 0;
            } else if (has_room(tower)) {
                *claims_end_++ = {.lane = &lane, .next = i, .last = i + 1, .tower = tower};
            }
        }
    }

    // Moves the claim on to its first ready enemy.
    static void find_claimant(Claim& claim) {
        const std::size_t ready =
            Kernels::first_ready(claim.lane->cooldown.data(), claim.next, claim.last);
        claim.next = static_cast<std::uint32_t>(ready);
        claim.claimant = choose(ready < claim.last, claim.lane->ids[ready], last_id);
    }

    void line_up_claims() {
        for (Claim& claim : std::span(queue_.claims.data(), claims_end_)) {
            find_claimant(claim);
            AttackQueue::Line& line = queue_.lines[claim.tower];
            claim.rival = std::exchange(line.claims, &claim);
            line.admit(claim);
            queue_.claimed[claimed_] = claim.tower;
            claimed_ += claim.rival == nullptr ? 1 : 0;
        }
    }

    // Lets the lanes' enemies that spawned before `limit` attack a tower, while it has room.
    void serve_claims(TowerSlot tower, EnemyId limit) {
        AttackQueue::Line& line = queue_.lines[tower];
        while (line.claimant < limit && has_room(tower)) {
            Claim& served = *line.earliest;
            served.lane->cooldown[served.next++] = rules_.attack_interval;
            load_[tower] += 1;
            hit_tower(battle_, tower, served.lane->key().attack);
            if (!has_room(tower)) [[likely]] {
                return;
            }
            find_claimant(served);
            line.claimant = last_id;
            for (Claim* claim = line.claims; claim != nullptr; claim = claim->rival) {
                line.admit(*claim);
            }
        }
    }

    void move(EnemyState& enemy) const {
        enemy.progress += speed_of(*battle_.book, enemy) * step_;
        enemy.hp = std::min(enemy.stats.max_hp, enemy.hp + enemy.stats.regen * step_);
        enemy.cooldown = counted_down(enemy.cooldown, step_);
        if (enemy.slow.seconds > 0) {
            enemy.slow.seconds -= step_;
            enemy.slow = enemy.slow.seconds > 0 ? enemy.slow : Slow{};
        }
        if (enemy.boss) {
            heal_boss(*battle_.book, enemy, step_);
        }
    }

    void attack_alone(EnemyState& enemy) {
        TowerSlot tower = battle_.slices[battle_.slices.find(enemy.progress)].tower;
        const double reach = enemy.boss ? effects_of(*battle_.book, *enemy.boss).reach : 0;
        if (tower == contested || (tower == no_slot && reach > 0)) {
            tower = look_up_tower(enemy.progress, reach);
        }
        if (tower == no_slot) {
            return;
        }
        serve_claims(tower, enemy.id);
        if (!has_room(tower)) {
            enemy.cooldown = rules_.attack_retry;
            return;
        }
        enemy.cooldown = rules_.attack_interval;
        load_[tower] += 1;
        hit_tower(battle_, tower,
                  enemy.boss ? boss_attack(*battle_.book, enemy) : enemy.stats.attack);
        if (enemy.boss) {
            queue_.boss_blows.push_back({&enemy, tower});
        }
    }

    Battle& battle_;
    const CombatSpec& rules_;
    const Route& route_;
    AttackQueue& queue_;
    double* load_;
    double load_limit_;
    double step_;
    Claim* claims_end_;
    std::size_t claimed_ = 0;
};

// In build order, so that the events do not show how the enemies are laid out.
void report_hits(Battle& battle) {
    AttackQueue& queue = battle.attacks;
    std::ranges::sort(queue.hit);
    for (const TowerSlot slot : queue.hit) {
        const AttackQueue::Hits hits = std::exchange(queue.hits[slot], {});
        battle.log.emit(
            TowerHit{battle.towers[slot].id, battle.towers[slot].cell, hits.attacks, hits.damage});
    }
    queue.hit.clear();
}

} // namespace

void move_and_attack(Battle& battle, double step) {
    if (battle.field.size() == 0) {
        battle.field.occupied.all = 0;
        return;
    }
    battle.slices.refresh(battle.towers);
    // Each claim holds an enemy of its own, and one more may be written and not kept.
    const std::size_t in_lanes = battle.field.size() - battle.field.loose().size();
    if (in_lanes > 0 && battle.attacks.claims.size() <= in_lanes) {
        battle.attacks.claims.resize(2 * in_lanes);
    }
    with_kernels(
        [&battle, step]<class Kernels>(Kernels) { AttackPhase<Kernels>(battle, step).run(); });
    if (!battle.attacks.boss_blows.empty()) {
        follow_boss_blows(battle);
    }
    if (!battle.attacks.hit.empty()) {
        report_hits(battle);
    }
}

} // namespace td
