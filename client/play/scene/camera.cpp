#include <scene/camera.hpp>

#include <scene/layout.hpp>
#include <scene/lens.hpp>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <vector>

namespace td::scene {
namespace {

// From here the tallest tower still leaves the middle of the road behind it in sight.
constexpr float isometric_elevation = 48;
constexpr float perspective_elevation = 54;
constexpr float lowest_overhead_elevation = 58;
constexpr double field_of_view = 30 * degree;
constexpr float degrees_per_pixel = 0.3F;
// Rows plus columns. A larger map zooms further, until its cells look as large as this one's.
constexpr float usual_span = 29;

// Corners of a shape round the portal's arch and horns.
std::vector<Vec3> portal_outline(const Site& site) {
    std::vector<Vec3> points;
    for (const double side : {-1, 1}) {
        const Vec3 across = bearing(site.heading + pi / 2) * side;
        points.push_back(site.at + across * site.size);
        points.push_back(site.at + (across * 0.95 + skyward * 2.15) * site.size);
    }
    return points;
}

std::vector<Vec3> core_outline(const Site& site) {
    std::vector<Vec3> points{site.at + skyward * (2.1 * site.size)};
    for (int side = 0; side < 4; ++side) {
        const Vec3 out = bearing(site.heading + tau * side / 4) * 0.6;
        points.push_back(site.at + out * site.size);
        points.push_back(site.at + (out + skyward * core_hover) * site.size);
    }
    return points;
}

std::vector<std::vector<Vec3>> landmark_outlines(const Board& board) {
    const Gates gates(board);
    std::vector<std::vector<Vec3>> outlines;
    std::ranges::transform(gates.portals, std::back_inserter(outlines), portal_outline);
    std::ranges::transform(gates.cores, std::back_inserter(outlines), core_outline);
    return outlines;
}

// What must be in sight at zoom 1: the board with its kerb, the portals and the cores.
std::vector<Vec3> must_see(const Board& board) {
    std::vector<Vec3> points;
    for (const std::vector<Vec3>& outline : landmark_outlines(board)) {
        points.insert(points.end(), outline.begin(), outline.end());
    }
    // A small map leaves room for its garden too.
    const double margin = 0.3 + 0.12 * std::max(0, 20 - board.rows() - board.cols());
    for (const double x : {-1, 1}) {
        for (const double z : {-1, 1}) {
            points.emplace_back(x * (board.cols() / 2.0 + margin), 0,
                                z * (board.rows() / 2.0 + margin));
        }
    }
    return points;
}

struct Framing {
    double scale = 1; // Pixels to a cell at the target.
    Vec2 middle{};    // Of the board's picture, in cells from the target.
};

// `focal_length` is in pixels, and 0 for a parallel projection.
Framing frame_board(const Board& board, Vec3 back, Vec2 room, double focal_length) {
    std::vector<Vec3> points = must_see(board);
    for (Vec3& point : points) {
        point = looking_from(back) * Vec4{point, 1};
    }
    Framing best{1e-3, {}};
    double too_large = 1e4;
    for (int step = 0; step < 40; ++step) {
        const double scale = std::sqrt(best.scale * too_large);
        Vec2 low{1e9};
        Vec2 high{-1e9};
        for (const Vec3 point : points) {
            const double distance = focal_length > 0 ? 1 - point.z * scale / focal_length : 1;
            low = glm::min(low, Vec2{point} / std::max(distance, 1e-6));
            high = glm::max(high, Vec2{point} / std::max(distance, 1e-6));
        }
        if ((high.x - low.x) * scale <= room.x && (high.y - low.y) * scale <= room.y) {
            best = {scale, (low + high) / 2.0};
        } else {
            too_large = scale;
        }
    }
    return best;
}

std::array<float, 3> to_floats(glm::vec3 v) { return {v.x, v.y, v.z}; }

bool is_finite(Pixel pixel) { return std::isfinite(pixel.x) && std::isfinite(pixel.y); }

} // namespace

Camera::Camera(Rules rules, Projection projection)
    : rules_(std::move(rules)), projection_(projection) {
    reset();
}

void Camera::fit(int window_width, int window_height, Area free) {
    window_width = std::max(window_width, 1);
    window_height = std::max(window_height, 1);
    free.width = std::max(1.0F, free.width);
    free.height = std::max(1.0F, free.height);
    if (free != free_ || window_width != view_.width || window_height != view_.height) {
        view_.width = window_width;
        view_.height = window_height;
        free_ = free;
        frame();
    }
}

void Camera::set_projection(Projection projection) {
    projection_ = projection;
    reset();
}

void Camera::reset() {
    turn_ = 0;
    elevation_.reset();
    zoom_ = 1;
    target_ = {};
    frame();
}

void Camera::orbit(Pixel drag) {
    if (is_finite(drag)) {
        turn_ = std::remainder(turn_ - drag.x * degrees_per_pixel, 360.0F);
        if (drag.y != 0) {
            elevation_ =
                std::clamp(elevation() + drag.y * degrees_per_pixel, min_elevation, max_elevation);
        }
        refresh();
    }
}

void Camera::pan(Pixel drag) {
    if (!is_finite(drag)) {
        return;
    }
    const double across = drag.x / view_.pixels_per_cell;
    const double along = drag.y / view_.pixels_per_cell / std::sin(elevation() * degree);
    const Vec3 move =
        bearing((azimuth() + 90) * degree) * across + bearing(azimuth() * degree) * along;
    const Vec2 limit = Vec2{rules_.board().cols(), rules_.board().rows()} / 2.0;
    target_ = {std::clamp(target_.x - move.x, -limit.x, limit.x),
               std::clamp(target_.y - move.z, -limit.y, limit.y)};
    refresh();
}

void Camera::zoom_by(float factor) {
    if (factor > 0) {
        const auto span = static_cast<float>(rules_.board().rows() + rules_.board().cols());
        zoom_ = std::clamp(zoom_ * factor, min_zoom, max_zoom * std::max(1.0F, span / usual_span));
        refresh();
    }
}

void Camera::zoom_at(Pixel pixel, float factor) {
    const float before = zoom_;
    zoom_by(factor);
    // A zoom spreads the picture out from the target.
    const glm::vec3 still{Lens(view_).project({target_.x, 0, target_.y})};
    const float back = 1 - zoom_ / before;
    pan({(pixel.x - still.x) * back, (pixel.y - still.y) * back});
}

float Camera::elevation() const { return elevation_.value_or(start_elevation_); }

float Camera::azimuth() const { return start_azimuth() + turn_; }

float Camera::start_azimuth() const {
    if (projection_ == Projection::isometric) {
        return 45;
    }
    const bool tall_map = rules_.board().rows() > rules_.board().cols();
    if (projection_ == Projection::overhead) {
        // Along the window's long side, so that the board does not turn as panels open.
        const bool wide_map = rules_.board().cols() > rules_.board().rows();
        return (view_.width > view_.height ? tall_map : wide_map) ? 90 : 0;
    }
    // The map's long side lies along the free area's.
    return tall_map == (free_.width > free_.height) ? 90 : 0;
}

// The lowest that sets the cells far enough apart, since towers look best from the side; where
// none does, the one that comes nearest.
float Camera::overhead_elevation() const {
    constexpr float rounding = 0.5F; // Fingers land on whole pixels.
    float best = lowest_overhead_elevation;
    double widest = 0;
    for (int step = 0; widest < finger_spacing + rounding; ++step) {
        const float elevation = lowest_overhead_elevation + 2 * static_cast<float>(step);
        if (elevation > max_elevation) {
            break;
        }
        const Vec3 back = direction_at(start_azimuth() * degree, elevation * degree);
        // Closest of all are a plot and the sunken road behind it.
        const double spacing =
            frame_board(rules_.board(), back, {free_.width, free_.height}, 0).scale *
            (back.y - (plot_height - road_level(rules_.board())) * std::cos(elevation * degree));
        if (spacing > widest) {
            widest = spacing;
            best = elevation;
        }
    }
    return best;
}

void Camera::frame() {
    switch (projection_) {
    case Projection::isometric: start_elevation_ = isometric_elevation; break;
    case Projection::perspective: start_elevation_ = perspective_elevation; break;
    case Projection::overhead: start_elevation_ = overhead_elevation(); break;
    }
    refresh();
}

void Camera::refresh() {
    const Board& board = rules_.board();
    const bool parallel = projection_ != Projection::perspective;
    const Vec2 window{view_.width, view_.height};
    const double focal_length = parallel ? 0 : window.y / 2 / std::tan(field_of_view / 2);

    // Framed from the starting angle, so that the board does not swell and shrink as it turns.
    const Framing framing =
        frame_board(board, direction_at(start_azimuth() * degree, start_elevation_ * degree),
                    {free_.width, free_.height}, focal_length);
    const double scale = framing.scale * zoom_;
    const Vec2 middle = Vec2{free_.left + free_.width / 2, free_.top + free_.height / 2} +
                        framing.middle * Vec2{-framing.scale, framing.scale};

    const Vec3 back = direction_at(azimuth() * degree, elevation() * degree);
    const double depth = 2.0 * (board.rows() + board.cols()) + 30;
    const double distance = focal_length / scale;
    const Vec2 half = window / scale / 2.0;
    const Matrix projection = parallel ? glm::ortho(-half.x, half.x, -half.y, half.y, -depth, depth)
                                       : glm::perspective(field_of_view, window.x / window.y,
                                                          distance / 8, distance + depth);
    const Vec3 shift{middle.x / window.x * 2 - 1, 1 - middle.y / window.y * 2, 0};
    const Vec3 eye = Vec3{target_.x, 0, target_.y} + back * distance;
    const glm::mat4 world_to_clip{glm::translate(Matrix{1}, shift) * projection *
                                  glm::translate(looking_from(back), -eye)};

    for (int i = 0; i < 16; ++i) {
        view_.world_to_clip[i] = world_to_clip[i / 4][i % 4];
    }
    const Vec3 right = bearing((azimuth() + 90) * degree);
    view_.right = to_floats(right);
    view_.up = to_floats(glm::cross(back, right));
    view_.back = to_floats(back);
    view_.pixels_per_cell = static_cast<float>(scale);
}

std::vector<Area> Camera::landmarks() const {
    const Lens lens(view_);
    const auto area_of = [&](const std::vector<Vec3>& outline) {
        glm::vec2 low{1e9F};
        glm::vec2 high{-1e9F};
        for (const Vec3 point : outline) {
            low = glm::min(low, glm::vec2{lens.project(point)});
            high = glm::max(high, glm::vec2{lens.project(point)});
        }
        return Area{low.x, low.y, high.x - low.x, high.y - low.y};
    };
    std::vector<Area> areas;
    std::ranges::transform(landmark_outlines(rules_.board()), std::back_inserter(areas), area_of);
    return areas;
}

Pixel Camera::project(Point point, float lift) const {
    const Vec3 world = on_ground(rules_.board(), point) + Vec3{0, lift, 0};
    const glm::vec3 at{Lens(view_).project(world)};
    return {at.x, at.y};
}

} // namespace td::scene
