// Towers that are lived or worked in, and those that only stand there.

#include <scene/art/buildings/parts.hpp>

namespace td::scene {
namespace {

void banner_body(const Pen& pen, const Livery& livery) {
    pen.up(0.13).sides(12).with(livery.body).lathe({{0.22, 0}, {0.27, 0.1}, {0.24, 0.22}});
    pen.up(0.33).sides(12).with(plaster).drum(0.25, 0.25, 0.03, 0.01);
    pen.up(0.33).sides(12).with(livery.gold).ring(0.25, 0.02);
    for (const Pen& side : pen.with(plaster).around(8)) {
        rod(side, {-0.08, 0.15, 0.23}, {0.06, 0.32, 0.26}, 0.012);
    }
    const Pen pole = pen.turn(livery.facing);
    rod(pole.with(timber), {0, 0.3, 0}, {0, 1.25, 0}, 0.03);
    pole.up(1.22).with(livery.gold).shard(0.05, 0.18);
    const Pen yard = pole.at(0, 1.16, 0.04);
    plank(yard.with(livery.gold), {0.66, 0.045, 0.045});
    const auto weave = [&](double x, int row) {
        return Vec3{x, -0.12 * row, row * (0.03 + 0.012 * std::sin(livery.cycle - row + 4 * x))};
    };
    for (const double x : {-0.27, 0.27}) {
        for (int row = 0; row < 4; ++row) {
            yard.with(livery.cloth)
                .sheet({weave(0, row), weave(x, row), weave(x, row + 1), weave(0, row + 1)});
        }
        yard.with(livery.grand ? livery.gold : livery.cloth)
            .sheet({weave(0, 4), weave(x, 4), weave(x, 6)});
    }
    yard.at(weave(0, 2))
        .pitch(pi / 2 - 0.25)
        .up(-0.035)
        .turn(pi / 4)
        .faceted(4)
        .with(livery.gold)
        .drum(0.15, 0.15, 0.07, 0.025);
}

void lighthouse_body(const Pen& pen, const Livery& livery) {
    for (int band = 0; band < 5; ++band) {
        const double radius = 0.28 - 0.024 * band;
        pen.up(0.13 + 0.17 * band)
            .sides(14)
            .with(band % 2 == 0 ? livery.body : plaster)
            .lathe({{radius, 0}, {radius - 0.024, 0.17}});
    }
    archway(pen.at(0, 0.14, 0.26).with(timber), 0.14, 0.22);
    pen.up(0.96).sides(12).with(livery.trim).drum(0.2, 0.26, 0.06);
    pen.up(1.02).sides(10).with(glowing(rgb(0xffd970), 0.9)).drum(0.14, 0.14, 0.24);
    for (const Pen& side : pen.with(livery.iron).around(6)) {
        rod(side, {0, 1, 0.15}, {0, 1.26, 0.15}, 0.012);
    }
    const int beams = livery.grand ? 4 : 2;
    for (const Pen& side : pen.up(1.14).turn(livery.cycle / beams).around(beams)) {
        side.forward()
            .sides(8)
            .with({rgb(0xffa820), rgb(0xffdc50), 0, 0.9})
            .lathe({{0.035, 0.1}, {0.085, 0.31}, {0, 0.33}});
    }
    pointed_roof(pen.up(1.25).with(livery.body), 0.2, 0.2);
    pen.up(1.46).sides(6).with(livery.gold).ball(0.04);
}

// Lies open on the pen.
void jaws(const Pen& pen, const Livery& livery) {
    pen.sides(8).with(enamel(rgb(0xef4444))).drum(0.06, 0.06, 0.03);
    for (const Pen& side : pen.sides(6).with(livery.grand ? livery.gold : bright_steel).pair()) {
        const Pen jaw = side.roll(livery.firing ? -1.2 : -0.4);
        jaw.tube({{{0, 0, -0.19}, 0.025},
                  {{0.14, 0, -0.13}, 0.025},
                  {{0.19, 0, 0}, 0.025},
                  {{0.14, 0, 0.13}, 0.025},
                  {{0, 0, 0.19}, 0.025}});
        for (const double angle : {0.55, 1.2, 1.9, 2.55}) {
            jaw.turn(angle).at(0, 0, 0.185).pitch(-0.3).faceted(4).cone(0.042, 0.11);
        }
    }
}

void trap_body(const Pen& pen, const Livery& livery) {
    const Pen hut = pen.turn(livery.facing).at(0, 0.13, -0.13);
    ashlar(hut.with(timber), {0.42, 0.34, 0.34});
    for (int course = 0; course < 4; ++course) {
        for (const Pen& side : hut.up(0.04 + 0.085 * course).sides(6).with(boarding).pair()) {
            side.at(0.2, 0, -0.21).forward().drum(0.045, 0.045, 0.43);
        }
    }
    gabled_roof(hut.up(0.33).with(boarding), livery.body, {0.56, 0.27, 0.44});
    archway(hut.at(0, 0, 0.16).with(timber.times(0.35)), 0.2, 0.28);
    for (const Pen& side : hut.at(0, 0.48, 0.22).sides(5).with(plaster).pair()) {
        side.tube({{{0, 0, 0}, 0.024}, {{0.11, 0.06, 0.02}, 0.02}, {{0.14, 0.2, 0.02}, 0}});
        side.tube({{{0.09, 0.05, 0.02}, 0.018}, {{0.22, 0.1, 0.03}, 0}});
    }
    jaws(hut.at(0, 0.07, 0.41).scale(1.2), livery);
}

void crest(const Pen& pen, const Livery& livery) {
    for (const Pen& side : pen.pair()) {
        plank(side.roll(0.7).with(bright_steel), {0.035, 0.32, 0.02});
    }
    pen.forward().sides(10).with(livery.body).drum(0.085, 0.075, 0.03, 0.01);
    pen.at(0, 0, 0.03).sides(6).with(livery.gold).ball(0.03);
}

void barracks_body(const Pen& pen, const Livery& livery) {
    ashlar(pen.up(0.12).with(livery.stone), {0.54, 0.14, 0.54});
    ashlar(pen.up(0.26).with(livery.grand ? boarding : plaster), {0.5, 0.26, 0.5});
    for (const Pen& side : pen.around(4)) {
        plank(side.at(0.25, 0.36, 0.25).with(timber), {0.06, 0.36, 0.06});
        plank(side.at(0, 0.5, 0.25).with(timber), {0.5, 0.045, 0.045});
    }
    gabled_roof(pen.up(0.5).with(plaster), livery.body, {0.62, 0.32, 0.62});
    archway(pen.at(0, 0.14, 0.26).with(timber.times(0.5)), 0.2, 0.3);
    crest(pen.at(0, 0.62, 0.29), livery);
    for (const Pen& side : pen.pair()) {
        for (const double z : {-0.1, 0.1}) {
            archway(side.at(0.235, 0.29, z).turn(pi / 2).with(lamplight), 0.09, 0.13);
        }
        for (int end = -1; livery.grand && end <= 1; end += 2) {
            side.at(0, 0.8, 0.3 * end)
                .sides(6)
                .with(livery.gold)
                .tube({{{0, 0, 0}, 0.04}, {{0.12, 0.05, 0}, 0.035}, {{0.14, 0.19, 0}, 0}});
        }
    }
    flagstaff(pen.at(0, 0.8, -0.1).turn(livery.facing), livery, 0.24, 0.2);
}

void keep_body(const Pen& pen, const Livery& livery) {
    const Paint stone = stony(rgb(0xcfcbd4));
    ashlar(pen.up(0.12).with(stone), {0.48, 0.46, 0.48});
    for (const Pen& side : pen.around(4)) {
        const Pen turret = side.at(0.23, 0.12, 0.23);
        masonry(turret, stone, 0.115, 0.1, 0.5);
        pointed_roof(turret.up(0.5).with(livery.body), 0.14, 0.22);
        ashlar(side.at(0, 0.58, 0.215).with(stone), {0.1, 0.07, 0.05});
    }
    masonry(pen.up(0.58), stone, 0.165, 0.165, 0.27);
    pen.up(0.83).faceted(8).with(livery.trim).drum(0.2, 0.21, 0.04);
    pointed_roof(pen.up(0.87).with(livery.body), 0.22, 0.26);
    flagstaff(pen.up(1.08).turn(livery.facing), livery, 0.2, 0.2);
    archway(pen.at(0, 0.14, 0.235).with(timber.times(0.5)), 0.19, 0.29);
    for (const Pen& side : pen.pair()) {
        hanging(side.turn(pi / 2).at(0, 0.55, 0.25), livery, 0.17, 0.3);
    }
    for (const Pen& side : pen.around(4)) {
        archway(side.at(0, 0.68, 0.145).with(lamplight), 0.07, 0.12);
    }
}

void farm_body(const Pen& pen, const Livery& livery) {
    pen.up(0.1).faceted(8).with(matte(0x3d2718, 0x6b4428)).drum(0.43, 0.42, 0.08);
    const Pen shed = pen.at(-0.13, 0.17, -0.17);
    ashlar(shed.with(plaster), {0.3, 0.22, 0.28});
    archway(shed.at(0, 0, 0.125).with(timber), 0.12, 0.18);
    gabled_roof(shed.up(0.21).with(plaster), matte(0xd09a3c, 0xf5cf6a), {0.38, 0.18, 0.36});
    Dice dice(4);
    const Paint crop{livery.colour * 0.65, glm::mix(livery.colour, rgb(0xfff8b0), 0.3), 0.2, 0.1};
    for (const Vec2 bed : {Vec2{-0.27, 0.13},
                           {-0.1, 0.13},
                           {0.08, 0.13},
                           {0.27, 0.13},
                           {-0.12, 0.3},
                           {0.1, 0.3},
                           {0.14, -0.05},
                           {0.31, -0.05},
                           {0.17, -0.24}}) {
        const Pen plant = pen.at(bed.x, 0.17, bed.y).turn(dice.angle()).with(crop);
        const double height = dice.between(0.2, 0.28) * (livery.grand ? 1.3 : 1);
        for (const Pen& side : plant.sides(5).around(3)) {
            side.tube(
                {{{0, 0, 0}, 0.015}, {{0, height * 0.5, 0.04}, 0.035}, {{0.02, height, 0.085}, 0}});
        }
        plant.up(height * 0.8).sides(6).with(livery.gold).ball(0.036);
    }
}

void mill_body(const Pen& pen, const Livery& livery) {
    masonry(pen.up(0.12), livery.stone, 0.32, 0.3, 0.14);
    pen.up(0.25).faceted(8).with(plaster).drum(0.29, 0.19, 0.55);
    pen.up(0.76).faceted(8).with(livery.grand ? livery.gold : timber).drum(0.23, 0.23, 0.04);
    pointed_roof(pen.up(0.8).with(livery.body), 0.26, 0.32);
    for (const Pen& side : pen.around(4)) {
        archway(side.at(0, 0.3, 0.245).pitch(-0.16).with(lamplight), 0.09, 0.15);
    }
    const Pen hub = pen.turn(livery.facing).at(0, 0.86, 0.3).pitch(-0.22);
    rod(hub.with(timber), {0, 0, -0.2}, {0, 0, 0}, 0.04);
    hub.sides(8).with(livery.gold).ball(0.06);
    for (int sail = 0; sail < 4; ++sail) {
        const Pen arm = hub.roll((livery.cycle + tau * sail) / 4 + 0.5);
        plank(arm.up(0.26).with(timber), {0.035, 0.52, 0.035});
        plank(arm.at(0.09, 0.32, 0).with(livery.cloth), {0.16, 0.36, 0.016});
        plank(arm.at(0.09, 0.32, 0).with(plaster), {0.165, 0.07, 0.024});
    }
}

// It reaches out to the walls beside it, and has battlements on its other sides.
void wall_body(const Pen& pen, const Livery& livery) {
    const Paint stone = stony(livery.colour * 0.72);
    const Paint coping = livery.grand ? livery.gold : stony(livery.colour);
    const Paint footing = stone.times(0.62);
    constexpr double width = 0.72;
    constexpr double deck = 0.3;
    ashlar(pen.with(footing), {width + 0.1, 0.08, width + 0.1});
    ashlar(pen.up(0.08).with(stone), {width, deck - 0.08, width});
    ashlar(pen.up(deck).with(stone.times(0.85)), {0.4, 0.015, 0.4});
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Pen side = pen.turn(quarter * pi / 2);
        const Vec3 merlon{0.16, 0.12 + 0.025 * livery.grade, 0.16};
        ashlar(side.at(0.29, deck - 0.001, 0.29).with(coping), merlon);
        if ((livery.frame >> quarter & 1) != 0) {
            ashlar(side.at(0, 0, 0.43).with(stone.times(0.9)), {width - 0.08, deck - 0.01, 0.14});
        } else {
            ashlar(side.at(0, deck - 0.001, 0.32).with(coping), {0.16, merlon.y, 0.1});
            ashlar(side.at(0.08, 0.13, width / 2).with(stone.times(0.8)), {0.22, 0.09, 0.03});
        }
    }
}

} // namespace

TowerArt house_art(TowerShape shape) {
    switch (shape) {
    case TowerShape::banner: return {banner_body};
    case TowerShape::lighthouse: return {lighthouse_body};
    case TowerShape::trap: return {trap_body};
    case TowerShape::barracks: return {barracks_body};
    case TowerShape::keep: return {keep_body};
    case TowerShape::farm: return {farm_body};
    case TowerShape::mill: return {mill_body};
    case TowerShape::wall: return {wall_body};
    default: return {};
    }
}

} // namespace td::scene
