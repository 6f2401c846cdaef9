// The portals, the cores' shrines and the pond.

#include <scene/art/garden.hpp>
#include <scene/art/models.hpp>
#include <scene/layout.hpp>

namespace td::scene {
namespace {

constexpr Colour portal_light = rgb(0xb562ff);
constexpr Colour sky_light = rgb(0x8fd0ff);
constexpr Colour core_light = rgb(0x4fdcff);

// A round stepped platform whose top is level with the road.
void dais(Garden& garden, const Pen& pen, double radius, Colour colour) {
    pen.up(-0.34)
        .faceted(12)
        .with(stony(colour * 0.8))
        .drum(radius + 0.16, radius + 0.14, 0.2, 0.03);
    pen.up(-0.16).faceted(12).with(stony(colour)).drum(radius + 0.01, radius, 0.175, 0.03);
    garden.claims.emplace_back(pen.where(), radius + 0.15);
}

void portal_arch(Garden& garden, const Pen& eye) {
    const Paint basalt = stony(rgb(0xb4adc0));
    constexpr int half = 5;
    for (int i = -half; i <= half; ++i) {
        const Pen stone = eye.roll(i * 0.46).up(portal_radius + 0.11).sides(7);
        const double size = i == 0 ? 1.3 : 1 + 0.1 * (i % 2);
        stone.with(basalt.times(garden.dice.between(0.85, 1.1)))
            .box(Vec3{0.39, 0.27, 0.36} * size, 0.04);
        stone.roll(pi / 4)
            .with(glowing(rgb(0xe39bff), 1.5))
            .box({0.075, 0.075, 0.36 * size + 0.015}, 0.01);
    }
    eye.up(portal_radius + 0.25).with(glowing(portal_light, 0.9)).shard(0.09, 0.3);
    for (const Pen& side : eye.pair()) {
        side.sides(7)
            .with(matte(0x8c80a8, 0xfff4e4))
            .tube({{{0.6, 0.6, 0}, 0.12}, {{0.92, 0.82, 0}, 0.09}, {{0.9, 1.2, 0}, 0}});
    }
    for (const Pen& face : eye.around(2)) {
        face.forward()
            .sides(20)
            .with({rgb(0x7028d8), rgb(0x10042c), 0, 0.9})
            .lathe({{portal_radius + 0.03, 0}, {portal_radius * 0.6, 0.007}, {0, 0.01}});
    }
}

// A ring of floating stones on a cloud.
void build_sky_portal(Garden& garden, const Site& site) {
    const Pen pen = garden.solid.at(site.at).turn(site.heading).scale(site.size);
    const Pen eye = pen.up(portal_eye);
    for (int i = 0; i < 10; ++i) {
        const Pen stone = eye.roll(tau * i / 10).up(portal_radius + 0.1).sides(7);
        stone.with(stony(rgb(0xe4e6f4))).box({0.4, 0.17, 0.22}, 0.04);
        stone.up(0.07).with(glowing(sky_light, 1.1)).shard(0.06, i % 2 == 0 ? 0.3 : 0.16);
    }
    for (const Pen& face : eye.around(2)) {
        face.forward()
            .sides(20)
            .with({rgb(0x2878d8), rgb(0x06143c), 0, 0.9})
            .lathe({{portal_radius + 0.03, 0}, {portal_radius * 0.6, 0.007}, {0, 0.01}});
    }
    for (int i = -2; i <= 2; ++i) {
        pen.at(0.3 * i, 0.05 * i * i - 0.12, garden.dice.around(0.12))
            .sides(9)
            .with({rgb(0xa8b4e0), rgb(0xffffff), 0, 0.15})
            .ball(0.29 - 0.045 * std::abs(i));
    }
    garden.claims.emplace_back(site.at, 1);
    garden.island.lamps.push_back({pen.where({0, portal_eye, 0.45}), sky_light * 0.6, 2.6, 0.7});
}

void build_portal(Garden& garden, const Site& site) {
    const Pen pen = garden.solid.at(site.at).turn(site.heading).scale(site.size);
    dais(garden, pen, 0.86, rgb(0x8b86a3));
    pen.up(0.012).sides(24).with(glowing(rgb(0xe39bff))).ring(0.66, 0.016);
    portal_arch(garden, pen.up(portal_eye));
    for (const Pen& side : pen.pair()) {
        side.at(0.72, 0.08, 0).sides(7).with(stony(rgb(0x6f6a8c))).box({0.4, 0.3, 0.5}, 0.05);
        place_crystals(garden, side.at(0.75, -0.1, -0.45).roll(0.3).scale(0.7), portal_light);
    }
    garden.island.lamps.push_back({pen.where({0, portal_eye, 0.45}), portal_light * 0.7, 3.2, 0.9});
}

void build_shrine(Garden& garden, const Site& site) {
    const Pen pen = garden.solid.at(site.at).turn(site.heading).scale(site.size);
    const Paint marble = stony(rgb(0xb9bccc));
    const Paint gold = metal(rgb(0xf0bd4f));
    dais(garden, pen, 0.72, marble.tip * 0.9);
    pen.up(0.012).sides(24).with(glowing(core_light, 1.2)).ring(0.56, 0.018);
    pen.faceted(8).with(marble).lathe(
        {{0.42, 0}, {0.4, 0.1}, {0.27, 0.15}, {0.22, 0.32}, {0.36, 0.44}, {0, 0.44}});
    pen.up(0.43).faceted(8).with(gold).drum(0.38, 0.38, 0.05);
    pen.up(0.47).with(glowing(rgb(0x1fa8f0), 0.8)).drum(0.27, 0.27, 0.02, 0.005);
    for (const Pen& side : pen.turn(pi / 4).around(4)) {
        side.sides(7).with(gold).tube(
            {{{0, 0.3, 0.24}, 0.05}, {{0, 0.52, 0.45}, 0.045}, {{0, 0.8, 0.43}, 0}});
    }
    garden.island.lamps.push_back({pen.where({0, core_hover, 0}), core_light * 0.68, 3.4, 1.6});
}

void stream(Garden& garden, const Pen& pond, const Paint& water) {
    const auto off_course = [&](const Shore& shore) {
        return shore.out.z > 0.99 ? std::abs(shore.inner.x - garden.pond.x) : 1e9;
    };
    const Shore& mouth = *std::min_element(
        garden.coast.begin(), garden.coast.end(),
        [&](const Shore& a, const Shore& b) { return off_course(a) < off_course(b); });
    const double length = mouth.brink().z + 0.16 - garden.pond.z;
    pond.at(0, -0.06, length / 2 + 0.15)
        .with({water.foot, water.foot, 0.6, water.glow, 0.5})
        .box({0.62, 0.17, length - 0.3}, 0.07);
    for (const Pen& bank : pond.pair()) {
        for (const double along : {0.62, 0.9}) {
            place_boulder(garden, bank.at(0.42, 0, length * along),
                          garden.dice.between(0.13, 0.19));
        }
    }
    garden.island.waterfall = pond.where({0, -0.02, length});
    garden.claim(pond.where({0, 0, length + 0.1}), 0.35);
}

void build_pond(Garden& garden) {
    Dice& dice = garden.dice;
    const Pen pond = garden.solid.at(garden.pond);
    const Paint water{rgb(0x359cc4), rgb(0x0d3f86), 0.3, 0.42, 1};
    const Vec3 shape{1.15, 1, 0.62};
    pond.scale(shape.x, 1, shape.z)
        .sides(24)
        .with(water)
        .lathe({{1, 0.026}, {0.6, 0.029}, {0, 0.03}});
    constexpr int stones = 22;
    for (int i = 2; i < stones - 1; ++i) {
        pond.at(bearing(tau * i / stones) * shape)
            .up(0.03)
            .scale(1, 0.7, 1)
            .sides(6)
            .with(stony(rgb(0xaaa9b6) * dice.between(0.75, 1)))
            .rock(dice.between(0.1, 0.17), dice);
    }
    for (const Vec3 at : {Vec3{-0.62, 0, 0.08}, Vec3{-0.38, 0, -0.22}, Vec3{0.55, 0, -0.1}}) {
        if (garden.land.climate == Climate::snow) { // Floes in place of lilies.
            pond.at(at).up(0.02).faceted(5).with(matte(0xa8c8f0, 0xf0f8ff)).drum(0.19, 0.17, 0.04);
            continue;
        }
        const Pen pad = garden.fine(pond).at(at).up(0.035).sides(9);
        pad.with(matte(0x2f8a48, 0x62b851)).drum(0.125, 0.125, 0.012, 0.004);
        for (const Pen& petal : pad.up(0.015).with(glowing(rgb(0xffa6d0), 0.5)).around(7)) {
            petal.pitch(-0.6).leaf(0.1, 0.055);
        }
    }
    garden.island.pond = garden.pond + skyward * 0.04;
    garden.claim(garden.pond - Vec3{0.6, 0, 0}, 0.58);
    garden.claim(garden.pond + Vec3{0.6, 0, 0}, 0.58);
    garden.claims.emplace_back(garden.pond, 0.7);
    garden.island.lamps.push_back({garden.pond + skyward * 0.4, rgb(0x2f86b0), 1.7, 0});
    stream(garden, pond, water);
}

} // namespace

void build_landmarks(Garden& garden) {
    for (const Site& site : garden.gates.portals) {
        site.aloft ? build_sky_portal(garden, site) : build_portal(garden, site);
    }
    for (const Site& site : garden.gates.cores) {
        build_shrine(garden, site);
    }
    build_pond(garden);
}

void sculpt_core(const Pen& pen) {
    const Pen crystal = pen.scale(1.2).with({rgb(0x0a58e0), rgb(0x6cecff), 1, 0.32});
    crystal.faceted(6).lathe({{0, -0.55}, {0.3, -0.08}, {0.26, 0.2}, {0, 0.62}});
    for (const Pen& side : crystal.around(3)) {
        side.at(0, 0.05, 0.5).faceted(4).lathe({{0, -0.12}, {0.06, 0}, {0, 0.12}});
    }
}

} // namespace td::scene
