// A map as the rules give it.
#pragma once

#include <td/board.hpp>

namespace td {

struct MazeEnds {
    Cell from{};
    Cell to{};
    bool diagonal = false;
};

// A free path or a maze.
struct PathPlan {
    std::string name{};
    std::vector<Point> points{}; // After smoothing. Not all are the same.
    bool air = false;
    std::optional<MazeEnds> maze{}; // In place of the points. It has a way through.
};

struct MapSpec {
    int rows = 0;
    int cols = 0;
    // Of the path "main", which is the first if there are any. Each shares a row or a column with
    // the one before.
    std::vector<Cell> corners{};
    std::vector<Cell> unbuildable{};
    std::vector<PathPlan> paths{};
    std::optional<std::vector<Cell>> plots{};
    std::vector<Cell> walls{};
};

} // namespace td
