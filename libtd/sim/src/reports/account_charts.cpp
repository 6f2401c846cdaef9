// The charts that say why: lives, gold, damage, perks and pieces.
#include "reports/account_sheets.hpp"
#include "reports/charts.hpp"
#include "reports/figures.hpp"
#include "reports/maps.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace td::sim {
namespace {

Axis period_axis(Mode mode) {
    return {period_name(mode), period_place(mode, 0), 0, mode != Mode::campaign};
}

std::string lives_over_time(const Results& results) {
    const Mode mode = results.mode;
    const double step = period_place(mode, 0);
    return uprights_of(
        results, "Lives lost by " + period_name(mode),
        mode == Mode::waves ? "In a game, to each wave's enemies and their children."
                            : "In a game.",
        period_axis(mode), {"lives", 0, 0}, step, [=](const Findings& findings) {
            std::vector<Upright> uprights;
            if (!has_accounts(findings)) {
                return uprights;
            }
            const Accounts& accounts = findings.explanation->accounts;
            for (const auto& [period, line] : accounts.periods) {
                const double lives = line.lives / static_cast<double>(accounts.games);
                const double place = period_place(mode, period);
                uprights.push_back(
                    {mode == Mode::campaign ? place - step / 2 : place, lives,
                     fmt::format("{} {:g}: {:.3g} lives", period_name(mode), place, lives)});
            }
            return uprights;
        });
}

std::string gold_chart(const Results& results, std::size_t variant) {
    struct Curve {
        double PeriodLine::* column;
        std::string_view label;
        std::string_view colour;
        std::vector<Point> points{};
    };
    std::array<Curve, 3> curves{{{&PeriodLine::earned, "earned", "#22a559"},
                                 {&PeriodLine::spent, "spent", "#8b5cf6"},
                                 {&PeriodLine::idle, "idle in hand", "#e69f00"}}};
    const Accounts& accounts = results.variants[variant].explanation->accounts;
    Axis x = period_axis(results.mode);
    Axis y{"gold", 0, 0};
    for (const auto& [period, line] : accounts.periods) {
        if (20 * line.games < static_cast<double>(accounts.games)) {
            break; // The few games that are left would only draw noise.
        }
        x.high = period_place(results.mode, period);
        for (Curve& curve : curves) {
            curve.points.push_back({x.high, line.*curve.column / line.games});
            y.high = std::max(y.high, curve.points.back().y);
        }
    }
    y.logarithmic = y.high > 100 *
                                 std::max({1.0, line_at(accounts.periods, 0).spent,
                                           line_at(accounts.periods, 0).earned}) /
                                 static_cast<double>(accounts.games);
    const int width = results.variants.size() > 1 ? half_width : whole_width;
    Plane plane(x, y, width);
    std::string keys;
    for (const Curve& curve : curves) {
        plane.line(curve.points, curve.colour);
        keys += key_of(curve.colour, curve.label);
    }
    const std::string title = titled(results, variant, "Gold over time");
    return figure_of(title,
                     results.mode == Mode::campaign
                         ? "For each half minute, at level 1's prices. The first has what was "
                           "spent before the start."
                         : "For each " + period_name(results.mode) +
                               ". The first has what was spent before the start.",
                     keys + plane.svg(title), width);
}

Bar tower_bar(const TowerResult& tower, const Estimate& size, std::string_view unit) {
    return tower.bought ? bar_of(tower.name, size, unit) : Bar{tower.name, {}, "never bought"};
}

std::vector<Bar> damage_bars(const Findings& findings) {
    std::vector<Bar> bars;
    if (!has_accounts(findings)) {
        return bars;
    }
    const Explanation& explanation = *findings.explanation;
    double all = 0;
    for (const auto& [kind, line] : explanation.accounts.towers) {
        all += line.damage;
    }
    for (const TowerResult& tower : findings.towers) {
        const TowerLine line =
            line_at(explanation.accounts.towers, index(*explanation.rules.find_tower(tower.name)));
        const double share = all > 0 ? 100 * line.damage / all : 0;
        Bar& bar = bars.emplace_back(tower_bar(tower, {share, share, share}, "%"));
        if (const std::optional<double> waste = wasted(line); waste && *waste >= 0.005) {
            bar.pale = *waste;
            bar.figure += fmt::format(" ({:.0f}% of it wasted)", 100 * *waste);
        }
    }
    return bars;
}

std::string worth_chart(const Results& results, std::string_view title, std::string_view note,
                        Difference Worth::* figure) {
    return bars_of(results, title, note, half_width, [figure](const Findings& findings) {
        std::vector<Bar> bars;
        if (!findings.explanation) {
            return bars;
        }
        for (const auto& [item, worth] : findings.explanation->worth) {
            const Estimate points = times((worth.*figure).change, 100);
            bars.push_back({.label = item_name(findings.explanation->rules, item),
                            .size = points,
                            .figure = fmt::format("{:+.1f}", points.value),
                            .pale = (worth.*figure).significant ? 0.0 : 1.0});
        }
        return bars;
    });
}

} // namespace

