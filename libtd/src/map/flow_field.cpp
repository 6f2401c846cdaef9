#include "map/flow_field.hpp"

namespace td {
namespace {

// Calls `visit(neighbour, is_corner)` for each step that a walker can take, in the order of ties.
template <class Visit>
void for_each_step(const MazeGrid& grid, Node node, bool diagonal, Visit visit) {
    const std::array<Node, 4> sides = grid.sides();
    for (const Node side : sides) {
        if (grid.open(node + side)) {
            visit(node + side, false);
        }
    }
    for (std::size_t i = 0; diagonal && i < sides.size(); ++i) {
        const Node one = sides[i];
        const Node other = sides[(i + 1) % sides.size()];
        if (grid.open(node + one) && grid.open(node + other) && grid.open(node + one + other)) {
            visit(node + one + other, true);
        }
    }
}

} // namespace

// Dijkstra's search. With a queue for each length of step, both stay sorted by themselves.
void FlowField::fill(const MazeGrid& grid, Node goal, bool diagonal) {
    diagonal_ = diagonal;
    distances_.assign(grid.size(), unreached);
    for (Scratch<Reached>& queue : queues_) {
        queue.clear();
        queue.reserve(grid.size());
    }
    auto& [straight, corner] = queues_;
    distances_[goal] = 0;
    straight.push_back({0, goal});
    for (std::size_t i = 0, j = 0; i < straight.size() || j < corner.size();) {
        const bool take_corner = i == straight.size() ||
                                 (j < corner.size() && corner[j].distance < straight[i].distance);
        const Reached at = take_corner ? corner[j++] : straight[i++];
        for_each_step(grid, at.node, diagonal, [&](Node neighbour, bool is_corner) {
            const double distance = at.distance + (is_corner ? diagonal_step : 1);
            if (distance < distances_[neighbour]) {
                distances_[neighbour] = distance;
                queues_[is_corner ? 1 : 0].push_back({distance, neighbour});
            }
        });
    }
}

Node FlowField::next(const MazeGrid& grid, Node node) const {
    Node best = node;
    for_each_step(grid, node, diagonal_, [&](Node neighbour, bool is_corner) {
        if (best == node &&
            distances_[neighbour] + (is_corner ? diagonal_step : 1) == distances_[node]) {
            best = neighbour;
        }
    });
    return best;
}

std::vector<Point> FlowField::way_from(const MazeGrid& grid, Node node) const {
    std::vector<Point> way{centre(grid.cell(node))};
    while (distances_[node] > 0) {
        node = next(grid, node);
        way.push_back(centre(grid.cell(node)));
    }
    return way;
}

} // namespace td
