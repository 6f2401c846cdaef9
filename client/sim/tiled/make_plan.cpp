#include "make_plan.hpp"

#include "mazes.hpp"
#include "json/text.hpp"

#include <td/limits.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

namespace td::tiled {
namespace {

bool is_line(const Figure& figure) {
    return figure.shape == Shape::polyline || figure.shape == Shape::polygon;
}

std::optional<Role> role_of(const Figure& figure, const Layer& layer, const Roles& roles) {
    if (figure.shape == Shape::text) {
        return Role::ignore;
    }
    const std::optional<Role> role = roles.of(lineage_of(layer, figure.tile, &figure.labels));
    if (!is_line(figure)) {
        return role;
    }
    // A line is no point to enter at, so a name such as "exit west" only says where it leads.
    if (!role || role == Role::entrance || role == Role::exit) {
        const bool marked =
            roles.aliases()[index(Role::path)].empty() || roles.of(lineage_of(layer)) == Role::path;
        return marked ? std::optional(Role::path) : std::nullopt;
    }
    return role;
}

// An infinite map is as large as what is on it. Paths may leave it, unless there are no tiles.
Bounds bounds_of(const Drawing& drawing, const Roles& roles) {
    Bounds bounds;
    Bounds with_paths;
    bool tiled = false;
    for (const Layer& layer : drawing.layers) {
        if (roles.of(lineage_of(layer)) == Role::ignore) {
            continue;
        }
        for (const Tile& tile : layer.tiles) {
            bounds.include(std::array{centre(tile.cell)});
            tiled = true;
        }
        for (const Figure& figure : layer.figures) {
            const Role role = role_of(figure, layer, roles).value_or(Role::ignore);
            if (role != Role::ignore) {
                with_paths.include(figure.points);
            }
            if (role != Role::ignore && role != Role::path) {
                bounds.include(figure.points);
            }
        }
    }
    return tiled ? bounds : with_paths;
}

Grid grid_of(const Drawing& drawing, const Roles& roles, Files& files) {
    if (!drawing.infinite) {
        return {{}, drawing.rows, drawing.cols};
    }
    const Bounds bounds = bounds_of(drawing, roles);
    if (bounds.empty()) {
        return {{}, 1, 1};
    }
    const Point size{bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y};
    if (std::max(size.x, size.y) > limits::map_side) {
        files.fault({drawing.origin},
                    fmt::format("the limit is {} cells a side, and what is on this infinite map is "
                                "{} wide and {} high, from tile {}, {}",
                                limits::map_side, size.x, size.y, bounds.low.x, bounds.low.y));
        return {};
    }
    if (bounds.low != Point{}) {
        files.warn({drawing.origin},
                   fmt::format("row 0, column 0 is the tile {}, {} of this infinite map",
                               bounds.low.x, bounds.low.y));
    }
    return {bounds.low, static_cast<int>(size.y), static_cast<int>(size.x)};
}

std::optional<int> number_ending(std::string_view name) {
    name.remove_prefix(name.find_last_not_of("0123456789") + 1);
    int number = 0;
    const bool read =
        std::from_chars(name.data(), name.data() + name.size(), number).ec == std::errc();
    return read ? std::optional(number) : std::nullopt;
}

struct Waypoint {
    Point at{};
    Role role{}; // An entrance or an exit among them is the path's end, and no maze's.
    std::optional<int> number{};
};

bool has_waypoints(const Layer& layer, const Roles& roles) {
    return std::ranges::any_of(layer.figures, [&](const Figure& figure) {
        return figure.shape == Shape::point && role_of(figure, layer, roles) == Role::path;
    });
}

// Stricter than the rules only about "$", with which their annotations begin.
bool can_name_a_path(std::string_view name) {
    return name.size() <= 60 && !name.starts_with('$') && json::with_controls_escaped(name) == name;
}

// Enemies take the first path unless they are told otherwise.
std::vector<Way> in_order(std::vector<Way> ways) {
    std::multimap<std::pair<bool, bool>, Way*> ranked; // Equals keep their order.
    for (Way& way : ways) {
        ranked.emplace(std::pair(!json::same_word(way.name, "main"), way.air), &way);
    }
    std::vector<Way> ordered;
    ordered.reserve(ways.size());
    for (const auto& [rank, way] : ranked) {
        ordered.push_back(std::move(*way));
    }
    return ordered;
}

class Planner {
public:
    Planner(const Roles& roles, const Grid& grid, Files& files)
        : roles_(roles), grid_(grid), files_(files) {
        plan_.rows = grid.rows;
        plan_.cols = grid.cols;
    }

