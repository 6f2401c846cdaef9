#include <scene/scene.hpp>

#include <scene/gl/studio.hpp>

#include <stdexcept>
#include <utility>

namespace td::scene {
namespace {

// A software driver keeps every triangle of a frame in memory, and a GPU slows down.
// This is about a thousand towers.
constexpr std::size_t most_live_triangles = 4'000'000;

// Of the bound square picture.
Image read_back(int size) {
    std::vector<std::uint8_t> pixels(std::size_t{4} * size * size);
    glReadPixels(0, 0, size, size, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    Image image{size, size};
    const std::size_t row_bytes = std::size_t{4} * size;
    for (int row = size - 1; row >= 0; --row) {
        for (std::size_t at = row * row_bytes; at < (row + 1) * row_bytes; ++at) {
            const int alpha = pixels[at | 3];
            image.rgba.push_back(
                at % 4 == 3 ? alpha : std::min(255, pixels[at] * 255 / std::max(alpha, 1)));
        }
    }
    return image;
}

Image as_texture(Target picture) {
    struct Kept {
        Target picture;
        unsigned texture = picture.texture();
    };
    const Size size = picture.size();
    const auto kept = std::make_shared<Kept>(Kept{std::move(picture)});
    return {.width = size.x, .height = size.y, .texture = {kept, &kept->texture}};
}

View in_dots(View view, double dots) {
    view.width = std::max(1, static_cast<int>(std::lround(view.width * dots)));
    view.height = std::max(1, static_cast<int>(std::lround(view.height * dots)));
    view.pixels_per_cell *= static_cast<float>(dots);
    return view;
}

} // namespace

struct Scene::Parts {
    Parts(const Rules& game_rules, Quality preset)
        : rules(game_rules), wish(preset), quality(preset), studio(game_rules),
          effects(game_rules) {}

    Image portrait(ModelKey key, std::size_t kinds, int size) {
        if (static_cast<std::size_t>(key.kind) >= kinds) {
            return {};
        }
        const BorrowedContext context;
        Target picture = studio.portrait(key, size);
        return hurried ? as_texture(std::move(picture)) : read_back(picture.size().x);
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
            renderer = live ? live_renderer(studio) : cached_renderer(studio, !hurried);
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
    Resolution resolution;
    bool hurried = false;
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

void Scene::set_resolution(Resolution resolution) { parts_->resolution = resolution; }

void Scene::never_wait() { parts_->hurried = true; }

void Scene::set_reduced_motion(bool reduced) { parts_->effects.set_calm(reduced); }

void Scene::observe(const Game& game) { parts_->effects.observe(game); }

void Scene::advance(double seconds) { parts_->effects.advance(seconds); }

void Scene::reset() { parts_->effects.reset(); }

void Scene::shake(double strength) { parts_->effects.shake(strength); }

bool Scene::animating() const {
    return parts_->effects.animating() || !parts_->renderer || parts_->renderer->refining();
}

bool Scene::drafted() const { return parts_->renderer && parts_->renderer->drafted(); }

void Scene::draw(const Game& game, const Camera& camera, const Marks& marks) {
    Parts& parts = *parts_;
    const BorrowedContext context;
    const Lens lens(camera.view());
    set_stage(parts.stage, {game, parts.effects, marks, lens}, parts.studio.island());
    parts.choose_renderer();
    const Target& picture =
        parts.renderer->draw(parts.stage, in_dots(camera.view(), parts.resolution.drawn));

    const View shown = in_dots(camera.view(), parts.resolution.shown);
    const Size size{shown.width, shown.height};
    picture.stretch_to(context.framebuffer(), size);
    // The steady picture underneath fills the strip that a shaken one uncovers.
    if (const Size tremor{parts.effects.tremor() * static_cast<double>(size.y)}; tremor != Size{}) {
        picture.stretch_to(context.framebuffer(), size, tremor);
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
