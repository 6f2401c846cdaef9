// What waves, income, promotions, guards and enemies' auras look like.

#include <scene/effects/effects.hpp>

namespace td::scene {
namespace {

constexpr Colour coin_gold = rgb(0xffd45a);

} // namespace

void Effects::on(const WaveCleared& event, const Game& /*game*/) {
    for (const Site& core : gates_.cores) {
        add(Shockwave{core.at + skyward * 0.1, 2.6, coin_gold, {0.9}});
        add(Tracer{Tracer::Style::pillar, core.at, core.at + skyward * 4.0, coin_gold, 1.1, {0.9}});
        rise(core_middle(core), 0.9, Decal::star, pigment(coin_gold), 10);
    }
    pay(core_middle(gates_.cores.front()), event.reward + event.interest);
}

void Effects::on(const IncomePaid& event, const Game& /*game*/) {
    track(event.tower, event.cell).improved = now_;
    pay(above(centre(event.cell), 0.6), event.gold);
}

void Effects::pay(Vec3 at, double gold) {
    if (gold <= 0) {
        return;
    }
    announce({at, std::max(1.0, std::round(gold)), coin_gold, {1.6}, DamageNumber::Style::gold});
    if (!crowded()) {
        coins(at);
    }
}

void Effects::on(const TowerPromoted& event, const Game& /*game*/) {
    TowerMotion& motion = track(event.tower, event.cell);
    motion.built = now_ - 0.1; // It springs up anew.
    motion.improved = now_;
    const Vec3 at = above(centre(event.cell), 0.05);
    const Colour colour = glm::mix(kinds_.of(event.kind).colour, coin_gold, 0.5);
    add(Tracer{Tracer::Style::pillar, at, at + skyward * 3.5, colour, 1.2, {0.8}});
    add(Shockwave{at, 1.5, coin_gold, {0.6}});
    rise(at + skyward * 0.4, 0.6, Decal::star, pigment(coin_gold), 10);
}

void Effects::on(const AuraPulsed& event, const Game& game) {
    const auto enemy = game.enemy(event.enemy);
    if (!enemy || shockwaves_.size() >= max_shockwaves / 2) {
        return;
    }
    const EnemyLook& look = kinds_.of(enemy->form);
    const Colour colour = look.healer ? rgb(0x6dffa0) : look.colour;
    const Vec3 at = body_of(event.enemy, event.at, game);
    add(Shockwave{at - skyward * 0.2, event.radius, colour, {0.7}});
    if (!crowded()) {
        rise(at, event.radius * 0.8, look.healer ? Decal::cross : Decal::spark, pigment(colour), 6);
    }
}

void Effects::on(const GuardChanged& event, const Game& game) {
    using Change = GuardChanged::Change;
    if (event.change == Change::struck) {
        blink(event.enemy);
    }
    if (crowded()) {
        return;
    }
    const Vec3 post = above(event.at, 0.3);
    const auto enemy = game.enemy(event.enemy);
    const Vec3 foe = enemy ? above(enemy->position, 0.3) : post;
    switch (event.change) {
    case Change::engaged: break;
    case Change::struck: impact(glm::mix(foe, post, 0.25), 0, rgb(0xfff0c0), 0); break;
    case Change::hurt: debris(glm::mix(foe, post, 0.6), rgb(0xff5068), 2, 0.04); break;
    case Change::fell:
        dust(post - skyward * 0.2, rgb(0xd0ccd8), 6);
        debris(post, rgb(0xb8c0d0), 5, 0.06);
        break;
    case Change::returned: rise(post, 0.3, Decal::spark, light(rgb(0xbfe4ff)), 5); break;
    }
}

} // namespace td::scene
