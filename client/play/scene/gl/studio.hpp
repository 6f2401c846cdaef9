/// @file
/// What both quality presets draw with.
#pragma once

#include <scene/effects/stage.hpp>
#include <scene/gl/shaders.hpp>

namespace td::scene {

/// A mesh in the driver's memory.
struct Geometry {
    explicit Geometry(const Mesh& mesh);
    Handle vertices = make_buffer();
    Handle indices = make_buffer();
    std::size_t triangles = 0;
};

/// From where meshes are seen.
struct Shot {
    Matrix world_to_clip{1};
    Vec3 back{};
    Vec4 eye{}; ///< A point, or with w = 0 a direction.
};
[[nodiscard]] Shot shot_through(const Lens& lens);
/// A parallel view of a model at the origin, from `low` to `high` across the picture.
[[nodiscard]] Shot model_shot(Vec3 back, Vec2 low, Vec2 high);
/// The corners of a mesh's picture, turned to `heading` and seen from `back`.
[[nodiscard]] std::pair<Vec2, Vec2> picture_bounds(const Mesh& mesh, double heading, Vec3 back);

class Studio {
public:
    explicit Studio(const Rules& rules);

    [[nodiscard]] const Island& island() const { return island_; }
    [[nodiscard]] const Model& model(ModelKey key) { return models_.get(key); }

    /// Chooses the program for the meshes that follow.
    void begin(Shading shading, const Shot& shot);
    void draw_solid_island();
    /// Draws one of so many equal parts of the whole island.
    void draw_island(int part = 0, int parts = 1);
    /// Draws actors that share one model.
    void draw(std::span<const Actor> actors);
    /// Makes the shadow map the target, cleared, for the meshes that follow.
    void begin_shadows();

    void draw(const Canvas& canvas, Layer layer, GLuint texture = 0);
    void draw_halos(const Lens& lens);
    /// The sky at this size. Changes the target if it has to be painted.
    [[nodiscard]] const Target& sky(Size size);
    /// Blends a picture of any size over the whole viewport.
    void draw_picture(const Target& picture, Size viewport);
    /// Runs the program in use over the whole viewport.
    void fill_viewport();

    /// With alpha multiplied in. It is left bound.
    [[nodiscard]] Target portrait(ModelKey key, int size);

private:
    enum class Subject : std::uint8_t { island, actor };
    void light_for(Subject subject);
    void draw_triangles(const Geometry& geometry, std::size_t first, std::size_t end,
                        std::span<const Actor> actors);
    [[nodiscard]] const Geometry& geometry(ModelKey key);

    Island island_;
    Models models_;
    Geometry solid_;
    Geometry detail_;
    std::map<ModelKey, Geometry> geometries_;
    std::array<Program, 4> mesh_programs_;
    const Program* program_in_use_ = nullptr;
    Program canvas_program_ = canvas_program();
    Program sky_program_ = sky_program();
    Program shrink_program_ = shrink_program();
    Handle stream_ = make_buffer();
    Quads quads_;
    Handle grain_;
    Handle decals_;
    Target shadow_map_;
    Target sky_;
    Matrix world_to_shadow_;
    double shadow_texel_;
    Canvas halos_;
};

/// One of the quality presets.
class Renderer {
public:
    virtual ~Renderer() = default;
    /// Returns the finished picture, of the size of `view`. The stage's lens may have another.
    virtual const Target& draw(const Stage& stage, const View& view) = 0;
    /// Whether the next frames will improve the picture, though nothing moves.
    [[nodiscard]] virtual bool refining() const { return false; }
    /// Whether that is so for the island itself.
    [[nodiscard]] virtual bool drafted() const { return false; }
};

/// Unless `fine_at_once`, its first picture too begins as a draft.
[[nodiscard]] std::unique_ptr<Renderer> cached_renderer(Studio& studio, bool fine_at_once);
[[nodiscard]] std::unique_ptr<Renderer> live_renderer(Studio& studio);

} // namespace td::scene
