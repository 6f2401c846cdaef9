// Projectiles in flight, and the zones and traps that they leave.

#include <scene/effects/stage.hpp>

namespace td::scene {
namespace {

// Past these many, they go without trails and flames.
constexpr std::size_t most_trails = 260;
constexpr std::size_t most_lively_zones = 24;

// A projectile's way through the air, which the rules know only from above.
class Trajectory {
public:
    Trajectory(const Moment& moment, const ProjectileView& shot) {
        const Board& board = moment.game.arena().board();
        const TowerBuild& build = moment.effects.kinds().of(shot.kind).build;
        const Vec3 to = to_world(board, shot.to, 0);
        here_ = to_world(board, shot.position, 0);
        const double left = glm::distance(here_, to);
        way_ = bearing(heading_of(to - (left > 1e-6 ? here_ : to_world(board, shot.from, 0))));
        const double ahead = std::min(left, shot.speed * seconds_ahead(moment.game));
        here_ += way_ * ahead;
        flown_ = std::hypot(shot.position.x - shot.from.x, shot.position.y - shot.from.y) + ahead;

        const bool straight = shot.target == EnemyId{};
        const bool thrown = build.missile == Missile::shell || build.missile == Missile::fire ||
                            build.missile == Missile::snare;
        const Flight* flight = moment.effects.flight(shot.id);
        length_ = straight ? 1.2 : std::max(flown_ + left - ahead, 1e-3);
        heights_ = {plot_height + build.gun_level,
                    flight != nullptr ? flight->height : moment.effects.road() + 0.3};
        const double lob = thrown ? 0.36 : 0.07;
        arc_ = straight ? 0 : std::min(2.2, length_ * lob);
    }

