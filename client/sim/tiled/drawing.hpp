// What the import needs of a Tiled map, whichever format it came in. Positions are in cells.
#pragma once

#include "json/value.hpp"

#include <td/types.hpp>

#include <map>
#include <string>
#include <vector>

namespace td::tiled {

// Where a thing was written, for messages.
struct Spot {
    json::Origin origin{};
    std::string place{}; // Such as: layer "Roads", object "north" (id 4)
};

// The words that a user has put on a layer, an object or a tile.
struct Labels {
    std::string name{};
    std::string type{};                              // Its class.
    std::map<std::string, std::string> properties{}; // By name in lower case.
};

struct Tile {
    Cell cell{};
    const Labels* labels = nullptr; // Those of its tileset's entry, if it has one.
};

enum class Shape : std::uint8_t { point, polyline, polygon, area, text };

struct Figure {
    Spot spot{};
    int id = 0;
    Labels labels{};
    const Labels* tile = nullptr; // Of a tile object.
    Shape shape{};
    std::vector<Point> points{}; // For an area, its outline.
};

struct Layer {
    Spot spot{};
    std::vector<Labels> labels{}; // Its own, then those of the groups around it.
    bool off_grid = false;        // Whether its tiles are shifted by part of a cell.
    std::vector<Tile> tiles{};
    std::vector<Figure> figures{};
};

struct Drawing {
    json::Origin origin{};
    bool infinite = false;
    int rows = 0;
    int cols = 0;
    std::vector<Layer> layers{}; // In the file's order, without groups and images.
};

} // namespace td::tiled
