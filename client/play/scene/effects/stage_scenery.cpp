// The parts of the island that move: portals, cores, waterfall, fireflies and weather.

#include <scene/effects/stage.hpp>
#include <scene/layout.hpp>

namespace td::scene {
namespace {

constexpr double fall_height = 4.6;

void portal_swirl(Canvas& canvas, const Site& site, double time) {
    const Vec3 facing = bearing(site.heading);
    const Vec3 side = bearing(site.heading + pi / 2);
    const Vec3 eye = portal_middle(site);
    const Vec3 at =
        eye + facing * std::copysign(0.05, glm::dot(facing, canvas.lens().towards_eye(eye)));
    const auto layer = [&](double radius, double angle, Decal decal, Ink ink) {
        const Vec3 turn = bearing(angle) * radius * site.size;
        canvas.patch(at, side * turn.z + skyward * turn.x, skyward * turn.z - side * turn.x, decal,
                     ink);
    };
    layer(portal_radius * 1.08, time * 1.3, Decal::swirl,
          light(rgb(site.aloft ? 0x40a8f8 : 0xa850f0), 0.8));
    layer(portal_radius * 0.7, time * 2.3, Decal::swirl, light(rgb(0x8fb8ff), 0.6));
    layer(portal_radius * 0.5, 0, Decal::glow, light(rgb(0xffe0ff)));
    for (int i = 0; i < 7; ++i) {
        const double out = 1 - std::fmod(time * 0.35 + scatter(i), 1.0);
        const Vec3 round = bearing(i * 2.4 + out * 3) * (0.75 * out);
        canvas.dot(eye + side * round.x + skyward * round.z + facing * (0.1 + out * 0.8), 0.1,
                   Decal::spark, light(rgb(0xe7b0ff), std::sin(out * pi)));
    }
}

// It has no stones of its own: a rift in the air, over a glow on the road.
void second_portal(Stage& stage, const Site& site, Colour colour, double time) {
    const Vec3 ground = site.at + skyward * 0.03;
    stage.under.band(ground, 0.25, 0.55, {}, Ink{colour, 0.7});
    stage.under.band(ground, 0.55, 0.62, Ink{colour, 0.7}, {});
    stage.over.dot(portal_middle(site), 1.2, Decal::glow, light(colour, 0.5));
    stage.over.dot(portal_middle(site), 0.5, Decal::disc, pigment(rgb(0x2a0f4a), 0.8));
    stage.over.dot(portal_middle(site), 0.68, Decal::swirl, light(colour, 1.1), time * 1.3);
    stage.over.dot(portal_middle(site), 0.42, Decal::swirl, light(rgb(0x8fb8ff), 0.8), time * 2.3);
}

void stage_core(Stage& stage, const Moment& moment, std::size_t core) {
    const double time = moment.effects.drift();
    const bool lost = moment.game.state() == State::game_over;
    const double alarm = moment.effects.core_alarm(core);
    const Site& site = moment.effects.gates().cores[core];
    const Vec3 at = core_middle(site) + skyward * (0.06 * std::sin(time * 1.6));
    // The crystal is the same after a third of a turn.
    stage.actors.push_back(
        {.model = {Family::core},
         .at = at,
         .heading = std::fmod(time * 0.9, tau / 3),
         .stretch = Vec2{site.size},
         .tint = lost ? Vec4{rgb(0x5a1c30), 0.8} : Vec4{rgb(0xff2038), 0.85 * alarm}});
    if (!lost) {
        stage.over.dot(at, 0.9 + alarm, Decal::glow,
                       light(glm::mix(rgb(0x124a68), rgb(0xff2038), alarm), 0.8));
    }
}

void waterfall(Canvas& canvas, Vec3 brink, double time) {
    const auto water_at = [&](double across, double fall) {
        return brink + Vec3{across * (0.29 + 0.2 * fall), -fall * fall * fall_height, fall * 0.75};
    };
    const auto ink_at = [](double fall) {
        return pigment(glm::mix(rgb(0x48b0dc), rgb(0x9fc4ff), fall), 0.85 * ramp(1, 0.45, fall));
    };
    constexpr int steps = 8;
    for (int step = 0; step < steps; ++step) {
        const double top = 1.0 * step / steps;
        const double foot = (step + 1.0) / steps;
        canvas.sheet(
            {water_at(-0.9, top), water_at(0.9, top), water_at(0.9, foot), water_at(-0.9, foot)},
            ink_at(top), ink_at(foot));
        for (const double side : {-0.9, 0.9}) {
            canvas.line(water_at(side, top), water_at(side, foot), 0.14, ink_at(top), ink_at(foot));
        }
    }
    for (int i = 0; i < 22; ++i) {
        const double fall = std::fmod(time * 0.55 + scatter(i), 1.0) * 0.85;
        const double across = scatter(i + 50) * 1.8 - 0.9;
        canvas.line(water_at(across, fall), water_at(across, fall + 0.14), 0.07, {},
                    pigment(rgb(0xf0fcff), 0.8 * ramp(0.85, 0.4, fall)));
    }
    for (int i = 0; i < 5; ++i) {
        const double age = std::fmod(time * 0.25 + i / 5.0, 1.0);
        canvas.dot(water_at(scatter(i) * 2 - 1, 0.8 + 0.17 * age), 0.35 + 0.5 * age, Decal::smoke,
                   pigment(rgb(0xa9c8ff), 0.16 * std::sin(age * pi)), i);
        canvas.dot(water_at(i * 0.42 - 0.84, 0.05) + skyward * 0.06,
                   0.1 + 0.02 * std::sin(time * 7 + i * 2), Decal::smoke,
                   pigment(rgb(0xf0fcff), 0.8), i);
    }
}

void ripples(Canvas& canvas, Vec3 pond, double time) {
    for (int i = 0; i < 3; ++i) {
        const double age = std::fmod(time * 0.3 + (i + 0.5) / 3, 1.0);
        const Vec3 at = pond + Vec3{(i - 1) * 0.45, 0, 0.2 - 0.3 * scatter(i)};
        const Ink crest = light(rgb(0x9fdcff), 0.4 * std::sin(age * pi));
        canvas.band(at, 0.2 * age, 0.02 + 0.24 * age, {}, crest);
        canvas.band(at, 0.02 + 0.24 * age, 0.06 + 0.24 * age, crest, {});
        canvas.dot(at + Vec3{0.2, 0.1, -0.1}, 0.12, Decal::spark,
                   light(Colour{1}, saturate(std::sin(time * 2 + i * 2))));
    }
}

void fireflies(Canvas& canvas, const Island& island, double time) {
    double seed = 0;
    for (const Vec3 home : island.fireflies) {
        seed += 1.7;
        const Vec3 at =
            home + Vec3{std::sin(time * 0.41 + seed), 0.5 * std::sin(time * 0.67 + seed * 2),
                        std::cos(time * 0.33 + seed * 3)} *
                       0.4;
        const double shine = 0.6 + 0.4 * std::sin(time * 1.4 + seed * 5);
        canvas.dot(at, 0.2, Decal::glow, light(rgb(island.land.motes), 0.6 * shine));
        canvas.dot(at, 0.032, Decal::disc, light(rgb(0xfbffc0), shine));
    }
}

void chimney_smoke(Canvas& canvas, Vec3 chimney, double time) {
    for (int i = 0; i < 6; ++i) {
        const double age = std::fmod(time * 0.16 + i / 6.0, 1.0);
        canvas.dot(
            chimney + Vec3{0.5 * age * age + 0.06 * std::sin(age * 9), 1.5 * age, -0.5 * age * age},
            0.1 + 0.3 * age, Decal::smoke,
            pigment(rgb(0xb4bce0), 0.45 * ramp(0, 0.1, age) * (1 - age)), i + age);
    }
}

void falling_petals(Canvas& canvas, Vec3 crown, double time) {
    for (int i = 0; i < 9; ++i) {
        const double age = std::fmod(time * 0.11 + scatter(i), 1.0);
        const Vec3 wind{1.2 * age + 0.2 * std::sin(age * 14 + i), -1.9 * age, -2.4 * age};
        canvas.dot(crown + bearing(i * 2.4) * 0.8 + wind, 0.065, Decal::chunk,
                   pigment(rgb(0xffbdd6), ramp(1, 0.7, age)), time * 2 + i);
    }
}

// Leaves or snow, drifting down over the whole island.
void weather(Canvas& canvas, const Island& island, double time) {
    const bool snow = island.land.climate == Climate::snow;
    if (!snow && island.land.climate != Climate::autumn) {
        return;
    }
    for (int i = 0; i < (snow ? 120 : 36); ++i) {
        const double age = std::fmod(time * 0.08 + scatter(i), 1.0);
        const Vec3 at = bearing(i * 2.4) * (island.radius * std::sqrt(scatter(i + 500))) +
                        Vec3{2 * age + 0.3 * std::sin(age * 17 + i), 4.5 * (1 - age), -age};
        const double fade = ramp(0, 0.1, age) * ramp(1, 0.9, age);
        if (snow) {
            canvas.dot(at, 0.035 + 0.03 * scatter(i + 900), Decal::disc,
                       pigment(Colour{1}, 0.85 * fade));
        } else {
            canvas.dot(at, 0.075, Decal::chunk, pigment(island.land.crowns[i % 4].at(0.9), fade),
                       time * 2 + i);
        }
    }
}

// While kills drop double, gold light runs round the board and motes climb from the road.
void exp_boost(Stage& stage, const Board& board, double time) {
    const Colour gold = rgb(0xffd45a);
    for (int i = 0; i < 56; ++i) {
        const double climb = std::fmod(time * 0.4 + scatter(i), 1.0);
        const Vec3 at =
            to_world(board, board.position(board.length() * scatter(i + 99)), 0.3 + 1.4 * climb);
        stage.over.dot(at, 0.17, Decal::spark, light(gold, 1.3 * std::sin(climb * pi)));
    }
    Vec3 corner{board.cols() / 2.0 + 0.1, 0.16, board.rows() / 2.0 + 0.1};
    for (int side = 0; side < 4; ++side) {
        const Vec3 next = corner * (side % 2 == 0 ? Vec3{-1, 1, 1} : Vec3{1, 1, -1});
        stage.under.sheet({corner, next, next + skyward * 0.6, corner + skyward * 0.6},
                          light(gold, 0.5 + 0.12 * std::sin(time * 3)), {});
        corner = next;
    }
}

} // namespace

void stage_scenery(Stage& stage, const Moment& moment, const Island& island) {
    const Board& board = moment.game.arena().board();
    const double time = moment.effects.drift();
    for (const Site& portal : moment.effects.gates().portals) {
        portal_swirl(stage.under, portal, time);
    }
    waterfall(stage.under, island.waterfall, time);
    ripples(stage.under, island.pond, time);
    fireflies(stage.under, island, time);
    for (const Vec3 chimney : island.chimneys) {
        chimney_smoke(stage.under, chimney, time);
    }
    for (const Vec3 crown : island.blossoms) {
        falling_petals(stage.under, crown, time);
    }
    for (std::size_t core = 0; core < moment.effects.gates().cores.size(); ++core) {
        stage_core(stage, moment, core);
    }
    if (!moment.effects.calm()) {
        weather(stage.under, island, time);
    }
    const std::optional<BattleView> battle = battle_view(moment.game);
    if (!battle) {
        return;
    }
    if (battle->boost) {
        exp_boost(stage, board, time);
    }
    for (const ConditionKind kind : battle->stage->conditions) {
        const ConditionSpec& condition =
            campaign_rules(moment.game.arena())->conditions[index(kind)];
        if (condition.portal > 0) {
            second_portal(stage, portal_at(board, condition.portal), rgb(condition.look.colour),
                          time);
        }
    }
}

void paint_halos(Canvas& canvas, const Island& island) {
    for (const Lamp& lamp : island.lamps) {
        // Brought forward, so that the ground does not cut the glow off in a line.
        const Vec3 at = lamp.at + canvas.lens().towards_eye(lamp.at) * (lamp.halo * 1.2);
        canvas.dot(at, lamp.halo * 1.25, Decal::glow, light(lamp.colour, 0.55));
    }
}

} // namespace td::scene