    /// Where it was so many cells ago.
    [[nodiscard]] Vec3 at(double back) const {
        back = std::min(back, flown_);
        const double share = saturate((flown_ - back) / length_);
        return here_ - way_ * back +
               skyward * (glm::mix(heights_.x, heights_.y, share) + 4 * arc_ * share * (1 - share));
    }
    [[nodiscard]] Vec3 tail() const { return flown_ > 0.1 ? at(0.1) : at(0) - way_; }
    [[nodiscard]] double flown() const { return flown_; }
    [[nodiscard]] bool lobbed() const { return arc_ > 0.3; }

private:
    Vec3 here_{};
    Vec3 way_{};
    Vec2 heights_{}; ///< At its start and its end.
    double flown_ = 0;
    double length_ = 1;
    double arc_ = 0;
};

void paint_missile(Canvas& canvas, const Trajectory& path, const TowerLook& look, bool trail) {
    const Vec3 head = path.at(0);
    const Vec3 seen = canvas.lens().project(head) - canvas.lens().project(path.tail());
    const double angle = std::atan2(seen.y, seen.x);
    const Colour bright = glm::mix(look.colour, Colour{1}, 0.45);
    const auto streak = [&](double length, double width, Ink ink) {
        if (trail) {
            canvas.line(path.at(length), head, width, {}, ink);
        }
    };
    switch (look.build.missile) {
    case Missile::bullet:
        canvas.line(path.at(0.6), head, 0.13, {}, pigment(bright));
        canvas.dot(head, 0.065, Decal::disc, pigment(rgb(0xfff4d0)));
        break;
    case Missile::arrow:
        streak(0.8, 0.07, pigment(Colour{1}, 0.5));
        canvas.dot(head, 0.24, Decal::arrow, pigment(rgb(0xfff0d0)), angle);
        break;
    case Missile::bolt:
        streak(1.1, 0.12, pigment(bright, 0.7));
        canvas.dot(head, 0.32, Decal::arrow, pigment(glm::mix(bright, Colour{1}, 0.5)), angle);
        break;
    case Missile::dart:
        streak(0.5, 0.1, pigment(look.colour * 0.85, 0.85));
        canvas.dot(head, 0.21, Decal::arrow, pigment(glm::mix(bright, Colour{1}, 0.5)), angle);
        break;
    case Missile::orb:
        streak(0.9, 0.22, pigment(look.colour, 0.85));
        canvas.dot(head, 0.36, Decal::glow, light(look.colour, 1.7));
        canvas.dot(head, 0.1, Decal::disc, pigment(glm::mix(bright, Colour{1}, 0.6)));
        break;
    case Missile::shell:
        streak(0.5, 0.17, pigment(rgb(0xffb060), 0.75));
        canvas.dot(head, 0.15, Decal::disc, pigment(rgb(0x302838)));
        canvas.dot(head, 0.13, Decal::bubble, light(Colour{1}, 0.6));
        break;
    case Missile::fire:
        canvas.dot(head, 0.42, Decal::glow, light(rgb(0xff7a20), 1.4));
        canvas.dot(head, 0.26, Decal::flame, pigment(rgb(0xffa030)), angle - pi / 2);
        break;
    case Missile::ice:
        streak(0.8, 0.2, pigment(rgb(0x48a8f0), 0.8));
        canvas.dot(head, 0.1, Decal::disc, pigment(rgb(0x3898e8)));
        canvas.dot(head, 0.19, Decal::flake, pigment(rgb(0xf0fcff)), path.flown() * 3);
        break;
    case Missile::snare:
        canvas.dot(head, 0.19, Decal::jaws, pigment(bright), path.flown() * 4);
        break;
    }
}

void paint_trap(Canvas& canvas, Vec3 at, const ZoneView& zone, const TowerLook& look, double fade) {
    const auto flat = [&](double radius, Decal decal, Ink ink) {
        canvas.patch(at, {radius, 0, 0}, {0, 0, radius}, decal, ink * fade);
    };
    flat(zone.radius, Decal::hoop, pigment(rgb(0xf0a030), 0.55));
    if (look.build.missile == Missile::shell) {
        flat(0.28, Decal::disc, pigment(rgb(0x383244)));
        canvas.dot(at + skyward * 0.1, 0.08, Decal::disc, pigment(rgb(0xff4058), fade));
    } else {
        flat(0.34, Decal::jaws, pigment(look.colour));
        flat(0.08, Decal::disc, pigment(rgb(0xc8482c)));
    }
}

void paint_zone(Stage& stage, const Moment& moment, const ZoneView& zone, bool lively) {
    const TowerLook& look = moment.effects.kinds().of(zone.kind);
    const Vec3 ground = on_ground(moment.game.arena().board(), zone.position);
    const double fade = saturate(0.15 + zone.seconds / 0.6);
    if (!moment.lens.sees(ground, zone.radius)) {
        return;
    }
    if (zone.trap) {
        paint_trap(stage.under, ground + skyward * 0.04, zone, look, fade);
        return;
    }
    const Vec3 at{ground.x, plot_height + 0.04, ground.z};
    const bool fire = look.build.missile == Missile::fire || look.build.missile == Missile::shell;
    const Colour colour = fire ? rgb(0xff6a1c) : look.colour;
    const auto flat = [&](double radius, Decal decal, Ink ink) {
        stage.under.patch(at, {radius, 0, 0}, {0, 0, radius}, decal, ink * fade);
    };
    flat(zone.radius, Decal::hoop, pigment(colour, 0.8));
    if (!lively) {
        return;
    }
    flat(zone.radius * 1.25, Decal::smoke, pigment(colour * (fire ? 0.75 : 1), 0.5));
    const Decal mote = look.build.missile == Missile::ice ? Decal::flake : Decal::bubble;
    for (int i = 0; i < 9; ++i) {
        const double age =
            std::fmod(moment.effects.drift() * 1.4 + scatter(index(zone.id) + i), 1.0);
        const Vec3 spot = at + bearing(i * 2.4) * (zone.radius * 0.28 * std::sqrt(i + 0.5));
        stage.over.dot(
            spot + skyward * (0.1 + 0.2 * age), (fire ? 0.24 : 0.13) * std::sin(age * pi),
            fire ? Decal::flame : mote,
            pigment(fire ? rgb(0xffa030) : glm::mix(colour, Colour{1}, 0.5), 0.9 * fade));
    }
}

} // namespace

double seconds_ahead(const Game& game) { return game.owed() * game.arena().tick_seconds(); }

void stage_zones(Stage& stage, const Moment& moment) {
    std::size_t left = moment.game.zones().size();
    for (const ZoneView& zone : moment.game.zones()) {
        paint_zone(stage, moment, zone, left-- <= most_lively_zones);
    }
}

void stage_missiles(Stage& stage, const Moment& moment) {
    const auto projectiles = moment.game.projectiles();
    const bool trails = projectiles.size() <= most_trails;
    for (const ProjectileView& shot : projectiles) {
        const Trajectory path(moment, shot);
        const Vec3 head = path.at(0);
        if (!moment.lens.sees(head, 1)) {
            continue;
        }
        if (path.lobbed() && trails) {
            stage.under.patch({head.x, plot_height + 0.03, head.z}, {0.2, 0, 0}, {0, 0, 0.2},
                              Decal::smoke, pigment(rgb(0x080a20), 0.35));
        }
        paint_missile(stage.over, path, moment.effects.kinds().of(shot.kind), trails);
    }
}

} // namespace td::scene
