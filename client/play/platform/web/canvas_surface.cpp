#include <platform/web/canvas_surface.hpp>

#include <emscripten/bind.h>
#include <emscripten/html5.h>

#include <stdexcept>

namespace td::play {
namespace {

constexpr const char* canvas_selector = "#game";

} // namespace

CanvasSurface::CanvasSurface(emscripten::val page) : page_(std::move(page)) {
    EmscriptenWebGLContextAttributes wishes;
    emscripten_webgl_init_context_attributes(&wishes);
    wishes.majorVersion = 2;
    wishes.depth = false;
    wishes.antialias = false; // The scene is copied in, which a multisampled canvas refuses.
    wishes.enableExtensionsByDefault = false;
    const auto context = emscripten_webgl_create_context(canvas_selector, &wishes);
    if (emscripten_webgl_make_context_current(context) != EMSCRIPTEN_RESULT_SUCCESS ||
        context == 0) {
        throw std::runtime_error("there is no WebGL 2");
    }
}

scene::Size CanvasSurface::dots() const {
    const double density = display_.density;
    return {std::lround(display_.size.x * density), std::lround(display_.size.y * density)};
}

void CanvasSurface::set_full_screen(bool on,
                                    const std::function<void()>& /*before_losing_context*/) {
    page_.call<void>("setFullScreen", on);
}

bool CanvasSurface::set_panels(std::span<const Stroke> strokes) {
    if (!panels_) {
        panels_.emplace();
    }
    return panels_->set(strokes);
}

void CanvasSurface::begin_frame() {
    // Only now, since a canvas is blank from when it is resized until it is drawn.
    if (std::exchange(canvas_size_, dots()) != dots()) {
        emscripten_set_canvas_element_size(canvas_selector, canvas_size_.x, canvas_size_.y);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void CanvasSurface::draw_panels() {
    if (panels_) {
        panels_->draw(dots());
    }
}

} // namespace td::play
