#include "combat/effects/projectile.hpp"

#include "combat/effects/landing.hpp"
#include "combat/effects/targeting.hpp"

namespace td {
namespace {

using Change = ProjectileChanged::Change;

Point turned(Point vector, Point turn) {
    return {vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x};
}

Point minus(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }

class Flyer {
public:
    Flyer(Battle& battle, Projectile& projectile)
        : battle_(battle), field_(battle.field), own_(projectile),
          traits_(battle.book->traits(projectile.shot.kind)), spec_(*traits_.projectile),
          sight_{projectile.shot.hits, traits_.sight.only} {}

    // Returns whether it flies on.
    bool fly(double step) {
        const double flown = std::min(step, own_.seconds);
        const double distance = spec_.speed * flown;
        own_.seconds -= step;
        bool ended = false;
        switch (spec_.flight) {
        case Flight::homing: ended = home(distance); break;
        case Flight::lobbed: ended = fall(distance); break;
        case Flight::straight: ended = pierce(distance, step, flown); break;
        }
        if (ended || is_due(own_.seconds)) {
            report(Change::ended, own_.at, no_enemy);
            return false;
        }
        return true;
    }

    void report(Change change, Point at, EnemySlot enemy) const {
        battle_.log.emit(ProjectileChanged{own_.id, own_.shot.tower, own_.shot.kind, change, at,
                                           enemy == no_enemy ? EnemyId{} : field_[enemy].id,
                                           change == Change::hit ? own_.shot.splash : 0});
    }

private:
    // no_enemy once it is dead or gone.
    EnemySlot living_target() {
        own_.hint = field_.find(own_.target, own_.hint);
        return own_.hint != no_enemy && field_.hp[own_.hint] > 0 ? own_.hint : no_enemy;
    }

    // Returns whether it has arrived.
    bool approach(double distance) {
        const double left = std::sqrt(distance_squared(own_.at, own_.aim));
        if (is_due(left - distance)) {
            own_.at = own_.aim;
            return true;
        }
        own_.at = moved(own_.at, minus(own_.aim, own_.at), distance / left);
        return false;
    }

    [[gnu::noinline]] void strike(EnemySlot target, Point at) const {
        Dealt dealt;
        with_simd(battle_.avx2, [&](auto simd) {
            dealt = land(simd, battle_, own_.shot, target, [at] { return at; });
        });
        credit(battle_.towers, battle_.towers.find(own_.shot.tower), dealt.damage, dealt.kills);
        report(Change::hit, at, target);
    }

    bool home(double distance) {
        EnemySlot target = living_target();
        if (target == no_enemy && spec_.retarget) {
            battle_.looks += 1 + static_cast<std::int64_t>(battle_.enemy_count / group_size);
            target = own_.hint = nearest_living(battle_, own_.at, sight_);
        }
        if (target == no_enemy) {
            return true;
        }
        own_.target = field_[target].id;
        own_.aim = field_.position(target);
        if (!approach(distance)) {
            return false;
        }
        strike(target, own_.at);
        return true;
    }

    // Its target takes the full damage, if it is still within the burst.
    bool fall(double distance) {
        if (!approach(distance)) {
            return false;
        }
        const EnemySlot target = living_target();
        const bool caught = target != no_enemy && within(field_.position(target), own_.at,
                                                         std::max(own_.shot.splash, spec_.radius));
        strike(caught ? target : no_enemy, own_.at);
        return true;
    }

    // Both have moved in this pass, each on a straight line. Only the first `flown` seconds count.
    [[nodiscard]] Encounter closest_approach(EnemySlot enemy, Point end, double step,
                                             double flown) const {
        const Point now = field_.position(enemy);
        const double walked = std::min(field_.progress[enemy], field_.speed(enemy) * step);
        const Point first = minus(moved(now, field_.heading(enemy), -walked), own_.at);
        const double after = std::min(walked, field_.speed(enemy) * (step - flown));
        const Point change = minus(minus(moved(now, field_.heading(enemy), -after), end), first);
        const double length_squared = distance_squared(change, {});
        const double closing = -(first.x * change.x + first.y * change.y);
        const double when = length_squared > 0 ? std::clamp(closing / length_squared, 0.0, 1.0) : 0;
        return {when, distance_squared(moved(first, change, when), {}), enemy};
    }

