#include <scene/effects/effects.hpp>

#include <scene/layout.hpp>

namespace td::scene {
namespace {

template <class Effect>
void grow_older(std::vector<Effect>& effects, double seconds) {
    for (Effect& effect : effects) {
        effect.life.age += seconds;
    }
    std::erase_if(effects, [](const Effect& effect) { return effect.life.spent() >= 1; });
}

// A tower that has not fired yet watches the road beside it.
double resting_heading(const Board& board, Cell cell) {
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
        if (board.terrain({cell.row + step.row, cell.col + step.col}) == Terrain::path) {
            return heading_of({step.col, 0, step.row});
        }
    }
    return 0;
}

} // namespace

void Effects::observe(const Game& game) {
    if (const auto boss = game.boss()) {
        boss_ = boss->enemy.id;
    }
    // A hit is told before the death that it causes, and a death before the children.
    downed_.clear();
    parents_.clear();
    for (const Event& event : game.events()) {
        const auto* killed = std::get_if<EnemyKilled>(&event);
        if (killed != nullptr && kinds_.altitude_of(*killed) > 0) {
            downed_.push_back(killed->enemy);
        }
        if (const auto* born = std::get_if<EnemySpawned>(&event);
            born != nullptr && born->parent != EnemyId{}) {
            parents_.push_back(born->parent);
        }
    }
    std::ranges::sort(downed_);
    std::ranges::sort(parents_);
    for (const Event& event : game.events()) {
        react(event, game);
    }
    if (game.projectiles().empty() && !flights_.empty()) {
        flights_.clear(); // Their ends may have come in steps that nobody observed.
    }
}

void Effects::advance(double seconds) {
    if (!(seconds > 0)) {
        return;
    }
    seconds = std::min(seconds, 60.0);
    now_ += seconds;
    shake_ = std::max(0.0, shake_ - seconds * 1.6);
    const double drag = std::exp(-2.6 * seconds);
    for (Particle& particle : particles_) {
        if (particle.life.age >= 0 && !calm_) {
            particle.velocity = particle.velocity * drag - skyward * (particle.gravity * seconds);
            particle.at += particle.velocity * seconds;
        }
    }
    const double turn = 1 - std::exp(-22 * seconds);
    for (auto& [id, motion] : towers_) {
        motion.heading += std::remainder(motion.aim - motion.heading, tau) * turn;
    }
    grow_older(particles_, seconds);
    grow_older(tracers_, seconds);
    grow_older(shockwaves_, seconds);
    grow_older(stains_, seconds);
    grow_older(numbers_, seconds);
}

void Effects::reset() {
    Effects fresh(rules_);
    fresh.calm_ = calm_;
    fresh.now_ = now_;
    *this = std::move(fresh);
}

void Effects::shake(double strength) {
    if (!calm_ && strength > shake_) {
        shake_ = std::min(strength, 1.0);
    }
}

bool Effects::animating() const {
    return now_ < busy_until_ || shake_ > 0 || !particles_.empty() || !tracers_.empty() ||
           !shockwaves_.empty() || !stains_.empty() || !numbers_.empty();
}

Vec2 Effects::tremor() const {
    return calm_ ? Vec2{} : Vec2{std::sin(now_ * 71), std::cos(now_ * 53)} * (0.014 * shake_);
}

double Effects::core_alarm(std::size_t core) const {
    return saturate(1.4 - (now_ - leaked_[core]) / 0.4);
}

double Effects::enemy_flash(EnemyId enemy) const {
    const Strike& strike = strikes_[index(enemy) % strikes_.size()];
    return strike.enemy == enemy ? saturate(1 - (now_ - strike.time) / 0.12) : 0;
}

TowerMotion Effects::motion(TowerId tower, Cell cell) const {
    if (const auto found = towers_.find(tower); found != towers_.end()) {
        return found->second;
    }
    const double heading = resting_heading(rules_.board(), cell);
    return {.heading = heading, .aim = heading};
}

TowerMotion& Effects::track(TowerId tower, Cell cell) {
    busy_until_ = now_ + 0.6;
    return towers_.try_emplace(tower, motion(tower, cell)).first->second;
}

Vec3 Effects::above(Point point, double height) const {
    return on_ground(rules_.board(), point) + skyward * height;
}

void Effects::add(const Particle& particle) {
    if (particles_.size() < max_particles) {
        particles_.push_back(particle);
    }
}

// Shots stop short of the limit, which leaves room for what matters more.
void Effects::add(const Tracer& tracer) {
    const bool routine = tracer.style <= Tracer::Style::shell;
    if (tracers_.size() < (routine ? max_tracers / 2 : max_tracers)) {
        tracers_.push_back(tracer);
    }
}

void Effects::add(const Shockwave& shockwave) {
    if (shockwaves_.size() < max_shockwaves) {
        shockwaves_.push_back(shockwave);
    }
}

void Effects::add(const Stain& stain) {
    if (stains_.size() < max_stains) {
        stains_.push_back(stain);
    }
}

void Effects::flare(Vec3 at, Colour colour, double radius, Life life) {
    add({.at = at, .ink = light(colour, 0.9), .radius = radius, .swell = 1.3, .life = life});
}

void Effects::burst(Particle seed, int count, double speed) {
    for (int i = 0; i < count && !calm_; ++i) {
        Particle particle = seed;
        particle.velocity += dice_.direction() * speed * dice_.between(0.5, 1);
        particle.radius *= dice_.between(0.6, 1.25);
        particle.spin = dice_.around(7);
        particle.life.span *= dice_.between(0.7, 1.2);
        add(particle);
    }
}

