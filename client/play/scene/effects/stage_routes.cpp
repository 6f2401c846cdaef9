// The ways that enemies will take: a maze's route, air lanes, and the paths of the coming wave.

#include <scene/effects/stage.hpp>

namespace td::scene {
namespace {

constexpr Colour wave_orange = rgb(0xff7a2c);
constexpr Colour lane_blue = rgb(0x28b0ff);
constexpr Colour blocked_red = rgb(0xff2848);

struct Trail {
    Colour colour{};
    double height = plot_height + 0.04;
    double line = 0;   ///< The opacity of an unbroken line along it.
    double arrows = 0; ///< That of the arrowheads that march along it.
    double gap = 1;    ///< Between them.
};

// Arrowheads are counted from the exit, so that they fall together where two paths have merged.
void paint_trail(Canvas& canvas, const Moment& moment, std::span<const Point> points,
                 const Trail& trail) {
    const Board& board = moment.game.arena().board();
    double next = trail.gap * (1 - std::fmod(moment.effects.drift() * 0.8 + 0.5, 1.0));
    for (std::size_t i = points.size(); i-- > 1;) {
        const Vec3 to = to_world(board, points[i], trail.height);
        const Vec3 from = to_world(board, points[i - 1], trail.height);
        const double length = glm::distance(from, to);
        const Vec3 way = bearing(heading_of(to - from));
        const Vec3 aside{way.z, 0, -way.x};
        if (trail.line > 0) {
            const Ink ink = pigment(trail.colour, trail.line);
            const Vec3 half = aside * std::max(0.04, 0.8 / moment.lens.pixels_per_cell(to));
            canvas.sheet({from - half, from + half, to + half, to - half}, ink, ink);
        }
        // A stretch this long lies almost wholly off the island.
        const bool marked = trail.arrows > 0 && length < 1000;
        while (marked && next < length) {
            const Vec3 at = to - way * next;
            if (is_ashore(board, to_map(board, at)) && moment.lens.sees(at, 1)) {
                canvas.patch(at, way * 0.24, aside * 0.24, Decal::chevron,
                             pigment(trail.colour, trail.arrows));
            }
            next += trail.gap;
        }
        next = std::max(0.0, next - length);
    }
}

void paint_badge(Canvas& canvas, Vec3 at, double size, Colour colour, Decal sign, double spin) {
    const double radius = std::max(size, 9 / canvas.lens().pixels_per_cell(at));
    canvas.dot(at, radius * 1.2, Decal::disc, pigment(Colour{1}));
    canvas.dot(at, radius, Decal::disc, pigment(colour));
    canvas.dot(at, radius * 0.66, sign, pigment(Colour{1}), spin);
}

void stage_maze(Stage& stage, const Moment& moment, PathId path, bool coming, bool trying) {
    const Landscape& land = landscape_named(moment.game.arena().look().model);
    const std::vector<Point> route = moment.game.route(path);
    const std::vector<std::vector<Point>>& detours = stage.detour.routes();
    if (trying && stage.detour.blocks()) {
        paint_trail(stage.under, moment, route, {.colour = blocked_red, .line = 0.85, .arrows = 1});
    } else if (trying && !detours.empty() && detours[index(path)] != route) {
        paint_trail(stage.under, moment, route, {.colour = rgb(0x4a5078), .line = 0.3});
        paint_trail(
            stage.under, moment, detours[index(path)],
            {.colour = rgb(land.detour), .height = plot_height + 0.05, .line = 0.85, .arrows = 1});
    } else {
        paint_trail(stage.under, moment, route,
                    {.colour = coming ? wave_orange : rgb(land.route),
                     .line = 0.5,
                     .arrows = coming ? 1 : 0.6});
    }
}

// Its shadow on the ground tells which towers will reach it.
void stage_air_lane(Stage& stage, const Moment& moment, const PathSpec& path, bool coming) {
    paint_trail(stage.under, moment, path.points,
                {.colour = rgb(0x101840), .line = coming ? 0.25 : 0.1});
    paint_trail(stage.under, moment, path.points,
                {.colour = lane_blue,
                 .height = plot_height + flying_height + 0.3,
                 .line = coming ? 0.6 : 0.3,
                 .arrows = coming ? 1 : 0.55,
                 .gap = coming ? 1 : 1.5});
}

void stage_badges(Stage& stage, const Moment& moment, const std::vector<bool>& opening) {
    const double bob = 0.06 * std::sin(moment.effects.drift() * 4);
    for (std::size_t i = 0; i < opening.size(); ++i) {
        if (const Site& portal = moment.effects.gates().portals[i]; opening[i]) {
            paint_badge(stage.over, portal.at + skyward * (2.3 * portal.size + bob), 0.27,
                        portal.aloft ? lane_blue * 0.85 : wave_orange, Decal::chevron, pi / 2);
        }
    }
}

} // namespace

void stage_routes(Stage& stage, const Moment& moment) {
    const Game& game = moment.game;
    const Board& board = game.arena().board();
    const Gates& gates = moment.effects.gates();
    const std::optional<Marks::Preview>& preview = moment.marks.preview;
    const bool trying = preview && std::ranges::any_of(board.paths(), &PathSpec::maze);
    if (trying) {
        stage.detour.consider(game, Build{preview->kind, preview->cell});
    }
    // The next wave is not shown while the last is still entering.
    const std::vector<bool> coming =
        paths_of_wave(game, game.over() || game.queued() > 0 ? -1 : game.round());
    std::vector<bool> opening(gates.portals.size());
    // The coming paths go last, to lie on top where they share the way with others.
    for (const bool next : {false, true}) {
        for (std::size_t i = 0; i < coming.size(); ++i) {
            const PathSpec& path = board.paths()[i];
            if (coming[i] != next) {
                continue;
            }
            opening[gates.portal_of[i]] = next;
            if (path.maze) {
                stage_maze(stage, moment, static_cast<PathId>(i), next, trying);
            } else if (path.air) {
                stage_air_lane(stage, moment, path, next || game.mode() == Mode::campaign);
            } else if (next) {
                paint_trail(stage.under, moment, path.points,
                            {.colour = wave_orange,
                             .height = moment.effects.road() + 0.04,
                             .arrows = game.enemies().empty() ? 1 : 0.55});
            }
        }
    }
    stage_badges(stage, moment, opening);
    if (trying && stage.detour.blocks()) {
        const Vec3 at = on_ground(board, centre(preview->cell));
        stage.under.patch(at + skyward * 0.05, {0.5, 0, 0}, {0, 0, 0.5}, Decal::solid,
                          pigment(blocked_red, 0.7));
        paint_badge(stage.over, at + skyward * 1.2, 0.36, blocked_red, Decal::cross, pi / 4);
    }
}

} // namespace td::scene
