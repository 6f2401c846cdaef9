#include <scene/layout.hpp>

namespace td::scene {
namespace {

// A landmark stands just past the road's end where the map ends too, and else on its last cell.
Site site_at(const Board& board, Point end, Point inwards, double past_map, double within_map) {
    // A free path may end far off the island.
    end = {std::clamp(end.x, 0.5, board.cols() - 0.5), std::clamp(end.y, 0.5, board.rows() - 0.5)};
    const Cell beyond{static_cast<int>(std::floor(end.y - inwards.y)),
                      static_cast<int>(std::floor(end.x - inwards.x))};
    const Vec3 facing{inwards.x, 0, inwards.y};
    const bool outside = board.terrain(beyond) == Terrain::off_map;
    return {to_world(board, end, road_height) - facing * (outside ? past_map : within_map),
            heading_of(facing), outside ? 1 : 0.6};
}

} // namespace

double ground_height(Terrain terrain) {
    return terrain == Terrain::path || terrain == Terrain::off_map ? road_height : plot_height;
}

Vec3 to_world(const Board& board, Point point, double height) {
    return {point.x - board.cols() / 2.0, height, point.y - board.rows() / 2.0};
}

Vec3 on_ground(const Board& board, Point point) {
    const auto whole = [](double x) {
        return static_cast<int>(std::clamp(std::floor(x), -1.0, 1e6));
    };
    return to_world(board, point, ground_height(board.terrain({whole(point.y), whole(point.x)})));
}

Point to_map(const Board& board, Vec3 world) {
    return {world.x + board.cols() / 2.0, world.z + board.rows() / 2.0};
}

Site portal_site(const Board& board) {
    return site_at(board, board.position(0), board.heading_on({}, 0), 0.55, 0.3);
}

Site core_site(const Board& board) {
    const Point out = board.heading_on({}, board.length());
    // Subtracting keeps a zero positive, and so the heading on the same side of a half turn.
    return site_at(board, board.position(board.length()), {0 - out.x, 0 - out.y}, 0.95, 0);
}

Vec3 portal_middle(const Board& board) {
    const Site site = portal_site(board);
    return site.at + skyward * (portal_eye * site.size);
}

Vec3 core_middle(const Board& board) {
    const Site site = core_site(board);
    return site.at + skyward * (core_hover * site.size);
}

} // namespace td::scene
