// Damage landing on one enemy, or on all within a radius.
#pragma once

#include "combat/boss.hpp"
#include "combat/targeting.hpp"

#include <cmath>

namespace td {

struct Blow {
    double damage = 0;
    Slow slow{};
};

// What a blow has done so far.
struct Toll {
    int hits = 0;
    int kills = 0;
};

// Returns whether this hit is the one that takes its HP to 0 or below.
inline bool hit_enemy(Battle& battle, EnemyRef target, const Blow& blow) {
    Field& field = battle.field;
    bool fell = false;
    if (target.lane == EnemyRef::loose) {
        EnemyState& enemy = field.loose()[target.position];
        const double unit = battle.book->combat.defence_unit;
        const double damage = blow.damage * (unit / (unit + enemy.stats.defence));
        const double before = enemy.hp;
        if (enemy.boss) {
            hurt_boss(battle, enemy, damage);
        } else {
            enemy.hp -= damage;
        }
        fell = enemy.hp <= 0 && before > 0;
    } else {
        double& hp = field.lanes()[target.lane].hp[target.position];
        const double before = std::exchange(hp, hp - blow.damage);
        fell = hp <= 0 && before > 0;
    }
    if (fell) {
        field.mark_fallen(target);
    }
    if (slows(blow.slow)) [[unlikely]] {
        field.slow_down(target, blow.slow);
    }
    return fell;
}

// A blow to every enemy within a circle but one. On each straight stretch the circle covers a
// chord, and in each lane the chord is a run of positions.
template <class Kernels>
class AreaBlow {
public:
    // No enemy is kept here, so a blow that spares it spares none.
    static constexpr EnemyRef nobody{EnemyRef::loose, 0xffffffff};

    AreaBlow(Battle& battle, Point at, double radius, const Blow& blow, EnemyRef spared)
        : battle_(battle), route_(battle.route()), at_(at), radius_(radius), blow_(blow),
          spared_(spared) {}

    Toll land() {
        if (!battle_.field.lanes().empty()) {
            hit_lanes();
        }
        const std::span<const EnemyState> loose = battle_.field.loose();
        for (std::uint32_t i = 0; i < loose.size(); ++i) {
            const EnemyRef enemy{EnemyRef::loose, i};
            if (reaches(loose[i].progress) && enemy != spared_) {
                toll_.hits += 1;
                toll_.kills += hit_enemy(battle_, enemy, blow_) ? 1 : 0;
            }
        }
        return toll_;
    }

private:
    // The progress values that may be in the circle, and those that surely are.
    struct Chord {
        double begin;
        double end;
        double sure_begin;
        double sure_end;
    };

    [[nodiscard]] bool reaches(double progress) const {
        return within(route_.position(progress), at_, radius_);
    }

    void hit_lanes() {
        const double radius = std::min(radius_, 1e4); // Past any map, and safe to square.
        // Far more than rounding can move a chord's end, even where the circle only grazes.
        const double doubt = 1e-6 * (1 + radius);
        for (const Stretch& stretch : route_.stretches()) {
            const double aside = stretch.aside(at_);
            if (std::abs(aside) > radius + doubt) {
                continue;
            }
            const double half = std::sqrt(std::max(0.0, radius * radius - aside * aside));
            const double middle = stretch.begin + stretch.ahead(at_);
            const Chord chord{std::max(middle - half - doubt, stretch.begin),
                              std::min(middle + half + doubt, stretch.end), middle - half + doubt,
                              middle + half - doubt};
            if (chord.begin >= chord.end) {
                continue;
            }
            const Zones zones = route_.zones(chord.begin, chord.end);
            for (std::uint64_t lanes = lanes_meeting<Kernels>(battle_.field, zones); lanes != 0;) {
                hit_run(static_cast<std::uint32_t>(take_lowest(lanes)), chord);
            }
        }
    }

    void hit_run(std::uint32_t number, const Chord& chord) {
        Field& field = battle_.field;
        Lane& lane = field.lanes()[number];
        std::size_t first = lane.seek<Kernels>(chord.end);
        std::size_t last = lane.seek<Kernels>(chord.begin);
        if (lane.progress[first] > chord.sure_end || lane.progress[last - 1] < chord.sure_begin)
            [[unlikely]] {
            for (; first < last && !reaches(lane.progress[first]); ++first) {
            }
            for (; first < last && !reaches(lane.progress[last - 1]); --last) {
            }
        }

        const std::size_t spared = number == spared_.lane ? spared_.position : 0;
        toll_.hits += static_cast<int>(last - first) - (spared - first < last - first ? 1 : 0);
        Kernels::subtract(lane.hp.data(), {first, last, spared}, blow_.damage, [&](std::size_t i) {
            toll_.kills += 1;
            field.mark_fallen({number, static_cast<std::uint32_t>(i)});
        });
        if (slows(blow_.slow)) [[unlikely]] {
            for (std::size_t i = first; i < last; ++i) {
                field.slow_down({number, static_cast<std::uint32_t>(i)}, blow_.slow);
            }
        }
    }

    Battle& battle_;
    const Route& route_;
    Point at_;
    double radius_;
    Blow blow_;
    EnemyRef spared_;
    Toll toll_;
};

} // namespace td
