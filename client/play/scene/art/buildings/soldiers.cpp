// A tower's guards: knights from a keep, axemen from any other promoted kind, and else footmen.

#include <scene/art/buildings/parts.hpp>

namespace td::scene {
namespace {

void sword(const Pen& pen, const Livery& livery) {
    pen.up(0.03).scale(1, 1, 0.5).with(bright_steel).shard(0.036, 0.29);
    plank(pen.up(0.035).with(livery.gold), {0.12, 0.028, 0.035});
}

void axe(const Pen& pen) {
    rod(pen.with(timber), {0, -0.05, 0}, {0, 0.3, 0}, 0.016);
    for (const Pen& side : pen.up(0.23).turn(pi / 4).with(bright_steel).pair()) {
        side.roll(pi / 2).scale(1, 1, 0.25).faceted(4).drum(0.035, 0.12, 0.11);
    }
}

void shield(const Pen& pen, const Livery& livery, double radius) {
    const Pen face = pen.forward().sides(10);
    face.with(livery.grand ? livery.gold : bright_steel).drum(radius, radius, 0.02, 0.005);
    face.with(livery.body).drum(radius * 0.82, radius * 0.82, 0.032, 0.01);
    face.up(0.03).sides(6).with(livery.gold).ball(0.03);
}

void helmet(const Pen& head, const Livery& livery, bool knight) {
    const Pen steel = head.sides(10).with(bright_steel);
    if (knight) {
        steel.lathe({{0.115, -0.08}, {0.122, 0.04}, {0.08, 0.11}, {0, 0.125}});
        plank(head.at(0, 0.015, 0.105).with(livery.bore), {0.14, 0.03, 0.04});
        head.sides(6)
            .with(livery.gold)
            .tube({{{0, 0.1, 0.04}, 0.03}, {{0, 0.17, -0.04}, 0.05}, {{0, 0.07, -0.18}, 0}});
        return;
    }
    const Pen cap = steel.pitch(-0.3).up(0.035);
    cap.drum(0.125, 0.115, 0.03, 0.005);
    cap.with(livery.body).lathe({{0.108, 0.02}, {0.08, 0.08}, {0, 0.125}});
    for (const Pen& side : cap.sides(6).with(plaster).pair()) {
        if (livery.grand) {
            side.tube({{{0.08, 0.04, 0}, 0.03}, {{0.16, 0.07, 0}, 0.025}, {{0.17, 0.17, 0}, 0}});
        }
    }
}

} // namespace

void sculpt_guard(const Pen& pen, const TowerSpec& spec, int grade, Stance stance) {
    const Livery livery(spec, {.grade = grade});
    const bool knight = tower_build(spec).shape == TowerShape::keep;
    const Pen ground = pen.scale(guard_height / (livery.grand ? 0.54 : 0.58)).with(livery.body);
    if (stance == Stance::fallen) {
        sword(ground.at(0.05, 0.27, -0.05).roll(pi + 0.15), livery);
        shield(ground.at(-0.03, 0.05, 0.04).pitch(-1.1), livery, 0.11);
        return;
    }
    // How far the body leans, and the weapon.
    constexpr std::array<Vec2, 3> leans{{{0, -0.05}, {-0.15, -0.7}, {0.25, 1.35}}};
    const Vec2 lean = leans[index(stance)];
    const Pen man = ground.pitch(lean.x);
    helmet(manikin(man), livery, knight);
    const Pen arm = man.at(-0.12, 0.23, 0).pitch(lean.y - 0.35);
    rod(arm, {0, 0, 0}, {-0.03, -0.04, 0.11}, 0.032);
    const Pen hand = arm.at(-0.03, -0.04, 0.11).pitch(0.35).roll(-0.4);
    if (livery.grand && !knight) {
        axe(hand);
    } else {
        sword(hand, livery);
    }
    shield(man.at(0.11, 0.17, 0.09).turn(0.6).pitch(-0.15), livery, knight ? 0.125 : 0.1);
    for (const Pen& side : man.sides(6).with(bright_steel).pair()) {
        side.at(0.11, 0.245, 0).ball(knight ? 0.06 : 0.042);
    }
}

void sculpt_post(const Pen& pen, const TowerSpec& spec) {
    const Livery livery(spec, {});
    pen.faceted(6).with(livery.stone).drum(0.08, 0.06, 0.05);
    const Pen pole = pen.turn(livery.facing);
    flagstaff(pole, livery, 1.05, 0.32);
    // A pale hoist sets it off from the guards below.
    plank(pole.at(0.045, 0.905, 0.005).with(plaster), {0.08, 0.235, 0.045});
}

} // namespace td::scene
