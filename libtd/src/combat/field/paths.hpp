// How enemies follow free paths and mazes. Each is on a straight leg, and is only looked at again
// when its progress reaches the next turn. A map whose one path runs along rows and columns needs
// none of this.
#pragma once

#include "combat/field/kernels.hpp"
#include "combat/state.hpp"
#include "map/bottlenecks.hpp"
#include "map/flow_field.hpp"
#include "rules/rule_book.hpp"

#include <td/limits.hpp>

#include <utility>

namespace td {

struct Leg {
    Point from{};
    Point heading{};
    double begin = 0;
    double exit = 0; // The progress at which the enemy will leave, as things stand.
    Node start = 0;  // In a maze, the cell that the leg begins in; otherwise its stretch.
    Node goal = 0;   // In a maze, the cell that it ends in.
    Node stands = 0; // In a maze, the one of these that the walker is in.
    PathId path{};

    [[nodiscard]] Point position(double progress) const {
        return moved(from, heading, std::min(progress, exit) - begin);
    }
};

class Paths {
public:
    explicit Paths(const RuleBook& book);

    // Without a step, a maze's walker is taken to have come the present way.
    void enter(EnemySlot slot, double progress, PathId path, const std::optional<MazeStep>& step);
    void leave(EnemySlot slot);
    // Call when its progress has reached `turn_at`. Returns whether it is at the exit.
    bool turn(EnemySlot slot, double progress);
    // Returns its progress after that.
    double push_back(EnemySlot slot, double progress, double cells);
    [[nodiscard]] std::optional<MazeStep> step(EnemySlot slot) const;

    [[nodiscard]] bool any_maze() const { return !mazes_.empty(); }
    // After a tower has come or gone, call these three in turn, and the last for every enemy.
    void set_open(Cell cell, bool open) { grid_.set_open(cell, open); }
    void find_ways();
    void reroute(EnemySlot slot, double progress);
    // Whether a tower there would cut an entrance or a walker off, or stand on one.
    [[nodiscard]] bool needs(Cell cell) const;
    // Clears the flag of each cell that it needs.
    void clear_needed(std::span<const Cell> cells, std::span<std::uint8_t> flags) const;

    // As an enemy that entered now would walk it.
    [[nodiscard]] std::vector<Point> route(PathId path) const;
    [[nodiscard]] double length(PathId path) const;

    // By slot.
    Column<Leg> legs;
    Column<double> turn_at;

private:
    // Paths to one exit share this.
    struct Maze {
        Node exit = 0;
        bool diagonal = false;
        FlowField to_exit{};
        Bottlenecks bottlenecks{};
    };
    struct Entrance {
        Node node = 0;
        FlowField way_back{}; // For pushes, and filled by the first.
        bool knows_way_back = false;
    };
    static constexpr std::uint8_t no_maze = 0xff;

    [[nodiscard]] const Maze* maze_of(PathId path) const {
        return maze_by_path_[index(path)] == no_maze ? nullptr
                                                     : &mazes_[maze_by_path_[index(path)]];
    }
    Maze* maze_of(PathId path) { return const_cast<Maze*>(std::as_const(*this).maze_of(path)); }
    void add_maze(PathId path, const MazeEnds& ends);
    void take_stretch(EnemySlot slot, std::size_t stretch);
    void take_step(Leg& leg, const Maze& maze, Node from, Node to, double begin) const;
    void settle(EnemySlot slot, Maze& maze, double progress);

    const RuleBook* book_;
    MazeGrid grid_;
    std::vector<Maze> mazes_;
    std::vector<Entrance> entrances_; // By path, if any is a maze.
    std::array<std::uint8_t, limits::paths> maze_by_path_{};
};

} // namespace td