    void add(const Layer& layer) {
        add_tiles(layer);
        const bool joined = has_waypoints(layer, roles_);
        std::vector<Waypoint> waypoints;
        std::vector<const Figure*> unknown;
        for (const Figure& figure : layer.figures) {
            const std::optional<Role> role = role_of(figure, layer, roles_);
            if (!role) {
                unknown.push_back(&figure);
            } else if (joined && figure.shape == Shape::point &&
                       (role == Role::path || role == Role::entrance || role == Role::exit)) {
                waypoints.push_back(
                    {figure.points.front(), *role, number_ending(figure.labels.name)});
            } else if (role != Role::ignore) {
                add_figure(figure, *role, lineage_of(layer, figure.tile, &figure.labels));
            }
        }
        add_waypoints(layer, waypoints);
        if (!unknown.empty()) {
            files_.warn(unknown.front()->spot,
                        fmt::format("ignored{}: no name, class or property makes it a path, plot, "
                                    "wall, unbuildable, entrance or exit",
                                    unknown.size() > 1 ? fmt::format(", with {} more of this layer",
                                                                     unknown.size() - 1)
                                                       : ""));
        }
    }

    Plan finish() && {
        constexpr std::size_t most_gates = 1000; // Each entrance looks at every exit.
        if (gates_.entrances.size() > most_gates) {
            files_.fault(gates_.entrances.back().spot,
                         fmt::format("the limit is {} mazes, and there are {} entrances",
                                     limits::mazes, gates_.entrances.size()));
            return {};
        }
        for (Way& maze : make_mazes(gates_, plan_.ways, grid_, files_)) {
            open_up(maze);
            plan_.ways.push_back(std::move(maze));
        }
        if (painted_road_ != nullptr &&
            std::ranges::all_of(plan_.ways, [](const Way& way) { return way.maze.has_value(); })) {
            files_.warn(*painted_road_,
                        "enemies do not keep to a road of tiles; draw a polyline along it");
        }
        plan_.ways = in_order(std::move(plan_.ways));
        name_ways();
        for (const auto& [at, role] : marks_) {
            const Cell cell{at.first, at.second};
            if (role == Role::wall) {
                plan_.walls.push_back(cell);
            } else if (role == Role::plot) {
                plan_.plots->push_back(cell);
            } else {
                plan_.unbuildable.push_back(cell);
            }
        }
        return std::move(plan_);
    }

private:
    // A wall outranks what is unbuildable, and that a plot. Nothing is built on a painted road.
    void mark(Cell cell, Role role) {
        if (role == Role::plot && !plan_.plots) {
            plan_.plots.emplace();
        }
        role = role == Role::path ? Role::unbuildable : role;
        Role& held = marks_.try_emplace({cell.row, cell.col}, role).first->second;
        held = std::min(held, role);
    }

    void add_gate(Role role, Gate gate) {
        (role == Role::entrance ? gates_.entrances : gates_.exits).push_back(std::move(gate));
    }

    void add_tiles(const Layer& layer) {
        std::map<const Labels*, Role> known;
        int used = 0;
        int outside = 0;
        for (const Tile& tile : layer.tiles) {
            const auto [entry, fresh] = known.try_emplace(tile.labels);
            if (fresh) {
                entry->second = roles_.of(lineage_of(layer, tile.labels)).value_or(Role::ignore);
            }
            const Role role = entry->second;
            const Point at = centre(tile.cell);
            if (role == Role::entrance || role == Role::exit) {
                const Spot spot{layer.spot.origin, fmt::format("{}, tile {}, {}", layer.spot.place,
                                                               tile.cell.col, tile.cell.row)};
                add_gate(role,
                         {.spot = spot,
                          .at = at,
                          .diagonal = has_switch(lineage_of(layer, tile.labels), "diagonal")});
            } else if (role != Role::ignore && grid_.holds(at)) {
                mark(grid_.nearest_cell(at), role);
                painted_road_ = role == Role::path ? &layer.spot : painted_road_;
                ++used;
            } else if (role != Role::ignore) {
                ++outside;
            }
        }
        if (used > 0 && layer.off_grid) {
            files_.warn(layer.spot, "its offset is not a whole number of cells, so each tile "
                                    "counts for the cell under its middle");
        }
        if (outside > 0) {
            files_.warn(
                layer.spot,
                fmt::format(
                    "its offset puts {} of its tiles outside the map, where they are ignored",
                    outside));
        }
    }

