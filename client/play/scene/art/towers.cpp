// Puts a tower together: its plinth, its model, and the marks of its grade and its tier.

#include <scene/art/buildings/parts.hpp>

namespace td::scene {
namespace {

void plinth(const Pen& pen, const Livery& livery) {
    pen.faceted(8)
        .with(livery.stone.times(0.72))
        .drum(plinth_radius + 0.02, plinth_radius, 0.07, 0.02);
    pen.faceted(8).with(livery.stone.times(0.5)).drum(0.36, 0.36, plinth_height - 0.01);
    Dice dice(8);
    for (const Pen& side : pen.around(8)) {
        side.at(0, 0.105, 0.31)
            .sides(7)
            .with(livery.stone.times(dice.between(0.88, 1.05)))
            .box({0.27, 0.09, 0.12}, 0.02);
    }
}

// Each tier has an outline of its own, for when colours are hard to tell: bronze a studded collar,
// silver a ring of shields, gold a crown of horns, and diamond a ring of crystals.
void body_ornament(const Pen& pen, const Livery& livery, int ornament) {
    if (ornament == 0) {
        return;
    }
    const Pen badge = pen.with(livery.badge);
    badge.up(0.03).faceted(8).drum(0.5, 0.44, 0.15, 0.02);
    if (ornament == 1) {
        rivets(badge.turn(pi / 8).up(0.17), 8, 0.4, 0.06);
    }
    for (const Pen& side : badge.turn(pi / 4).around(ornament == 2 ? 4 : 6)) {
        if (ornament == 2) {
            const Pen shield = side.at(0, 0.33, 0.37).pitch(1.3).scale(0.9, 1, 1.15);
            shield.faceted(6).drum(0.22, 0.2, 0.05, 0.025);
            shield.up(0.04).sides(8).with(enamel(rgb(0x24407a))).ball(0.07);
        } else if (ornament == 3) {
            side.sides(7).tube(
                {{{0, 0.14, 0.36}, 0.1}, {{0, 0.36, 0.46}, 0.07}, {{0, 0.66, 0.44}, 0}});
        } else if (ornament == 4) {
            side.at(0, 0.1, 0.35).pitch(0.2).with(glowing(rgb(0x3fd4ff), 0.7)).shard(0.105, 0.62);
        }
    }
}

void pennant(const Pen& pen) {
    const Pen mast = pen.pitch(-0.12);
    mast.sides(6).drum(0.02, 0.016, 0.56, 0.004);
    mast.up(0.57).sides(6).ball(0.036);
    mast.sheet(
        {{0, 0.54, 0}, {0.26, 0.53, -0.24}, {0.17, 0.43, -0.15}, {0.26, 0.32, -0.24}, {0, 0.3, 0}});
}

void turret_ornament(const Pen& pen, const Livery& livery, const TowerBuild& build, int ornament) {
    const double top = build.height - build.gun_level;
    const Pen badge = pen.with(livery.badge);
    if (ornament == 1 || ornament == 2) {
        // One pennant for bronze, and two for silver.
        const Pen foot = badge.at(0, top * 0.3, -build.girth * 0.62);
        pennant(foot.roll(ornament == 1 ? 0 : 0.3));
        if (ornament == 2) {
            pennant(foot.scale(-1, 1, 1).roll(0.3));
        }
    }
    if (ornament >= 3) {
        for (const Pen& side : badge.at(0, top * 0.3, -0.08).pair()) {
            for (int feather = 0; feather < 3; ++feather) {
                side.at(build.girth * 0.6, 0, 0)
                    .roll(0.35 + 0.36 * feather)
                    .pitch(-0.35)
                    .scale(1, 1, 0.55)
                    .shard(0.08, 0.5 - 0.07 * feather);
            }
        }
    }
    if (ornament == ornaments) {
        badge.at(0, top + 0.3, -0.04)
            .faceted(6)
            .with(glowing(rgb(0x7deeff), 0.8))
            .lathe({{0, -0.2}, {0.19, 0.02}, {0.11, 0.12}, {0, 0.12}});
    }
}

// A promotion gilds the plinth and sets pillars round it, more and taller with each grade.
void grade_marks(const Pen& pen, const Livery& livery) {
    pen.up(0.04).faceted(8).with(livery.gold).drum(0.47, 0.45, 0.06);
    pen.up(0.1).faceted(8).with(livery.body).drum(0.43, 0.41, 0.065);
    const double height = 0.2 + 0.05 * livery.grade;
    for (const Pen& side : pen.turn(pi / 4).around(livery.grade == 1 ? 4 : 8)) {
        const Pen pillar = side.at(0, 0, 0.47);
        pillar.faceted(4).with(stony(rgb(0xeeeaf0))).drum(0.095, 0.075, height);
        pillar.up(height).faceted(4).with(livery.gold).drum(0.1, 0.1, 0.035, 0.01);
        pillar.up(height + 0.03).with(glowing(livery.colour, 0.8)).shard(0.05, 0.13);
    }
}

TowerArt art_of(TowerShape shape) {
    for (const auto family : {engine_art, arcane_art, house_art}) {
        if (const TowerArt art = family(shape); art.body != nullptr) {
            return art;
        }
    }
    return gun_art(shape);
}

} // namespace

void sculpt_tower_body(const Pen& pen, const TowerSpec& spec, const TowerStyle& style) {
    const Livery livery(spec, style);
    const TowerShape shape = tower_build(spec).shape;
    if (shape != TowerShape::wall) {
        plinth(pen, livery);
        if (livery.grand) {
            grade_marks(pen, livery);
        }
    }
    art_of(shape).body(pen.scale(tower_scale(spec)), livery);
    body_ornament(pen, livery, style.ornament);
}

void sculpt_turret(const Pen& pen, const TowerSpec& spec, const TowerStyle& style) {
    const Livery livery(spec, style);
    const TowerBuild build = tower_build(spec);
    if (!build.aims) {
        return;
    }
    const Pen pivot = pen.up(build.gun_level);
    const Pen gun = pivot.at(0, 0, livery.firing ? -0.18 * build.gun_reach : 0);
    const double scale = tower_scale(spec);
    art_of(build.shape).turret(pivot.scale(scale), gun.scale(scale), livery);
    turret_ornament(pivot, livery, build, style.ornament);
}

} // namespace td::scene
