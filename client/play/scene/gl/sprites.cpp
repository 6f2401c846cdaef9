#include <scene/gl/sprites.hpp>

#include <scene/layout.hpp>

namespace td::scene {
namespace {

constexpr int headings = 48;
constexpr double elevation_step = 8 * degree;
constexpr int pictures_per_frame = 4;
constexpr int scratch_side = 1024;

double elevation_of(Vec3 direction) { return std::asin(std::clamp(direction.y, -1.0, 1.0)); }

} // namespace

Sprites::Sprites(Studio& studio)
    : studio_(studio), scratch_(Size{scratch_side}, Target::Kind::colour_and_depth),
      atlas_(Size{2048, std::min(4096, largest_picture())}, Target::Kind::colour) {}

void Sprites::forget() {
    sprites_.clear();
    cursor_ = {};
    shelf_height_ = 0;
}

void Sprites::prepare(std::span<const Actor> actors, const View& view, const Lens& lens,
                      bool moving) {
    const Angle angle{heading_of(lens.back), elevation_of(lens.back), view.pixels_per_cell};
    moving_ = moving;
    budget_ = pictures_per_frame;
    if (angle != angle_) {
        angle_ = angle;
        density_ =
            std::clamp(angle.scale * 1.5, 8.0, std::max(110.0, std::min(angle.scale, 200.0)));
    }
    // A full atlas is emptied; if one frame alone overfills it, the pictures must be smaller.
    for (int attempt = 0; attempt < 8 && !place(actors, lens); ++attempt) {
        density_ *= attempt > 0 ? 0.7 : 1;
        placed_.clear();
        forget();
    }
    std::sort(placed_.begin(), placed_.end(), [](const Placed& a, const Placed& b) {
        return std::pair(a.nearness, a.actor) < std::pair(b.nearness, b.actor);
    });
    quads_.begin(lens);
    for (const Placed& placed : placed_) {
        add_quad(placed, lens);
    }
}

void Sprites::draw() { studio_.draw(quads_, Layer::veil, atlas_.texture()); }

bool Sprites::place(std::span<const Actor> actors, const Lens& lens) {
    placed_.clear();
    const Vec3 forwards = bearing(heading_of(lens.back));
    for (const Actor& actor : actors) {
        const Vec3 back = lens.towards_eye(actor.at);
        const Sprite* sprite = find(actor, back, lens);
        if (sprite == nullptr) {
            return false;
        }
        const bool mounted = actor.model.family == Family::turret && !placed_.empty();
        placed_.push_back({&actor, sprite, back,
                           mounted ? placed_.back().nearness
                                   : glm::dot(actor.at, forwards) + (actor.airborne ? 1.5 : 0)});
    }
    return true;
}

bool Sprites::suits(const Sprite& sprite) const {
    const Angle& then = sprite.angle;
    return then == angle_ ||
           (moving_ && std::abs(std::remainder(then.azimuth - angle_.azimuth, tau)) < 60 * degree &&
            std::abs(then.elevation - angle_.elevation) < 9 * degree &&
            angle_.scale < then.scale * 1.8);
}

const Sprites::Sprite* Sprites::stand_in(std::uint64_t pose, int heading) const {
    for (const int off : {0, 1, -1, 2, -2, 3, -3}) {
        const auto found = sprites_.find(pose + (heading + off + headings) % headings);
        if (found != sprites_.end()) {
            return &found->second;
        }
    }
    return nullptr;
}

const Sprites::Sprite* Sprites::find(const Actor& actor, Vec3 back, const Lens& lens) {
    const double turn = (actor.heading - heading_of(back)) / tau;
    const int heading =
        static_cast<int>(std::lround((turn - std::floor(turn)) * headings) % headings);
    const double tilt = std::round((elevation_of(back) - elevation_of(lens.back)) / elevation_step);
    const ModelKey& model = actor.model;
    std::uint64_t pose = index(model.family);
    for (const int part :
         {model.kind, model.variant, model.frame, static_cast<int>(tilt + 32), 0}) {
        pose = pose << 12 | part;
    }

    const auto found = sprites_.find(pose + heading);
    if (found != sprites_.end() && suits(found->second)) {
        return &found->second;
    }
    if (const Sprite* similar = --budget_ < 0 ? stand_in(pose, heading) : nullptr) {
        return similar;
    }
    const auto sprite =
        paint({.model = model,
               .heading = angle_.azimuth + tau * heading / headings,
               .airborne = actor.airborne},
              std::clamp(angle_.elevation + tilt * elevation_step, 8 * degree, 89 * degree));
    return sprite ? &(sprites_[pose + heading] = *sprite) : nullptr;
}

std::optional<Size> Sprites::allocate(Size size) {
    if (cursor_.x + size.x > atlas_.size().x) {
        cursor_ = {0, cursor_.y + shelf_height_};
        shelf_height_ = 0;
    }
    if (cursor_.y + size.y > atlas_.size().y) {
        return std::nullopt;
    }
    shelf_height_ = std::max(shelf_height_, size.y);
    return std::exchange(cursor_, cursor_ + Size{size.x, 0});
}

std::optional<Sprites::Sprite> Sprites::paint(const Actor& sitter, double elevation) {
    const Model& model = studio_.model(sitter.model);
    const Vec3 back = direction_at(angle_.azimuth, elevation);
    auto [low, high] = picture_bounds(model.mesh, sitter.heading, back);

    const Vec3 fall =
        -towards_sun * ((model.shadow_height - model.shadow_radius * 0.5) / towards_sun.y);
    const Vec2 shadow{glm::dot(fall, bearing(angle_.azimuth + pi / 2)),
                      -glm::dot(fall, bearing(angle_.azimuth))};
    const Vec2 foreshortening{1, std::sin(elevation)};
    const double radius = sitter.airborne ? 0 : model.shadow_radius;
    if (radius > 0) {
        low =
            glm::min(low, glm::min(Vec2{-1.25 * radius}, shadow - 0.75 * radius) * foreshortening);
        high =
            glm::max(high, glm::max(Vec2{1.25 * radius}, shadow + 0.75 * radius) * foreshortening);
    }
    const double outline = std::clamp(0.75 / angle_.scale, 0.008, 0.025);
    low -= outline + 1 / density_;
    high += outline + 1 / density_;

    const Size size = glm::min(Size{glm::ceil((high - low) * density_)}, scratch_side / 2 - 8);
    const auto corner = allocate(size);
    if (!corner) {
        return std::nullopt;
    }
    scratch_.bind();
    glViewport(0, 0, size.x * 2, size.y * 2);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, size.x * 2 + 16, size.y * 2 + 16);
    clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
    studio_.begin(Shading::unshadowed, model_shot(back, low, high));
    studio_.draw(std::array{sitter});

