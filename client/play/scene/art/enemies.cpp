#include <scene/art/beasts/beast.hpp>
#include <scene/art/models.hpp>
#include <scene/layout.hpp>

namespace td::scene {
namespace {

constexpr double enemy_scale = 1.3; // The shapes below are given at their base size.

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
    double size = 0; ///< Multiplies both. The standard breeds have none, and never vary.
};

constexpr auto breeds = std::to_array<Breed>({
    {"basic", imp, 0.46, 0.22},
    {"fast", dart, 0.36, 0.18},
    {"tank", brick, 0.45, 0.25},
    {"regen", sprout, 0.64, 0.2},
    {"bruiser", brute, 0.45, 0.26},
    {"swarm", mite, 0.3, 0.13},
    {"slime", slime, 0.42, 0.22},
    {"goblin", beasts::goblin, 0.46, 0.13, 1},
    {"wolf", beasts::wolf, 0.42, 0.14, 1},
    {"knight", beasts::knight, 0.62, 0.17, 1},
    {"wizard", beasts::wizard, 0.68, 0.17, 1},
    {"shaman", beasts::shaman, 0.64, 0.17, 1},
    {"ogre", beasts::ogre, 0.7, 0.26, 1.05},
    {"golem", beasts::golem, 0.6, 0.22, 1},
    {"spider", beasts::spider, 0.26, 0.13, 0.95},
    {"beetle", beasts::beetle, 0.36, 0.2, 1},
    {"ghost", beasts::ghost, 0.52, 0.17, 0.9},
    {"crab", beasts::crab, 0.36, 0.22, 0.9},
    {"jelly", beasts::jelly, 0.38, 0.15, 0.9},
    {"squid", beasts::squid, 0.56, 0.14, 0.85},
    {"puffer", beasts::puffer, 0.56, 0.22, 0.9},
    {"whale", beasts::whale, 0.66, 0.3, 1.25},
    {"bat", beasts::bat, 0.36, 0.11, 1},
    {"bird", beasts::bird, 0.38, 0.13, 1},
    {"wyvern", beasts::wyvern, 0.46, 0.14, 1.15},
});

const Breed& breed_of(const EnemySpec& spec) {
    const auto named = [](std::string_view name) {
        return std::ranges::find(breeds, name, &Breed::name);
    };
    const auto found = named(model_name(spec));
    return found != breeds.end() ? *found : *named("slime");
}

// Of two kinds with one model, the one whose leak costs more is the larger.
double stature(const EnemySpec& spec, Rank rank) {
    const double size = breed_of(spec).size;
    const double weight = 1 + 0.09 * std::log2(std::clamp(spec.lives, 1, 8));
    return enemy_scale * rank_scale(rank) * (size > 0 ? size * weight : 1);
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

std::span<const std::string_view> enemy_models() {
    static constexpr auto names = [] {
        std::array<std::string_view, breeds.size()> list{};
        std::ranges::transform(breeds, list.begin(), &Breed::name);
        return list;
    }();
    return names;
}

double rank_scale(Rank rank) {
    constexpr std::array scales{1.0, 1.25, 1.65, 1.9, 2.1};
    return scales[index(rank)];
}

double enemy_height(const EnemySpec& spec, Rank rank) {
    return (breed_of(spec).height + (rank == Rank::normal ? 0.03 : 0.12)) * stature(spec, rank);
}

void sculpt_enemy(const Pen& pen, const EnemySpec& spec, Rank rank, double cycle) {
    const Breed& breed = breed_of(spec);
    const Beast beast{pen.scale(stature(spec, rank)).roll(0.06 * std::sin(cycle)),
                      rgb(spec.look.colour), std::sin(cycle), std::cos(cycle)};
    breed.sculpt(beast);
    if (rank != Rank::normal) {
        insignia(beast, breed, rank);
    }
}

} // namespace td::scene
