// Which enemy a tower shoots.
#pragma once

#include "combat/battle.hpp"

namespace td {

struct Quarry {
    EnemyRef enemy{};
    double progress = -1;
    explicit operator bool() const { return progress >= 0; }
};

// The set of lanes that may have enemies in these zones.
template <class Kernels>
std::uint64_t lanes_meeting(const Field& field, Zones zones) {
    return Kernels::meeting(field.occupied.lanes.data(), field.lanes().size(), zones);
}

// The enemy furthest along among those short of the span's end; it may be short of the span too.
template <class Kernels>
Quarry furthest_before_end(Field& field, const Span& span) {
    Quarry best;
    const auto consider = [&](EnemyRef enemy, double progress) {
        if (progress == best.progress) [[unlikely]] {
            best.enemy = field.id_of(enemy) < field.id_of(best.enemy) ? enemy : best.enemy;
        }
        best.enemy = progress > best.progress ? enemy : best.enemy;
        best.progress = std::max(best.progress, progress);
    };
    for (std::uint64_t lanes = lanes_meeting<Kernels>(field, span.zones); lanes != 0;) {
        const auto number = static_cast<std::uint32_t>(take_lowest(lanes));
        Lane& lane = field.lanes()[number];
        const auto position = static_cast<std::uint32_t>(lane.seek<Kernels>(span.end));
        consider({number, position}, lane.progress[position]);
    }
    if ((field.occupied.loose & span.zones) != 0) {
        const std::span<const EnemyState> loose = field.loose();
        for (std::uint32_t i = 0; i < loose.size(); ++i) {
            consider({EnemyRef::loose, i}, loose[i].progress < span.end ? loose[i].progress : -2);
        }
    }
    return best;
}

// For every priority but `first`: these look at each enemy in range.
Quarry scan_for_target(Battle& battle, const Tower& tower);

template <class Kernels>
Quarry find_target(Battle& battle, const Tower& tower) {
    if (tower.targeting != Targeting::first) [[unlikely]] {
        return scan_for_target(battle, tower);
    }
    for (const Span& span : tower.coverage.spans()) {
        if ((span.zones & battle.field.occupied.all) != 0) {
            const Quarry best = furthest_before_end<Kernels>(battle.field, span);
            if (best.progress >= span.begin) {
                return best;
            }
        }
    }
    return {};
}

} // namespace td
