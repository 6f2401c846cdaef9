// What an enemy's statuses look like.

#include <scene/effects/stage.hpp>

#include <bit>

namespace td::scene {
namespace {

void paint_status(Stage& stage, const StatusLook& look, Vec3 foot, double height, double time) {
    const Lens& lens = stage.over.lens();
    const double size = std::clamp(height * 1.7, 0.75, 2.4);
    const Vec3 top = foot + skyward * (height * 1.15);
    const Ink bright = pigment(glm::mix(look.colour, Colour{1}, 0.3));
    const auto circle = [&](Vec3 middle, Decal decal, double radius) {
        for (int i = 0; i < 3; ++i) {
            stage.over.dot(middle + bearing(time * 4 + tau * i / 3) * (0.24 * size), radius * size,
                           decal, bright, time * 3);
        }
    };
    switch (look.sign) {
    case StatusLook::Sign::ice: {
        const Vec3 at = top + lens.right * (0.24 * size);
        stage.over.dot(at, 0.13 * size, Decal::disc, pigment(look.colour * 0.6, 0.75));
        stage.over.dot(at, 0.13 * size, Decal::flake, pigment(rgb(0xf0fcff)), time);
        break;
    }
    case StatusLook::Sign::fire:
        for (int i = 0; i < 3; ++i) {
            const double age = std::fmod(time * 1.7 + i / 3.0, 1.0);
            stage.over.dot(foot + lens.right * (0.13 * size * (i - 1)) +
                               skyward * (height * (0.5 + 0.8 * age)),
                           0.19 * size * std::sin(age * pi), Decal::flame,
                           pigment(look.colour, 0.9));
        }
        break;
    case StatusLook::Sign::vines:
        stage.under.patch(foot + skyward * 0.07, {0.4 * size, 0, 0}, {0, 0, 0.4 * size},
                          Decal::thorns, bright);
        break;
    case StatusLook::Sign::curse:
        stage.over.dot(top + skyward * 0.1, 0.19 * size, Decal::disc,
                       pigment(look.colour * 0.3, 0.7));
        stage.over.dot(top + skyward * 0.1, 0.2 * size, Decal::swirl, bright, -time * 4);
        break;
    case StatusLook::Sign::stun: circle(top, Decal::star, 0.12); break;
    case StatusLook::Sign::motes:
        circle(foot + skyward * (height * 0.6), Decal::disc, 0.055);
        break;
    }
}

} // namespace

Vec4 status_tint(const Kinds& kinds, std::uint64_t statuses) {
    Colour sum{};
    for (std::uint64_t left = statuses; left != 0; left &= left - 1) {
        sum += kinds.statuses[std::countr_zero(left)].colour;
    }
    return statuses == 0 ? Vec4{} : Vec4{sum / static_cast<double>(std::popcount(statuses)), 0.27};
}

void stage_statuses(Stage& stage, const Moment& moment, const EnemyView& enemy, Vec3 foot,
                    double height) {
    const double time = moment.effects.drift() + scatter(index(enemy.id)) * 9;
    for (std::uint64_t left = enemy.statuses; left != 0; left &= left - 1) {
        paint_status(stage, moment.effects.kinds().statuses[std::countr_zero(left)], foot, height,
                     time);
    }
}

} // namespace td::scene
