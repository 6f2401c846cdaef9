// Strategy files.
#include "strategies/strategy.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"

#include <td/limits.hpp>

#include <algorithm>

namespace td::sim {
namespace {

constexpr int strategy_version = 1;
constexpr json::Range weight_range{.min = 0, .max = 1e9};
constexpr int most_plots = limits::map_side * limits::map_side;

// With all of the campaign's specialisations on sale.
Rules with_forms(const Rules& rules) {
    const CampaignRules* campaign = campaign_rules(rules);
    return campaign != nullptr ? *arena_of(rules, campaign->max_level) : rules;
}

class StrategyReader {
public:
    explicit StrategyReader(const Rules& rules) : plain_(rules), rules_(with_forms(rules)) {}

    [[nodiscard]] Strategy read(json::Object root) const {
        Strategy strategy{.mix = std::vector<double>(rules_.towers().size())};
        if (root.version(strategy_version) == 0) {
            root.ignore_rest();
            return strategy;
        }
        const json::Node mix = root.find("mix");
        for (const json::Node& member : mix.members()) {
            const double weight = member.number(weight_range);
            if (const auto kind = member.key_kind<TowerKind>(rules_.towers(), "tower")) {
                strategy.mix[index(*kind)] = weight;
                need_buildable(member, *kind);
            }
        }
        for (const json::Node& item : root.find("places").items(0, most_plots)) {
            strategy.places.push_back(read_place(item.object()));
        }
        if (const json::Node towers = root.find("towers")) {
            strategy.towers = towers.integer(1, most_plots, 1);
        }
        if (json::Object upgrades = root.find("upgrades").object()) {
            strategy.upgrades = read_policy(upgrades);
        }
        strategy.heal = root.find("heal").boolean(true);
        strategy.skills = root.find("skills").boolean(true);
        strategy.call_early = root.find("call_early").boolean(false);
        strategy.opening = read_opening(root.find("opening"));
        if (root && root.node().reading().ok() && strategy.opening.empty() &&
            std::ranges::max(strategy.mix) == 0) {
            root.node().fault(R"(it builds nothing: give it a "mix" or an "opening")");
        }
        return strategy;
    }

private:
    void need_buildable(const json::Node& node, TowerKind kind) const {
        if (!rules_.towers()[index(kind)].buildable) {
            node.fault("only a promotion reaches it: see upgrades.promotions");
        }
    }

    [[nodiscard]] std::optional<TowerKind> read_kind(const json::Node& node) const {
        return node.kind<TowerKind>(rules_.towers(), "tower");
    }

    [[nodiscard]] Place read_place(json::Object place) const {
        const Board& board = rules_.board();
        return {place.need("row").number({0, board.rows() - 1.0}),
                place.need("col").number({0, board.cols() - 1.0}), read_kind(place.find("tower"))};
    }

    [[nodiscard]] UpgradePolicy read_policy(json::Object& object) const {
        UpgradePolicy policy{.share = object.find("share").number(json::share, 0.5),
                             .after = object.find("after").integer(0, most_plots)};
        for (const json::Node& item : object.find("promotions").items(0, limits::kinds)) {
            const std::optional<TowerKind> kind = read_kind(item);
            const auto leads_there = [&](const TowerSpec& tower) {
                return std::ranges::count(tower.promotions, kind, &Promotion::kind) > 0;
            };
            if (kind && std::ranges::none_of(rules_.towers(), leads_there)) {
                item.fault("no promotion leads to it");
            } else if (kind) {
                policy.promotions.push_back(*kind);
            }
        }
        json::Object stats = object.find("stats").object();
        for (const Stat stat : all_stats) {
            const json::Node weight = stats.find(name(stat));
            const bool usual = !stats && (stat == Stat::damage || stat == Stat::rate);
            policy.stats[index(stat)] = weight.number(weight_range, usual ? 1 : 0);
            if (!rules_.offers(stat)) {
                weight.fault("the rules have no such upgrade");
            }
        }
        return policy;
    }

