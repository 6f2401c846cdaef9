// The high preset: every mesh, every frame, instanced, multisampled and casting its own shadow.

#include <scene/gl/studio.hpp>

namespace td::scene {
namespace {

class LiveRenderer final : public Renderer {
public:
    explicit LiveRenderer(Studio& studio) : studio_(studio) {}

    const Target& draw(const Stage& stage, const View& view) override {
        const Lens& lens = stage.under.lens();
        const Size size{view.width, view.height};
        if (frame_.size() != size) {
            samples_ = Target(size, Target::Kind::multisampled);
            frame_ = Target(size, Target::Kind::colour);
        }
        actors_ = stage.actors;
        const auto ghosts = std::partition(actors_.begin(), actors_.end(),
                                           [](const Actor& actor) { return actor.opacity >= 1; });
        const auto by_model = [](const Actor& a, const Actor& b) { return a.model < b.model; };
        std::sort(actors_.begin(), ghosts, by_model);
        std::sort(ghosts, actors_.end(), by_model);

        studio_.begin_shadows();
        walkers_.clear(); // A flyer's shadow lies straight below it, not where the sun throws it.
        std::copy_if(actors_.begin(), ghosts, std::back_inserter(walkers_),
                     [](const Actor& actor) { return !actor.airborne; });
        draw_opaque(walkers_);

        const Target& sky = studio_.sky(size);
        samples_.bind();
        clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        studio_.draw_picture(sky, size);
        studio_.begin(Shading::full, shot_through(lens));
        draw_opaque({actors_.begin(), ghosts});
        studio_.draw_halos(lens);
        studio_.draw(stage.under, Layer::veil);
        draw_ghosts({ghosts, actors_.end()}, lens);

        samples_.copy_to(frame_.framebuffer());
        studio_.draw(stage.over, Layer::overlay);
        return frame_;
    }

private:
    // They are sorted by model.
    void draw_actors(std::span<const Actor> actors) {
        for (auto first = actors.begin(); first != actors.end();) {
            const auto end = std::find_if(first, actors.end(), [&](const Actor& actor) {
                return actor.model != first->model;
            });
            studio_.draw({first, end});
            first = end;
        }
    }

    void draw_opaque(std::span<const Actor> actors) {
        draw_actors(actors);
        studio_.draw_island();
    }

    // Depth goes in first, so that a ghost does not show its own insides.
    void draw_ghosts(std::span<const Actor> ghosts, const Lens& lens) {
        if (ghosts.empty()) {
            return;
        }
        studio_.begin(Shading::full, shot_through(lens));
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        draw_actors(ghosts);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        glEnable(GL_BLEND);
        draw_actors(ghosts);
    }

    Studio& studio_;
    Target samples_;
    Target frame_;
    std::vector<Actor> actors_;
    std::vector<Actor> walkers_;
};

} // namespace

std::unique_ptr<Renderer> live_renderer(Studio& studio) {
    return std::make_unique<LiveRenderer>(studio);
}

} // namespace td::scene
