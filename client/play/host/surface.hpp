/// @file
/// What a platform gives the client to draw on. Its OpenGL context is current at every call.
#pragma once

#include <paint/canvas.hpp>
#include <ui/display.hpp>

#include <functional>

namespace td::play {

class Surface {
public:
    virtual ~Surface() = default;

    [[nodiscard]] virtual Display display() const = 0;
    /// If that replaces the OpenGL context, it calls `before_losing_context` first.
    virtual void set_full_screen(bool on, const std::function<void()>& before_losing_context) = 0;
    /// Whether a Bitmap should come as a texture.
    [[nodiscard]] virtual bool takes_textures() const = 0;
    virtual void set_icon(const std::function<const Bitmap&(int pixels)>& /*picture*/) {}

    /// Takes the panels to show from now on, and returns whether they look any different.
    virtual bool set_panels(std::span<const Stroke> strokes) = 0;
    /// Binds the frame for OpenGL calls.
    virtual void begin_frame() = 0;
    /// Lays the panels over what they drew.
    virtual void draw_panels() = 0;
    virtual void end_frame() = 0;
};

} // namespace td::play
