#include "combat/field/paths.hpp"

namespace td {
namespace {

double length_of_step(const Leg& leg) {
    return leg.heading.x != 0 && leg.heading.y != 0 ? diagonal_step : 1;
}

double end_of_step(const Leg& leg) { return leg.begin + length_of_step(leg); }

} // namespace

Paths::Paths(const RuleBook& book) : book_(&book), grid_(book.ways().grid) {
    maze_by_path_.fill(no_maze);
    for (const PathPlan& plan : book.map.paths) {
        if (const std::optional<MazeEnds>& ends = plan.maze) {
            add_maze(*book.board.find_path(plan.name), *ends);
        }
    }
}

void Paths::add_maze(PathId path, const MazeEnds& ends) {
    const Node exit = grid_.node(ends.to);
    const auto shared = std::ranges::find_if(mazes_, [&](const Maze& maze) {
        return maze.exit == exit && maze.diagonal == ends.diagonal;
    });
    maze_by_path_[index(path)] = static_cast<std::uint8_t>(shared - mazes_.begin());
    if (shared == mazes_.end()) {
        mazes_.push_back({exit, ends.diagonal});
    }
    entrances_.resize(book_->board.paths().size());
    entrances_[index(path)].node = grid_.node(ends.from);
}

void Paths::take_stretch(EnemySlot slot, std::size_t stretch) {
    Leg& leg = legs[slot];
    const Polyline& line = book_->ways().lines[index(leg.path)];
    const Stretch& next = line.stretches()[stretch];
    leg = {.from = next.from,
           .heading = next.heading,
           .begin = next.begin,
           .exit = line.length(),
           .start = static_cast<Node>(stretch),
           .path = leg.path};
    turn_at[slot] = next.end;
}

void Paths::take_step(Leg& leg, const Maze& maze, Node from, Node to, double begin) const {
    const Point a = centre(grid_.cell(from));
    const Point b = centre(grid_.cell(to));
    const double length = a.x != b.x && a.y != b.y ? diagonal_step : 1;
    leg.from = a;
    leg.heading = {(b.x - a.x) / length, (b.y - a.y) / length};
    leg.begin = begin;
    leg.exit = begin + length + maze.to_exit.distance(to);
    leg.start = from;
    leg.goal = to;
}

// Notes which cell the walker is in, and when that or its leg next changes.
void Paths::settle(EnemySlot slot, Maze& maze, double progress) {
    Leg& leg = legs[slot];
    const double middle = leg.begin + length_of_step(leg) / 2;
    const bool short_of_middle = progress < middle && maze.to_exit.reaches(leg.start);
    turn_at[slot] = short_of_middle ? middle : end_of_step(leg);
    if (leg.stands != 0) {
        maze.bottlenecks.leave(leg.stands);
    }
    leg.stands = short_of_middle ? leg.start : leg.goal;
    maze.bottlenecks.enter(leg.stands);
}

void Paths::enter(EnemySlot slot, double progress, PathId path,
                  const std::optional<MazeStep>& step) {
    Leg& leg = legs[slot] = {.path = path};
    Maze* const maze = maze_of(path);
    if (maze == nullptr) {
        take_stretch(slot, book_->ways().lines[index(path)].stretch_at(progress));
    } else if (step) {
        take_step(leg, *maze, grid_.node(step->from), grid_.node(step->to), step->begin);
        settle(slot, *maze, progress);
    } else {
        const Node entrance = entrances_[index(path)].node;
        take_step(leg, *maze, entrance, maze->to_exit.next(grid_, entrance), 0);
        turn(slot, progress);
    }
}

void Paths::leave(EnemySlot slot) {
    if (Maze* const maze = maze_of(legs[slot].path)) {
        maze->bottlenecks.leave(legs[slot].stands);
    }
}

bool Paths::turn(EnemySlot slot, double progress) {
    Leg& leg = legs[slot];
    if (Maze* const maze = maze_of(leg.path)) {
        while (progress >= end_of_step(leg) && leg.goal != maze->exit) {
            take_step(leg, *maze, leg.goal, maze->to_exit.next(grid_, leg.goal), end_of_step(leg));
        }
        settle(slot, *maze, progress);
        return progress >= end_of_step(leg);
    }
    const std::span<const Stretch> stretches = book_->ways().lines[index(leg.path)].stretches();
    auto stretch = static_cast<std::size_t>(leg.start);
    while (stretch + 1 < stretches.size() && progress >= stretches[stretch].end) {
        ++stretch;
    }
    take_stretch(slot, stretch);
    return progress >= leg.exit;
}

double Paths::push_back(EnemySlot slot, double progress, double cells) {
    Leg& leg = legs[slot];
    double now = std::max(0.0, progress - cells);
    Maze* const maze = maze_of(leg.path);
    if (maze == nullptr) {
        take_stretch(slot, book_->ways().lines[index(leg.path)].stretch_at(now));
        return now;
    }
    if (!maze->to_exit.reaches(leg.start)) { // A tower has been built just behind it.
        return progress;
    }
    auto& [entrance, way_back, knows_way_back] = entrances_[index(leg.path)];
    if (!std::exchange(knows_way_back, true)) {
        way_back.fill(grid_, entrance, maze->diagonal);
    }
    while (now < leg.begin && leg.start != entrance) {
        const Node before = way_back.next(grid_, leg.start);
        if (maze->to_exit.distance(before) < maze->to_exit.distance(leg.start)) {
            break; // Towers have changed, and the way to the entrance now lies ahead of it.
        }
        const double length = way_back.distance(leg.start) - way_back.distance(before);
        take_step(leg, *maze, before, leg.start, leg.begin - length);
    }
    now = std::max(now, leg.begin);
    settle(slot, *maze, now);
    return now;
}

std::optional<MazeStep> Paths::step(EnemySlot slot) const {
    const Leg& leg = legs[slot];
    if (maze_of(leg.path) == nullptr) {
        return std::nullopt;
    }
    return MazeStep{grid_.cell(leg.start), grid_.cell(leg.goal), leg.begin};
}

void Paths::find_ways() {
    for (Maze& maze : mazes_) {
        maze.to_exit.fill(grid_, maze.exit, maze.diagonal);
        maze.bottlenecks.find(grid_, maze.exit);
    }
    for (std::size_t path = 0; path < entrances_.size(); ++path) {
        if (Maze* const maze = maze_of(static_cast<PathId>(path))) {
            maze->bottlenecks.enter(entrances_[path].node);
            entrances_[path].knows_way_back = false;
        }
    }
}

// A walker turns round if that has become the shorter way.
void Paths::reroute(EnemySlot slot, double progress) {
    Leg& leg = legs[slot];
    Maze* const maze = maze_of(leg.path);
    if (maze == nullptr) {
        return;
    }
    const double rest = end_of_step(leg) - progress;
    if (progress - leg.begin + maze->to_exit.distance(leg.start) <
        rest + maze->to_exit.distance(leg.goal)) {
        take_step(leg, *maze, leg.goal, leg.start, progress - rest);
    } else {
        leg.exit = end_of_step(leg) + maze->to_exit.distance(leg.goal);
    }
    leg.stands = 0;
    turn(slot, progress);
}

bool Paths::needs(Cell cell) const {
    std::uint8_t spare = 1;
    clear_needed({&cell, 1}, {&spare, 1});
    return spare == 0;
}

void Paths::clear_needed(std::span<const Cell> cells, std::span<std::uint8_t> flags) const {
    for (const Maze& maze : mazes_) {
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (maze.bottlenecks.needed(grid_, grid_.node(cells[i]))) {
                flags[i] = 0;
            }
        }
    }
}

std::vector<Point> Paths::route(PathId path) const {
    const Maze* const maze = maze_of(path);
    return maze != nullptr ? maze->to_exit.way_from(grid_, entrances_[index(path)].node)
                           : book_->board.paths()[index(path)].points;
}

double Paths::length(PathId path) const {
    const Maze* const maze = maze_of(path);
    return maze != nullptr ? maze->to_exit.distance(entrances_[index(path)].node)
                           : book_->board.paths()[index(path)].length;
}

} // namespace td
