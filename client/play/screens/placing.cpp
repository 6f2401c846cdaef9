// Where a passing note can float without hiding what the player watches.
#include <screens/screens.hpp>

namespace td::play {
namespace {

float area_of(Rect rect) { return rect.empty() ? 0 : rect.w * rect.h; }

float harm_of(const Frame& frame, Rect box) {
    const float to_points = 1 / frame.layout.scale;
    float harm = 0;
    for (const scene::Area& area : frame.app.rig.camera.landmarks()) {
        harm += area_of(box.overlap({area.left * to_points, area.top * to_points,
                                     area.width * to_points, area.height * to_points}));
    }
    const Board& board = frame.app.arena().board();
    constexpr int stops = 48;
    for (std::size_t path = 0; path < std::min<std::size_t>(board.paths().size(), 8); ++path) {
        for (int stop = 0; stop < stops; ++stop) {
            const Point at = board.position_on(static_cast<PathId>(path),
                                               board.paths()[path].length * stop / stops);
            // Barely counts beside a landmark, but settles a tie.
            harm += box.contains(frame.place_of(at)) ? 1 : 0;
        }
    }
    // Portrait has no sky to float in, and a game of waves may have plots far from any road.
    if (frame.layout.portrait || frame.game().mode() == Mode::waves) {
        const std::span<const Cell> plots = board.plots();
        for (std::size_t plot = 0; plot < plots.size(); plot += plots.size() / 128 + 1) {
            const scene::Pixel at = frame.app.rig.camera.project(centre(plots[plot]));
            harm += box.contains(Vec{at.x, at.y} * to_points) ? 1 : 0;
        }
    }
    if (const Selection& selection = frame.session().selection; selection.rallying()) {
        const Vec tower = frame.place_of(centre(*selection.tower()));
        harm += area_of(box.overlap(Rect{tower.x, tower.y, 0, 0}.inset(-90)));
    }
    for (const Ui::Placed& placed : frame.ui.placed()) {
        harm += 4 * area_of(box.overlap(placed.rect));
    }
    return harm;
}

} // namespace

Rect clearest(const Frame& frame, std::span<const Rect> places, Rect taken) {
    return *std::ranges::min_element(places, {}, [&](Rect box) {
        return harm_of(frame, box) + 4 * area_of(box.overlap(taken));
    });
}

} // namespace td::play
