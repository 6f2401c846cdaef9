#include <scene/effects/stage.hpp>
#include <scene/layout.hpp>
#include <scene/looks.hpp>

namespace td::scene {
namespace {

// From 1 when something happened down to 0 after `seconds`.
double afterglow(const Effects& effects, double moment, double seconds) {
    return saturate(1 - (effects.now() - moment) / seconds);
}

Actor pose_body(const TowerView& tower, const TowerMotion& motion, const Moment& moment) {
    const Effects& effects = moment.effects;
    const Rules& rules = moment.game.rules();
    const double hurt = afterglow(effects, motion.hit, 0.22);
    const double improved = afterglow(effects, motion.improved, 0.45);
    Actor body{
        .model = {Family::tower_body, static_cast<int>(tower.kind), ornament_of(rules, tower.tier)},
        .at = on_ground(rules.board(), centre(tower.cell))};
    if (tower.stunned > 0) {
        body.tint = {rgb(0x4a4e72), 0.55};
    } else if (improved > 0) {
        body.tint = {rgb(0xfff6d0), 0.6 * improved};
    } else {
        body.tint = {rgb(0xff8a7a), 0.5 * hurt};
    }
    if (!effects.calm()) {
        // It springs from the ground, overshoots and settles.
        const double sunk = afterglow(effects, motion.built, 0.42);
        const double rise = 1 - sunk * sunk * (2.9 * sunk - 1.9);
        body.stretch = {1 - 0.3 * sunk * sunk,
                        std::max(0.02, rise) + 0.12 * std::sin(improved * pi)};
        body.at += moment.lens.right * (0.04 * hurt * std::sin(hurt * 17));
    }
    return body;
}

void stun_stars(Canvas& canvas, Vec3 top, double time) {
    for (int i = 0; i < 3; ++i) {
        canvas.dot(top + bearing(time * 5 + tau * i / 3) * 0.3, 0.17, Decal::star,
                   pigment(rgb(0xffe45c)), time * 3);
    }
}

void stage_tower(Stage& stage, const Moment& moment, const TowerView& tower) {
    const Effects& effects = moment.effects;
    const TowerMotion motion = effects.motion(tower.id, tower.cell);
    const Actor body = pose_body(tower, motion, moment);
    if (!moment.lens.sees(body.at, 2)) {
        return;
    }
    const double recoil = effects.calm() ? 0 : afterglow(effects, motion.fired, 0.16);
    Actor turret = body;
    turret.model.family = Family::turret;
    turret.model.frame = recoil > 0.55 ? 1 : 0;
    turret.heading = motion.heading;
    turret.at -= bearing(motion.heading) * (0.04 * recoil);
    stage.actors.push_back(body);
    stage.actors.push_back(turret);

    const Vec3 top =
        body.at + skyward * (tower_build(dressed(moment.game.rules(), tower.kind)).height + 0.14);
    if (const double share = tower.hp / tower.stats.max_hp; share < 0.985) {
        health_bar(stage.over, top, 0.62, share,
                   rgb(share > 0.5    ? 0x4ade80
                       : share > 0.25 ? 0xfacc15
                                      : 0xf43f5e));
    }
    if (tower.stunned > 0) {
        stun_stars(stage.over, top, effects.drift());
    }
    if (tower.invulnerable > 0) {
        stage.over.dot(body.at + skyward * 0.5, 0.66, Decal::bubble,
                       light(rgb(0x7dd3fc), 0.4 * saturate(tower.invulnerable)));
    }
}

void range_ring(Canvas& canvas, Vec3 at, double radius, Colour colour) {
    at.y = plot_height + 0.03;
    const double stroke = std::max(0.035, 1.4 / canvas.lens().pixels_per_cell(at));
    const double rim = std::max(radius - stroke, 0.0);
    const double fade = std::max(radius - 0.7, 0.0);
    canvas.band(at, 0, fade, pigment(colour, 0.1), pigment(colour, 0.1));
    canvas.band(at, fade, rim, pigment(colour, 0.1), pigment(colour, 0.36));
    const Ink bright = pigment(glm::mix(colour, Colour{1}, 0.55));
    canvas.band(at, rim, radius, pigment(colour, 0.36), bright);
    canvas.band(at, radius, radius + stroke, bright, {});
}

void stage_preview(Stage& stage, const Moment& moment, const Marks::Preview& preview) {
    const Rules& rules = moment.game.rules();
    if (index(preview.kind) >= rules.towers().size()) {
        return;
    }
    const Vec3 at = on_ground(rules.board(), centre(preview.cell));
    const Colour colour = rgb(preview.allowed ? 0x7dd3fc : 0xff5068);
    range_ring(stage.under, at, preview.range, colour);
    stage.under.band(at + skyward * 0.04, 0.4, 0.56, pigment(colour, 0.9), {});
    stage.actors.push_back({.model = {Family::tower, static_cast<int>(preview.kind)},
                            .at = at,
                            .heading = moment.effects.motion({}, preview.cell).heading,
                            .tint = preview.allowed ? Vec4{Colour{1}, 0.18} : Vec4{colour, 0.6},
                            .opacity = 0.76});
}

void stage_aim(Stage& stage, const Moment& moment, const Marks::Aim& aim) {
    const Colour colour = rgb(0xffb84d);
    const Vec3 at = to_world(moment.game.rules().board(), aim.at, plot_height + 0.03);
    range_ring(stage.under, at, aim.radius, colour);
    for (int i = 0; i < 4; ++i) {
        const Vec3 out = bearing(tau * i / 4);
        stage.over.line(at + out * 0.12, at + out * 0.5, 0.1, pigment(Colour{1}), pigment(colour));
    }
}

} // namespace

void stage_towers(Stage& stage, const Moment& moment) {
    for (const TowerView& tower : moment.game.towers()) {
        stage_tower(stage, moment, tower);
    }
}

void stage_marks(Stage& stage, const Moment& moment) {
    const Marks& marks = moment.marks;
    if (const auto tower = marks.selected ? moment.game.tower_at(*marks.selected) : std::nullopt) {
        const Vec3 at =
            on_ground(moment.game.rules().board(), centre(tower->cell)) + skyward * 0.04;
        const Ink gold = pigment(rgb(0xffe27a));
        range_ring(stage.under, at, tower->stats.range, rgb(0x7dd3fc));
        stage.under.band(at, 0.46, 0.55, gold, gold);
        stage.under.band(at, 0.55, 0.72, gold * 0.7, {});
    }
    if (marks.preview) {
        stage_preview(stage, moment, *marks.preview);
    }
    if (marks.aim) {
        stage_aim(stage, moment, *marks.aim);
    }
}

} // namespace td::scene