std::string life_charts(const Results& results) {
    const bool known = has_accounts(results.variants.front());
    const std::size_t most = std::max<std::size_t>(3, 12 / results.variants.size());
    return lives_over_time(results) +
           bars_of(results, known ? "Lives lost by enemy kind" : "Leaks",
                   "In a game. A line is a 95% interval.", half_width,
                   [known](const Findings& findings) {
                       std::vector<Bar> bars;
                       bars.reserve(findings.leaks.size());
                       for (const LeakResult& kind : findings.leaks) {
                           bars.push_back(bar_of(kind.enemy, known ? kind.lives : kind.leaks));
                       }
                       return bars;
                   }) +
           bars_of(results, "Death causes",
                   "The enemy that ended the battle, and the phase that sent it.", whole_width,
                   [most](const Findings& findings) {
                       std::vector<Bar> bars;
                       for (const CauseResult& cause : findings.death_causes) {
                           const auto deaths = static_cast<double>(cause.deaths);
                           if (bars.size() < most) {
                               bars.push_back(bar_of(cause_text(cause), {deaths, deaths, deaths}));
                           }
                       }
                       return bars;
                   });
}

std::string gold_charts(const Results& results) {
    std::string charts;
    for (std::size_t variant = 0; variant < results.variants.size(); ++variant) {
        charts += has_accounts(results.variants[variant]) ? gold_chart(results, variant) : "";
    }
    return charts +
           bars_of(results, "Spending",
                   "Each tower kind's share of the gold, with its upgrades and heals. A "
                   "promotion counts under its new kind.",
                   whole_width, [](const Findings& findings) {
                       std::vector<Bar> bars;
                       bars.reserve(findings.towers.size());
                       for (const TowerResult& tower : findings.towers) {
                           bars.push_back(tower_bar(tower, times(tower.spending, 100), "%"));
                       }
                       return bars;
                   });
}

std::string tower_charts(const Results& results) {
    std::string charts;
    for (std::size_t variant = 0; variant < results.variants.size(); ++variant) {
        if (has_accounts(results.variants[variant])) {
            const Explanation& explanation = *results.variants[variant].explanation;
            charts += figure_of(titled(results, variant, "Damage by plot"),
                                "In percent of all. A red corner marks lost towers.",
                                damage_map(explanation, half_width), half_width);
            charts += figure_of(titled(results, variant, "Where enemies die"),
                                "In percent of all. They walk from the ring to the square.",
                                kill_map(explanation, half_width), half_width);
        }
    }
    const bool campaign = results.mode == Mode::campaign;
    charts += bars_of(results, "Damage by tower kind",
                      "Its share of all. The pale part went to overkill and defences.",
                      campaign ? whole_width : half_width, damage_bars);
    return campaign
               ? charts
               : charts +
                     bars_of(results, "Damage per gold", "Wasted damage is counted.", half_width,
                             [](const Findings& findings) {
                                 std::vector<Bar> bars;
                                 bars.reserve(findings.towers.size());
                                 for (const TowerResult& tower : findings.towers) {
                                     bars.push_back(tower_bar(tower, tower.damage_per_gold, ""));
                                 }
                                 return bars;
                             });
}

std::string item_charts(const Results& results) {
    return worth_chart(results, "Battles won", "Points more with it. A pale bar may be chance.",
                       &Worth::won) +
           worth_chart(results, "Tension", "Points of the path with it. Less is safer.",
                       &Worth::front);
}

} // namespace td::sim
