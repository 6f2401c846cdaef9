#include <scene/effects/stage_guards.hpp>
#include <scene/layout.hpp>

namespace td::scene {
namespace {

// From 1 when something happened down to 0 after `seconds`.
double afterglow(const Effects& effects, double moment, double seconds) {
    return saturate(1 - (effects.now() - moment) / seconds);
}

Actor pose_body(const TowerView& tower, const TowerMotion& motion, const Moment& moment) {
    const Effects& effects = moment.effects;
    const Rules& rules = moment.game.arena();
    const double hurt = afterglow(effects, motion.hit, 0.22);
    const double improved = afterglow(effects, motion.improved, 0.45);
    Actor body{
        .model = {Family::tower_body, static_cast<int>(tower.form), ornament_of(rules, tower.tier)},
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

// The frame of a tower without a turret.
int body_frame(const Moment& moment, const TowerView& tower, double recoil) {
    const Kinds& kinds = moment.effects.kinds();
    const TowerShape shape = kinds.of(tower.form).build.shape;
    if (shape == TowerShape::wall) {
        int joins = 0;
        int bit = 1;
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
            const auto next =
                moment.game.tower_at({tower.cell.row + step.row, tower.cell.col + step.col});
            joins |= next && kinds.of(next->form).build.shape == TowerShape::wall ? bit : 0;
            bit *= 2;
        }
        return joins;
    }
    if (recoil > 0) {
        return firing_frame;
    }
    if (!is_lively(shape) || moment.effects.calm() || tower.stunned > 0) {
        return 0;
    }
    const double beat = moment.effects.drift() * 1.4 + scatter(index(tower.id));
    return firing_frame + 1 + static_cast<int>(std::fmod(beat, 1.0) * idle_frames);
}

void stage_tower(Stage& stage, const Moment& moment, const TowerView& tower) {
    const TowerBuild& build = moment.effects.kinds().of(tower.form).build;
    const Effects& effects = moment.effects;
    const TowerMotion motion = effects.motion(tower.id, tower.cell);
    Actor body = pose_body(tower, motion, moment);
    if (!moment.lens.sees(body.at, 2)) {
        return;
    }
    const double recoil = effects.calm() ? 0 : afterglow(effects, motion.fired, 0.16);
    body.model.frame = build.aims ? 0 : body_frame(moment, tower, recoil);
    stage.actors.push_back(body);
    if (build.aims) {
        Actor turret = body;
        turret.model.family = Family::turret;
        turret.model.frame = recoil > 0.55 ? firing_frame : 0;
        turret.heading = motion.heading;
        turret.at -= bearing(motion.heading) * (0.04 * recoil);
        stage.actors.push_back(turret);
    }

    const Vec3 top = body.at + skyward * (build.height + 0.14);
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

} // namespace

void stage_towers(Stage& stage, const Moment& moment) {
    for (const TowerView& tower : moment.game.towers()) {
        stage_tower(stage, moment, tower);
    }
    stage_guards(stage, moment);
}

} // namespace td::scene
