/// @file
/// The page's canvas, and its WebGL 2 context.
#pragma once

#include <host/surface.hpp>
#include <platform/web/panels.hpp>

#include <emscripten/val.h>

namespace td::play {

class CanvasSurface final : public Surface {
public:
    /// Throws std::runtime_error without WebGL 2.
    explicit CanvasSurface(emscripten::val page);

    void set_display(const Display& display) { display_ = display; }
    /// For a lost context, or a new font.
    void drop_panels() { panels_.reset(); }

    [[nodiscard]] Display display() const override { return display_; }
    void set_full_screen(bool on, const std::function<void()>& before_losing_context) override;
    [[nodiscard]] bool takes_textures() const override { return true; }
    bool set_panels(std::span<const Stroke> strokes) override;
    void begin_frame() override;
    void draw_panels() override;
    void end_frame() override {}

private:
    [[nodiscard]] scene::Size dots() const;

    emscripten::val page_;
    Display display_;
    scene::Size canvas_size_{};
    std::optional<Panels> panels_;
};

} // namespace td::play
