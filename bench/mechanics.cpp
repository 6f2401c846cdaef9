// Workloads on the starter base: other people's games.
#include "workloads.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace td::bench {
namespace {

constexpr double frame = 1.0 / 60;

// Everything that a wave sends enters within `seconds`.
std::string group(std::string_view enemy, std::string_view paths, int count, double seconds) {
    return fmt::format(R"({{"enemy": "{}", "path": [{}], "count": {}, "gap": {}}})", enemy, paths,
                       count, seconds / count);
}

constexpr std::string_view mixed_rules = R"({"base": "starter",
  "map": {"rows": 24, "cols": 32, "paths": {
    "north": {"points": [{"x": -1, "y": 2.5}, {"x": 12, "y": 4}, {"x": 27.5, "y": 2}, {"x": 29, "y": 7.5},
                         {"x": 15, "y": 9}, {"x": 17.5, "y": 13}, {"x": 33, "y": 12.5}]},
    "south": {"points": [{"x": -1, "y": 21}, {"x": 9.5, "y": 18}, {"x": 4, "y": 9.5}, {"x": 11, "y": 8},
                         {"x": 14, "y": 21.5}, {"x": 27, "y": 19}, {"x": 33, "y": 12.5}]},
    "sky": {"air": true, "points": [{"x": 3, "y": -1}, {"x": 8, "y": 15}, {"x": 24, "y": 4},
                                    {"x": 20, "y": 20}, {"x": 33, "y": 12.5}]}}},
  "statuses": {"chill": {"speed": 0.6}, "burn": {"damage": 6, "damage_type": "fire"}},
  "towers": {
    "bow": {"price": 1, "damage": 9, "range": 3, "rate": 1.6, "hits": ["flying"], "projectile": {"speed": 12}},
    "rifle": {"price": 1, "damage": 50, "range": 5, "rate": 0.5, "hits": ["flying"]},
    "mortar": {"price": 1, "damage": 14, "range": 3.5, "rate": 0.6, "splash": 0.9, "splash_share": 0.5,
               "projectile": {"speed": 8}},
    "frost": {"price": 1, "damage": 2, "range": 2.5, "rate": 1, "splash": 0.6, "statuses": {"chill": 2}},
    "torch": {"price": 1, "damage": 3, "damage_type": "fire", "range": 2.5, "rate": 2, "statuses": {"burn": 3}},
    "coil": {"price": 1, "damage": 16, "range": 3, "rate": 1, "hits": ["flying"],
             "chain": {"jumps": 3, "range": 1.5, "share": 0.7}}},
  "enemies": {
    "grunt": {"hp": 100, "speed": 1}, "runner": {"hp": 60, "speed": 1.5},
    "knight": {"hp": 160, "speed": 0.8, "armor": 2, "damage_taken": {"fire": 1.5}},
    "slime": {"hp": 60, "speed": 0.9, "children": [{"enemy": "drop", "count": 2}]},
    "drop": {"hp": 30, "speed": 1.1}, "bat": {"hp": 70, "speed": 1.2, "traits": ["flying"]}}})";

} // namespace

Workload mixed(int enemies) {
    // The stream fills the paths in the first minute, and then keeps about that many on them.
    constexpr double seconds = 150;
    const int each = enemies * 6 / 10;
    std::vector<std::string> groups{group("bat", R"("sky")", each, seconds)};
    for (const char* walker : {"grunt", "runner", "knight", "slime"}) {
        groups.push_back(group(walker, R"("north", "south")", each, seconds));
    }
    const std::string rest = fmt::format(
        R"({{"difficulties": {{"normal": {{"lives": 1000000, "start_gold": 1000, "hp": 2.5}}}},
             "waves": {{"list": [{{"groups": [{}]}}]}}}})",
        fmt::join(groups, ","));
    Workload made{{.setup = {.seed = 1, .mode = Mode::waves}},
                  rules_with(std::string(mixed_rules), rest)};

    // Beside a road, since the plain version would spend most of its time on towers that are idle.
    const Board& board = made.rules.board();
    std::vector<Cell> plots;
    std::ranges::copy_if(board.plots(), std::back_inserter(plots), [&](Cell plot) {
        return std::ranges::any_of(
            std::array<Cell, 4>{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}}, [&](Cell side) {
                return board.terrain({plot.row + side.row, plot.col + side.col}) == Terrain::path;
            });
    });
    std::minstd_rand random;
    std::vector<Entry>& entries = made.script.entries;
    for (std::size_t built = 0; built < 150; ++built) {
        const auto plot = plots.begin() + static_cast<std::ptrdiff_t>(random() % plots.size());
        entries.emplace_back(Build{static_cast<TowerKind>(built % 6), *plot});
        entries.emplace_back(SetTargeting{*plot, all_targetings[built % all_targetings.size()]});
        plots.erase(plot);
    }
    entries.emplace_back(NextRound{});
    entries.insert(entries.end(), 30, Step{.dt = frame, .frames = 300});
    return made;
}

Workload maze() {
    constexpr int side = 64;
    Workload made{{.setup = {.seed = 1, .mode = Mode::waves}},
                  rules_with(fmt::format(R"({{"base": "starter",
      "map": {{"rows": 64, "cols": 64, "paths": {{"field": {{"maze": {{"from": [0, 0], "to": [63, 63], "diagonal": true}}}}}}}},
      "statuses": {{"chill": {{"speed": 0.6}}}},
      "towers": {{"wall": {{"price": 1}},
        "bow": {{"price": 1, "damage": 9, "range": 3, "rate": 1.5, "projectile": {{"speed": 12}}}},
        "frost": {{"price": 1, "damage": 2, "range": 2.5, "rate": 1, "splash": 0.6, "statuses": {{"chill": 2}}}}}},
      "enemies": {{"creep": {{"hp": 400, "speed": 2.5}}, "runner": {{"hp": 200, "speed": 3.5}}}},
      "difficulties": {{"normal": {{"lives": 1000000, "start_gold": 10000}}}},
      "waves": {{"list": [{{"groups": [{}, {}]}}]}}}})",
                                         group("creep", R"("field")", 600, 30),
                                         group("runner", R"("field")", 600, 30))),
                  true};

    // Seven rows of walls, with a tower in every fourth place and a gap at alternate ends.
    std::vector<Entry>& entries = made.script.entries;
    for (int row = 8; row < side; row += 8) {
        for (int i = 0; i < side - 2; ++i) {
            const int kind = i % 4 != 0 ? 0 : (i % 16 == 0 ? 2 : 1);
            entries.emplace_back(
                Build{static_cast<TowerKind>(kind), {row, row % 16 == 0 ? side - 1 - i : i}});
        }
    }
    entries.emplace_back(NextRound{});
    // And another somewhere each second, as fast as a player builds.
    std::minstd_rand random;
    for (int second = 0; second < 150; ++second) {
        entries.emplace_back(Step{.dt = frame, .frames = 60});
        const auto cell = static_cast<int>(random() % (side * side));
        entries.emplace_back(Build{TowerKind{}, {cell / side, cell % side}});
    }
    return made;
}

} // namespace td::bench
