#include "combat/targeting.hpp"

#include <limits>

namespace td {
namespace {

// The lower, the more the tower wants this enemy.
double reluctance(const Route& route, const Tower& tower, double progress, double hp) {
    const bool fallen = hp <= 0 || hp == fallen_hp;
    const double never = std::numeric_limits<double>::infinity();
    switch (tower.targeting) {
    case Targeting::first: return -progress;
    case Targeting::last: return progress;
    case Targeting::nearest: return distance_squared(route.position(progress), centre(tower.cell));
    case Targeting::strongest: return fallen ? never : -hp;
    case Targeting::weakest: return fallen ? never : hp;
    }
    return 0;
}

} // namespace

Quarry scan_for_target(Battle& battle, const Tower& tower) {
    Field& field = battle.field;
    Quarry best;
    std::pair<double, EnemyId> best_order;
    const auto consider = [&](EnemyRef enemy, double progress, double hp) {
        const std::pair order{reluctance(battle.route(), tower, progress, hp), field.id_of(enemy)};
        if (!best || order < best_order) {
            best = {enemy, progress};
            best_order = order;
        }
    };

    for (const Span& span : tower.coverage.spans()) {
        for (std::uint32_t number = 0; number < field.lanes().size(); ++number) {
            Lane& lane = field.lanes()[number];
            auto i = static_cast<std::uint32_t>(lane.seeker().seek<PortableKernels>(span.end));
            for (; lane.progress[i] >= span.begin; ++i) {
                consider({number, i}, lane.progress[i], lane.hp[i]);
            }
        }
        const std::span<const EnemyState> loose = field.loose();
        for (std::uint32_t i = 0; i < loose.size(); ++i) {
            if (loose[i].progress >= span.begin && loose[i].progress < span.end) {
                consider({EnemyRef::loose, i}, loose[i].progress, loose[i].hp);
            }
        }
    }
    return best;
}

} // namespace td
