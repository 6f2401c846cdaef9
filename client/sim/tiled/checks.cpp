#include "checks.hpp"

#include "json/text.hpp"

#include <td/files.hpp>

#include <algorithm>
#include <set>

namespace td::tiled {
namespace {

std::set<const Labels*> all_labels(const Drawing& drawing) {
    std::set<const Labels*> all;
    for (const Layer& layer : drawing.layers) {
        for (const Labels& labels : layer.labels) {
            all.insert(&labels);
        }
        for (const Tile& tile : layer.tiles) {
            all.insert(tile.labels);
        }
        for (const Figure& figure : layer.figures) {
            all.insert({&figure.labels, figure.tile});
        }
    }
    all.erase(nullptr);
    return all;
}

// The place "map.paths.north.points" belongs to the path "north".
Spot spot_of(const Fault& fault, const Drawing& drawing, const Plan& plan) {
    const Way* best = nullptr;
    for (const Way& way : plan.ways) {
        const std::string place = json::place_of("map.paths", way.name);
        const bool within = fault.place == place || fault.place.starts_with(place + '.');
        best = within && (best == nullptr || way.name.size() > best->name.size()) ? &way : best;
    }
    return best != nullptr ? best->spot : Spot{drawing.origin, fault.place};
}

} // namespace

void check_aliases(const Drawing& drawing, const Aliases& aliases, Files& files) {
    const std::set<const Labels*> all = all_labels(drawing);
    std::vector<std::string_view> layers;
    layers.reserve(drawing.layers.size());
    for (const Layer& layer : drawing.layers) {
        layers.push_back(layer.labels.front().name);
    }
    for (const std::vector<std::string>& words : aliases) {
        for (const std::string& word : words) {
            if (std::ranges::none_of(
                    all, [&](const Labels* labels) { return mentions(*labels, word); })) {
                files.fault({drawing.origin},
                            "nothing in the map has the name, class or property " +
                                json::in_quotes(word) +
                                (layers.empty() ? "" : json::hint(word, layers)));
            }
        }
    }
}

void check_plan(const Drawing& drawing, const Plan& plan, Files& files) {
    if (plan.ways.empty()) {
        files.fault({drawing.origin}, "the map has no path; on an object layer, draw a polyline, "
                                      "or place points called \"entrance\" and \"exit\"");
        return;
    }
    const std::array<Source, 2> sources{{{"game.json", R"({"base": "starter", "name": "import",
            "towers": {"bow": {"price": 1, "damage": 1, "range": 1, "rate": 1}},
            "enemies": {"rat": {"hp": 1, "speed": 1, "gold": 1}},
            "difficulties": {"normal": {"lives": 1, "start_gold": 1}}})"},
                                         {"map.json", as_rule_file(plan, true)}}};
    const Result<Rules> rules = load_rules(sources);
    for (const Fault& fault : rules.status().faults()) {
        files.fault(spot_of(fault, drawing, plan), fault.cause);
    }
    if (rules && rules->board().plots().empty()) {
        files.warn({drawing.origin}, "no cell is left to build on");
    }
}

} // namespace td::tiled
