// A batch of ready towers, each looking for the enemy in range that is furthest along. No shot
// changes that, so all aim before any shoots, and each lane is searched for all of them in one go.
#pragma once

#include "combat/lanes/crowd.hpp"
#include "combat/lanes/guns.hpp"

#include <utility>

namespace td {

class Volley {
public:
    static constexpr std::size_t capacity = word_bits;

    // Aims up to `capacity` towers. Returns the set of positions in `slots` that found an enemy.
    template <class Simd>
    std::uint64_t aim(Simd simd, Crowd& crowd, const Guns& guns, std::span<const TowerSlot> slots) {
        sights_.count = slots.size();
        std::uint64_t searching = 0;
        for (std::size_t i = 0; i < slots.size(); ++i) {
            searching |= pick_span(simd, i, guns[slots[i]], 0, crowd.occupied.all);
        }

        std::uint64_t armed = 0;
        while (searching != 0) {
            search_lanes(simd, crowd, searching);
            armed = on_target(simd, sights_);
            // Zones are coarse, so a span may turn out empty. Its tower tries its next one.
            for (std::uint64_t missed = std::exchange(searching, 0) & ~armed; missed != 0;) {
                const std::size_t i = take_lowest(missed);
                searching |= pick_span(simd, i, guns[slots[i]], span_[i] + 1, crowd.occupied.all);
            }
        }
        return armed;
    }

    [[nodiscard]] Aim target(std::size_t member) const {
        return {std::bit_cast<EnemyRef>(sights_.enemy[member]), sights_.progress[member]};
    }

private:
    // Gives a member its first span from `first` on that may hold enemies. Returns the member as a
    // set if there is one, and the empty set if not.
    template <class Simd>
    std::uint64_t pick_span(Simd simd, std::size_t member, const Gun& gun, std::size_t first,
                            Zones occupied) {
        span_[member] = first + first_meeting(simd, gun.span_zones + first, occupied);
        const Span& span = gun.spans[span_[member]];
        sights_.begin[member] = span.begin;
        sights_.end[member] = span.end;
        sights_.zones[member] = span.zones;
        sights_.progress[member] = -1;
        return static_cast<std::uint64_t>(span.zones != 0) << member;
    }

    void consider(const Crowd& crowd, std::size_t member, EnemyRef enemy, double progress) {
        const Aim best = target(member);
        const bool better = progress > best.progress;
        sights_.enemy[member] =
            choose(better, std::bit_cast<std::uint64_t>(enemy), sights_.enemy[member]);
        sights_.progress[member] = choose(better, progress, best.progress);
        if (progress == best.progress && crowd.id_of(enemy) < crowd.id_of(best.enemy))
            [[unlikely]] {
            sights_.enemy[member] = std::bit_cast<std::uint64_t>(enemy);
        }
    }

    // All heads are offered before any lane is searched, so that no loop waits for a search.
    template <class Simd>
    void search_lanes(Simd simd, Crowd& crowd, std::uint64_t members) {
        const std::span<Lane> lanes = crowd.lanes();
        std::array<std::uint64_t, Crowd::most_lanes> seekers;
        for (std::uint32_t number = 0; number < lanes.size(); ++number) {
            const Lane& lane = lanes[number];
            const EnemyRef head{number, static_cast<std::uint32_t>(lane.head())};
            seekers[number] = members & offer_head(simd, sights_, lane.progress[lane.head()],
                                                   std::bit_cast<std::uint64_t>(head),
                                                   crowd.occupied.lanes[number]);
        }
        for (std::uint32_t number = 0; number < lanes.size(); ++number) {
            const Lane::Seeker lane = lanes[number].seeker();
            for (std::uint64_t left = seekers[number]; left != 0;) {
                const std::size_t i = take_lowest(left);
                const std::uint32_t position = lane.seek(simd, sights_.end[i]);
                consider(crowd, i, {number, position}, lane.progress[position]);
            }
        }
    }

    Sights sights_{};
    std::array<std::size_t, capacity> span_{}; // Which of its spans each member is searching.
};

} // namespace td
