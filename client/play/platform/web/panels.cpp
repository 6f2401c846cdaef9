#include <platform/web/panels.hpp>

namespace td::play {
namespace {

constexpr int atlas_side = 2048;
enum class Filling : std::uint8_t { shape, glyph, picture };

constexpr const char* stroke_vertex = R"(
in vec2 place, texel;
in vec4 rect, hole, edges, top, bottom;
flat out vec4 v_rect, v_hole, v_edges;
flat out vec2 v_texel;
out vec2 at;
flat out vec4 v_top, v_bottom;
uniform vec2 size;
void main() {
    at = place;
    gl_Position = vec4((at / size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    v_rect = rect;
    v_hole = hole;
    v_edges = edges;
    v_texel = texel;
    v_top = top;
    v_bottom = bottom;
}
)";

// The same picture as paint/canvas.cpp gives.
constexpr const char* stroke_fragment = R"(
flat in vec4 v_rect, v_hole, v_edges, v_top, v_bottom;
flat in vec2 v_texel;
in vec2 at;
uniform sampler2D atlas, picture;

float coverage(vec4 rect, float radius, float blur) {
    vec2 beyond = abs(at - rect.xy - rect.zw * 0.5) - rect.zw * 0.5 + radius;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    float share = clamp(0.5 - outside / blur, 0.0, 1.0);
    return blur > 1.0 ? smoothstep(0.0, 1.0, share) : share;
}

void main() {
    vec2 within = at - v_rect.xy;
    vec4 ink = mix(v_top, v_bottom, clamp(within.y / v_rect.w, 0.0, 1.0));
    ink = vec4(ink.rgb, 1.0) * clamp(ink.a, 0.0, 1.0);
    if (v_edges.w > 1.5) {
        ink *= texelFetch(picture, ivec2(within.x, v_rect.w - within.y), 0);
    } else if (v_edges.w > 0.5) {
        ink *= texelFetch(atlas, ivec2(v_texel + within), 0).r;
    } else {
        ink *= coverage(v_rect, v_edges.x, v_edges.y);
        ink *= v_hole.z > 0.0 ? 1.0 - coverage(v_hole, v_edges.z, 1.0) : 1.0;
    }
    gl_FragColor = ink;
}
)";

glm::vec4 as_vector(Rect rect) { return {rect.x, rect.y, rect.w, rect.h}; }
glm::vec4 as_vector(Colour colour) { return {colour.r, colour.g, colour.b, colour.a}; }

/// The parts of a stroke that can have ink: of a border or a shadow, only a frame.
std::vector<Rect> inked_parts(const Stroke& stroke) {
    const float spread = std::ceil((stroke.blur - 1) / 2);
    Rect rest = stroke.rect.inset(-spread);
    std::vector<Rect> parts;
    if (const Rect clear =
            stroke.hole.inset(std::ceil(stroke.hole_radius * 0.3F) + 1).overlap(rest);
        !stroke.hole.empty() && !clear.empty()) {
        parts = {rest.cut_top(clear.y - rest.y), rest.cut_bottom(rest.bottom() - clear.bottom()),
                 rest.cut_left(clear.x - rest.x), rest.cut_right(rest.right() - clear.right())};
    } else {
        parts = {rest};
    }
    for (Rect& part : parts) {
        part = part.overlap(stroke.clip);
    }
    std::erase_if(parts, [](const Rect& part) { return part.empty(); });
    return parts;
}

// Every call into WebGL costs the page time, so a buffer's attributes are told only once.
scene::Handle make_layout(const scene::Handle& buffer) {
    GLuint name = 0;
    glGenVertexArrays(1, &name);
    glBindVertexArray(name);
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    const scene::Attributes corners(0, {2, 4, 4, 4, 4, 4, 2});
    glBindVertexArray(0); // Before they are undone.
    return {name, [](GLuint old) { glDeleteVertexArrays(1, &old); }};
}

} // namespace

Panels::Panels()
    : program_(stroke_vertex, stroke_fragment,
               {"place", "rect", "hole", "edges", "top", "bottom", "texel"}),
      atlas_(scene::make_texture({1, 1})) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, atlas_side, atlas_side, 0, GL_RED, GL_UNSIGNED_BYTE,
                 nullptr);
}

