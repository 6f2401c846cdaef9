#include "mazes.hpp"

#include "roles.hpp"
#include "json/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace td::tiled {
namespace {

double distance_between(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

// Flyers often set out from a maze's entrance, so only a path on the ground counts.
bool marks_an_end(Point at, std::span<const Way> drawn) {
    return std::ranges::any_of(drawn, [at](const Way& way) {
        return !way.air && std::min(distance_between(at, way.points.front()),
                                    distance_between(at, way.points.back())) <= 1;
    });
}

const Gate* exit_for(const Gate& entrance, std::span<const Gate> exits, Files& files) {
    if (!entrance.exit.empty()) {
        const auto named = std::ranges::find_if(exits, [&](const Gate& exit) {
            return std::to_string(exit.id) == entrance.exit ||
                   json::same_word(exit.name, entrance.exit) ||
                   json::same_word(gate_name(exit.name), entrance.exit);
        });
        if (named == exits.end()) {
            files.fault(entrance.spot, "its property \"exit\" is " +
                                           json::in_quotes(entrance.exit) +
                                           ", but no exit has that name or id");
        }
        return named == exits.end() ? nullptr : &*named;
    }
    if (exits.empty()) {
        files.warn(entrance.spot, "this entrance is ignored, since the map has no exit");
        return nullptr;
    }
    const std::string name = gate_name(entrance.name);
    const auto namesake = std::ranges::find_if(exits, [&](const Gate& exit) {
        return !name.empty() && json::same_word(gate_name(exit.name), name);
    });
    if (namesake != exits.end()) {
        return &*namesake;
    }
    if (exits.size() > 1) {
        files.warn(entrance.spot,
                   "it leads to the nearest exit; to choose another, give it a property \"exit\"");
    }
    return &*std::ranges::min_element(
        exits, {}, [&](const Gate& exit) { return distance_between(exit.at, entrance.at); });
}

Cell gate_cell(const Gate& gate, const Grid& grid, Files& files) {
    const Cell cell = grid.nearest_cell(gate.at);
    if (!grid.holds(gate.at)) {
        files.warn(gate.spot,
                   fmt::format("it is outside the map, and is moved to row {}, column {}", cell.row,
                               cell.col));
    }
    return cell;
}

} // namespace

std::vector<Way> make_mazes(const Gates& gates, std::span<const Way> drawn, const Grid& grid,
                            Files& files) {
    std::vector<Way> mazes;
    std::set<const Gate*> used;
    for (const Gate& entrance : gates.entrances) {
        if (entrance.exit.empty() && marks_an_end(grid.on_board(entrance.at), drawn)) {
            files.warn(entrance.spot, "a drawn path ends here, so this entrance makes no maze; if "
                                      "it should, give it a property \"exit\"");
        } else if (const Gate* exit = exit_for(entrance, gates.exits, files)) {
            used.insert(exit);
            mazes.push_back({.spot = entrance.spot,
                             .name = gate_name(entrance.name),
                             .maze = Way::Maze{gate_cell(entrance, grid, files),
                                               gate_cell(*exit, grid, files), entrance.diagonal}});
        }
    }
    for (const Gate& exit : gates.exits) {
        if (!used.contains(&exit) && !marks_an_end(grid.on_board(exit.at), drawn)) {
            files.warn(exit.spot, "this exit is ignored, since no entrance leads to it");
        }
    }
    return mazes;
}

} // namespace td::tiled
