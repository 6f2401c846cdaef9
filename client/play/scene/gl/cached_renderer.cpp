// The low preset. The island is kept as a picture, and actors are sprites over it. While the camera
// moves the picture is a quick draft; once it rests, a fine one is painted a part each frame.

#include <scene/gl/sprites.hpp>

namespace td::scene {
namespace {

constexpr int resting_frames = 3;
constexpr int fine_parts = 12;
constexpr double most_fine_pixels = 9e6;

class CachedRenderer final : public Renderer {
public:
    CachedRenderer(Studio& studio, bool fine_at_once)
        : studio_(studio), sprites_(studio), fine_at_once_(fine_at_once) {
        studio_.begin_shadows();
        studio_.draw_island();
    }

    const Target& draw(const Stage& stage, const View& view) override {
        const Lens& lens = stage.under.lens();
        const bool first = !view_ && fine_at_once_;
        if (view != view_) {
            view_ = view;
            still_frames_ = 0;
            paint_draft(lens);
        } else if (drafted()) {
            refine(lens);
        }
        while (first && drafted()) {
            refine(lens);
        }
        sprites_.prepare(stage.actors, view, lens, drafted());

        backdrop_.copy_to(frame_.framebuffer());
        studio_.draw(stage.under, Layer::veil);
        sprites_.draw();
        studio_.draw(stage.over, Layer::overlay);
        return frame_;
    }

    [[nodiscard]] bool refining() const override { return drafted() || sprites_.behind(); }
    [[nodiscard]] bool drafted() const override {
        return still_frames_ < resting_frames + fine_parts;
    }

private:
    // This also leaves the island's depth in the frame, where nothing else writes any.
    void paint_draft(const Lens& lens) {
        const Size size{view_->width, view_->height};
        if (frame_.size() != size) {
            frame_ = Target(size, Target::Kind::colour_and_depth);
            backdrop_ = Target(size, Target::Kind::colour);
        }
        studio_.sky(size).copy_to(frame_.framebuffer());
        clear(GL_DEPTH_BUFFER_BIT);
        studio_.begin(Shading::draft, shot_through(lens));
        studio_.draw_solid_island();
        keep_backdrop(lens);
    }

    void refine(const Lens& lens) {
        const int part = still_frames_++ - resting_frames;
        if (part < 0) {
            return;
        }
        if (part == 0) {
            const Vec2 size{frame_.size()};
            const double room = std::min(std::sqrt(most_fine_pixels / (size.x * size.y)),
                                         largest_picture() / std::max(size.x, size.y));
            fine_ = Target(frame_.size() * std::clamp(static_cast<int>(room), 1, 2),
                           Target::Kind::colour_and_depth);
            clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        }
        fine_.bind();
        studio_.begin(Shading::full, shot_through(lens));
        studio_.draw_island(part, fine_parts);
        if (part + 1 == fine_parts) {
            studio_.sky(frame_.size()).copy_to(frame_.framebuffer());
            studio_.draw_picture(fine_, frame_.size());
            keep_backdrop(lens);
            fine_ = {};
        }
    }

    void keep_backdrop(const Lens& lens) {
        studio_.draw_halos(lens);
        frame_.copy_to(backdrop_.framebuffer());
    }

    Studio& studio_;
    Sprites sprites_;
    bool fine_at_once_;
    Target frame_;
    Target backdrop_;
    Target fine_;
    std::optional<View> view_;
    int still_frames_ = 0;
};

} // namespace

std::unique_ptr<Renderer> cached_renderer(Studio& studio, bool fine_at_once) {
    return std::make_unique<CachedRenderer>(studio, fine_at_once);
}

} // namespace td::scene
