// The marks of a level's conditions on its enemies.

#include <scene/effects/stage.hpp>

namespace td::scene {

void stage_badge(Stage& stage, const Moment& moment, const EnemyLook& look, Vec3 foot,
                 double height) {
    using Badge = EnemyLook::Badge;
    const double time = moment.effects.drift();
    const Vec3 heart = foot + skyward * (height * 0.55);
    const Ink solid = pigment(look.accent);
    const auto circle = [&](int count, double size, Decal decal, Ink ink) {
        for (int i = 0; i < count; ++i) {
            stage.over.dot(heart + bearing(time * 1.6 + tau * i / count) * (0.16 + height * 0.45),
                           size, decal, ink);
        }
    };
    const auto pulse = [&](double radius) {
        const double age = std::fmod(time, 1.0);
        stage.under.band(foot + skyward * 0.03, radius * age * 0.7, radius * age, {},
                         Ink{look.accent, 0.7} * (1 - age));
    };
    const Vec3 crown = foot + skyward * (height * 1.3 + 0.32);
    switch (look.badge) {
    case Badge::none: break;
    case Badge::armoured: circle(4, 0.12, Decal::chunk, pigment(look.accent * 1.3)); break;
    case Badge::shielded:
        stage.over.dot(heart, 0.14 + height * 0.66, Decal::bubble, Ink{look.accent, 0.85});
        break;
    case Badge::splitting: circle(3, 0.08, Decal::disc, solid); break;
    case Badge::healing: stage.over.dot(crown, 0.17, Decal::cross, solid); break;
    case Badge::drummer: pulse(0.9); break;
    case Badge::sapper: stage.over.dot(crown, 0.2, Decal::flame, solid); break;
    case Badge::relentless:
        stage.under.dot(heart, 0.3 + height, Decal::glow, light(look.accent, 0.8));
        stage.over.dot(crown, 0.17, Decal::chevron, solid, pi / 2);
        break;
    }
}

} // namespace td::scene
