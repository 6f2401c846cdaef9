#include <scene/art/creature.hpp>
#include <scene/art/models.hpp>
#include <scene/layout.hpp>

namespace td::scene {
namespace {

constexpr double enemy_scale = 1.3; // The shapes below are given at their base size.

struct Beast {
    Pen pen;
    Colour colour;
    double stride; // From -1 to 1.
    double flap;   // The same, a quarter of a cycle on.

    [[nodiscard]] Pen skin() const { return pen.with(enamel(colour)); }
    [[nodiscard]] Paint dark() const { return enamel(colour * 0.5); }
    [[nodiscard]] Paint pale() const {
        return enamel(glm::mix(colour, Colour{1, 0.95, 0.85}, 0.55));
    }

    void feet(Vec3 at, double size) const {
        double step = stride;
        double lift = flap;
        for (const Pen& side : pen.sides(8).with(dark()).pair()) {
            side.at(at + Vec3{0, size * 0.5 + std::max(lift, 0.0) * size * 0.6, step * size * 1.1})
                .scale(1, 0.7, 1.35)
                .ball(size);
            step = -step;
            lift = -lift;
        }
    }

    // Set high and tilted up, for a camera that looks down.
    void eyes(Vec3 at, double radius, double frown) const {
        for (const Pen& side : pen.with(dark().times(0.5)).pair()) {
            eye(side.at(at).pitch(-0.4).turn(0.15), radius, frown);
        }
    }
};

void imp(const Beast& beast) {
    beast.skin().up(0.24).ball(0.22);
    beast.eyes({0.082, 0.325, 0.155}, 0.07, 0.3);
    fanged_mouth(beast.pen.at(0, 0.205, 0.208), 0.075);
    beast.feet({0.11, 0, 0.03}, 0.065);
    for (const Pen& side : beast.pen.pair()) {
        horn(side.at(0.115, 0.4, 0).with(bone), 0.14);
    }
    beast.pen.sides(6)
        .with(beast.dark())
        .tube({{{0, 0.17, -0.19}, 0.035},
               {{beast.stride * 0.03, 0.2, -0.29}, 0.025},
               {{beast.stride * 0.06, 0.31, -0.32}, 0}});
}

void dart(const Beast& beast) {
    const Pen hull = beast.skin().at(0, 0.19, -0.22).forward().faceted(3);
    hull.lathe({{0, -0.02}, {0.17, 0}, {0.2, 0.04}, {0.02, 0.49}, {0, 0.5}});
    hull.with(enamel(rgb(0xe8452c))).lathe({{0.08, 0.36}, {0, 0.54}});
    beast.eyes({0.058, 0.275, -0.02}, 0.058, 0.35);
    for (const Pen& side : beast.pen.with(beast.pale()).pair()) {
        const Pen wing = side.at(0.08, 0.15, -0.08).roll(1.25 + 0.3 * beast.stride);
        for (int feather = 0; feather < 3; ++feather) {
            wing.pitch(-0.45 - 0.35 * feather)
                .up(0.12)
                .scale(0.12, 1, 0.3)
                .sides(8)
                .ball(0.15 - 0.02 * feather);
        }
    }
    beast.pen.at(0, 0.22, -0.22)
        .pitch(-pi / 2)
        .sides(8)
        .with(glowing(rgb(0xfff0a0), 1.2))
        .cone(0.065, 0.16 + 0.04 * beast.flap);
}

void brick(const Beast& beast) {
    const Paint steel = metal(rgb(0xaab2cc));
    beast.skin().up(0.235).box({0.44, 0.38, 0.44}, 0.085);
    beast.pen.at(0, 0.42, -0.05).with(beast.dark()).box({0.3, 0.06, 0.28}, 0.028);
    beast.pen.at(0, 0.44, -0.05).sides(8).with(steel).cone(0.055, 0.08);
    beast.eyes({0.095, 0.33, 0.19}, 0.068, 0.12);
    beast.pen.at(0, 0.14, 0.2).with(beast.dark()).box({0.32, 0.11, 0.1}, 0.04);
    for (const Pen& side : beast.pen.pair()) {
        side.at(0.1, 0.18, 0.235).sides(6).with(bone).cone(0.028, 0.07);
        side.at(0.225, 0.25, 0).with(steel).box({0.05, 0.2, 0.26}, 0.022);
        side.at(0.25, 0.25, 0).sides(6).with(regalia).ball(0.03);
    }
    beast.feet({0.14, 0, 0.05}, 0.075);
}

void sprout(const Beast& beast) {
    const Pen gem = beast.skin().up(0.35).turn(pi / 4).faceted(4);
    gem.with({beast.colour * 0.75, glm::mix(beast.colour, Colour{1}, 0.05), 0.15, 0.1})
        .lathe({{0, -0.325}, {0.25, -0.012}, {0.25, 0.012}, {0, 0.325}});
    beast.eyes({0.072, 0.44, 0.11}, 0.062, 0);
    fanged_mouth(beast.pen.at(0, 0.365, 0.182).pitch(-0.45), 0.045);
    for (const Pen& side : beast.pen.up(0.65).with(matte(0x58c24a, 0xd2ff8a)).pair()) {
        side.turn(pi / 2).pitch(-0.5 - 0.25 * beast.stride).leaf(0.18, 0.12, 0.02);
    }
    for (const Pen& side : beast.pen.sides(7).with(glowing(rgb(0xc2ffd9))).pair()) {
        const Pen charm = side.at(0.3, 0.3 + 0.03 * beast.flap, 0);
        charm.box({0.1, 0.034, 0.034}, 0.008);
        charm.box({0.034, 0.1, 0.034}, 0.008);
    }
}

void brute(const Beast& beast) {
    const Paint iron = metal(rgb(0x4a4f66));
    beast.skin().up(0.05).faceted(6).drum(0.27, 0.24, 0.36, 0.03);
    beast.pen.up(0.05).faceted(6).with(iron).drum(0.285, 0.278, 0.075);
    beast.pen.up(0.385).faceted(6).with(iron).drum(0.2, 0.16, 0.06, 0.02);
    beast.eyes({0.085, 0.33, 0.19}, 0.064, 0.55);
    fanged_mouth(beast.pen.at(0, 0.195, 0.222), 0.1);
    double swing = beast.stride;
    for (const Pen& side : beast.pen.pair()) {
        horn(side.at(0.15, 0.39, 0).roll(0.3).with(bone), 0.24);
        const Pen fist = side.at(0.29, 0.18, 0.07 - swing * 0.08).sides(10);
        fist.with(iron).ball(0.08);
        fist.forward().up(0.06).sides(6).with(bone).cone(0.032, 0.08);
        swing = -swing;
    }
    beast.feet({0.13, 0, 0.06}, 0.065);
}

void mite(const Beast& beast) {
    beast.skin().up(0.17).ball(0.12);
    beast.eyes({0.05, 0.21, 0.082}, 0.047, 0);
    for (const Pen& side : beast.pen.pair()) {
        side.at(0.06, 0.25, -0.04)
            .turn(2.0)
            .pitch(-0.5 - 0.45 * beast.stride)
            .with({rgb(0xffd9e4), rgb(0xffffff), 0.4, 0.25})
            .at(0, 0, 0.08)
            .scale(0.6, 0.14, 1)
            .sides(10)
            .ball(0.085);
        side.sides(4)
            .with(beast.dark())
            .tube({{{0.03, 0.27, 0.02}, 0.009}, {{0.06, 0.35, 0.05}, 0.007}});
        side.at(0.06, 0.35, 0.05).sides(6).with(glowing(rgb(0xffe9a8))).ball(0.018);
    }
}

void slime(const Beast& beast) {
    beast.skin().lathe(
        {{0, 0}, {0.2, 0.01}, {0.24, 0.08}, {0.225, 0.18}, {0.16, 0.3}, {0.06, 0.39}, {0, 0.46}});
    beast.eyes({0.08, 0.25, 0.15}, 0.066, 0);
    fanged_mouth(beast.pen.at(0, 0.13, 0.225), 0.055);
}

struct Breed {
    std::string_view name;
    void (*sculpt)(const Beast&);
    double height;
    double girth;
};

Breed breed_of(const EnemySpec& spec) {
    constexpr std::array<Breed, 6> breeds{{{"basic", imp, 0.46, 0.22},
                                           {"fast", dart, 0.36, 0.18},
                                           {"tank", brick, 0.45, 0.25},
                                           {"regen", sprout, 0.64, 0.2},
                                           {"bruiser", brute, 0.45, 0.26},
                                           {"swarm", mite, 0.3, 0.13}}};
    for (const Breed& breed : breeds) {
        if (breed.name == model_name(spec)) {
            return breed;
        }
    }
    return {"", slime, 0.42, 0.22};
}

// Elites wear a steel crest and spiked collar; higher ranks a crown and a cape.
void insignia(const Beast& beast, const Breed& breed, Rank rank) {
    const bool lordly = rank > Rank::elite;
    const Paint trim = lordly ? regalia : Paint{rgb(0x9fb4d8), rgb(0xf0f8ff), 1, 0.15};
    const Pen collar = beast.pen.up(breed.height * 0.24).with(trim);
    collar.ring(breed.girth * 1.06, 0.024);
    for (const Pen& side : collar.turn(pi / 8).sides(6).around(8)) {
        side.at(0, 0, breed.girth).pitch(1.2).cone(0.035, 0.12);
    }
    const Pen head = beast.pen.at(0, breed.height - 0.03, -0.03);
    if (!lordly) {
        for (const double lean : {-0.5, 0.0, 0.5}) {
            head.roll(lean)
                .with(glowing(rgb(0x58d6ff), 0.8))
                .shard(0.04, 0.22 - std::abs(lean) * 0.1);
        }
        return;
    }
    crown(head.pitch(-0.15), 0.115, rgb(0xff3d6e));
    const double back = -breed.girth;
    const double wave = 0.03 * beast.stride;
    beast.pen.with(matte(0x7a1fa8, 0x4a1278))
        .sheet({{0, breed.height * 0.95, back * 0.6},
                {-breed.girth * 1.25, 0.14, back * 0.9},
                {-breed.girth * 0.7, 0.06 + wave, back - 0.2},
                {0, 0.1, back - 0.17},
                {breed.girth * 0.7, 0.06 - wave, back - 0.2},
                {breed.girth * 1.25, 0.14, back * 0.9}});
}

} // namespace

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

double rank_scale(Rank rank) {
    constexpr std::array scales{1.0, 1.25, 1.65, 1.9, 2.1};
    return scales[index(rank)];
}

double enemy_height(const EnemySpec& spec, Rank rank) {
    return (breed_of(spec).height + (rank == Rank::normal ? 0.03 : 0.12)) * enemy_scale *
           rank_scale(rank);
}

void sculpt_enemy(const Pen& pen, const EnemySpec& spec, Rank rank, double cycle) {
    const Breed breed = breed_of(spec);
    const Beast beast{pen.scale(enemy_scale * rank_scale(rank)).roll(0.06 * std::sin(cycle)),
                      rgb(spec.look.colour), std::sin(cycle), std::cos(cycle)};
    breed.sculpt(beast);
    if (rank != Rank::normal) {
        insignia(beast, breed, rank);
    }
}

} // namespace td::scene
