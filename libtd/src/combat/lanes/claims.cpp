// Lanes move, and their ready enemies line up at the nearest tower.
#include "combat/lanes/claims.hpp"

namespace td {
namespace {

// Writes a claim for each occupied slice whose tower has room.
class ClaimFinder {
public:
    ClaimFinder(const Battle& battle, Lanes& lanes)
        : battle_(battle), route_(*lanes.route), slices_(lanes.slices),
          load_(battle.towers.load.data()), load_limit_(battle.book->combat.load_limit),
          end_(lanes.queue.claims.data()) {}

    [[nodiscard]] Claim* end() const { return end_; }

    // Walks the slices that the lane occupies, from `slice`, which holds its head, towards the
    // entrance. Returns its zones.
    template <class Simd>
    Zones walk(Simd simd, Lane& lane, const Slice* slice) {
        const Lane::Seeker seeker = lane.seeker();
        const double back = seeker.progress[seeker.tail - 1];
        std::uint32_t first = seeker.head;
        double front = seeker.progress[first];
        Zones zones = 0;
        // Stepping to the next slice need not wait for the search in this one.
        while (slice->begin > back) {
            const std::uint32_t last = seeker.seek(simd, slice->begin);
            if (last == first) [[unlikely]] { // A gap: jump to the next enemy.
                zones |= route_.zones(seeker.progress[first - 1], front);
                front = seeker.progress[first];
                slice = &slices_.at(front);
                continue;
            }
            visit(lane, first, last, slice->tower);
            first = last;
            --slice;
        }
        visit(lane, first, seeker.tail, slice->tower);
        return zones | route_.zones(back, front);
    }

private:
    void visit(Lane& lane, std::uint32_t first, std::uint32_t last, TowerSlot tower) {
        if (tower < contested) [[likely]] {
            end_ = claim(end_, lane, first, last, tower);
        } else if (tower == no_slot) {
            stay_ready(lane, first, last);
        } else {
            // On a copy, so that this one can stay in registers.
            end_ = ClaimFinder(*this).claim_contested(lane, first, last);
        }
    }

    // Always writes, and keeps the claim by moving the end: room cannot be predicted.
    Claim* claim(Claim* end, Lane& lane, std::uint32_t first, std::uint32_t last,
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

    [[gnu::cold, gnu::noinline]] Claim* claim_contested(Lane& lane, std::uint32_t first,
                                                        std::uint32_t last) const {
        Claim* end = end_;
        for (std::uint32_t i = first; i < last; ++i) {
            if (std::signbit(lane.cooldown[i])) {
                continue;
            }
            const TowerSlot tower = battle_.towers.nearest(route_.position(lane.progress[i]),
                                                           battle_.book->combat.attack_range);
            if (tower == no_slot) {
                lane.cooldown[i] = 0;
            } else {
                end = claim(end, lane, i, i + 1, tower);
            }
        }
        return end;
    }

    const Battle& battle_;
    const ZonedRoute& route_;
    const Slices& slices_;
    const double* load_;
    double load_limit_;
    Claim* end_;
};

template <class Simd>
void line_up(Simd simd, AttackQueue& queue, const Claim* end) {
    AttackQueue::Line* const lines = queue.lines.data();
    TowerSlot* claimed = queue.claimed.data();
    for (Claim* claim = queue.claims.data(); claim != end; ++claim) {
        claim->find_claimant(simd);
        AttackQueue::Line& line = lines[claim->tower];
        claim->rival = std::exchange(line.claims, claim);
        line.admit(*claim);
        *claimed = claim->tower;
        claimed += claim->rival == nullptr ? 1 : 0;
    }
    queue.claimed_count = static_cast<std::size_t>(claimed - queue.claimed.data());
}

// A claim holds a lane's share of a slice, or one enemy of a contested slice.
std::size_t most_claims(const Lanes& lanes) {
    return lanes.slices.any_contested() ? lanes.crowd.size()
                                        : lanes.crowd.lanes().size() * lanes.slices.size();
}

} // namespace

void march_lanes(Battle& battle, Lanes& lanes, double step) {
    if (const std::size_t most = most_claims(lanes); lanes.queue.claims.size() <= most) {
        lanes.queue.claims.resize(most + 1); // The last may be written and not kept.
    }
    with_simd(battle.avx2, [&battle, &lanes, step](auto simd) {
        Crowd::Occupancy& occupied = lanes.crowd.occupied;
        const std::span<Lane> all = lanes.crowd.lanes();
        std::array<const Slice*, Crowd::most_lanes> heads;
        for (std::size_t i = 0; i < all.size(); ++i) {
            all[i].advance(simd, step, battle.book->combat.attack_retry);
            heads[i] = &lanes.slices.at(all[i].progress[all[i].head()]);
        }
        ClaimFinder finder(battle, lanes);
        occupied.all = 0;
        for (std::size_t i = 0; i < all.size(); ++i) {
            occupied.lanes[i] = finder.walk(simd, all[i], heads[i]);
            occupied.all |= occupied.lanes[i];
        }
        line_up(simd, lanes.queue, finder.end());
    });
}

} // namespace td