std::optional<scene::Size> Panels::place(const Bitmap& bitmap) {
    if (const auto known = placed_.find(&bitmap); known != placed_.end()) {
        return known->second;
    }
    if (cursor_.x + bitmap.width > atlas_side) {
        cursor_ = {0, cursor_.y + std::exchange(shelf_height_, 0)};
    }
    if (cursor_.y + bitmap.height > atlas_side) {
        return std::nullopt;
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, cursor_.x, cursor_.y, bitmap.width, bitmap.height, GL_RED,
                    GL_UNSIGNED_BYTE, bitmap.bytes.data());
    shelf_height_ = std::max(shelf_height_, bitmap.height);
    return placed_[&bitmap] = std::exchange(cursor_, cursor_ + scene::Size{bitmap.width, 0});
}

std::optional<std::vector<Panels::Batch>> Panels::arrange(std::span<const Stroke> strokes,
                                                          bool insist) {
    std::vector<Batch> batches(1);
    for (const Stroke& stroke : strokes) {
        Filling filling = Filling::shape;
        std::optional<scene::Size> texel = scene::Size{};
        if (stroke.bitmap != nullptr && stroke.bitmap->texture) {
            filling = Filling::picture;
            if (batches.back().picture != 0) {
                batches.emplace_back();
            }
            batches.back().picture = *stroke.bitmap->texture;
        } else if (stroke.bitmap != nullptr) {
            filling = Filling::glyph;
            texel = place(*stroke.bitmap);
        }
        if (!texel && !insist) {
            return std::nullopt;
        }
        for (const Rect& part : texel ? inked_parts(stroke) : std::vector<Rect>()) {
            for (const glm::vec2 corner : {glm::vec2{part.x, part.y},
                                           {part.right(), part.y},
                                           {part.right(), part.bottom()},
                                           {part.x, part.bottom()}}) {
                batches.back().corners.push_back(
                    {corner, as_vector(stroke.rect),
                     as_vector(stroke.hole.empty() ? Rect{} : stroke.hole),
                     glm::vec4(stroke.radius, stroke.blur, stroke.hole_radius,
                               static_cast<int>(filling)),
                     as_vector(stroke.paint.top), as_vector(stroke.paint.bottom), *texel});
            }
        }
    }
    return batches;
}

bool Panels::set(std::span<const Stroke> strokes) {
    glBindTexture(GL_TEXTURE_2D, atlas_.name());
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    std::optional<std::vector<Batch>> batches = arrange(strokes, false);
    if (!batches) {
        placed_.clear();
        cursor_ = {};
        shelf_height_ = 0;
        batches_.clear();
        batches = arrange(strokes, true);
    }
    if (*batches == batches_) {
        return false;
    }
    const std::vector<Batch> before = std::exchange(batches_, std::move(*batches));
    for (std::size_t which = 0; which < batches_.size(); ++which) {
        if (which == buffers_.size()) {
            buffers_.push_back(scene::make_buffer());
        }
        if (which < before.size() && before[which] == batches_[which]) {
            continue;
        }
        const std::span<const Corner> corners = batches_[which].corners;
        glBindBuffer(GL_ARRAY_BUFFER, buffers_[which].name());
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(corners.size_bytes()), corners.data(),
                     GL_DYNAMIC_DRAW);
    }
    return true;
}

void Panels::draw(scene::Size size) {
    glViewport(0, 0, size.x, size.y);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    scene::set_layer(scene::Layer::overlay);
    program_.use();
    program_.set("size", scene::Vec2{size});
    program_.set_texture("atlas", 2, atlas_.name());
    program_.set_texture("picture", 0, atlas_.name()); // The unit that stays active.
    for (std::size_t which = 0; which < batches_.size(); ++which) {
        const Batch& batch = batches_[which];
        glBindTexture(GL_TEXTURE_2D, batch.picture != 0 ? batch.picture : atlas_.name());
        if (which == layouts_.size()) {
            layouts_.push_back(make_layout(buffers_[which]));
        }
        glBindVertexArray(layouts_[which].name());
        quads_.draw(batch.corners.size() / 4);
    }
    glBindVertexArray(0);
}

} // namespace td::play
