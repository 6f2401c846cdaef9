#include <scene/art/creature.hpp>

namespace td::scene {

void eye(const Pen& pen, double radius, double frown, Colour iris) {
    pen.sides(14).with({Colour{0.9}, Colour{1}, 0.3, 0.3}).ball(radius);
    const Pen pupil = pen.at(-radius * 0.08, 0, radius * 0.7).sides(12);
    pupil.scale(1, 1.1, 0.8).with({iris, iris, 0.2, 0.3}).ball(radius * 0.54);
    pupil.at(radius * 0.16, radius * 0.24, radius * 0.34)
        .sides(6)
        .with(glowing(Colour{1}))
        .ball(radius * 0.15);
    if (frown > 0) {
        pen.roll(-frown)
            .at(0, radius * 0.9, radius * 0.25)
            .sides(7)
            .box(Vec3{2.1, 0.5, 1} * radius, radius * 0.2);
    }
}

void horn(const Pen& pen, double length) {
    pen.scale(length).sides(7).tube(
        {{{0, -0.1, 0}, 0.27}, {{0.3, 0.42, 0}, 0.2}, {{0.24, 1, 0.12}, 0}});
}

void crown(const Pen& pen, double radius, Colour jewel) {
    const Pen band = pen.scale(radius).with(regalia);
    band.lathe({{0.9, 0}, {1, 0.55}, {0.85, 0.55}});
    band.up(0.05).ring(0.92, 0.13);
    band.up(0.4).scale(1, 0.7, 1).with(matte(0x6e1030, 0xc42850)).ball(0.86);
    for (const Pen& side : band.sides(6).around(6)) {
        side.at(0, 0.5, 0.92).pitch(0.22).scale(1, 1, 0.3).faceted(4).turn(pi / 4).cone(0.48, 0.72);
        side.at(0, 1.22, 1.08).ball(0.14);
        side.at(0, 0.3, 0.95).with(glowing(jewel, 0.8)).ball(0.17);
    }
}

void fanged_mouth(const Pen& pen, double width) {
    const Pen mouth = pen.scale(width);
    mouth.scale(1, 0.48, 0.3).sides(14).with(gullet).ball(1);
    for (const Pen& side : mouth.sides(5).with(bone).pair()) {
        side.at(0.5, 0.32, 0.24).pitch(pi - 0.15).cone(0.22, 0.6);
    }
}

} // namespace td::scene
