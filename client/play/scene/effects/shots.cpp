// What a tower's attack looks like, as it leaves and as it lands. The event of a projectile, a
// beam or a ring comes just before the TowerFired of the same shot.

#include <scene/art/models.hpp>
#include <scene/effects/effects.hpp>

#include <utility>

namespace td::scene {
namespace {

constexpr Colour ember = rgb(0xff8a2c);
// At high speed a tower fires many times a frame; the eye can follow only so many.
constexpr double shortest_shot_gap = 0.11;
// In waves where every hit is a point or two, numbers would only bury the crowd.
constexpr double least_numbered_damage = 2.5;

Colour shot_colour(const TowerLook& look) { return glm::mix(look.colour, Colour{1}, 0.25); }

Tracer shot_tracer(const TowerLook& look, Vec3 muzzle, Vec3 target) {
    const Colour colour = shot_colour(look);
    switch (look.build.shape) {
    case TowerShape::rapid: return {Tracer::Style::bullet, muzzle, target, colour, 0.09, {0.1}};
    case TowerShape::basic: return {Tracer::Style::bullet, muzzle, target, colour, 0.16, {0.13}};
    case TowerShape::coil: return {Tracer::Style::lightning, muzzle, target, colour, 0.15, {0.26}};
    default: break;
    }
    switch (look.build.missile) {
    case Missile::shell: return {Tracer::Style::shell, muzzle, target, rgb(0xff9040), 0.2, {0.14}};
    case Missile::fire: return {Tracer::Style::flame, muzzle, target, ember, 0.2, {0.36}};
    case Missile::arrow:
    case Missile::bolt:
    case Missile::dart: return {Tracer::Style::bullet, muzzle, target, colour, 0.09, {0.12}};
    default: return {Tracer::Style::beam, muzzle, target, colour, 0.17, {0.22}};
    }
}

Decal mote_of(Missile missile) {
    switch (missile) {
    case Missile::fire: return Decal::flame;
    case Missile::ice: return Decal::flake;
    case Missile::snare: return Decal::chunk;
    default: return Decal::spark;
    }
}

} // namespace

Vec3 Effects::body_of(EnemyId enemy, Point at, const Game& game) const {
    double altitude = 0;
    if (kinds_.any_flyer) {
        if (const auto alive = game.enemy(enemy)) {
            altitude = kinds_.of(alive->form).altitude;
        } else if (std::ranges::binary_search(downed_, enemy)) {
            altitude = flying_height;
        }
    }
    return to_world(rules_.board(), at, road_ + 0.3 + altitude);
}

void Effects::wound(EnemyId enemy, Vec3 at, const Flight& shot, Colour colour) {
    const Vec3 head = at + skyward * (enemy == boss_ ? boss_height + 0.5 : 0);
    const Colour pale = glm::mix(colour, Colour{1}, 0.65);
    if (shot.critical) {
        announce({head, shot.damage, rgb(0xffa62e), {0.95}, DamageNumber::Style::critical});
        add({.at = at,
             .decal = Decal::spark,
             .ink = light(rgb(0xffd070), 1.5),
             .radius = 0.55,
             .swell = 1.5,
             .spin = 2,
             .life = {0.28}});
    } else if (rules_.waves().empty()) {
        tally(head, shot.damage, pale);
    } else if (shot.damage >= least_numbered_damage) {
        tally(head, std::round(shot.damage), pale); // A roll's tenths tell nothing.
    }
    blink(enemy);
}

void Effects::blink(EnemyId enemy) {
    if (Strike& strike = strikes_[index(enemy) % strikes_.size()];
        strike.enemy != enemy || now_ - strike.time > 0.3) {
        strike = {enemy, now_};
    }
}

void Effects::on(const TowerFired& event, const Game& game) {
    const bool may_be_special = game.mode() == Mode::campaign;
    const std::optional<TowerView> tower = may_be_special ? game.tower(event.tower) : std::nullopt;
    const TowerLook& look = kinds_.of(tower ? tower->form : event.kind);
    const Vec3 foot = above(centre(event.cell), 0);
    const Vec3 target = body_of(event.target, event.at, game);
    const Flight shot{event.damage, event.critical, target.y};
    const bool flies = !launched_.empty();
    const bool shown = std::exchange(shot_shown_, false);
    for (const ProjectileId projectile : launched_) {
        flights_[projectile] = shot;
    }
    launched_.clear();
    if (!flies) {
        wound(event.target, target, shot, shot_colour(look));
    }

    TowerMotion& motion = track(event.tower, event.cell);
    motion.aim = heading_of(target - foot);
    if (now_ - motion.fired < shortest_shot_gap) {
        return;
    }
    motion.fired = now_;
    // The shot leaves at once, so the barrel must be nearly round already.
    motion.heading =
        motion.aim - std::clamp(std::remainder(motion.aim - motion.heading, tau), -0.4, 0.4);

    const Vec3 muzzle =
        foot + bearing(motion.aim) * look.build.gun_reach + skyward * look.build.gun_level;
    const Tracer tracer = shot_tracer(look, muzzle, target);
    const bool quiet = particles_.size() < max_particles / 4;
    const bool gun = look.build.missile == Missile::bullet || look.build.missile == Missile::shell;
    if (quiet && (gun || !flies)) {
        add({.at = muzzle,
             .decal = Decal::spark,
             .ink = light(rgb(0xffe2a0), 1.3),
             .radius = 0.12 + tracer.width,
             .spin = dice_.around(9),
             .life = {0.09}});
    }
    if (!flies && !shown) {
        add(tracer);
        const bool travels =
            tracer.style == Tracer::Style::bullet || tracer.style == Tracer::Style::shell;
        impact(target, event.radius, tracer.colour, travels ? tracer.life.span * 0.8 : 0);
    }
}

void Effects::impact(Vec3 at, double splash, Colour colour, double delay) {
    if (splash > 0 && shockwaves_.size() < max_shockwaves / 2) {
        add(Shockwave{at - skyward * 0.05, splash, colour, {0.36, -delay}});
        burst({.at = at,
               .velocity = skyward,
               .decal = Decal::smoke,
               .ink = Ink{colour * 0.9, 0.45},
               .radius = 0.17,
               .swell = 2,
               .life = {0.35, -delay}},
              3, 1.3);
    }
    if (particles_.size() < max_particles / 4) {
        add({.at = at,
             .decal = Decal::spark,
             .ink = light(colour, 1.4),
             .radius = 0.26,
             .swell = 1.4,
             .spin = dice_.around(5),
             .life = {0.16, -delay}});
    }
}

void Effects::on(const ProjectileChanged& event, const Game& game) {
    if (event.change == ProjectileChanged::Change::launched) {
        launched_.push_back(event.projectile);
        return;
    }
    if (event.change == ProjectileChanged::Change::ended) {
        flights_.erase(event.projectile);
        return;
    }
    const TowerLook& look = kinds_.of(event.kind);
    const Vec3 at = body_of(event.enemy, event.at, game);
    if (event.enemy != EnemyId{}) {
        const Flight* shot = flight(event.projectile);
        wound(event.enemy, at, shot != nullptr ? *shot : Flight{}, shot_colour(look));
    }
    const Missile missile = look.build.missile;
    const bool fiery = missile == Missile::shell || missile == Missile::fire;
    if (fiery && event.radius > 0 && particles_.size() < max_particles / 4) {
        explosion(at, std::min(event.radius, 3.0) * 0.55, 0);
    }
    impact(at, event.radius, fiery ? ember : shot_colour(look), 0);
    if (missile == Missile::ice && !crowded()) {
        burst({.at = at,
               .decal = Decal::flake,
               .ink = pigment(rgb(0xd8f4ff)),
               .radius = 0.13,
               .life = {0.4}},
              4, 1.8);
    }
}

void Effects::on(const BeamFired& event, const Game& game) {
    const auto tower = game.tower(event.tower);
    if (!tower) {
        return;
    }
    shot_shown_ = true;
    const TowerLook& look = kinds_.of(tower->form);
    const Vec3 from = above(event.from, look.build.gun_level);
    const Vec3 to = to_world(rules_.board(), event.to, road_ + 0.35);
    add(Tracer{Tracer::Style::beam,
               from,
               to,
               shot_colour(look),
               std::clamp(event.width, 0.2, 2.0),
               {0.38}});
    if (!crowded()) {
        flare(from, shot_colour(look), 0.6);
    }
}

void Effects::on(const ChainJumped& event, const Game& game) {
    const auto tower = game.tower(event.tower);
    const Colour colour = tower ? shot_colour(kinds_.of(tower->form)) : rgb(0x9be4ff);
    const Vec3 to = body_of(event.enemy, event.to, game);
    // A chain goes on from where its last jump landed.
    const Vec3 start = to_world(rules_.board(), event.from, to.y);
    const bool linked = start.x == chain_end_.x && start.z == chain_end_.z;
    add(Tracer{Tracer::Style::lightning, linked ? chain_end_ : start, to, colour, 0.13, {0.26}});
    chain_end_ = to;
    wound(event.enemy, to, {event.damage}, colour);
    impact(to, 0, colour, 0);
}

bool Effects::ring(const AreaDamaged& event, const Game& game) {
    const auto tower = game.tower_at(cell_under(event.at));
    if (!tower || event.at != centre(tower->cell) || event.radius != tower->stats.range) {
        return false;
    }
    shot_shown_ = true;
    const TowerLook& look = kinds_.of(tower->form);
    const Vec3 at = above(event.at, 0.15);
    if (shockwaves_.size() < max_shockwaves / 2) {
        add(Shockwave{at, event.radius, shot_colour(look), {0.55}});
    }
    constexpr int motes = 10;
    const double turn = dice_.angle();
    for (int i = 0; i < motes && !calm_ && particles_.size() < max_particles / 4; ++i) {
        const Missile missile = look.build.missile;
        add({.at = at + skyward * 0.15,
             .velocity = bearing(turn + tau * i / motes) * (event.radius * 3.3),
             .decal = mote_of(missile),
             .ink =
                 pigment(missile == Missile::fire ? ember : glm::mix(look.colour, Colour{1}, 0.45)),
             .radius = missile == Missile::snare ? 0.08 : 0.15,
             .spin = missile == Missile::fire ? 0 : dice_.around(6),
             .life = {0.55}});
    }
    return true;
}

// A zone that lasts is drawn from its view; only a trap's snap is an effect.
void Effects::on(const ZoneChanged& event, const Game& game) {
    if (event.change != ZoneChanged::Change::struck || crowded()) {
        return;
    }
    for (const ZoneView& zone : game.zones()) {
        if (zone.id == event.zone) {
            return;
        }
    }
    const TowerLook& look = kinds_.of(event.kind);
    const Vec3 at = above(event.at, 0.15);
    if (look.build.missile == Missile::shell || look.build.missile == Missile::fire) {
        explosion(at, std::min(event.radius, 3.0), 0);
    } else {
        impact(at, event.radius, rgb(0xffe9b0), 0);
        debris(at, shot_colour(look), 6, 0.07);
    }
}

const Flight* Effects::flight(ProjectileId projectile) const {
    const auto found = flights_.find(projectile);
    return found == flights_.end() ? nullptr : &found->second;
}

} // namespace td::scene
