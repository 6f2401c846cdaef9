// Free paths and mazes.
#include "world.hpp"

#include <limits>
#include <queue>

namespace td::plain {
namespace {

constexpr double no_way = std::numeric_limits<double>::infinity();
// In the order of ties.
constexpr std::array<Cell, 8> directions{
    {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};

double step_length(Cell a, Cell b) {
    return a.row == b.row || a.col == b.col ? 1 : std::round(std::sqrt(2) * 0x1p35) / 0x1p35;
}

Cell cell_of(Point point) { return {static_cast<int>(point.y), static_cast<int>(point.x)}; }

double at(const Distances& distances, Cell cell) {
    const bool inside = cell.row >= 0 && cell.row < std::ssize(distances) && cell.col >= 0 &&
                        cell.col < std::ssize(distances[0]);
    return inside ? distances[cell.row][cell.col] : no_way;
}

// Calls `visit(neighbour)` for each step that `open` allows.
template <class Open, class Visit>
void for_each_neighbour(const PathSpec& path, Cell cell, Open open, Visit visit) {
    for (const Cell way : std::span(directions).first(path.diagonal ? 8 : 4)) {
        const Cell next{cell.row + way.row, cell.col + way.col};
        if (open(next) && open({cell.row, next.col}) && open({next.row, cell.col})) {
            visit(next);
        }
    }
}

Distances search(const World& world, const PathSpec& path, Cell goal, Cell also_closed = {-1, -1}) {
    const Board& board = world.book.board;
    std::vector built(board.rows(), std::vector<bool>(board.cols()));
    for (const Tower& tower : world.towers) {
        built[tower.state.cell.row][tower.state.cell.col] = true;
    }
    const auto open = [&](Cell cell) {
        const Terrain terrain = board.terrain(cell);
        return terrain != Terrain::off_map && terrain != Terrain::wall && cell != also_closed &&
               !built[cell.row][cell.col];
    };
    Distances distances(board.rows(), std::vector<double>(board.cols(), no_way));
    std::priority_queue<std::tuple<double, int, int>> nearest;
    nearest.emplace(distances[goal.row][goal.col] = 0, goal.row, goal.col);
    while (!nearest.empty()) {
        const Cell cell{std::get<1>(nearest.top()), std::get<2>(nearest.top())};
        nearest.pop();
        for_each_neighbour(path, cell, open, [&](Cell next) {
            if (const double distance = at(distances, cell) + step_length(cell, next);
                distance < at(distances, next)) {
                distances[next.row][next.col] = distance;
                nearest.emplace(-distance, next.row, next.col);
            }
        });
    }
    return distances;
}

Cell downhill(const PathSpec& path, const Distances& distances, Cell cell) {
    std::optional<Cell> best;
    for_each_neighbour(
        path, cell, [&](Cell other) { return at(distances, other) < no_way; },
        [&](Cell next) {
            if (!best && at(distances, next) + step_length(cell, next) == at(distances, cell)) {
                best = next;
            }
        });
    return *best;
}

double end_of(const MazeStep& step) { return step.begin + step_length(step.from, step.to); }

void place(const World& world, Enemy& enemy, More& more) {
    Leg leg{};
    double exit = 0;
    if (const std::optional<MazeStep>& step = more.step) {
        const double length = step_length(step->from, step->to);
        leg = {centre(step->from),
               {(step->to.col - step->from.col) / length, (step->to.row - step->from.row) / length},
               step->begin,
               step->begin + length};
        exit = leg.end + at(world.to_exit[index(more.path)], step->to);
    } else {
        leg = world.legs[index(more.path)][more.leg];
        exit = world.legs[index(more.path)].back().end;
    }
    enemy.at = along(leg.from, leg.heading, std::min(enemy.progress, exit) - leg.begin);
    more.heading = leg.heading;
    more.left = exit - enemy.progress;
}

} // namespace

void lay_out_paths(World& world) {
    for (const PathSpec& path : world.book.board.paths()) {
        std::vector<Leg>& legs = world.legs.emplace_back();
        for (std::size_t i = 1; i < path.points.size(); ++i) {
            const Point from = path.points[i - 1];
            const double begin = legs.empty() ? 0 : legs.back().end;
            legs.push_back({from, unit(from, path.points[i]), begin,
                            begin + std::sqrt(squared(from, path.points[i]))});
        }
    }
    find_new_ways(world);
}

void follow_path(World& world, Enemy& enemy) {
    More& more = world.more_of(enemy);
    const PathSpec& path = world.book.board.paths()[index(more.path)];
    if (path.maze) {
        const Distances& distances = world.to_exit[index(more.path)];
        if (!more.step) {
            const Cell entrance = cell_of(path.points.front());
            more.step = {entrance, downhill(path, distances, entrance), 0};
        }
        MazeStep& step = *more.step;
        while (enemy.progress >= end_of(step) && at(distances, step.to) > 0) {
            step = {step.to, downhill(path, distances, step.to), end_of(step)};
        }
    } else {
        const std::vector<Leg>& legs = world.legs[index(more.path)];
        while (more.leg + 1 < legs.size() && enemy.progress >= legs[more.leg].end) {
            ++more.leg;
        }
    }
    place(world, enemy, more);
}

void push_back(World& world, Enemy& enemy, double cells) {
    More& more = world.more_of(enemy);
    const PathSpec& path = world.book.board.paths()[index(more.path)];
    if (path.maze && at(world.to_exit[index(more.path)], more.step->from) == no_way) {
        return;
    }
    enemy.progress = std::max(0.0, enemy.progress - cells);
    if (!path.maze) {
        more.leg = 0;
        follow_path(world, enemy);
        return;
    }
    MazeStep& step = *more.step;
    if (enemy.progress < step.begin) {
        const Distances back = search(world, path, cell_of(path.points.front()));
        while (enemy.progress < step.begin && at(back, step.from) > 0) {
            const Cell before = downhill(path, back, step.from);
            if (const Distances& on = world.to_exit[index(more.path)];
                at(on, before) < at(on, step.from)) {
                break;
            }
            step = {before, step.from, step.begin - step_length(before, step.from)};
        }
        enemy.progress = std::max(enemy.progress, step.begin);
    }
    place(world, enemy, more);
}

void find_new_ways(World& world) {
    world.to_exit.clear();
    for (const PathSpec& path : world.book.board.paths()) {
        world.to_exit.push_back(path.maze ? search(world, path, cell_of(path.points.back()))
                                          : Distances{});
    }
    for (Enemy& enemy : world.enemies) {
        More& more = world.more_of(enemy);
        if (!more.step) {
            continue;
        }
        const Distances& distances = world.to_exit[index(more.path)];
        const MazeStep step = *more.step;
        const double rest = end_of(step) - enemy.progress;
        if (enemy.progress - step.begin + at(distances, step.from) <
            rest + at(distances, step.to)) {
            more.step = {step.to, step.from, enemy.progress - rest};
        }
        follow_path(world, enemy);
    }
}

bool blocks_a_way(const World& world, Cell cell) {
    for (std::size_t id = 0; id < world.book.board.paths().size(); ++id) {
        const PathSpec& path = world.book.board.paths()[id];
        if (!path.maze) {
            continue;
        }
        const Distances then = search(world, path, cell_of(path.points.back()), cell);
        const auto cut_off = [&](const Enemy& enemy) {
            const More& more = world.more_of(enemy);
            if (index(more.path) != id) {
                return false;
            }
            const MazeStep& step = *more.step;
            const bool in_first =
                enemy.progress < step.begin + step_length(step.from, step.to) / 2 &&
                at(world.to_exit[id], step.from) < no_way;
            return at(then, in_first ? step.from : step.to) == no_way;
        };
        if (at(then, cell_of(path.points.front())) == no_way ||
            std::ranges::any_of(world.enemies, cut_off)) {
            return true;
        }
    }
    return false;
}

std::vector<Point> route_of(const World& world, PathId id) {
    const PathSpec& path = world.book.board.paths()[index(id)];
    if (!path.maze) {
        return path.points;
    }
    std::vector<Point> route{path.points.front()};
    while (route.back() != path.points.back()) {
        route.push_back(centre(downhill(path, world.to_exit[index(id)], cell_of(route.back()))));
    }
    return route;
}

} // namespace td::plain
