#include <scene/scene.hpp>

#include <scene/gl/studio.hpp>

#include <stdexcept>
#include <utility>

namespace td::scene {
namespace {

// A software driver keeps every triangle of a frame in memory, and a GPU slows down.
// This is about a thousand towers.
constexpr std::size_t most_live_triangles = 4'000'000;

} // namespace

struct Scene::Parts {
    Parts(const Rules& game_rules, Quality preset)
        : rules(game_rules), wish(preset), quality(preset), studio(game_rules),
          effects(game_rules) {}

    Image portrait(ModelKey key, std::size_t kinds, int size) {
        const BorrowedContext context;
        return static_cast<std::size_t>(key.kind) < kinds ? studio.portrait(key, size) : Image{};
    }

    void choose_renderer() {
        // It goes back to high only well under the limit, so that it does not flip to and fro.
        const bool crowded = wish == Quality::high && quality == Quality::low;
        const bool live =
            wish == Quality::high &&
            triangles() <= (crowded ? most_live_triangles * 3 / 4 : most_live_triangles);
        const Quality affordable = live ? Quality::high : Quality::low;
        if (std::exchange(quality, affordable) != affordable || !renderer) {
            renderer.reset();
            renderer = (live ? live_renderer : cached_renderer)(studio);
        }
    }

    std::size_t triangles() {
        std::size_t count = 0;
        for (const Actor& actor : stage.actors) {
            count += studio.model(actor.model).mesh.indices.size() / 3;
        }
        return count;
    }

    Rules rules;
    Quality wish;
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
    if (quality != parts_->wish) {
        parts_->wish = quality;
        parts_->quality = quality;
        parts_->renderer.reset();
    }
}

Quality Scene::drawn_quality() const { return parts_->quality; }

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
    const Lens lens(camera.view());
    set_stage(parts.stage, {game, parts.effects, marks, lens}, parts.studio.island());
    parts.choose_renderer();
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
