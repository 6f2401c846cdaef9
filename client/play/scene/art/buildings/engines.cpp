// Towers that aim something made of wood and iron.

#include <scene/art/buildings/parts.hpp>

namespace td::scene {
namespace {

void trestle(const Pen& pen, double foot, double top, double height) {
    for (const Pen& side : pen.with(timber).around(4)) {
        rod(side, {foot, 0.1, foot}, {top, height, top}, 0.042);
        for (const Pen& brace : side.with(boarding).pair()) {
            rod(brace, {foot, 0.18, foot}, {-top, height - 0.06, top}, 0.022);
        }
    }
}

void archer_body(const Pen& pen, const Livery& livery) {
    if (livery.grand) {
        masonry(pen.up(0.12), livery.stone, 0.29, 0.24, 0.46);
        pen.up(0.56).faceted(8).with(livery.body).drum(0.27, 0.33, 0.11);
        merlons(pen.up(0.66).with(livery.stone.times(1.2)), 8, 0.275, 0.09);
    } else {
        trestle(pen, 0.24, 0.19, 0.62);
        plank(pen.up(0.63).with(boarding), {0.54, 0.06, 0.54});
    }
    for (const Pen& side : pen.around(4)) {
        if (livery.grand) {
            hanging(side.at(0, 0.57, 0.295), livery, 0.18, 0.32);
        } else {
            plank(side.at(0, 0.66, 0.27).with(livery.body), {0.52, 0.17, 0.04});
            plank(side.at(0.26, 0.68, 0.26).with(timber), {0.075, 0.26, 0.075});
        }
    }
}

void archer_turret(const Pen& pen, const Pen& /*gun*/, const Livery& livery) {
    const Pen man = pen.at(0, -0.27, -0.04).scale(1.12).with(livery.body);
    const Pen head = manikin(man);
    head.at(0, 0.035, -0.01)
        .pitch(-0.45)
        .sides(10)
        .lathe({{0, 0}, {0.135, 0}, {0.1, 0.07}, {0, 0.17}});
    head.at(0.08, 0.07, -0.02)
        .pitch(-0.7)
        .roll(0.3)
        .with(livery.grand ? livery.gold : enamel(rgb(0xef4444)))
        .shard(0.025, 0.17);
    rod(man, {0.08, 0.23, 0}, {0.03, 0.25, 0.24}, 0.032);
    rod(man, {-0.1, 0.23, 0}, {-0.03, 0.25, livery.firing ? -0.06 : 0.1}, 0.032);
    const Pen quiver = man.at(-0.03, 0.1, -0.12).roll(0.4).sides(7);
    quiver.with(timber).drum(0.04, 0.05, 0.2);
    quiver.up(0.2).with(plaster).drum(0.03, 0.055, 0.07);
    bow(pen.at(0, 0.02, 0.27).roll(1.35).with(livery.grand ? livery.gold : plaster), 0.6, 0.032,
        livery.firing ? 0 : 0.22);
    if (!livery.firing) {
        arrow(pen.at(0, 0.03, 0.05).with(plaster), 0.38, 0.012);
    }
}

void crossbow_body(const Pen& pen, const Livery& livery) {
    masonry(pen.up(0.12), livery.stone, 0.31, 0.27, 0.27);
    pen.up(0.37).faceted(8).with(livery.body).drum(0.3, 0.33, 0.14, 0.025);
    pen.up(0.5).sides(10).with(livery.trim).drum(0.15, 0.08, 0.14);
    rivets(pen.up(0.44).with(livery.gold), 8, 0.295, 0.025);
}

void crossbow_turret(const Pen& pen, const Pen& gun, const Livery& livery) {
    plank(gun.at(0, -0.02, 0).with(timber), {0.11, 0.1, 0.66});
    plank(gun.at(0, -0.04, -0.3).with(livery.body), {0.14, 0.17, 0.17});
    plank(gun.at(0, 0, 0.27).with(livery.gold), {0.15, 0.13, 0.07});
    bow(gun.at(0, 0.03, 0.27).with(livery.body), 0.76, 0.052, livery.firing ? 0 : 0.42);
    if (livery.grand) {
        bow(gun.at(0, 0.1, 0.16).with(livery.gold), 0.56, 0.034, livery.firing ? 0 : 0.3);
    }
    for (int bolt = livery.grand ? -1 : 0; !livery.firing && bolt <= (livery.grand ? 1 : 0);
         ++bolt) {
        arrow(pen.at(0, 0.07, -0.15).turn(0.3 * bolt).with(plaster), 0.6, 0.02);
    }
}

void ballista_body(const Pen& pen, const Livery& livery) {
    for (int course = 0; course < 4; ++course) {
        for (const Pen& side : pen.up(0.18 + 0.065 * course).turn(course * pi / 2).pair()) {
            side.at(0.2, 0, -0.3)
                .forward()
                .sides(8)
                .with(course % 2 == 0 ? timber : boarding)
                .drum(0.06, 0.06, 0.6);
        }
    }
    pen.up(0.41).faceted(8).with(livery.body).drum(0.3, 0.3, 0.07);
    pen.up(0.47).with(livery.trim).drum(0.2, 0.16, 0.1);
}

void ballista_turret(const Pen& pen, const Pen& gun, const Livery& livery) {
    plank(gun.at(0, -0.06, 0).with(timber), {0.17, 0.1, 0.84});
    plank(pen.at(0, 0.17, 0.24).with(livery.trim), {0.5, 0.05, 0.09});
    bow(gun.at(0, 0.02, 0.2).with(boarding), 0.9, 0.055, livery.firing ? 0 : 0.52);
    for (const Pen& side : pen.pair()) {
        plank(side.at(0.17, 0.02, 0.27).turn(0.25).with(livery.body), {0.21, 0.32, 0.06});
        side.at(0.18, 0.03, 0.31).sides(6).with(livery.gold).ball(0.04);
        const Pen winch = side.at(0.1, -0.04, -0.34).roll(pi / 2).sides(10);
        winch.with(livery.body).drum(0.12, 0.12, 0.05);
        winch.with(livery.gold).drum(0.04, 0.04, 0.08);
        if (livery.grand) {
            side.at(0.24, 0.12, 0.25).roll(0.9).with(livery.gold).shard(0.045, 0.16);
        }
    }
    if (!livery.firing) {
        arrow(pen.at(0, 0.03, -0.32).with(livery.cloth), 0.96, 0.032);
    }
}

void harpoon_body(const Pen& pen, const Livery& livery) {
    pen.with(livery.body).lathe({{0.3, 0.12}, {0.27, 0.24}, {0.17, 0.34}, {0.14, 0.58}, {0, 0.58}});
    pen.up(0.56).with(livery.trim).drum(0.19, 0.19, 0.06);
    for (int turn = 0; turn < 3; ++turn) {
        pen.up(0.3 + 0.06 * turn)
            .sides(12)
            .with(boarding.times(1.1))
            .ring(0.23 - 0.025 * turn, 0.036);
    }
}

void harpoon_turret(const Pen& pen, const Pen& gun, const Livery& livery) {
    gun.at(0, 0, -0.3)
        .forward()
        .sides(12)
        .with(livery.body)
        .lathe({{0, -0.04}, {0.09, 0}, {0.125, 0.12}, {0.11, 0.36}, {0.08, 0.42}});
    barrel(gun.at(0, 0, 0.08), livery, 0.07, 0.26);
    gun.at(0, 0.17, -0.1).forward().sides(10).with(livery.gold).ring(0.055, 0.014);
    for (const Pen& side : pen.pair()) {
        plank(side.at(0.12, -0.1, 0).with(livery.iron), {0.05, 0.24, 0.16});
        const Pen reel = side.at(0.13, 0, -0.08).roll(pi / 2).sides(12);
        reel.with(plaster).drum(0.11, 0.11, 0.1);
        reel.up(0.09).with(livery.grand ? livery.gold : livery.body).drum(0.145, 0.13, 0.035);
    }
    if (livery.firing) {
        return;
    }
    const Pen spear = pen.with(bright_steel);
    rod(spear, {0, 0, 0.3}, {0, 0, 0.62}, 0.026);
    for (const Pen& side : spear.at(0, 0, 0.76).forward().around(livery.grand ? 4 : 2)) {
        side.sides(6).tube({{{0, 0, 0}, 0}, {{0.05, -0.12, 0}, 0.05}, {{0.16, -0.28, 0}, 0}});
    }
    pen.sides(5).with(plaster).tube(
        {{{0, 0, 0.48}, 0.014}, {{0.12, -0.17, 0.28}, 0.014}, {{0.18, -0.1, -0.04}, 0.014}});
}

void dart_body(const Pen& pen, const Livery& livery) {
    for (int stave = 0; stave < 12; ++stave) {
        const Pen side = pen.turn(tau * stave / 12).with(stave % 2 == 0 ? livery.body : plaster);
        plank(side.at(0, 0.32, 0.24).pitch(-0.1), {0.135, 0.4, 0.06});
    }
    pen.up(0.44).sides(12).with(boarding).drum(0.265, 0.265, 0.09);
    pen.up(0.52).sides(8).with(livery.trim).drum(0.1, 0.07, 0.12);
}

void dart_turret(const Pen& pen, const Pen& gun, const Livery& livery) {
    const Pen body = gun.forward().sides(12);
    body.with(livery.body)
        .lathe({{0, -0.3}, {0.05, -0.28}, {0.06, -0.1}, {0.135, 0.06}, {0.135, 0.16}, {0.06, 0.3}});
    body.up(0.08).with(livery.gold).drum(0.145, 0.145, 0.05, 0.01);
    body.up(0.28).with(bright_steel).lathe({{0.065, 0}, {0.03, 0.08}, {0, 0.3}});
    for (const Pen& side :
         body.with(livery.grand ? livery.gold : matte(0xe11d48, 0xf43f5e)).turn(pi).around(3)) {
        side.sheet({{0, -0.04, 0.04}, {0, -0.3, 0.03}, {0, -0.44, 0.25}, {0, -0.24, 0.25}});
    }
    for (const Pen& side : pen.pair()) {
        plank(side.at(0.13, -0.09, 0.04).with(timber), {0.045, 0.24, 0.11});
    }
}

void sandbags(const Pen& pen, int courses) {
    for (int course = 0; course < courses; ++course) {
        for (const Pen& side :
             pen.turn(course * pi / 8).with(matte(0xa88c5c, 0xe6d2a2)).around(8)) {
            side.at(0, 0.19 + 0.085 * course, 0.29 - 0.015 * course)
                .sides(7)
                .box({0.23, 0.1, 0.13}, 0.045);
        }
    }
}

void flak_body(const Pen& pen, const Livery& livery) {
    sandbags(pen, 2);
    pen.up(0.14).with(livery.iron).drum(0.22, 0.18, 0.3);
}

void flak_turret(const Pen& pen, const Pen& gun, const Livery& livery) {
    pen.at(0, -0.42, -0.03).with(livery.body).box({0.44, 0.3, 0.38}, 0.09);
    const Pen dish = pen.at(0, -0.2, -0.19).pitch(-0.6).sides(10);
    rod(dish.with(livery.iron), {0, -0.16, 0}, {0, 0, 0}, 0.03);
    dish.with(plaster).lathe({{0, -0.04}, {0.08, 0}, {0.14, 0.07}, {0, 0.03}});
    dish.up(0.07).sides(6).with(glowing(rgb(0xff5a5a))).ball(0.035);
    const Pen battery = gun.at(0, -0.4, 0.06).pitch(-0.95);
    for (const Pen& side : battery.pair()) {
        for (const double y : {-0.065, 0.065}) {
            if (livery.grand || y > 0) {
                const Pen root = side.at(0.1, livery.grand ? y : 0, 0);
                barrel(root, livery, 0.048, 0.56);
                root.forward().sides(10).with(livery.body).drum(0.075, 0.07, 0.3);
            }
        }
    }
}

void mortar_body(const Pen& pen, const Livery& livery) {
    pen.up(0.13).faceted(8).with(boarding).drum(0.37, 0.35, 0.12);
    pen.up(0.24).with(livery.trim).drum(0.3, 0.29, 0.04);
}

void mortar_turret(const Pen& pen, const Pen& gun, const Livery& livery) {
    const Pen pot = gun.at(0, livery.firing ? -0.42 : -0.36, -0.02)
                        .pitch(0.5)
                        .scale(1, livery.firing ? 0.88 : 1, 1);
    pot.with(livery.body).lathe({{0, -0.17}, {0.15, -0.13}, {0.235, 0}, {0.23, 0.14}, {0.19, 0.3}});
    pot.with(livery.gold).lathe({{0.19, 0.28}, {0.235, 0.31}, {0.235, 0.36}, {0.165, 0.36}});
    pot.with(livery.bore).lathe({{0.165, 0.36}, {0, 0.22}});
    pot.up(0.07).with(livery.trim).ring(0.235, 0.024);
    for (const Pen& side : pen.pair()) {
        plank(side.at(0.25, -0.42, 0).with(timber), {0.08, 0.24, 0.36});
        side.at(0.28, -0.37, 0).roll(pi / 2).sides(8).with(livery.gold).drum(0.06, 0.05, 0.04);
        side.at(0.08, -0.46, -0.29).sides(8).with(livery.iron).ball(0.075);
    }
    pen.at(0, -0.35, -0.29).sides(8).with(livery.iron).ball(0.075);
}

} // namespace

TowerArt engine_art(TowerShape shape) {
    switch (shape) {
    case TowerShape::archer: return {archer_body, archer_turret};
    case TowerShape::crossbow: return {crossbow_body, crossbow_turret};
    case TowerShape::ballista: return {ballista_body, ballista_turret};
    case TowerShape::harpoon: return {harpoon_body, harpoon_turret};
    case TowerShape::dart: return {dart_body, dart_turret};
    case TowerShape::flak: return {flak_body, flak_turret};
    case TowerShape::mortar: return {mortar_body, mortar_turret};
    default: return {};
    }
}

} // namespace td::scene