    atlas_.bind();
    glViewport(corner->x, corner->y, size.x, size.y);
    set_layer(Layer::replace);
    const Vec2 used = Vec2{size} * (2.0 / scratch_side);
    program_.use();
    program_.set_texture("picture", 0, scratch_.texture());
    program_.set("used", used);
    program_.set("outline", used * outline / (high - low));
    program_.set("ground", Vec4{low / foreshortening, high / foreshortening});
    program_.set("shadow", Vec3{shadow, radius});
    studio_.fill_viewport();
    return Sprite{low, high, *corner, size, angle_};
}

void Sprites::add_quad(const Placed& placed, const Lens& lens) {
    const Actor& actor = *placed.actor;
    const Sprite& sprite = *placed.sprite;
    const Vec3 right = glm::normalize(glm::cross(skyward, placed.back));
    const Vec3 up = glm::cross(placed.back, right);
    const double slope = std::clamp(placed.back.y / up.y, 0.3, 2.0);
    const Ink ink = Vec4{Vec3{1 - actor.tint.w}, 1} * actor.opacity;
    const Colour flash = Vec3{actor.tint} * actor.tint.w * actor.opacity;
    for (const Vec2 side : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
        const Vec2 offset = glm::mix(sprite.low, sprite.high, side) * actor.stretch;
        Vec3 at = actor.at + right * offset.x + up * offset.y;
        // Its depth is that of something upright above its foot, and of the ground below.
        at += lens.towards_eye(at) * (0.2 + std::max(offset.y * slope, -offset.y / slope));
        const Vec2 texel = Vec2{sprite.corner} + 0.5 + (Vec2{sprite.size} - 1.0) * side;
        quads_.corner(lens.project(at), texel / Vec2{atlas_.size()}, ink, flash);
    }
}

} // namespace td::scene
