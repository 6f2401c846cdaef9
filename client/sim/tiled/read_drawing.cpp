#include "read_drawing.hpp"

#include "projection.hpp"
#include "tile_data.hpp"
#include "json/text.hpp"

#include <td/limits.hpp>

#include <fmt/format.h>

namespace td::tiled {
namespace {

// With these, every cell's number fits an int.
constexpr json::Range pixels{-1e7, 1e7};
constexpr json::Range tile_pixels{1, 1e5};
constexpr int furthest_tile = 100'000'000;
// Compressed layers could otherwise fill the memory from a small file.
constexpr std::size_t most_tiles = std::size_t{128} * limits::map_side * limits::map_side;

Point point_at(const json::Node& node, std::string_view x, std::string_view y) {
    return {member(node, x).number(pixels), member(node, y).number(pixels)};
}

// An object, and the template that fills in what it leaves out.
struct Instance {
    json::Node own;
    json::Node pattern;

    json::Node operator[](std::string_view key) const {
        json::Node found = member(own, key);
        return found ? found : member(pattern, key);
    }
};

std::vector<Point> box_outline(Point corner, Point size) {
    return {corner, moved(corner, {size.x, 0}), moved(corner, size), moved(corner, {0, size.y})};
}

std::vector<Point> ellipse_outline(Point size) {
    std::vector<Point> points;
    for (int degrees = 0; degrees < 360; degrees += 5) {
        const Point rim = turned({0.5, 0}, degrees);
        points.push_back({(0.5 + rim.x) * size.x, (0.5 + rim.y) * size.y});
    }
    return points;
}

// In the object's own coordinates.
void read_shape(const Instance& object, Point size, Figure& figure) {
    const json::Node polyline = object["polyline"];
    if (const json::Node line = polyline ? polyline : object["polygon"]) {
        figure.shape = polyline ? Shape::polyline : Shape::polygon;
        for (const json::Node& point : line.items()) {
            figure.points.push_back(point_at(point, "x", "y"));
        }
    } else if (object["text"]) {
        figure.shape = Shape::text;
    } else if (object["point"].boolean() || size == Point{}) {
        figure.points.emplace_back();
    } else {
        figure.shape = Shape::area;
        figure.points = object["ellipse"].boolean() ? ellipse_outline(size) : box_outline({}, size);
    }
}

class DrawingReader {
public:
    DrawingReader(Files& files, Tilesets& tilesets) : files_(files), tilesets_(tilesets) {}

    Drawing read(const json::Node& map) && {
        drawing_.origin = map.value()->origin;
        if (read_grid(map)) {
            numbering_ = tilesets_.read(member(map, "tilesets").items(), files_);
            read_layers(map, {}, {}, "");
        }
        return std::move(drawing_);
    }

private:
    bool read_grid(const json::Node& map) {
        const json::Node orientation = member(map, "orientation");
        if (!orientation || member(map, "type").text("map") != "map") {
            map.fault("this is not a Tiled map");
            return false;
        }
        const std::string grid = orientation.text();
        if (grid != "orthogonal" && grid != "isometric") {
            orientation.fault("a map that is " + json::in_quotes(grid) +
                              " has no square grid; in Tiled, Map > Map Properties > Orientation "
                              "must be Orthogonal or Isometric");
        }
        projection_ = {grid == "isometric", needed(map, "tilewidth").number(tile_pixels, 1),
                       needed(map, "tileheight").number(tile_pixels, 1)};
        drawing_.infinite = member(map, "infinite").boolean();
        if (!drawing_.infinite) {
            drawing_.cols = needed(map, "width").integer(1, furthest_tile);
            drawing_.rows = needed(map, "height").integer(1, furthest_tile);
        }
        if (std::max(drawing_.rows, drawing_.cols) > limits::map_side) {
            map.fault(fmt::format("the limit is {} cells a side, and the map is {} wide and {} "
                                  "high; in Tiled, use Map > Resize Map",
                                  limits::map_side, drawing_.cols, drawing_.rows));
        }
        return files_.ok();
    }

    void read_layers(const json::Node& parent, const std::vector<Labels>& groups, Point shift,
                     const std::string& folder) {
        for (const json::Node& node : member(parent, "layers").items()) {
            Layer layer;
            layer.labels = groups;
            layer.labels.insert(layer.labels.begin(), read_labels(node));
            const std::string name = folder + layer.labels.front().name;
            layer.spot = {node.value()->origin, "layer " + json::in_quotes(name)};
            const Point offset = moved(shift, point_at(node, "offsetx", "offsety"));
            const std::string type = needed(node, "type").text();
            if (type == "group") {
                read_layers(node, layer.labels, offset, name + '/');
            } else if (type == "tilelayer") {
                read_tiles(node, offset, drawing_.layers.emplace_back(std::move(layer)));
            } else if (type == "objectgroup") {
                for (const json::Node& object : member(node, "objects").items()) {
                    layer.figures.push_back(read_figure(object, offset, layer.spot));
                }
                drawing_.layers.push_back(std::move(layer));
            }
        }
    }