    void add_figure(const Figure& figure, Role role, const Lineage& lineage) {
        if (role == Role::path && is_line(figure)) {
            std::vector<Point> points = figure.points;
            if (figure.shape == Shape::polygon && !points.empty()) {
                points.push_back(points.front());
            }
            add_way({figure.spot, figure.labels.name, std::move(points)}, lineage);
        } else if (role == Role::entrance || role == Role::exit) {
            const auto exit = figure.labels.properties.find("exit");
            // Tiled writes an object property that is unset as 0.
            const bool chosen = exit != figure.labels.properties.end() && exit->second != "false" &&
                                exit->second != "0";
            add_gate(role, {figure.spot, middle_of(figure.points), figure.id, figure.labels.name,
                            chosen ? exit->second : "", has_switch(lineage, "diagonal")});
        } else if (const std::vector<Cell> cells = grid_.cells_of(figure); cells.empty()) {
            files_.warn(figure.spot, "ignored: it is outside the map");
        } else {
            for (const Cell cell : cells) {
                mark(cell, role);
            }
        }
    }

    void add_waypoints(const Layer& layer, const std::vector<Waypoint>& waypoints) {
        if (waypoints.empty()) {
            return;
        }
        const bool numbered = std::ranges::all_of(waypoints, [](const Waypoint& point) {
            return point.number || point.role != Role::path;
        });
        std::multimap<std::tuple<bool, bool, int>, Point> ranked;
        for (const auto& [at, role, number] : waypoints) {
            ranked.emplace(std::tuple(role != Role::entrance, role == Role::exit,
                                      numbered ? number.value_or(0) : 0),
                           at);
        }
        Way way{layer.spot, layer.labels.front().name};
        for (const auto& [rank, at] : ranked) {
            way.points.push_back(at);
        }
        add_way(std::move(way), lineage_of(layer));
    }

    void add_way(Way way, const Lineage& lineage) {
        for (Point& point : way.points) {
            point = grid_.on_board(point);
        }
        way.points.erase(std::ranges::unique(way.points).begin(), way.points.end());
        if (way.points.size() < 2) {
            files_.warn(way.spot, "ignored: a path needs at least two different points");
            return;
        }
        if (has_switch(lineage, "reverse")) {
            std::ranges::reverse(way.points);
        }
        way.air = has_switch(lineage, "air");
        way.smooth = has_switch(lineage, "smooth");
        plan_.ways.push_back(std::move(way));
    }

    // A door is often drawn on top of its wall.
    void open_up(const Way& way) {
        for (const Cell cell : {way.maze->from, way.maze->to}) {
            const auto found = marks_.find({cell.row, cell.col});
            if (found != marks_.end() && found->second == Role::wall) {
                marks_.erase(found);
                files_.warn(
                    way.spot,
                    fmt::format(
                        "the wall at row {}, column {} is left out, since this maze ends there",
                        cell.row, cell.col));
            }
        }
    }

    void name_ways() {
        std::set<std::string> given; // A name that the user gave is never handed to another.
        for (Way& way : plan_.ways) {
            if (!can_name_a_path(way.name)) {
                files_.warn(way.spot, "its name is not used: a path's has up to 60 bytes, no "
                                      "control characters and no \"$\" at its start");
                way.name.clear();
            }
            given.insert(json::folded(way.name));
        }
        std::set<std::string> taken{""};
        std::map<std::string, int> uses;
        for (Way& way : plan_.ways) {
            if (taken.insert(json::folded(way.name)).second) {
                continue;
            }
            const bool named = !way.name.empty();
            const std::string stem = named ? way.name : way.maze ? "maze" : "path";
            do {
                const int use = ++uses[json::folded(stem)];
                way.name = use == 1 ? stem : fmt::format("{}-{}", stem, use);
            } while (!given.insert(json::folded(way.name)).second);
            if (named) {
                files_.warn(way.spot, "another path has this name, so this one is called " +
                                          json::in_quotes(way.name));
            }
        }
    }

    const Roles& roles_;
    Grid grid_;
    Files& files_;
    Plan plan_;
    Gates gates_;
    const Spot* painted_road_ = nullptr;
    std::map<std::pair<int, int>, Role> marks_; // By row and column.
};

} // namespace

Plan make_plan(const Drawing& drawing, const Roles& roles, Files& files) {
    const Grid grid = grid_of(drawing, roles, files);
    if (!files.ok()) {
        return {};
    }
    Planner planner(roles, grid, files);
    for (const Layer& layer : drawing.layers) {
        planner.add(layer);
    }
    return std::move(planner).finish();
}

} // namespace td::tiled
