// A batch of ready towers, each looking for the enemy in range that is furthest along. No shot
// changes that, so all aim before any shoots, and each lane is searched for all of them in one go.
#pragma once

#include "combat/coverage.hpp"
#include "combat/field.hpp"
#include "combat/towers.hpp"

namespace td {

class Volley {
public:
    static constexpr std::size_t capacity = word_bits;

    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool full() const { return size_ == capacity; }
    void clear() { size_ = 0; }
    void add(TowerSlot slot, const Coverage& coverage) {
        aims_[size_++] = {
            .span = coverage.spans().data(), .zones = coverage.span_zones(), .tower = slot};
    }

    [[nodiscard]] TowerSlot tower(std::size_t member) const { return aims_[member].tower; }
    [[nodiscard]] Quarry quarry(std::size_t member) const {
        return {aims_[member].enemy, std::bit_cast<double>(aims_[member].progress)};
    }

    // Returns the set of members that have an enemy in range.
    template <class Kernels>
    std::uint64_t aim(Field& field) {
        std::uint64_t armed = 0;
        for (std::uint64_t searching = bits_below(size_); searching != 0;) {
            searching = pick_spans<Kernels>(searching, field.occupied.all);
            for (std::uint32_t lane = 0; lane < field.lanes().size(); ++lane) {
                search_lane<Kernels>(field, lane, searching);
            }
            if (!field.loose().empty()) {
                search_loose<Kernels>(field, searching);
            }
            armed |= keep_hits(searching);
            searching &= ~armed;
        }
        return armed;
    }

private:
    // Progress is held as its bits, which sort the same way, so that choosing needs no branch.
    using Progress = std::int64_t;
    static Progress bits(double progress) { return std::bit_cast<Progress>(progress); }

    struct Aim {
        const Span* span = nullptr;   // The one being searched.
        const Zones* zones = nullptr; // Of that span and those after it.
        double end = 0;
        Progress progress = -1; // Of the best so far that is short of `end`.
        EnemyRef enemy{};
        TowerSlot tower = no_slot;
    };

    // Moves each member on to its next span that may hold enemies. Returns those that have one.
    template <class Kernels>
    std::uint64_t pick_spans(std::uint64_t members, Zones occupied) {
        std::uint64_t picked = 0;
        while (members != 0) {
            const std::size_t i = take_lowest(members);
            Aim& aim = aims_[i];
            const std::size_t skipped = Kernels::first_meeting(aim.zones, occupied);
            aim.span += skipped;
            aim.zones += skipped + 1;
            aim.end = aim.span->end;
            zones_[i] = aim.span->zones;
            picked |= static_cast<std::uint64_t>(aim.span->zones != 0) << i;
        }
        return picked;
    }

    static void consider(const Field& field, Aim& aim, EnemyRef enemy, Progress progress) {
        if (progress == aim.progress && field.id_of(enemy) < field.id_of(aim.enemy)) [[unlikely]] {
            aim.enemy = enemy;
        }
        aim.enemy = choose(progress > aim.progress, enemy, aim.enemy);
        aim.progress = std::max(aim.progress, progress);
    }

    template <class Kernels>
    void search_lane(Field& field, std::uint32_t number, std::uint64_t members) {
        const Lane::Seeker seeker = field.lanes()[number].seeker();
        members &= Kernels::meeting(zones_.data(), size_, field.occupied.lanes[number]);
        while (members != 0) {
            Aim& aim = aims_[take_lowest(members)];
            const auto position = static_cast<std::uint32_t>(seeker.seek<Kernels>(aim.end));
            consider(field, aim, {number, position}, bits(seeker.progress[position]));
        }
    }

    template <class Kernels>
    void search_loose(const Field& field, std::uint64_t members) {
        const std::span<const EnemyState> loose = field.loose();
        members &= Kernels::meeting(zones_.data(), size_, field.occupied.loose);
        while (members != 0) {
            Aim& aim = aims_[take_lowest(members)];
            Progress best = -2;
            std::uint32_t position = 0;
            for (std::uint32_t i = 0; i < loose.size(); ++i) {
                const Progress progress = bits(loose[i].progress);
                const bool better = progress > best && progress < bits(aim.end);
                position = better ? i : position;
                best = better ? progress : best;
            }
            consider(field, aim, {EnemyRef::loose, position}, best);
        }
    }

    // Returns the members whose best is inside their span. The others will try their next span.
    std::uint64_t keep_hits(std::uint64_t members) {
        std::uint64_t hits = 0;
        while (members != 0) {
            const std::size_t i = take_lowest(members);
            Aim& aim = aims_[i];
            const bool hit = aim.progress >= bits(aim.span->begin);
            hits |= static_cast<std::uint64_t>(hit) << i;
            aim.progress = hit ? aim.progress : -1;
            aim.span += 1;
        }
        return hits;
    }

    std::size_t size_ = 0;
    std::array<Aim, capacity> aims_{};
    std::array<Zones, capacity> zones_{}; // Of each member's span.
};

} // namespace td