    bool pierce(double distance, double step, double flown) {
        const Point end = moved(own_.at, own_.aim, distance);
        const double reach = distance / 2 + spec_.radius + field_.top_speed() * step + 1e-6;
        std::vector<Encounter>& met = battle_.encounters;
        met.clear();
        for (const EnemySlot enemy :
             enemies_near(battle_, moved(own_.at, own_.aim, distance / 2), reach)) {
            const Encounter encounter = closest_approach(enemy, end, step, flown);
            if (encounter.gap_squared <= spec_.radius * spec_.radius) {
                met.push_back(encounter);
            }
        }
        battle_.looks +=
            std::ssize(met) + static_cast<std::int64_t>(battle_.enemy_count / group_size);
        std::ranges::sort(met);
        for (const Encounter& encounter : met) {
            const EnemySlot enemy = encounter.enemy;
            const auto place = std::ranges::lower_bound(own_.pierced, field_[enemy].id);
            if (field_.hp[enemy] <= 0 || !field_.open_to(enemy, sight_) ||
                (place != own_.pierced.end() && *place == field_[enemy].id)) {
                continue;
            }
            strike(enemy, field_.position(enemy));
            if (std::ssize(own_.pierced) + 1 >= spec_.pierce) {
                own_.at = moved(own_.at, own_.aim, distance * encounter.when);
                return true;
            }
            own_.pierced.insert(place, field_[enemy].id);
        }
        own_.at = end;
        return false;
    }

    Battle& battle_;
    Field& field_;
    Projectile& own_;
    const TowerTraits& traits_;
    const ProjectileSpec& spec_;
    Sight sight_;
};

} // namespace

[[gnu::noinline]] void launch(Battle& battle, TowerSlot slot, const Shot& shot, EnemySlot target) {
    const ProjectileSpec& spec = *battle.book->traits(shot.kind).projectile;
    const Point from = battle.towers.position(slot);
    const Point to = battle.field.position(target);
    for (const Point turn : spec.fan) {
        if (std::ssize(battle.projectiles) == limits::projectiles) {
            return;
        }
        Projectile& made = battle.projectiles.emplace_back(
            Projectile{{ProjectileId{battle.tally.next_effect++}, shot, from, from, to,
                        battle.field[target].id, spec.lifetime.value_or(longest_flight)},
                       target});
        if (spec.flight == Flight::straight) {
            made.aim = turned(direction(from, to), turn);
            made.target = {};
            made.seconds = spec.lifetime.value_or(
                std::min(longest_flight, battle.towers[slot].stats.range / spec.speed));
        } else if (spec.flight == Flight::lobbed && turn != Point{1, 0}) {
            made.aim = moved(from, turned(minus(to, from), turn), 1);
        }
        if (spec.pierce > 1 && !battle.spare_lists.empty()) {
            made.pierced = std::move(battle.spare_lists.back());
            battle.spare_lists.pop_back();
        }
        Flyer(battle, made).report(Change::launched, from, target);
    }
}

void run_projectiles(Battle& battle, double step) {
    auto kept = battle.projectiles.begin();
    for (Projectile& projectile : battle.projectiles) {
        if (battle.spent() || Flyer(battle, projectile).fly(step)) {
            if (&*kept != &projectile) {
                *kept = std::move(projectile);
            }
            ++kept;
        } else if (projectile.pierced.capacity() > 0) {
            projectile.pierced.clear();
            battle.spare_lists.push_back(std::move(projectile.pierced));
        }
    }
    battle.projectiles.erase(kept, battle.projectiles.end());
}

} // namespace td