    [[nodiscard]] Command read_purchase(json::Object entry) const {
        constexpr std::array<std::string_view, 4> verbs{"build", "upgrade", "promote", "sell"};
        const std::optional<std::size_t> chosen = entry.need("do").choice(verbs, "purchase");
        if (!chosen) {
            entry.ignore_rest();
            return {};
        }
        const std::string_view verb = verbs[*chosen];
        Cell cell = any_plot;
        if (verb != "build" || entry.has("row") || entry.has("col")) {
            cell = {entry.need("row").integer(0, rules_.board().rows() - 1),
                    entry.need("col").integer(0, rules_.board().cols() - 1)};
        }
        if (verb == "upgrade") {
            return Upgrade{cell, entry.need("stat").one_of(all_stats, "stat"),
                           entry.find("levels").integer(1, limits::upgrade_level, 1)};
        }
        if (verb == "sell") {
            return Sell{cell};
        }
        const json::Node tower = entry.need("tower");
        const TowerKind kind = read_kind(tower).value_or(TowerKind{});
        if (verb == "promote") {
            return Promote{cell, kind};
        }
        need_buildable(tower, kind);
        return Build{kind, cell};
    }

    // It is tried on an empty board, up to a tower whose plot or form only a game will settle.
    [[nodiscard]] std::vector<Command> read_opening(const json::Node& node) const {
        std::vector<Command> opening;
        std::optional<Draft> draft;
        if (node) {
            draft.emplace(*Game::create(plain_, {.mode = Mode::hosted}));
        }
        for (const json::Node& item : node.items(0, most_plots)) {
            opening.push_back(read_purchase(item.object()));
            const auto* build = std::get_if<Build>(&opening.back());
            const auto* promote = std::get_if<Promote>(&opening.back());
            if (!item.reading().ok() ||
                (promote != nullptr && index(promote->kind) >= plain_.towers().size()) ||
                (build != nullptr && build->cell == any_plot)) {
                draft.reset();
            }
            if (const Status done = draft ? draft->board.apply(opening.back()) : Status(); !done) {
                item.fault("the game would refuse this: " + std::string(done.reason()));
            }
        }
        return opening;
    }

    const Rules& plain_;
    Rules rules_;
};

void write_policy(json::Writer& out, const Rules& rules, const UpgradePolicy& policy) {
    out.key("upgrades").object().field("share", policy.share).field("after", policy.after);
    out.key("stats").object();
    for (const Stat stat : all_stats) {
        if (policy.stats[index(stat)] > 0) {
            out.field(name(stat), policy.stats[index(stat)]);
        }
    }
    out.end();
    if (!policy.promotions.empty()) {
        out.key("promotions").array();
        for (const TowerKind kind : policy.promotions) {
            out.value(std::string_view(rules.towers()[index(kind)].name));
        }
        out.end();
    }
    out.end();
}

} // namespace

Result<Strategy> read_strategy(const Rules& rules, const Source& file) {
    json::Reading reading;
    Strategy strategy = StrategyReader(rules).read(reading.open(file.name, file.text).object());
    if (!reading.ok()) {
        return reading.status();
    }
    return strategy;
}

std::string write_strategy(const Rules& rules, const Strategy& strategy) {
    json::Writer out;
    out.object(json::Layout::lines).field("version", strategy_version).key("mix").object();
    for (std::size_t kind = 0; kind < strategy.mix.size(); ++kind) {
        if (strategy.mix[kind] > 0) {
            out.field(rules.towers()[kind].name, strategy.mix[kind]);
        }
    }
    out.end().key("places").array();
    for (const Place& place : strategy.places) {
        out.object().field("row", place.row).field("col", place.col);
        if (place.tower) {
            out.field("tower", std::string_view(rules.towers()[index(*place.tower)].name));
        }
        out.end();
    }
    out.end();
    if (strategy.towers) {
        out.field("towers", *strategy.towers);
    }
    if (strategy.upgrades) {
        write_policy(out, with_forms(rules), *strategy.upgrades);
    }
    out.field("heal", strategy.heal).field("skills", strategy.skills);
    return out.field("call_early", strategy.call_early).end().take();
}

} // namespace td::sim
