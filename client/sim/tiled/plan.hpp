// The `map` section that an import makes.
#pragma once

#include "drawing.hpp"

#include <optional>

namespace td::tiled {

struct Way {
    Spot spot{};
    std::string name{};
    std::vector<Point> points{};
    bool air = false;
    bool smooth = false;
    struct Maze {
        Cell from{};
        Cell to{};
        bool diagonal = false;
    };
    std::optional<Maze> maze{};
};

struct Plan {
    int rows = 0;
    int cols = 0;
    std::vector<Way> ways{};
    std::optional<std::vector<Cell>> plots{};
    std::vector<Cell> walls{};
    std::vector<Cell> unbuildable{};
};

// A rule file, without a newline at its end.
std::string as_rule_file(const Plan& plan, bool one_line);

} // namespace td::tiled
