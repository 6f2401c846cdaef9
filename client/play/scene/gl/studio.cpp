#include <scene/gl/studio.hpp>

#include <scene/layout.hpp>

#include <glm/ext/matrix_transform.hpp>

namespace td::scene {
namespace {

constexpr int shadow_side = 2048; // The mesh shader knows this too.

struct Instance {
    glm::vec4 place;
    glm::vec3 shape;
    glm::vec4 tint;
};

template <class Record>
void upload(GLenum binding, const Handle& buffer, std::span<const Record> records, GLenum usage) {
    glBindBuffer(binding, buffer.name());
    glBufferData(binding, static_cast<GLsizeiptr>(records.size_bytes()), records.data(), usage);
}

// Noise at several scales, which tiles.
Handle grain_texture() {
    constexpr int side = 256;
    std::vector<glm::vec<4, std::uint8_t>> texels;
    for (int i = 0; i < side * side; ++i) {
        const int row = i / side;
        const Vec2 at = Vec2{i % side, row} / double{side};
        const auto octaves = [](Vec2 p) {
            return 0.36 * noise({p * 11.0, 0}) + 0.32 * noise({p * 37.0, 5}) +
                   0.32 * noise({p * 90.0, 9});
        };
        // The last tenth of each side fades into what comes before the first.
        const auto across = [&](Vec2 p) {
            return glm::mix(octaves(p), octaves(p - Vec2{1, 0}), ramp(0.9, 1, at.x));
        };
        const double value = glm::mix(across(at), across(at - Vec2{0, 1}), ramp(0.9, 1, at.y));
        texels.emplace_back(static_cast<std::uint8_t>(255 * value));
    }
    Handle texture = make_texture({side, side}, texels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    return texture;
}

Handle decal_texture() {
    Handle texture =
        make_texture(Size{decal_columns, decal_rows} * decal_side, paint_decals().data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 3);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

} // namespace

Geometry::Geometry(const Mesh& mesh) : triangles(mesh.indices.size() / 3) {
    upload<Vertex>(GL_ARRAY_BUFFER, vertices, mesh.vertices, GL_STATIC_DRAW);
    upload<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, indices, mesh.indices, GL_STATIC_DRAW);
}

Shot shot_through(const Lens& lens) {
    const Vec4 eye = -glm::inverse(lens.world_to_clip)[2];
    return {lens.world_to_clip, lens.back, eye / glm::length(Vec3{eye})};
}

Shot model_shot(Vec3 back, Vec2 low, Vec2 high) {
    return {parallel_view(back, low, high, 5), back, {back, 0}};
}

std::pair<Vec2, Vec2> picture_bounds(const Mesh& mesh, double heading, Vec3 back) {
    const glm::mat3 turn{glm::mat4{glm::rotate(looking_from(back), heading, skyward)}};
    glm::vec2 low{1e9F};
    glm::vec2 high{-1e9F};
    for (const Vertex& vertex : mesh.vertices) {
        const glm::vec2 at = turn * vertex.position;
        low = glm::min(low, at);
        high = glm::max(high, at);
    }
    return {low, high};
}

Studio::Studio(const Rules& rules)
    : island_(grow_island(rules.board(), landscape_named(rules.look().model))), models_(rules),
      solid_(island_.solid), detail_(island_.detail),
      mesh_programs_{mesh_program(Shading::full), mesh_program(Shading::unshadowed),
                     mesh_program(Shading::draft), mesh_program(Shading::depth)},
      grain_(grain_texture()), decals_(decal_texture()),
      shadow_map_(Size{shadow_side}, Target::Kind::shadow) {
    const auto [low, high] = picture_bounds(island_.solid, 0, towards_sun);
    world_to_shadow_ = parallel_view(towards_sun, low - 2.0, high + 2.0, island_.radius * 2 + 10);
    shadow_texel_ = (std::max(high.x - low.x, high.y - low.y) + 4) / shadow_side;
    island_.solid = {};
    island_.detail = {};
}

void Studio::begin(Shading shading, const Shot& shot) {
    const Program& program = mesh_programs_[index(shading)];
    const Vec3 right = glm::normalize(glm::cross(skyward, shot.back));
    program.use();
    program.set("world_to_clip", shot.world_to_clip);
    program.set("world_to_shadow", world_to_shadow_);
    program.set("shadow_texel", shadow_texel_);
    program.set("sun", towards_sun);
    program.set("eye", shot.eye);
    program.set("moon", glm::normalize(right + 0.6 * glm::cross(shot.back, right)));
    program_in_use_ = &program;
    program.set_texture("grain", 0, grain_.name());
    program.set_texture("shadow_map", 1, shading == Shading::depth ? 0 : shadow_map_.texture());
    set_layer(Layer::solid);
}

void Studio::begin_shadows() {
    shadow_map_.bind();
    clear(GL_DEPTH_BUFFER_BIT);
    begin(Shading::depth, {world_to_shadow_, towards_sun, {towards_sun, 0}});
}

void Studio::draw_triangles(const Geometry& geometry, std::size_t first, std::size_t end,
                            std::span<const Actor> actors) {
    std::vector<Instance> instances;
    instances.reserve(actors.size());
    for (const Actor& actor : actors) {
        instances.push_back(
            {Vec4{actor.at, actor.heading}, Vec3{actor.stretch, actor.opacity}, actor.tint});
    }
    upload<Instance>(GL_ARRAY_BUFFER, stream_, instances, GL_STREAM_DRAW);
    const Attributes per_instance(5, {4, 3, 4}, Attributes::Per::instance);
    glBindBuffer(GL_ARRAY_BUFFER, geometry.vertices.name());
    const Attributes per_vertex(0, {3, 3, 3, 3, 3});
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, geometry.indices.name());
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
    const auto* offset = reinterpret_cast<void*>(first * 3 * sizeof(std::uint32_t));
    opengl::draw_instanced(static_cast<GLsizei>(3 * (end - first)), offset,
                           static_cast<GLsizei>(instances.size()));
}

// The island darkens towards its rim. Actors do not, and are a little brighter, to stand out.
void Studio::light_for(Subject subject) {
    const Daylight light = subject == Subject::island ? island_.land.light : Daylight{};
    program_in_use_->set("sun_tint", light.sun);
    program_in_use_->set("ambient_tint", light.ambient);
    program_in_use_->set("haze_colour", light.haze);
    program_in_use_->set("reach", subject == Subject::island ? island_.radius * light.reach : 1e6);
    program_in_use_->set("exposure", subject == Subject::island ? 1.04 : 1.22);
}

void Studio::draw_solid_island() {
    light_for(Subject::island);
    draw_triangles(solid_, 0, solid_.triangles, std::array{Actor{}});
}

void Studio::draw_island(int part, int parts) {
    light_for(Subject::island);
    for (const Geometry* geometry : {&solid_, &detail_}) {
        draw_triangles(*geometry, geometry->triangles * part / parts,
                       geometry->triangles * (part + 1) / parts, std::array{Actor{}});
    }
}

const Geometry& Studio::geometry(ModelKey key) {
    return geometries_.try_emplace(key, model(key).mesh).first->second;
}

void Studio::draw(std::span<const Actor> actors) {
    light_for(Subject::actor);
    const Geometry& shared = geometry(actors.front().model);
    draw_triangles(shared, 0, shared.triangles, actors);
}

void Studio::draw(const Canvas& canvas, Layer layer, GLuint texture) {
    if (canvas.corners().empty()) {
        return;
    }
    set_layer(layer);
    canvas_program_.use();
    canvas_program_.set_texture("picture", 0, texture == 0 ? decals_.name() : texture);
    upload(GL_ARRAY_BUFFER, stream_, canvas.corners(), GL_STREAM_DRAW);
    const Attributes attributes(0, {3, 2, 4, 3});
    quads_.draw(canvas.corners().size() / 4);
}

void Studio::draw_halos(const Lens& lens) {
    halos_.begin(lens);
    paint_halos(halos_, island_);
    draw(halos_, Layer::veil);
}

void Studio::fill_viewport() {
    constexpr std::array<float, 6> corners{0, 0, 2, 0, 0, 2};
    upload<float>(GL_ARRAY_BUFFER, stream_, corners, GL_STREAM_DRAW);
    const Attributes attributes(0, {2});
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

const Target& Studio::sky(Size size) {
    if (sky_.size() != size) {
        sky_ = Target(size, Target::Kind::colour);
        set_layer(Layer::replace);
        sky_program_.use();
        sky_program_.set("size", Vec2{size});
        const Sky& sky = island_.land.sky;
        sky_program_.set("zenith", rgb(sky.air.shade));
        sky_program_.set("horizon", rgb(sky.air.light));
        sky_program_.set("cloud_body", rgb(sky.clouds.shade));
        sky_program_.set("cloud_top", rgb(sky.clouds.light));
        sky_program_.set("orb", sky.orb);
        sky_program_.set("night", sky.night);
        sky_program_.set("aurora", sky.aurora);
        fill_viewport();
    }
    return sky_;
}

void Studio::draw_picture(const Target& picture, Size viewport) {
    // Four smoothed samples, spread to cover however many texels fall in a pixel.
    const Vec2 texel = 1.0 / Vec2{picture.size()};
    set_layer(Layer::overlay);
    shrink_program_.use();
    shrink_program_.set_texture("picture", 0, picture.texture());
    shrink_program_.set("spread", (1.0 / Vec2{viewport} - texel) / 3.0);
    fill_viewport();
}

Target Studio::portrait(ModelKey key, int size) {
    size = std::clamp(size, 1, 1024);
    const Vec3 back = direction_at(20 * degree, 24 * degree);
    const bool tower = key.family == Family::tower;
    const Actor sitter{.model = key, .heading = (tower ? 75 : 42) * degree};
    const auto [low, high] = picture_bounds(model(key).mesh, sitter.heading, back);
    const double half = 0.52 * std::max(high.x - low.x, high.y - low.y);

    const Target large(Size{std::min(size * 4, 2048)}, Target::Kind::colour_and_depth);
    clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    begin(Shading::unshadowed,
          model_shot(back, (low + high) / 2.0 - half, (low + high) / 2.0 + half));
    draw(std::array{sitter});

    Target shrunk(Size{size}, Target::Kind::colour);
    clear(GL_COLOR_BUFFER_BIT);
    draw_picture(large, shrunk.size());
    return shrunk;
}

} // namespace td::scene
