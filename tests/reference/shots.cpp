// Towers aim and shoot; projectiles, chains, beams, rings and zones.
#include "world.hpp"

#include <td/limits.hpp>

namespace td::plain {
namespace {

struct Dealt {
    double damage = 0;
    int kills = 0;
    int splashed = 0;
};

const TowerTraits& traits_of(const World& world, TowerKind kind) {
    return world.book.tower_traits[index(kind)];
}

Blow blow_from(const World& world, const Shot& shot) {
    const TowerTraits& traits = traits_of(world, shot.kind);
    Blow blow = traits.payload ? blow_of(*traits.payload) : Blow{};
    blow.damage = shot.damage;
    blow.slow = shot.slow;
    blow.tower = shot.tower;
    blow.hits = shot.hits;
    blow.only = traits.sight.only;
    return blow;
}

// The nearest living enemy within the range that the blow can hurt, and that is not `passed`.
Enemy* nearest_enemy(World& world, Point at, double range, const Blow& blow,
                     const std::vector<Enemy*>& passed) {
    Enemy* nearest = nullptr;
    for (Enemy& enemy : world.enemies) {
        if (in_reach(enemy.at, at, range) && enemy.hp > 0 &&
            open_to(world, enemy, blow.hits, blow.only) &&
            std::ranges::count(passed, &enemy) == 0 &&
            (nearest == nullptr || squared(enemy.at, at) < squared(nearest->at, at))) {
            nearest = &enemy;
        }
    }
    return nearest;
}

void jump(World& world, const ChainSpec& chain, Blow blow, Enemy& first, Dealt& dealt) {
    for (std::vector<Enemy*> struck{&first}; std::ssize(struck) <= chain.jumps;) {
        const Point from = struck.back()->at;
        Enemy* next = nearest_enemy(world, from, chain.range, blow, struck);
        if (next == nullptr) {
            return;
        }
        blow.damage *= chain.share;
        dealt.damage += blow.damage;
        dealt.kills += strike(world, *next, blow);
        world.emit(ChainJumped{blow.tower, next->id, from, next->at, blow.damage});
        struck.push_back(next);
    }
}

void announce(World& world, const ZoneState& zone, ZoneChanged::Change change) {
    world.emit(ZoneChanged{zone.id, zone.tower, zone.kind, change, zone.at,
                           traits_of(world, zone.kind).zone->radius});
}

Dealt land(World& world, const Shot& shot, Enemy* target, Point at) {
    const TowerTraits& traits = traits_of(world, shot.kind);
    const Blow blow = blow_from(world, shot);
    Dealt dealt;
    if (shot.splash > 0) {
        Blow share = blow;
        share.damage *= shot.splash_share;
        const Hits all = strike_all(world, at, shot.splash, share, target);
        dealt = {share.damage * all.hits, all.kills, all.hits};
    }
    if (target != nullptr) {
        dealt.damage += shot.damage;
        dealt.kills += strike(world, *target, blow);
        if (traits.chain) {
            jump(world, *traits.chain, blow, *target, dealt);
        }
    }
    if (traits.zone && std::ssize(world.zones) < limits::zones) {
        world.zones.push_back(
            {ZoneId{world.tally.next_effect++}, shot.tower, shot.kind, shot.hits, at});
        announce(world, world.zones.back(), ZoneChanged::Change::laid);
    }
    return dealt;
}

void announce(World& world, const ProjectileState& own, ProjectileChanged::Change change, Point at,
              const Enemy* enemy) {
    world.emit(ProjectileChanged{own.id, own.shot.tower, own.shot.kind, change, at,
                                 enemy != nullptr ? enemy->id : EnemyId{},
                                 change == ProjectileChanged::Change::hit ? own.shot.splash : 0});
}

void burst(World& world, const ProjectileState& own, Enemy* target, Point at) {
    const Dealt dealt = land(world, own.shot, target, at);
    credit(world, own.shot.tower, dealt.damage, dealt.kills);
    announce(world, own, ProjectileChanged::Change::hit, at, target);
}

// These two return whether the projectile has ended.
bool fly_to_target(World& world, ProjectileState& own, const ProjectileSpec& spec,
                   double distance) {
    Enemy* target = world.find(own.target);
    target = target != nullptr && target->hp > 0 ? target : nullptr;
    if (spec.flight == Flight::homing) {
        if (target == nullptr && spec.retarget) {
            target = nearest_enemy(world, own.at, 1e100, blow_from(world, own.shot), {});
        }
        if (target == nullptr) {
            return true;
        }
        own.target = target->id;
        own.aim = target->at;
    }
    if (const double left = std::sqrt(squared(own.at, own.aim)); !due(left - distance)) {
        own.at = along(own.at, {own.aim.x - own.at.x, own.aim.y - own.at.y}, distance / left);
        return false;
    }
    own.at = own.aim;
    const bool caught =
        target != nullptr && in_reach(target->at, own.at, std::max(own.shot.splash, spec.radius));
    burst(world, own, caught ? target : nullptr, own.at);
    return true;
}

bool fly_straight(World& world, ProjectileState& own, const ProjectileSpec& spec, double distance,
                  double step, double flown) {
    const Point end = along(own.at, own.aim, distance);
    std::vector<std::tuple<double, double, Enemy*>> met;
    for (Enemy& enemy : world.enemies) {
        const double walked = std::min(enemy.progress, full_speed_of(world, enemy) * step);
        const Point was = along(enemy.at, world.more_of(enemy).heading, -walked);
        const Point first{was.x - own.at.x, was.y - own.at.y};
        const Point then = along(enemy.at, world.more_of(enemy).heading,
                                 -std::min(walked, full_speed_of(world, enemy) * (step - flown)));
        const Point change{then.x - end.x - first.x, then.y - end.y - first.y};
        const double size = squared(change, {});
        const double when =
            size == 0 ? 0 : std::clamp(-(first.x * change.x + first.y * change.y) / size, 0.0, 1.0);
        if (const double gap = squared(along(first, change, when), {});
            gap <= spec.radius * spec.radius) {
            met.emplace_back(when, gap, &enemy);
        }
    }
    std::ranges::sort(met);
    for (const auto& [when, gap, enemy] : met) {
        if (enemy->hp <= 0 || std::ranges::count(own.pierced, enemy->id) > 0 ||
            !open_to(world, *enemy, own.shot.hits, traits_of(world, own.shot.kind).sight.only)) {
            continue;
        }
        burst(world, own, enemy, enemy->at);
        own.pierced.push_back(enemy->id);
        std::ranges::sort(own.pierced);
        if (std::ssize(own.pierced) == spec.pierce) {
            own.at = along(own.at, own.aim, distance * when);
            return true;
        }
    }
    own.at = end;
    return false;
}

void launch(World& world, const Tower& tower, const Shot& shot, const Enemy& target) {
    const ProjectileSpec& spec = *traits_of(world, shot.kind).projectile;
    for (const Point turn : spec.fan) {
        const auto turned = [turn](Point way) {
            return Point{way.x * turn.x - way.y * turn.y, way.x * turn.y + way.y * turn.x};
        };
        ProjectileState own{
            ProjectileId{world.tally.next_effect++}, shot, tower.at, tower.at, target.at, target.id,
            spec.lifetime.value_or(longest_flight)};
        if (spec.flight == Flight::straight) {
            own.aim = turned(unit(tower.at, target.at));
            own.target = {};
            own.seconds =
                spec.lifetime.value_or(std::min(longest_flight, tower.stats.range / spec.speed));
        } else if (spec.flight == Flight::lobbed && turn != Point{1, 0}) {
            own.aim =
                along(tower.at, turned({target.at.x - tower.at.x, target.at.y - tower.at.y}), 1);
        }
        world.projectiles.push_back(own);
        announce(world, own, ProjectileChanged::Change::launched, tower.at, &target);
    }
}

Hits fire_beam(World& world, const Tower& tower, const BeamSpec& beam, const Blow& blow,
               const Enemy& target) {
    const Point way = unit(tower.at, target.at);
    const double length = beam.length.value_or(tower.stats.range);
    Hits all;
    for (Enemy& enemy : world.enemies) {
        const Point off{enemy.at.x - tower.at.x, enemy.at.y - tower.at.y};
        const double ahead = off.x * way.x + off.y * way.y;
        if (ahead >= 0 && ahead <= length &&
            std::abs(off.x * way.y - off.y * way.x) <= beam.width / 2 && &enemy != &target &&
            open_to(world, enemy, blow.hits, blow.only)) {
            all.hits += 1;
            all.kills += strike(world, enemy, blow);
        }
    }
    world.emit(BeamFired{tower.state.id, tower.at, along(tower.at, way, length), beam.width});
    return all;
}

void shoot(World& world, Tower& tower, Enemy& target) {
    const TowerTraits& traits = traits_of(world, tower.state.kind);
    const TowerStats& stats = tower.stats;
    Shot shot{tower.state.id,     tower.state.kind, stats.damage, stats.splash,
              stats.splash_share, stats.slow,       tower.hits};
    if (stats.damage_max > stats.damage) {
        shot.damage += (stats.damage_max - stats.damage) * draw(world.tally.chance.state);
    }
    const bool critical =
        traits.crit_chance > 0 && draw(world.tally.chance.state) < traits.crit_chance;
    shot.damage *= critical ? traits.crit_factor : 1;

    Hits around;
    Dealt dealt;
    if (traits.beam) {
        around = fire_beam(world, tower, *traits.beam, blow_from(world, shot), target);
    } else if (traits.ring) {
        around = strike_all(world, tower.at, stats.range, blow_from(world, shot), &target);
        world.emit(AreaDamaged{tower.at, stats.range, shot.damage, around.hits + 1});
    }
    if (traits.projectile) {
        launch(world, tower, shot, target);
    } else {
        dealt = land(world, shot, &target, target.at);
    }
    tower.state.damage_dealt += shot.damage * around.hits + dealt.damage;
    tower.state.kills += around.kills + dealt.kills;
    world.emit(TowerFired{shot.tower, tower.state.cell, target.id, target.at, shot.damage,
                          traits.projectile ? 0 : shot.splash, around.hits + dealt.splashed,
                          shot.kind, critical});
}

bool comes_before(const World& world, const Tower& tower, const Enemy& a, const Enemy& b) {
    const auto way = [&](const Enemy& enemy) {
        return std::pair(world.more_of(enemy).left, -enemy.progress);
    };
    switch (tower.state.targeting) {
    case Targeting::first: return way(a) < way(b);
    case Targeting::last: return way(a) > way(b);
    case Targeting::nearest: return squared(a.at, tower.at) < squared(b.at, tower.at);
    case Targeting::strongest: return a.hp > 0 && a.hp > b.hp;
    case Targeting::weakest: return a.hp > 0 && (b.hp <= 0 || a.hp < b.hp);
    case Targeting::random: break;
    }
    return false;
}

Enemy* aim(World& world, Tower& tower) {
    const TowerTraits& traits = traits_of(world, tower.state.kind);
    const auto will_do = [&](const Enemy& enemy) {
        return in_reach(enemy.at, tower.at, tower.stats.range) &&
               open_to(world, enemy, tower.hits, traits.sight.only);
    };
    Enemy* best = traits.keep_target ? world.find(tower.state.target) : nullptr;
    if (best != nullptr && best->hp > 0 && will_do(*best)) {
        return best;
    }
    best = nullptr;
    std::vector<Enemy*> all;
    for (Enemy& enemy : world.enemies) {
        if (!will_do(enemy)) {
            continue;
        }
        if (tower.state.targeting == Targeting::random) {
            all.push_back(&enemy);
        } else if (best == nullptr || comes_before(world, tower, enemy, *best)) {
            best = &enemy;
        }
    }
    if (!all.empty()) {
        best = all[static_cast<std::size_t>(draw(world.tally.chance.state) *
                                            static_cast<double>(all.size()))];
    }
    tower.state.target = best != nullptr && traits.keep_target ? best->id : EnemyId{};
    return best;
}

bool pulse(World& world, const ZoneState& zone) {
    const TowerTraits& traits = traits_of(world, zone.kind);
    Blow blow = blow_of(traits.zone->payload, zone.tower);
    blow.hits = zone.hits;
    blow.only = traits.sight.only;
    const Hits all = strike_all(world, zone.at, traits.zone->radius, blow, nullptr);
    if (all.hits > 0) {
        credit(world, zone.tower, blow.damage * all.hits, all.kills);
        announce(world, zone, ZoneChanged::Change::struck);
    }
    return all.hits > 0;
}

} // namespace

void run_projectiles(World& world, double step) {
    std::vector<ProjectileState> flying;
    flying.reserve(world.projectiles.size());
    for (ProjectileState& own : world.projectiles) {
        const ProjectileSpec& spec = *traits_of(world, own.shot.kind).projectile;
        const double flown = std::min(step, own.seconds);
        const double distance = spec.speed * flown;
        own.seconds -= step;
        const bool ended = spec.flight == Flight::straight
                               ? fly_straight(world, own, spec, distance, step, flown)
                               : fly_to_target(world, own, spec, distance);
        if (ended || due(own.seconds)) {
            announce(world, own, ProjectileChanged::Change::ended, own.at, nullptr);
        } else {
            flying.push_back(std::move(own));
        }
    }
    world.projectiles = std::move(flying);
}

void run_tower(World& world, Tower& tower, double step) {
    const bool carry = world.book.combat.conventions.carry_reload;
    double& wait = tower.state.cooldown;
    wait = carry && wait > 0 ? wait - step : std::max(0.0, wait - step);
    for (int shots = 0; carry ? due(wait) : wait == 0; ++shots) {
        if (shots == limits::repeats) {
            wait = 1e-9;
            return;
        }
        Enemy* target = traits_of(world, tower.state.kind).attacks ? aim(world, tower) : nullptr;
        if (target == nullptr) {
            wait = 0;
            return;
        }
        shoot(world, tower, *target);
        wait += 1 / tower.stats.rate;
    }
}

void run_zones(World& world, double step) {
    std::vector<ZoneState> lasting;
    for (ZoneState& zone : world.zones) {
        const ZoneSpec& spec = *traits_of(world, zone.kind).zone;
        const bool sprung = spec.trap && pulse(world, zone);
        for (; !spec.trap; ++zone.pulses) {
            const double time = static_cast<double>(zone.pulses) * spec.interval;
            if (time > 0 && (!due(time - zone.age) || due(spec.seconds - time))) {
                break;
            }
            pulse(world, zone);
        }
        if (sprung || due(spec.seconds - zone.age)) {
            announce(world, zone, ZoneChanged::Change::ended);
        } else {
            zone.age += step;
            lasting.push_back(zone);
        }
    }
    world.zones = std::move(lasting);
}

} // namespace td::plain
