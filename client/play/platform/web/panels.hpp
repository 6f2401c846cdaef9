/// @file
/// Draws the panels' strokes with WebGL. A phone's screen has too many dots for paint/canvas.
#pragma once

#include <paint/canvas.hpp>
#include <scene/gl/objects.hpp>

#include <unordered_map>

namespace td::play {

class Panels {
public:
    Panels();

    /// Returns whether they differ from the last.
    bool set(std::span<const Stroke> strokes);
    /// Over the bound framebuffer, of this size.
    void draw(scene::Size size);

private:
    /// A corner of a stroke, as the shader takes it. Instances would be smaller, but a browser
    /// without a GPU draws each of those by itself.
    struct Corner {
        glm::vec2 place{};
        glm::vec4 rect{};
        glm::vec4 hole{};
        glm::vec4 edges{}; ///< The radius, the blur, the hole's radius, and what fills it.
        glm::vec4 top{};
        glm::vec4 bottom{};
        glm::vec2 texel{};
        bool operator==(const Corner&) const = default;
    };
    /// A run of strokes with at most one picture among them.
    struct Batch {
        std::vector<Corner> corners{};
        GLuint picture = 0;
        bool operator==(const Batch&) const = default;
    };

    /// Empty if the atlas has no room for all their glyphs and icons.
    std::optional<std::vector<Batch>> arrange(std::span<const Stroke> strokes, bool insist);
    std::optional<scene::Size> place(const Bitmap& bitmap);

    scene::Program program_;
    scene::Quads quads_;
    scene::Handle atlas_;
    std::unordered_map<const Bitmap*, scene::Size> placed_;
    scene::Size cursor_{};
    int shelf_height_ = 0;
    std::vector<Batch> batches_;
    std::vector<scene::Handle> buffers_; ///< One for each batch, and perhaps more.
    std::vector<scene::Handle> layouts_; ///< One for each buffer.
};

} // namespace td::play
