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
          queue_(battle.attacks), load_(battle.towers.load.data()), step_(step) {}

    void run() {
        Field& field = battle_.field;
        field.occupied.all = 0;
        Zones* lane_zones = field.occupied.lanes.data();
        for (Lane& lane : field.lanes()) {
            lane.advance<Kernels>(step_, rules_.attack_retry);
            *lane_zones = stake_claims(lane);
            field.occupied.all |= *lane_zones++;
        }
        line_up_claims();

        Zones loose_zones = 0;
        for (EnemyState& enemy : field.loose()) {
            move(enemy);
            loose_zones |= route_.zone(enemy.progress);
            if (enemy.cooldown == 0) {
                attack_alone(enemy);
            }
        }
        field.occupied.loose = loose_zones;
        field.occupied.all |= loose_zones;

        for_each_engaged([this](TowerSlot tower) { serve_claims(tower, Claim::nobody); });
        if (!queue_.boss_blows.empty()) {
            follow_boss_blows(battle_);
        }
        report_hits();
    }

private:
    [[nodiscard]] bool has_room(TowerSlot tower) const {
        return load_[tower] + 1 <= rules_.load_limit;
    }

    [[nodiscard]] TowerSlot look_up_tower(double progress, double reach = 0) const {
        return battle_.towers.nearest(route_.position(progress), rules_.attack_range + reach);
    }

    // Walks the slices that the lane occupies, from its head back. Returns its zones.
    Zones stake_claims(Lane& lane) {
        if (queue_.claims.size() <= claims_ + lane.size()) {
            queue_.claims.resize(2 * (claims_ + lane.size()));
        }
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
            Claim& claim = queue_.claims[claims_];
            claim.lane = &lane;
            claim.next = static_cast<std::uint32_t>(first);
            claim.last = static_cast<std::uint32_t>(last);
            claim.tower = tower;
            claims_ += has_room(tower) ? 1 : 0;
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

    [[gnu::noinline]] void stake_contested(Lane& lane, std::size_t first, std::size_t last) {
        for (auto i = static_cast<std::uint32_t>(first); i < last; ++i) {
            if (!std::signbit(lane.cooldown[i])) {
                continue;
            }
            const TowerSlot tower = look_up_tower(lane.progress[i]);
            if (tower == no_slot) {
                lane.cooldown[i] = 0;
            } else if (has_room(tower)) {
                queue_.claims[claims_++] = {
                    .lane = &lane, .next = i, .last = i + 1, .tower = tower};
            }
        }
    }

    // Finds the claim's first ready enemy from `next` on.
    static void find_claimant(Claim& claim) {
        const std::size_t ready =
            Kernels::first_ready(claim.lane->cooldown.data(), claim.next, claim.last);
        const EnemyId id = claim.lane->tags[ready].id;
        claim.next = static_cast<std::uint32_t>(ready);
        claim.first_id = choose(ready < claim.last, id, Claim::nobody);
    }

    void line_up_claims() {
        for (std::uint32_t i = 0; i < claims_; ++i) {
            Claim& claim = queue_.claims[i];
            find_claimant(claim);
            claim.rival = std::exchange(queue_.at_tower[claim.tower].claims, i);
            queue_.engage(claim.tower);
        }
    }

    // Lets the lanes' enemies that spawned before `limit` attack a tower, while it has room.
    void serve_claims(TowerSlot tower, EnemyId limit) {
        while (has_room(tower)) {
            Claim* earliest = nullptr;
            EnemyId earliest_id = limit;
            for (std::uint32_t i = queue_.at_tower[tower].claims; i != Claim::none;) {
                Claim& claim = queue_.claims[i];
                earliest = choose(claim.first_id < earliest_id, &claim, earliest);
                earliest_id = std::min(earliest_id, claim.first_id);
                i = claim.rival;
            }
            if (earliest == nullptr) {
                return;
            }
            earliest->lane->cooldown[earliest->next++] = rules_.attack_interval;
            load_[tower] += 1;
            hit_tower(battle_, tower, earliest->lane->key().attack);
            if (!has_room(tower)) {
                return;
            }
            find_claimant(*earliest);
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
        queue_.engage(tower);
        if (enemy.boss) {
            queue_.boss_blows.push_back({&enemy, tower});
        }
    }

    template <class Visit>
    void for_each_engaged(Visit visit) {
        for (std::size_t word = 0; word < queue_.engaged.size(); ++word) {
            for (std::uint64_t towers = queue_.engaged[word]; towers != 0;) {
                visit(static_cast<TowerSlot>(word * word_bits + take_lowest(towers)));
            }
        }
    }

    // Also leaves the queue empty for the next pass.
    void report_hits() {
        for_each_engaged([this](TowerSlot slot) {
            const AttackQueue::AtTower hits = std::exchange(queue_.at_tower[slot], {});
            if (hits.attacks > 0) {
                const Tower& tower = battle_.towers[slot];
                battle_.log.emit(TowerHit{tower.id, tower.cell, hits.attacks, hits.damage});
            }
        });
        std::ranges::fill(queue_.engaged, 0);
    }

    Battle& battle_;
    const CombatSpec& rules_;
    const Route& route_;
    AttackQueue& queue_;
    double* load_;
    double step_;
    std::uint32_t claims_ = 0;
};

} // namespace

void move_and_attack(Battle& battle, double step) {
    if (battle.field.size() == 0) {
        battle.field.occupied.all = 0;
        return;
    }
    battle.slices.refresh(battle.towers);
    with_kernels(
        [&battle, step]<class Kernels>(Kernels) { AttackPhase<Kernels>(battle, step).run(); });
}

} // namespace td