    void read_tiles(const json::Node& node, Point offset, Layer& layer) {
        const Packing packing{member(node, "encoding").text(), member(node, "compression").text()};
        const Point shift = rounded(projection_.to_cells(offset));
        const Point whole{std::floor(shift.x + 0.5), std::floor(shift.y + 0.5)};
        layer.off_grid = shift != whole;
        if (std::max(std::abs(whole.x), std::abs(whole.y)) > furthest_tile) {
            files_.fault(layer.spot, "its offset is too large");
            return;
        }
        const Cell corner{static_cast<int>(whole.y), static_cast<int>(whole.x)};
        if (!drawing_.infinite) {
            read_block(node, packing, corner, layer);
            return;
        }
        for (const json::Node& chunk : member(node, "chunks").items()) {
            const Cell at{corner.row + member(chunk, "y").integer(-furthest_tile, furthest_tile),
                          corner.col + member(chunk, "x").integer(-furthest_tile, furthest_tile)};
            read_block(chunk, packing, at, layer);
        }
    }

    void read_block(const json::Node& node, const Packing& packing, Cell corner, Layer& layer) {
        const int cols = needed(node, "width").integer(0, 4096);
        const int count = cols * needed(node, "height").integer(0, 4096);
        const json::Node data = needed(node, "data");
        if (!files_.ok()) { // One cause is likely to hold for all the rest.
            return;
        }
        const Spot spot{data.value()->origin, layer.spot.place};
        tiles_read_ += static_cast<std::size_t>(count);
        if (tiles_read_ > most_tiles) {
            files_.fault(spot,
                         fmt::format("the limit is {} tiles in all layers together", most_tiles));
            return;
        }
        const auto ids = unpack_tiles(*data.value(), packing, static_cast<std::size_t>(count));
        if (!ids) {
            files_.fault(spot, std::string(ids.reason()));
            return;
        }
        for (int i = 0; i < count; ++i) {
            if (const std::uint32_t id = (*ids)[static_cast<std::size_t>(i)];
                (id & tile_id_bits) != 0) {
                layer.tiles.push_back({{corner.row + i / cols, corner.col + i % cols},
                                       Tilesets::find(numbering_, id).labels});
            }
        }
    }

    Figure read_figure(const json::Node& node, Point offset, const Spot& layer) {
        const json::Node link = member(node, "template");
        const json::Node file =
            link ? files_.follow(link, "its objects lack what it gives them") : link;
        const Instance object{node, member(file, "object")};
        Figure figure{.id = member(node, "id").integer(0, std::numeric_limits<int>::max()),
                      .labels = read_labels(node, read_labels(object.pattern))};
        const std::string& name = figure.labels.name;
        figure.spot = {node.value()->origin,
                       fmt::format("{}, object {}{}", layer.place, figure.id,
                                   name.empty() ? "" : ' ' + json::in_quotes(name))};

        const Point size{object["width"].number(pixels), object["height"].number(pixels)};
        if (const json::Node id = object["gid"]) {
            const json::Node tileset = member(file, "tileset");
            const auto tile = static_cast<std::uint32_t>(id.integer64(0, UINT32_MAX));
            read_picture(member(node, "gid") || !tileset
                             ? Tilesets::find(numbering_, tile)
                             : Tilesets::find(tilesets_.read({&tileset, 1}, files_), tile),
                         size, figure);
        } else {
            read_shape(object, size, figure);
            for (Point& point : figure.points) {
                point = projection_.to_screen(point);
            }
        }
        const Point anchor = moved(projection_.to_screen(point_at(node, "x", "y")), offset);
        const double rotation = object["rotation"].number(pixels);
        for (Point& point : figure.points) {
            point = rounded(projection_.to_cells(moved(anchor, turned(point, rotation))));
        }
        return figure;
    }

    // A tile object stands upright on the screen, whatever the grid.
    void read_picture(const Tilesets::Entry& tile, Point size, Figure& figure) const {
        figure.tile = tile.labels;
        size = size == Point{} ? Point{projection_.tile_width, projection_.tile_height} : size;
        std::string_view alignment = tile.alignment;
        if (alignment.empty() || alignment == "unspecified") {
            alignment = projection_.isometric ? "bottom" : "bottomleft";
        }
        const double across = alignment.ends_with("left")    ? 0
                              : alignment.ends_with("right") ? 1
                                                             : 0.5;
        const double down = alignment.starts_with("top")      ? 0
                            : alignment.starts_with("bottom") ? 1
                                                              : 0.5;
        const Point corner{-across * size.x, -down * size.y};
        if (projection_.isometric) { // Only its foot is on the ground.
            figure.points = {moved(corner, {size.x / 2, size.y - projection_.tile_height / 2})};
        } else {
            figure.shape = Shape::area;
            figure.points = box_outline(corner, size);
        }
    }

    Files& files_;
    Tilesets& tilesets_;
    Tilesets::Numbering numbering_;
    Projection projection_;
    Drawing drawing_;
    std::size_t tiles_read_ = 0;
};

} // namespace

Drawing read_drawing(const std::filesystem::path& path, Files& files, Tilesets& tilesets) {
    const json::Node map = files.open(path);
    return map ? DrawingReader(files, tilesets).read(map) : Drawing{};
}

} // namespace td::tiled
