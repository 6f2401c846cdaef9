#include <scene/art/creature.hpp>
#include <scene/art/models.hpp>
#include <scene/layout.hpp>

namespace td::scene {
namespace {

struct Giant {
    Pen pen;
    Colour colour;
    Colour energy; // Changes with the phase.
    int phase;
    double cycle;

    [[nodiscard]] Paint hide() const { return enamel(colour); }
    [[nodiscard]] Paint dark() const { return enamel(colour * Colour{0.45, 0.42, 0.55}); }
    [[nodiscard]] Paint belly() const { return enamel(glm::mix(colour, rgb(0xffe9b0), 0.72)); }
    [[nodiscard]] Paint fire() const { return glowing(energy, 0.75); }
    [[nodiscard]] double sway(double lag = 0) const { return std::sin(cycle + lag); }
};

// Calls `limb` for each side, with how far forward that side has swung.
template <class Limb>
void both_sides(const Giant& giant, const Pen& pen, Limb&& limb) {
    limb(pen.pair()[0], giant.sway());
    limb(pen.pair()[1], -giant.sway());
}

void clawed_foot(const Pen& pen, const Paint& paint, double size) {
    pen.up(size * 0.55).scale(1, 0.7, 1.25).sides(12).with(paint).ball(size);
    for (const double spread : {-0.5, 0.0, 0.5}) {
        pen.turn(spread)
            .at(0, size * 0.4, size)
            .forward()
            .sides(6)
            .with(bone)
            .cone(size * 0.26, size * 0.65);
    }
}

void serpent_head(const Giant& giant, const Pen& pen, double gape) {
    pen.scale(1, 0.88, 1.05).with(giant.hide()).ball(0.25);
    pen.at(0, -0.03, 0.26).with(giant.hide()).box({0.3, 0.16, 0.34}, 0.07);
    const Pen jaw = pen.at(0, -0.11, 0.05).pitch(0.3 + gape);
    jaw.at(0, -0.02, 0.17).with(giant.belly()).box({0.25, 0.07, 0.34}, 0.032);
    jaw.at(0, 0.03, 0.15).scale(1, 0.5, 1.5).sides(8).with(giant.fire()).ball(0.09);
    for (const Pen& side : pen.with(giant.dark()).pair()) {
        eye(side.at(0.125, 0.12, 0.15).pitch(-0.3).turn(0.3), 0.08, 0.5, giant.energy * 0.45);
        side.at(0.07, 0.05, 0.37).sides(6).ball(0.028);
        for (const double along : {0.26, 0.38}) {
            side.at(0.115, -0.09, along).pitch(pi).sides(5).with(bone).cone(0.025, 0.085);
        }
    }
}

void wing(const Giant& giant, const Pen& pen) {
    const Vec3 wrist{0.45, 0.32, 0.05};
    const std::array<Vec3, 3> tips{{{1.08, 0.3, -0.12}, {0.92, 0.02, -0.45}, {0.5, -0.08, -0.55}}};
    const Pen frame = pen.sides(7).with(giant.dark());
    frame.tube({{{0, 0, 0}, 0.07}, {{0.2, 0.22, 0.06}, 0.05}, {wrist, 0.05}});
    frame.at(wrist).with(bone).cone(0.04, 0.16);
    for (const Vec3 tip : tips) {
        frame.tube(
            {{wrist, 0.036}, {glm::mix(wrist, tip, 0.5) + skyward * 0.04, 0.028}, {tip, 0.006}});
    }
    const auto scallop = [&](Vec3 a, Vec3 b) { return glm::mix((a + b) / 2.0, wrist, 0.22); };
    pen.with({giant.colour * 0.8, glm::mix(giant.colour, giant.energy, 0.7), 0, 0.4})
        .sheet({wrist,
                tips[0],
                scallop(tips[0], tips[1]),
                tips[1],
                scallop(tips[1], tips[2]),
                tips[2],
                {0, -0.1, -0.25},
                {0, 0, 0}});
}

void reptile_body(const Giant& giant, const Pen& pen, double girth) {
    pen.up(0.56).scale(1, 1, 1.18).sides(20).with(giant.hide()).ball(girth);
    for (int plate = 0; plate < 5; ++plate) {
        pen.up(0.56)
            .scale(1, 1, 1.18)
            .pitch(0.55 - 0.28 * plate)
            .at(0, 0, girth * 0.62)
            .scale(0.72, 0.24, 0.46)
            .with(giant.belly())
            .ball(girth);
    }
    Dice dice(20);
    for (int i = 0; i < 26; ++i) {
        pen.up(0.56)
            .scale(1, 1, 1.18)
            .turn(pi + dice.around(2.0))
            .pitch(dice.between(0.4, 1.5))
            .up(girth - 0.012)
            .scale(1, 0.4, 1)
            .sides(7)
            .with(giant.hide().times(0.72))
            .ball(dice.between(0.04, 0.07));
    }
    const double lash = 0.18 * giant.sway(1);
    pen.sides(10)
        .with(giant.hide())
        .tube({{{0, 0.48, -0.3}, 0.26},
               {{lash * 0.3, 0.27, -0.7}, 0.16},
               {{lash, 0.26, -1.0}, 0.09},
               {{lash * 1.6, 0.45, -1.18}, 0.03}});
    pen.at(lash * 1.6, 0.42, -1.17)
        .pitch(-0.5)
        .scale(1, 1, 0.4)
        .with(giant.fire())
        .shard(0.11, 0.26);
    for (int spike = 0; spike < 4; ++spike) {
        pen.up(0.56)
            .scale(1, 1, 1.18)
            .pitch(-0.35 - 0.36 * spike)
            .up(girth - 0.04)
            .scale(0.5, 1, 1)
            .with(giant.fire())
            .shard(0.085, 0.2 + 0.03 * giant.phase);
    }
    both_sides(giant, pen, [&](const Pen& side, double swing) {
        side.at(girth * 0.78, 0.34, -0.08 + swing * 0.06)
            .scale(0.8, 1.1, 1)
            .sides(12)
            .with(giant.hide())
            .ball(0.22);
        clawed_foot(side.at(girth * 0.82, 0, 0.06 + swing * 0.14), giant.dark(), 0.15);
    });
}

void dragon(const Giant& giant) {
    const Pen& pen = giant.pen;
    reptile_body(giant, pen, 0.38);
    const Vec3 head{0, 1.38 + 0.04 * giant.sway(2), 0.36};
    pen.sides(12)
        .with(giant.hide())
        .tube({{{0, 0.7, 0.12}, 0.26}, {{0, 1.05, 0.2}, 0.17}, {head, 0.15}});
    const Pen skull = pen.at(head).pitch(-0.15).scale(1.2);
    serpent_head(giant, skull, 0.12 * giant.sway());
    for (const Pen& side : skull.with(bone).pair()) {
        horn(side.at(0.12, 0.15, -0.08).pitch(-0.7), 0.36);
        horn(side.at(0.21, 0, -0.08).roll(0.9).pitch(-0.8), 0.17);
    }
    for (const Pen& side : pen.pair()) {
        wing(giant,
             side.at(0.22, 0.86, -0.1).roll(0.3 * giant.sway() - 0.3).pitch(-0.65).scale(1.05));
        clawed_foot(side.at(0.27, 0.66, 0.36).pitch(0.5), giant.hide(), 0.085);
    }
}

void hydra(const Giant& giant) {
    const Pen& pen = giant.pen;
    reptile_body(giant, pen, 0.46);
    // It grows two more heads once it begins to heal.
    const int reach = giant.phase > 0 ? 2 : 1;
    for (int neck = -reach; neck <= reach; ++neck) {
        const int rank = std::abs(neck);
        const double lag = neck * 2.1;
        const Vec3 head{neck * (0.52 - 0.06 * rank) + 0.06 * giant.sway(lag),
                        1.62 - 0.14 * rank - 0.11 * rank * rank + 0.06 * giant.sway(lag + 1.5),
                        0.42 - 0.06 * rank};
        pen.sides(10)
            .with(giant.hide())
            .tube({{{neck * 0.14, 0.7, 0.15}, 0.19},
                   {head * Vec3{0.65, 0.68, 0.3}, 0.125},
                   {head * Vec3{0.92, 0.92, 0.4}, 0.11},
                   {head, 0.11}});
        const Pen skull = pen.at(head).turn(neck * 0.3).pitch(-0.1).scale(0.92 - 0.1 * rank);
        serpent_head(giant, skull, 0.18 * giant.sway(lag));
        for (int fin = -2; fin <= 2; ++fin) {
            skull.at(0, 0, -0.08)
                .roll(fin * 0.6)
                .pitch(-0.45)
                .up(0.17)
                .scale(1, 1, 0.35)
                .with(giant.fire())
                .shard(0.075, 0.24);
        }
        const double fall = std::fmod(giant.cycle / tau + 0.37 * (neck + 2), 1.0);
        skull.at(0, -0.25 - fall * fall * 0.8, 0.36)
            .scale(1, 1.5, 1)
            .sides(8)
            .with(giant.fire())
            .ball(0.04);
    }
}

void titan(const Giant& giant) {
    Dice dice(60);
    const Paint granite = stony(glm::mix(giant.colour, rgb(0x9aa0b4), 0.55));
    const Paint plate = metal(giant.colour * Colour{0.7, 0.62, 0.8});
    const Pen chest = giant.pen.up(1.08).turn(0.1 * giant.sway()).pitch(0.08);
    chest.with(granite).box({0.88, 0.62, 0.6}, 0.13);
    chest.up(-0.42).with(granite.times(0.7)).box({0.56, 0.34, 0.44}, 0.1);
    chest.up(-0.5).with(plate).box({0.64, 0.13, 0.52}, 0.04);
    chest.at(0, 0, 0.3).forward().with(regalia).ring(0.17, 0.04);
    chest.at(0, 0, 0.28).with(giant.fire()).ball(0.145);
    const Pen head = chest.at(0, 0.46, 0.12);
    head.with(granite).box({0.4, 0.34, 0.38}, 0.08);
    head.at(0, 0.14, -0.01).with(plate).box({0.46, 0.12, 0.42}, 0.05);
    head.at(0, -0.12, 0.13).with(granite.times(0.75)).box({0.36, 0.12, 0.2}, 0.04);
    // The blocks that overflow from its back.
    for (int i = 0; i < 7; ++i) {
        chest.at(dice.around(0.3), 0.2 + 0.09 * i + 0.03 * giant.sway(i), -0.36 + dice.around(0.08))
            .turn(dice.angle())
            .roll(dice.around(0.5))
            .sides(7)
            .with(i % 2 == 0 ? giant.fire() : plate)
            .box(Vec3{0.26 - 0.022 * i}, 0.025);
    }
    both_sides(giant, giant.pen, [&](const Pen& side, double swing) {
        side.at(0.09, 1.54, 0.345)
            .roll(-0.25)
            .sides(7)
            .with(giant.fire())
            .box({0.11, 0.06, 0.04}, 0.015);
        const Pen shoulder = side.at(0.58, 1.28, 0);
        shoulder.roll(0.3).with(plate).box({0.44, 0.3, 0.5}, 0.11);
        shoulder.roll(0.4).up(0.12).with(giant.fire()).shard(0.08, 0.3);
        const Pen arm = shoulder.roll(-0.14).pitch(swing * 0.4 - 0.15);
        arm.up(-0.3).with(granite.times(0.75)).box({0.24, 0.4, 0.26}, 0.07);
        arm.up(-0.5).with(giant.fire()).box({0.28, 0.05, 0.3}, 0.02);
        arm.up(-0.72).with(granite).box({0.4, 0.4, 0.42}, 0.1);
        const Pen leg = side.at(0.23, std::max(swing, 0.0) * 0.06, swing * 0.16);
        leg.up(0.35).with(granite.times(0.8)).box({0.27, 0.42, 0.3}, 0.08);
        leg.at(0, 0.1, 0.06).with(plate).box({0.35, 0.2, 0.46}, 0.07);
    });
}

void archon(const Giant& giant) {
    const Pen pen = giant.pen.up(0.2 + 0.06 * giant.sway());
    pen.faceted(10)
        .with(giant.hide())
        .lathe({{0, 0.1}, {0.46, 0}, {0.33, 0.4}, {0.22, 0.78}, {0.33, 1.05}, {0, 1.16}});
    pen.faceted(10).with(regalia).lathe({{0.475, -0.01}, {0.445, 0.09}});
    pen.up(1.04).sides(20).with(regalia).ring(0.3, 0.045);
    pen.up(0.74).with(regalia).ring(0.235, 0.035);
    pen.at(0, 0.42, 0.32).pitch(-0.29).sides(7).with(giant.fire()).box({0.11, 0.62, 0.03}, 0.012);
    const Pen head = pen.at(0, 1.3, 0.03).pitch(-0.25);
    head.with(giant.dark())
        .lathe({{0, -0.2}, {0.21, -0.14}, {0.255, 0.02}, {0.19, 0.2}, {0, 0.42}});
    head.at(0, 0, 0.13).scale(1, 1.1, 0.8).with(gullet).ball(0.17);
    head.at(0, 0, 0.2).forward().scale(1, 1, 1.15).with(regalia).ring(0.16, 0.022);
    const Pen halo = head.at(0, 0.12, -0.26).forward().turn(giant.cycle / 8);
    halo.sides(24).with(giant.fire()).ring(0.42, 0.025);
    for (const Pen& ray : halo.with(regalia).around(8)) {
        ray.at(0, 0, 0.42).forward().faceted(4).cone(0.05, 0.18);
    }
    for (const Pen& side : pen.pair()) {
        side.at(0.065, 1.37, 0.275)
            .roll(-0.4)
            .scale(1.4, 0.7, 0.6)
            .sides(8)
            .with(giant.fire())
            .ball(0.04);
        side.at(0.33, 1.06, 0).roll(0.5).scale(1.2, 0.6, 1).with(regalia).ball(0.18);
        side.sides(10)
            .with(giant.hide())
            .tube({{{0.3, 1, 0}, 0.09}, {{0.46, 0.78, 0.1}, 0.1}, {{0.52, 0.76, 0.3}, 0.13}});
        side.at(0.52, 0.78, 0.34).sides(10).with(giant.fire()).ball(0.11);
        for (int blade = 0; blade < 4; ++blade) {
            side.at(0.15, 0.95, -0.28)
                .roll(0.75 + 0.36 * blade + 0.08 * giant.sway(blade * 0.6))
                .pitch(-0.25)
                .up(0.36)
                .scale(1, 1, 0.3)
                .with({giant.energy, Colour{1}, 0.6, 0.45})
                .shard(0.095, 0.72 - 0.1 * blade);
        }
    }
    const Pen staff = pen.at(0.54, 0.05, 0.4).sides(7);
    staff.with(regalia).drum(0.02, 0.028, 1.4);
    staff.up(1.54).forward().sides(12).with(regalia).ring(0.14, 0.022);
    staff.up(1.54).faceted(4).with(giant.fire()).lathe({{0, -0.11}, {0.08, 0}, {0, 0.22}});
}

void pixel_wings(const Giant& giant, const Pen& heart, Dice& jitter) {
    for (const Pen& side : heart.sides(7).pair()) {
        const Pen root = side.at(0.5, 0.1, -0.3).turn(0.3 + 0.15 * giant.sway());
        for (int column = 0; column < 5; ++column) {
            for (int row = column / 2 - 1; row <= column; ++row) {
                const Colour colour =
                    glm::mix(giant.energy, giant.colour * Colour{1, 0.4, 0.9}, column / 4.0);
                root.at(column * 0.15 + (jitter.chance(0.15) ? 0.09 : 0), row * 0.15, 0)
                    .with(glowing(colour, 0.6))
                    .box({0.125, 0.125, 0.07}, 0.015);
            }
        }
    }
}

// A great eye in a cube that is coming apart, further with each phase.
void glitch_god(const Giant& giant) {
    const Pen heart = giant.pen.up(1.1 + 0.05 * giant.sway());
    const Paint shell = metal(glm::mix(giant.colour, rgb(0x1c1658), 0.74));
    Dice jitter(static_cast<std::uint64_t>(giant.cycle * 0.95) + 100);
    heart.at(0, -0.04, -0.04).with(giant.fire()).box(Vec3{0.76}, 0.05);
    pixel_wings(giant, heart, jitter);
    for (int i = 0; i < 27; ++i) {
        const glm::ivec3 place = glm::ivec3{i % 3, i / 3 % 3, i / 9} - 1;
        if (place.x == 0 && place.y >= 0 && place.z >= 0) {
            continue;
        }
        const bool astray = jitter.chance(0.14 + 0.05 * giant.phase);
        heart.at(Vec3{place} * (0.325 + 0.016 * giant.phase))
            .at(astray ? Vec3{jitter.around(0.22), 0.02, 0.02} : Vec3{})
            .sides(7)
            .with(astray ? glowing(rgb(i % 2 == 0 ? 0x22f0ff : 0xff2fb3), 0.9) : shell)
            .box(Vec3{0.27}, 0.03);
    }
    const Pen gaze = heart.at(0, 0.18, 0.32).pitch(-0.45).turn(0.2 * giant.sway());
    gaze.sides(20).with({Colour{0.9}, Colour{1}, 0.5, 0.4}).ball(0.31);
    gaze.at(0, 0, 0.23).scale(1, 1, 0.5).with(glowing(giant.energy * 0.85, 0.8)).ball(0.19);
    gaze.at(0, 0, 0.3).scale(0.45, 1, 0.35).with(gullet).ball(0.14);
    crown(heart.at(0, 0.6, -0.12).pitch(-0.2).turn(giant.cycle / 6), 0.26, giant.energy);
    const int satellites = 3 + std::min(giant.phase, 5);
    const Pen orbit = heart.up(-0.2).roll(0.2).turn(giant.cycle / satellites);
    orbit.sides(32).with(giant.fire()).ring(0.92, 0.014);
    for (const Pen& side : orbit.around(satellites)) {
        side.at(0, 0, 0.92).faceted(4).with(giant.fire()).lathe({{0, -0.16}, {0.11, 0}, {0, 0.16}});
    }
    for (int i = 0; i < 4; ++i) {
        heart.at(jitter.around(0.2), -0.58 - 0.13 * i, jitter.around(0.15))
            .sides(7)
            .with(i % 2 == 0 ? shell : giant.fire())
            .box(Vec3{0.18 - 0.03 * i}, 0.015);
    }
}

// The plain boss, and any that has no model of its own: an ogre king with a club.
void warlord(const Giant& giant) {
    const Paint iron = metal(rgb(0x555b74));
    const Pen body = giant.pen.up(0.74).roll(0.05 * giant.sway());
    body.scale(1, 1.05, 0.92).sides(24).with(giant.hide()).ball(0.54);
    body.up(-0.3)
        .scale(1, 1, 0.93)
        .sides(24)
        .with(iron)
        .lathe({{0.47, 0}, {0.535, 0.14}, {0.555, 0.26}});
    body.up(-0.04).scale(1, 1, 0.93).sides(24).with(regalia).ring(0.55, 0.022);
    body.up(-0.32).scale(1, 1, 0.95).sides(20).with(iron).ring(0.45, 0.06);
    body.at(0, -0.32, 0.48).with(regalia).box({0.2, 0.17, 0.07}, 0.03);
    fanged_mouth(body.at(0, 0.12, 0.47).pitch(-0.25).roll(pi), 0.2);
    crown(body.at(0, 0.5, -0.03).pitch(-0.12), 0.23, giant.energy);
    const double wave = 0.06 * giant.sway();
    body.with(matte(0x8a1f4a, 0x4d1240))
        .sheet({{0, 0.48, -0.3},
                {-0.6, 0.2, -0.28},
                {-0.62, -0.55, -0.55 + wave},
                {-0.22, -0.62, -0.8},
                {0, -0.55, -0.7},
                {0.22, -0.62, -0.8},
                {0.62, -0.55, -0.55 - wave},
                {0.6, 0.2, -0.28}});
    both_sides(giant, body, [&](const Pen& side, double swing) {
        eye(side.at(0.17, 0.33, 0.34).pitch(-0.45).with(giant.dark()), 0.12, 0.45,
            giant.energy * 0.4);
        horn(side.at(0.33, 0.38, 0).roll(0.4).with(bone), 0.42);
        side.at(0.53, 0.14, 0).roll(0.7).scale(1, 0.65, 1).with(iron).ball(0.23);
        side.at(0.6, 0.22, 0).roll(0.8).sides(8).with(regalia).cone(0.07, 0.22);
        side.at(0.66, -0.2, 0.16 - swing * 0.12).sides(12).with(giant.hide()).ball(0.17);
        clawed_foot(side.at(0.26, -0.74, 0.08 + swing * 0.15), giant.dark(), 0.18);
    });
    const Pen club = body.at(0.68, -0.2, 0.16 - giant.sway() * 0.12).pitch(0.6).roll(0.2).sides(10);
    club.with(matte(0x5a3b28, 0x94693f))
        .lathe({{0, -0.25},
                {0.05, -0.24},
                {0.06, 0.25},
                {0.16, 0.62},
                {0.15, 0.72},
                {0.09, 0.79},
                {0, 0.81}});
    club.up(0.42).with(iron).ring(0.11, 0.025);
    for (const Pen& side : club.up(0.6).sides(6).with(giant.fire()).around(6)) {
        side.at(0, 0, 0.13).forward().cone(0.045, 0.14);
    }
}

} // namespace

Colour phase_colour(const BossSpec& spec, int phase) {
    constexpr std::array<std::uint32_t, 5> ordinary{0xffb02e, 0xff5a24, 0x6fd8ff, 0xff4fa0,
                                                    0xffffff};
    constexpr std::array<std::uint32_t, 5> venomous{0xb6ff4a, 0x4affc2, 0xfff04a, 0xff4fa0,
                                                    0xffffff};
    constexpr std::array<std::uint32_t, 5> arcane{0x3fe6ff, 0xff4fc3, 0x8dff5a, 0xffc93d, 0xff4444};
    const std::string_view model = model_name(spec);
    const bool electric = model == "archon" || model == "glitch_god";
    return rgb((model == "hydra" ? venomous : electric ? arcane : ordinary)[phase % 5]);
}

void sculpt_boss(const Pen& pen, const BossSpec& spec, int phase, double cycle) {
    constexpr std::array<std::pair<std::string_view, void (*)(const Giant&)>, 5> named{
        {{"dragon", dragon},
         {"hydra", hydra},
         {"titan", titan},
         {"archon", archon},
         {"glitch_god", glitch_god}}};
    const Giant giant{pen.scale(boss_scale), rgb(spec.look.colour), phase_colour(spec, phase),
                      phase, cycle};
    for (const auto& [name, build] : named) {
        if (name == model_name(spec)) {
            build(giant);
            return;
        }
    }
    warlord(giant);
}

} // namespace td::scene
