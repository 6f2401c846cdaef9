#include <scene/scene.hpp>

#include <scene/gl/studio.hpp>

#include <stdexcept>

namespace td::scene {

struct Scene::Parts {
    Parts(const Rules& game_rules, Quality preset)
        : rules(game_rules), quality(preset), studio(game_rules), effects(game_rules) {}

    Image portrait(ModelKey key, std::size_t kinds, int size) {
        const BorrowedContext context;
        return static_cast<std::size_t>(key.kind) < kinds ? studio.portrait(key, size) : Image{};
    }

    Rules rules;
    Quality quality;
    Studio studio;
    Effects effects;
    Stage stage;
    std::unique_ptr<Renderer> renderer; ///< Made when it is first needed.
};

Scene::Scene(const Rules& rules, Quality quality) {
    if (const Graphics graphics = inspect_graphics(); !graphics.problem.empty()) {
        throw std::runtime_error(graphics.problem);
    }
    const BorrowedContext context;
    parts_ = std::make_unique<Parts>(rules, quality);
}

Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;

void Scene::set_quality(Quality quality) {
    if (quality != parts_->quality) {
        parts_->quality = quality;
        parts_->renderer.reset();
    }
}

void Scene::set_reduced_motion(bool reduced) { parts_->effects.set_calm(reduced); }

void Scene::observe(const Game& game) { parts_->effects.observe(game); }

void Scene::advance(double seconds) { parts_->effects.advance(seconds); }

void Scene::reset() { parts_->effects.reset(); }

void Scene::shake(double strength) { parts_->effects.shake(strength); }

bool Scene::animating() const {
    return parts_->effects.animating() || !parts_->renderer || parts_->renderer->refining();
}

void Scene::draw(const Game& game, const Camera& camera, const Marks& marks) {
    Parts& parts = *parts_;
    const BorrowedContext context;
    if (!parts.renderer) {
        parts.renderer =
            (parts.quality == Quality::low ? cached_renderer : live_renderer)(parts.studio);
    }
    const Lens lens(camera.view());
    set_stage(parts.stage, {game, parts.effects, marks, lens}, parts.studio.island());
    const Target& picture = parts.renderer->draw(parts.stage, camera.view());

    picture.copy_to(context.framebuffer());
    // The steady picture underneath fills the strip that a shaken one uncovers.
    if (const Size tremor{parts.effects.tremor() * lens.size.y}; tremor != Size{}) {
        picture.copy_to(context.framebuffer(), tremor);
    }
}

Image Scene::thumbnail(TowerKind kind, int size, int tier) {
    return parts_->portrait(
        {Family::tower, static_cast<int>(kind), ornament_of(parts_->rules, tier)},
        parts_->rules.towers().size(), size);
}

Image Scene::thumbnail(EnemyKind kind, int size, Rank rank) {
    return parts_->portrait({Family::enemy, static_cast<int>(kind), static_cast<int>(rank)},
                            parts_->rules.enemies().size(), size);
}

Image Scene::thumbnail(BossKind kind, int size) {
    return parts_->portrait({Family::boss, static_cast<int>(kind)}, parts_->rules.bosses().size(),
                            size);
}

} // namespace td::scene
