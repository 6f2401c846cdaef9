// Pairs entrances with exits.
#pragma once

#include "files.hpp"
#include "grid.hpp"
#include "plan.hpp"

namespace td::tiled {

struct Gate {
    Spot spot{};
    Point at{}; // In Tiled's cells.
    int id = 0;
    std::string name{};
    std::string exit{}; // The id or the name that an entrance's property of that name has.
    bool diagonal = false;
};

struct Gates {
    std::vector<Gate> entrances{};
    std::vector<Gate> exits{};
};

// A maze for each entrance that does not merely mark the start of one of the `drawn` paths.
std::vector<Way> make_mazes(const Gates& gates, std::span<const Way> drawn, const Grid& grid,
                            Files& files);

} // namespace td::tiled
