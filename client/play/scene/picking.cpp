#include <scene/camera.hpp>

#include <scene/layout.hpp>
#include <scene/lens.hpp>
#include <scene/looks.hpp>

#include <limits>

namespace td::scene {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

// A stretch of a ray, in distances along it.
struct Stretch {
    double enter = -never;
    double leave = never;
};

Stretch within(Stretch stretch, double from, double step, double low, double high) {
    if (std::abs(step) < 1e-12) {
        return from >= low && from <= high ? stretch : Stretch{never, -never};
    }
    const double a = (low - from) / step;
    const double b = (high - from) / step;
    return {std::max(stretch.enter, std::min(a, b)), std::min(stretch.leave, std::max(a, b))};
}

double entry(Stretch stretch) { return stretch.enter <= stretch.leave ? stretch.enter : never; }

double hit_block(const Ray& ray, Vec3 top) {
    Stretch stretch = within({}, ray.from.y, ray.direction.y, road_height - 1e-6, top.y);
    stretch = within(stretch, ray.from.x, ray.direction.x, top.x - 0.5, top.x + 0.5);
    return entry(within(stretch, ray.from.z, ray.direction.z, top.z - 0.5, top.z + 0.5));
}

double hit_column(const Ray& ray, Vec3 foot, double radius, double height) {
    const Vec2 from{ray.from.x - foot.x, ray.from.z - foot.z};
    const Vec2 step{ray.direction.x, ray.direction.z};
    const double pace = std::max(glm::dot(step, step), 1e-12);
    const double closest = -glm::dot(from, step) / pace;
    const double miss = glm::length(from + step * closest);
    if (miss > radius) {
        return never;
    }
    const double half = std::sqrt((radius * radius - miss * miss) / pace);
    return entry(within({closest - half, closest + half}, ray.from.y, ray.direction.y, foot.y,
                        foot.y + height));
}

double hit_tower(const Ray& ray, Vec3 foot, const TowerBuild& build) {
    // The turret is round on top, so its last part counts as a thinner column.
    return std::min({hit_column(ray, foot, plinth_radius, plinth_height),
                     hit_column(ray, foot, build.girth, build.height - build.girth / 2),
                     hit_column(ray, foot, build.girth * 0.6, build.height)});
}

struct GroundHit {
    double distance = never;
    std::optional<Cell> cell{};
};

GroundHit hit_ground(const Board& board, const Ray& ray) {
    GroundHit nearest;
    if (!(ray.direction.y < -1e-3)) {
        return nearest;
    }
    // Only cells that the ray passes between the two heights of the ground can stop it.
    const auto cell_at = [&](double height) {
        const Point at =
            to_map(board, ray.from + ray.direction * ((height - ray.from.y) / ray.direction.y));
        return Cell{static_cast<int>(std::clamp(at.y, 0.0, board.rows() - 1.0)),
                    static_cast<int>(std::clamp(at.x, 0.0, board.cols() - 1.0))};
    };
    const Cell high = cell_at(plot_height);
    const Cell low = cell_at(road_height);
    for (int row = std::min(high.row, low.row); row <= std::max(high.row, low.row); ++row) {
        for (int col = std::min(high.col, low.col); col <= std::max(high.col, low.col); ++col) {
            const double distance = hit_block(ray, on_ground(board, centre({row, col})));
            if (distance < nearest.distance) {
                nearest = {distance, Cell{row, col}};
            }
        }
    }
    return nearest;
}

} // namespace

std::optional<Cell> Camera::pick_cell(Pixel pixel) const {
    return hit_ground(rules_.board(), Lens(view_).ray(pixel)).cell;
}

std::optional<Cell> Camera::pick_cell(Pixel pixel, const Game& game, float slack) const {
    const Ray ray = Lens(view_).ray(pixel);
    GroundHit nearest = hit_ground(rules_.board(), ray);
    for (const TowerView& tower : game.towers()) {
        const double distance = hit_tower(ray, on_ground(rules_.board(), centre(tower.cell)),
                                          tower_build(dressed(game.arena(), tower.form)));
        if (distance < nearest.distance) {
            nearest = {distance, tower.cell};
        }
    }
    if (slack <= 0 || (nearest.cell && rules_.board().terrain(*nearest.cell) == Terrain::plot)) {
        return nearest.cell;
    }
    for (const TowerView& tower : game.towers()) {
        const Pixel middle = project(centre(tower.cell), 0.4F);
        if (const float miss = std::hypot(middle.x - pixel.x, middle.y - pixel.y); miss < slack) {
            slack = miss;
            nearest.cell = tower.cell;
        }
    }
    return nearest.cell;
}

std::optional<Point> Camera::pick_point(Pixel pixel) const {
    const Ray ray = Lens(view_).ray(pixel);
    const GroundHit hit = hit_ground(rules_.board(), ray);
    if (!hit.cell) {
        return std::nullopt;
    }
    // A hit on a block's side lies on the border of two cells: keep it inside the block's own.
    const Point at = to_map(rules_.board(), ray.from + ray.direction * hit.distance);
    const Point middle = centre(*hit.cell);
    constexpr double reach = 0.4999;
    return Point{std::clamp(at.x, middle.x - reach, middle.x + reach),
                 std::clamp(at.y, middle.y - reach, middle.y + reach)};
}

} // namespace td::scene
