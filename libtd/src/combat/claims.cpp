// Lanes move, and their ready enemies line up at the nearest tower.
#include "combat/claims.hpp"

#include "combat/kernels/dispatch.hpp"

namespace td {
namespace {

// Writes a claim for each occupied slice whose tower has room.
class Surveyor {
public:
    Surveyor(const Battle& battle, Claim* claims)
        : battle_(battle), load_(battle.towers.load.data()),
          load_limit_(battle.book->combat.load_limit), end_(claims) {}

    [[nodiscard]] Claim* end() const { return end_; }

    // Walks the slices that the lane occupies, from `slice`, which holds its head, towards the
    // entrance. Returns its zones.
    template <class Kernels>
    Zones walk(Lane& lane, const Slice* slice) {
        const Lane::Seeker seeker = lane.seeker();
        const double back = seeker.progress[seeker.tail - 1];
        std::uint32_t first = seeker.head;
        double front = seeker.progress[first];
        Zones zones = 0;
        // Stepping to the next slice need not wait for the search in this one.
        while (slice->begin > back) {
            const std::uint32_t last = seeker.seek<Kernels>(slice->begin);
            if (last == first) [[unlikely]] { // A gap: jump to the next enemy.
                zones |= battle_.route().zones(seeker.progress[first - 1], front);
                front = seeker.progress[first];
                slice = &battle_.slices.at(front);
                continue;
            }
            visit(lane, first, last, slice->tower);
            first = last;
            --slice;
        }
        visit(lane, first, seeker.tail, slice->tower);
        return zones | battle_.route().zones(back, front);
    }

private:
    void visit(Lane& lane, std::uint32_t first, std::uint32_t last, TowerSlot tower) {
        if (tower < contested) [[likely]] {
            end_ = stake(end_, lane, first, last, tower);
        } else if (tower == no_slot) {
            stay_ready(lane, first, last);
        } else {
            // On a copy, so that this one can stay in registers.
            end_ = Surveyor(battle_, end_).stake_contested(lane, first, last);
        }
    }

    // Always writes, and keeps the claim by moving the end: room cannot be predicted.
    Claim* stake(Claim* end, Lane& lane, std::uint32_t first, std::uint32_t last,
                 TowerSlot tower) const {
        end->lane = &lane;
        end->next = first;
        end->tower = tower;
        end->last = last;
        return end + (has_room(load_[tower], load_limit_) ? 1 : 0);
    }

    static void stay_ready(Lane& lane, std::size_t first, std::size_t last) {
        for (double& cooldown : std::span(lane.cooldown).subspan(first, last - first)) {
            cooldown = std::min(0.0, cooldown);
        }
    }

    [[gnu::cold, gnu::noinline]] Claim* stake_contested(Lane& lane, std::uint32_t first,
                                                        std::uint32_t last) const {
        Claim* end = end_;
        for (std::uint32_t i = first; i < last; ++i) {
            if (std::signbit(lane.cooldown[i])) {
                continue;
            }
            const TowerSlot tower = battle_.towers.nearest(
                battle_.route().position(lane.progress[i]), battle_.book->combat.attack_range);
            if (tower == no_slot) {
                lane.cooldown[i] = 0;
            } else {
                end = stake(end, lane, i, i + 1, tower);
            }
        }
        return end;
    }

    const Battle& battle_;
    const double* load_;
    double load_limit_;
    Claim* end_;
};

template <class Kernels>
void line_up(AttackQueue& queue, const Claim* end) {
    AttackQueue::Line* const lines = queue.lines.data();
    TowerSlot* claimed = queue.claimed.data();
    for (Claim* claim = queue.claims.data(); claim != end; ++claim) {
        claim->find_claimant<Kernels>();
        AttackQueue::Line& line = lines[claim->tower];
        claim->rival = std::exchange(line.claims, claim);
        line.admit(*claim);
        *claimed = claim->tower;
        claimed += claim->rival == nullptr ? 1 : 0;
    }
    queue.claimed_count = static_cast<std::size_t>(claimed - queue.claimed.data());
}

// A claim holds a lane's share of a slice, or one enemy of a contested slice.
std::size_t most_claims(const Battle& battle) {
    return battle.slices.any_contested() ? battle.field.size()
                                         : battle.field.lanes().size() * battle.slices.size();
}

} // namespace

void march_lanes(Battle& battle, double step) {
    AttackQueue& queue = battle.attacks;
    if (const std::size_t most = most_claims(battle); queue.claims.size() <= most) {
        queue.claims.resize(most + 1); // The last may be written and not kept.
    }
    with_kernels([&battle, &queue, step]<class Kernels>(Kernels) {
        Field& field = battle.field;
        const std::span<Lane> lanes = field.lanes();
        std::array<const Slice*, Field::most_lanes> heads;
        for (std::size_t i = 0; i < lanes.size(); ++i) {
            lanes[i].advance<Kernels>(step, battle.book->combat.attack_retry);
            heads[i] = &battle.slices.at(lanes[i].progress[lanes[i].head()]);
        }
        Surveyor surveyor(battle, queue.claims.data());
        for (std::size_t i = 0; i < lanes.size(); ++i) {
            field.occupied.lanes[i] = surveyor.walk<Kernels>(lanes[i], heads[i]);
            field.occupied.all |= field.occupied.lanes[i];
        }
        line_up<Kernels>(queue, surveyor.end());
    });
}

} // namespace td