void Effects::rise(Vec3 at, double reach, Decal decal, Ink ink, int count) {
    for (int i = 0; i < count; ++i) {
        add({.at = at + bearing(dice_.angle()) * reach * std::sqrt(dice_.between(0.1, 1)),
             .velocity = skyward * dice_.between(0.6, 2),
             .decal = decal,
             .ink = ink,
             .radius = dice_.between(0.11, 0.2),
             .swell = 0.6,
             .gravity = -2,
             .life = {dice_.between(0.6, 1), -dice_.between(0, 0.25)}});
    }
}

void Effects::debris(Vec3 at, Colour colour, int count, double size) {
    burst({.at = at,
           .velocity = skyward * 2.8,
           .decal = Decal::chunk,
           .ink = pigment(colour),
           .radius = size,
           .swell = 0.6,
           .gravity = 9,
           .life = {0.6}},
          count, 1.6 + size * 12);
}

void Effects::dust(Vec3 at, Colour colour, int count) {
    for (int i = 0; i < count && !calm_; ++i) {
        const Vec3 out = bearing(tau * i / count + dice_.around(0.3));
        add({.at = at + out * 0.35,
             .velocity = out * 1.1 + skyward * 0.4,
             .decal = Decal::smoke,
             .ink = pigment(colour, 0.6),
             .radius = 0.16,
             .swell = 2,
             .life = {dice_.between(0.45, 0.7)}});
    }
}

void Effects::explosion(Vec3 at, double radius, double delay) {
    const auto cloud = [&](Ink ink, double size, double span) {
        burst({.at = at,
               .velocity = skyward * 1.3,
               .decal = Decal::smoke,
               .ink = ink,
               .radius = radius * size,
               .swell = 1.9,
               .life = {span, -delay}},
              9, radius * 3);
    };
    cloud(pigment(rgb(0x3a3444), 0.7), 0.3, 1.0);
    cloud(pigment(rgb(0xf2541c), 0.9), 0.3, 0.6);
    cloud(Ink{1, 0.72, 0.2, 0.8}, 0.19, 0.4);
    burst({.at = at,
           .velocity = skyward * 2.0,
           .decal = Decal::spark,
           .ink = light(rgb(0xffd98a)),
           .radius = 0.16,
           .swell = 0.3,
           .gravity = 5,
           .life = {0.8, -delay}},
          14, radius * 4.5);
    flare(at, rgb(0xffa040), radius * 1.6, {0.25, -delay});
    add(Stain{at, radius * 0.9, Decal::smoke, pigment(rgb(0x1c1418), 0.7), {2.2, -delay}});
    add(Shockwave{at, radius, rgb(0xffa040), {0.5, -delay}});
}

// Hits close together in place and time add up to one number.
void Effects::tally(Vec3 at, double damage, Colour colour) {
    const double reach = numbers_.size() > max_numbers / 2 ? 2.0 : 0.9;
    for (DamageNumber& number : numbers_) {
        if (number.style == DamageNumber::Style::damage && number.life.spent() < 0.55 &&
            glm::distance(number.at, at) < reach) {
            number.damage += damage;
            return;
        }
    }
    if (numbers_.size() < max_numbers && damage > 0) {
        numbers_.push_back({at, damage, colour, {0.75}});
    }
}

void Effects::announce(const DamageNumber& number) {
    if (numbers_.size() == max_numbers) {
        numbers_.pop_back();
    }
    numbers_.insert(numbers_.begin(), number); // The first have the right of way.
}

// Small and brief, since a crowd pops by the hundred.
void Effects::pop(Vec3 at, Colour colour, double size) {
    if (particles_.size() < max_particles * 3 / 4) {
        add({.at = at,
             .decal = Decal::bubble,
             .ink = pigment(glm::mix(colour, Colour{1}, 0.3)),
             .radius = 0.2 * size,
             .swell = 2.1,
             .life = {0.2}});
    }
    if (particles_.size() < max_particles / 4) {
        burst({.at = at,
               .velocity = skyward * 1.6,
               .decal = Decal::disc,
               .ink = pigment(colour),
               .radius = 0.06 * size,
               .swell = 0.5,
               .gravity = 8,
               .life = {0.35}},
              3, 2.2);
    }
}

void Effects::coins(Vec3 at) {
    burst({.at = at,
           .velocity = skyward * 3.5,
           .decal = Decal::disc,
           .ink = pigment(rgb(0xffd45a)),
           .radius = 0.09,
           .gravity = 9,
           .life = {0.65}},
          9, 1.5);
}

std::string brief_number(double value) {
    value = value > 0 ? std::min(value, 1e308) : 0;
    if (value >= 1e15) {
        const double exponent = std::floor(std::log10(value));
        const int digit = std::clamp(static_cast<int>(value / std::pow(10, exponent) + 1e-9), 1, 9);
        return std::to_string(digit).append(1, 'e').append(
            std::to_string(static_cast<int>(exponent)));
    }
    constexpr std::array<std::string_view, 5> units{"", "k", "M", "B", "T"};
    std::size_t unit = 0;
    for (; value >= 1000; ++unit) {
        value /= 1000;
    }
    const int tenths = static_cast<int>(value * 10 + 1e-9);
    std::string text = std::to_string(tenths / 10);
    if (tenths < 100 && tenths % 10 != 0) {
        text.append(1, '.').append(std::to_string(tenths % 10));
    }
    return text.append(units[unit]);
}

} // namespace td::scene
