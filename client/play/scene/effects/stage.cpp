#include <scene/effects/stage.hpp>
#include <scene/layout.hpp>

namespace td::scene {
namespace {

void paint_particle(Canvas& canvas, const Particle& particle, bool calm) {
    const double spent = particle.life.spent();
    const bool solid = particle.decal == Decal::chunk || particle.decal == Decal::disc;
    canvas.dot(particle.at, particle.radius * glm::mix(1.0, particle.swell, spent), particle.decal,
               particle.ink * ramp(1, solid ? 0.75 : 0.25, spent),
               particle.spin * (0.5 + (calm ? 0 : particle.life.age)));
}

// A coloured stroke with a white-hot middle.
void hot_line(Canvas& canvas, Vec3 from, Vec3 to, const Tracer& tracer, double tail, double head) {
    const Ink ink{tracer.colour, tracer.style == Tracer::Style::pillar ? 0.4 : 0.7};
    canvas.line(from, to, tracer.width, ink * tail, ink * head);
    canvas.line(from, to, tracer.width * 0.3, light(Colour{0.5}, tail * tail),
                light(Colour{0.5}, head));
}

void paint_lightning(Canvas& canvas, const Tracer& tracer, bool calm) {
    constexpr int kinks = 7;
    const double fade = 1 - tracer.life.spent();
    Dice dice(static_cast<std::uint64_t>(std::abs(tracer.to.x * 31 + tracer.to.z * 7) +
                                         (calm ? 0 : tracer.life.age * 14)));
    Vec3 last = tracer.from;
    for (int kink = 1; kink <= kinks; ++kink) {
        const Vec3 next = glm::mix(tracer.from, tracer.to, 1.0 * kink / kinks) +
                          dice.direction() * (kink < kinks ? 0.17 : 0);
        hot_line(canvas, last, next, tracer, fade, fade);
        last = next;
    }
}

void paint_tracer(Canvas& canvas, const Tracer& tracer, bool calm) {
    const double spent = tracer.life.spent();
    const auto flight = [&](double share) {
        share = saturate(share);
        const double arc = tracer.style == Tracer::Style::shell ? 1.2 * share * (1 - share) : 0;
        return glm::mix(tracer.from, tracer.to, share) + skyward * arc;
    };
    const Vec3 head = flight(0.25 + spent);
    switch (tracer.style) {
    case Tracer::Style::lightning: paint_lightning(canvas, tracer, calm); break;
    case Tracer::Style::flame:
        for (int i = 0; i < 6; ++i) {
            const double share = spent * 2 - 0.17 * i;
            if (share > 0 && share < 1.15) {
                canvas.dot(flight(share), 0.13 + 0.17 * share, Decal::flame,
                           pigment(glm::mix(rgb(0xffe070), tracer.colour, saturate(share)), 0.9));
            }
        }
        break;
    case Tracer::Style::beam:
        hot_line(canvas, tracer.from, tracer.to, tracer, 0.6 * (1 - spent), 1 - spent);
        break;
    case Tracer::Style::pillar:
        hot_line(canvas, tracer.to, tracer.from, tracer, 0, 0.8 * std::sin(std::sqrt(spent) * pi));
        break;
    case Tracer::Style::bullet: hot_line(canvas, flight(spent - 0.4), head, tracer, 0, 1); break;
    case Tracer::Style::shell:
    case Tracer::Style::meteor:
        hot_line(canvas, flight(spent - 0.3), head, tracer, 0, 1);
        canvas.dot(head, tracer.width * 1.5, Decal::glow, light(tracer.colour, 1.5));
        canvas.dot(head, tracer.width * 0.55, Decal::disc, pigment(rgb(0x3a2c34)));
        break;
    }
}

void paint_shockwave(Canvas& canvas, const Shockwave& wave, bool calm) {
    const double left = 1 - wave.life.spent();
    const double radius = wave.radius * (calm ? 1 : 1 - 0.8 * left * left * left);
    const Ink crest = Ink{wave.colour, 0.7} * (0.85 * left);
    canvas.band(wave.at, std::max(radius * 0.72, radius - 0.42), radius, {}, crest);
    canvas.band(wave.at, radius, radius + 0.05, crest, {});
}

void paint_stain(Canvas& canvas, const Stain& stain, bool /*calm*/) {
    const double spent = stain.life.spent();
    const double radius = stain.radius * (0.5 + 0.5 * ramp(0, 0.08, spent));
    canvas.patch({stain.at.x, plot_height + 0.04, stain.at.z}, {radius, 0, 0}, {0, 0, radius},
                 stain.decal, stain.ink * ramp(1, 0.4, spent));
}

// A number that would overlap an older one waits for room.
void paint_numbers(Canvas& canvas, const Effects& effects) {
    std::vector<Vec3> taken; // The middle of each, and half its width.
    for (const DamageNumber& number : effects.numbers()) {
        const double spent = number.life.spent();
        const double lift = effects.calm() ? 0.8 : 0.55 + 0.75 * std::sqrt(spent);
        const double pop = effects.calm() ? 1 : 1 + 0.35 * ramp(0.2, 0, spent);
        const double height =
            std::clamp(canvas.lens().pixels_per_cell(number.at) * 0.44, 13.0, 34.0) *
            (number.style == DamageNumber::Style::damage ? 1 : 1.4);
        const Vec2 at = canvas.lens().project(number.at + skyward * lift);
        const std::string text = std::string(number.style == DamageNumber::Style::gold ? "+" : "")
                                     .append(brief_number(number.damage));
        const double reach = 0.3 * height * static_cast<double>(text.size());
        if (std::none_of(taken.begin(), taken.end(), [&](Vec3 other) {
                return std::abs(other.x - at.x) < other.z + reach &&
                       std::abs(other.y - at.y) < 0.8 * height;
            })) {
            taken.emplace_back(at, reach);
            canvas.text(at, text, height * pop, pigment(number.colour, ramp(1, 0.7, spent)));
        }
    }
}

template <class Effect>
void paint_begun(Canvas& canvas, std::span<const Effect> all, bool calm,
                 void (*paint)(Canvas&, const Effect&, bool)) {
    for (const Effect& effect : all) {
        if (effect.life.age >= 0) {
            paint(canvas, effect, calm);
        }
    }
}

void stage_effects(Stage& stage, const Effects& effects) {
    paint_begun(stage.under, effects.stains(), effects.calm(), paint_stain);
    paint_begun(stage.over, effects.shockwaves(), effects.calm(), paint_shockwave);
    paint_begun(stage.over, effects.tracers(), effects.calm(), paint_tracer);
    paint_begun(stage.over, effects.particles(), effects.calm(), paint_particle);
    paint_numbers(stage.over, effects);
}

} // namespace

void health_bar(Canvas& canvas, Vec3 at, double width, double share, Colour colour) {
    const double scale = canvas.lens().pixels_per_cell(at);
    const Vec2 size =
        glm::round(Vec2{std::max(10.0, width * scale), std::clamp(scale * 0.07, 2.0, 7.0)});
    const Vec2 corner = glm::round(Vec2{canvas.lens().project(at)} - Vec2{size.x / 2, size.y + 2});
    const Ink frame = pigment(rgb(0x1c1630), 0.7);
    canvas.box(corner - 1.0, size + 2.0, frame, frame);
    canvas.box(corner, {std::max(1.0, std::round(size.x * saturate(share))), size.y},
               pigment(glm::mix(colour, Colour{1}, 0.35)), pigment(colour * 0.8));
}

void set_stage(Stage& stage, const Moment& moment, const Island& island) {
    stage.actors.clear();
    stage.under.begin(moment.lens);
    stage.over.begin(moment.lens);
    stage_scenery(stage, moment, island);
    stage_zones(stage, moment);
    stage_marks(stage, moment);
    stage_routes(stage, moment);
    stage_enemies(stage, moment);
    stage_towers(stage, moment);
    stage_missiles(stage, moment);
    stage_effects(stage, moment.effects);
}

} // namespace td::scene
