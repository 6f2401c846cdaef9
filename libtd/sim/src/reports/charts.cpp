#include "reports/charts.hpp"

#include "reports/sheets.hpp"
#include "reports/svg.hpp"

#include <td/sim/play.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace td::sim {
namespace {

constexpr int whole_width = 1040;
constexpr int half_width = 500;
constexpr std::string_view target_colour = "#22a559";
constexpr std::string_view spike_colour = "#e5484d";

Estimate times(const Estimate& estimate, double factor) {
    return {estimate.value * factor, estimate.low * factor, estimate.high * factor};
}

std::string figure_of(std::string_view title, std::string_view note, const std::string& svg,
                      int width) {
    return fmt::format("<figure class=\"{}\"><h2>{}</h2><p>{}</p>{}</figure>\n",
                       width == whole_width ? "whole" : "half", escaped(title), escaped(note), svg);
}

struct LevelChart {
    std::string_view title;
    std::string_view note;
    std::string_view unit;
    Estimate (*figure)(const LevelResult&);
    Target (*target)(const BandResult&);
};

std::string level_chart(const Results& results, const LevelChart& chart) {
    const Findings& first = results.variants.front();
    Axis y{std::string(chart.unit), 0, 0};
    for (const BandResult& band : first.bands) {
        y.high = std::max(y.high, chart.target(band).high);
    }
    for (const Findings& findings : results.variants) {
        for (const LevelResult& level : findings.levels) {
            y.high = std::max(y.high, 1.1 * chart.figure(level).value);
        }
    }
    y.high = chart.unit.starts_with('%') ? std::min(y.high, 100.0) : y.high;
    Plane plane({"level", first.levels.front().level - 0.5, first.levels.back().level + 0.5, true},
                y, whole_width);
    for (const BandResult& band : first.bands) {
        plane.shade(band.first_level - 0.5, band.last_level + 0.5, chart.target(band).low,
                    chart.target(band).high, target_colour, band.name);
    }
    for (std::size_t variant = 0; variant < results.variants.size(); ++variant) {
        const double shift =
            0.6 * static_cast<double>(variant) / static_cast<double>(results.variants.size());
        for (const LevelResult& level : results.variants[variant].levels) {
            if (level.battles > 0) {
                plane.mark(level.level + shift, chart.figure(level), series_colour(variant),
                           fmt::format("level {}: {:.1f} {}, {} battles", level.level,
                                       chart.figure(level).value, chart.unit, level.battles),
                           level.named_boss);
            }
        }
    }
    return figure_of(chart.title, chart.note, plane.svg(chart.title), whole_width);
}

std::string tension_chart(const Results& results, const BandResult& own) {
    std::vector<std::vector<Point>> curves;
    Point most;
    for (const Findings& findings : results.variants) {
        std::vector<Point>& curve = curves.emplace_back();
        const auto band = std::ranges::find(findings.bands, own.name, &BandResult::name);
        for (std::size_t i = 0; band != findings.bands.end() && i < band->tension.size(); ++i) {
            curve.push_back(
                {static_cast<double>(i) * tension_interval / 60, 100 * band->tension[i]});
            most = {std::max(most.x, curve.back().x), std::max(most.y, curve.back().y)};
        }
    }
    Plane plane({"minutes", 0, most.x}, {"% of the path", 0, most.y}, half_width);
    for (const Spike& spike : own.spikes) {
        plane.shade(spike.from / 60, spike.to / 60, 0, 100, spike_colour, "spike");
    }
    for (std::size_t variant = 0; variant < curves.size(); ++variant) {
        plane.line(curves[variant], series_colour(variant));
    }
    const std::string title = "Tension: " + printable(own.name);
    return figure_of(title, "How far the leading enemy has got, on average. Spikes are red.",
                     plane.svg(title), half_width);
}

std::string round_chart(const Results& results) {
    Axis x{"round reached", 1e18, 0, true};
    Axis y{"games", 0, 0, true};
    for (const Findings& findings : results.variants) {
        for (const auto& [round, games] : findings.rounds) {
            x.low = std::min(x.low, round - 1.0);
            x.high = std::max(x.high, round + 1.0);
            y.high = std::max(y.high, static_cast<double>(games));
        }
    }
    Plane plane(x, y, whole_width);
    const double width = 0.9 / static_cast<double>(results.variants.size());
    for (std::size_t variant = 0; variant < results.variants.size(); ++variant) {
        for (const auto& [round, games] : results.variants[variant].rounds) {
            const double from = round - 0.45 + width * static_cast<double>(variant);
            plane.shade(from, from + width, 0, static_cast<double>(games), series_colour(variant),
                        fmt::format("round {}: {} games", round, games), 1);
        }
    }
    return figure_of("Round reached", "", plane.svg("Round reached"), whole_width);
}

// A bar for each of every variant's items.
template <class Item, class Describe>
std::string bars_of(const Results& results, std::string_view title, std::string_view note,
                    int width, std::vector<Item> Findings::* items, const Describe& describe) {
    std::vector<Bar> bars;
    for (std::size_t position = 0, before = 1; before != bars.size(); ++position) {
        before = bars.size();
        for (std::size_t variant = 0; variant < results.variants.size(); ++variant) {
            const std::vector<Item>& own = results.variants[variant].*items;
            if (std::optional<Bar> bar =
                    position < own.size() ? describe(own[position], position) : std::nullopt) {
                bar->series = variant;
                bars.push_back(std::move(*bar));
            }
        }
    }
    return bars.empty() ? "" : figure_of(title, note, bar_chart(bars, title, width), width);
}

std::optional<Bar> bar_of(std::string label, const Estimate& size, std::string_view unit = "") {
    return Bar{std::move(label), size,
               size.value < 1000 ? fmt::format("{:.3g}{}", size.value, unit)
                                 : fmt::format("{:.0f}{}", size.value, unit)};
}

std::string difference_chart(const Results& results) {
    std::vector<Bar> bars;
    std::string title;
    for (std::size_t variant = 1; variant < results.variants.size(); ++variant) {
        for (const Difference& headline :
             std::span(results.variants[variant].differences).first(1)) {
            title = "Change in " + headline.measure;
            bars.push_back({label_of(results, variant), headline.change,
                            fmt::format("{:+.2f}", headline.change.value), variant});
        }
    }
    return bars.empty() ? ""
                        : figure_of(title,
                                    "From each one's baseline, on the same seeds. A change whose "
                                    "line crosses 0 may be chance.",
                                    bar_chart(bars, title, whole_width), whole_width);
}

std::string campaign_charts(const Results& results) {
    std::string charts = level_chart(
        results,
        {"Death rate by level",
         "Green is the band's target, for all its battles together. Large dots are named bosses.",
         "% lost", [](const LevelResult& level) { return times(level.death_rate, 100); },
         [](const BandResult& band) {
             return Target{100 * band.death_target.low, 100 * band.death_target.high};
         }});
    charts += level_chart(
        results,
        {"Time by level",
         "Green is the band's hours, spread evenly. A battle counts at the level that it began at.",
         "minutes", [](const LevelResult& level) { return level.minutes; },
         [](const BandResult& band) {
             const double each = 60.0 / (band.last_level - band.first_level + 1);
             return Target{each * band.hours_target.low, each * band.hours_target.high};
         }});
    for (const BandResult& band : results.variants.front().bands) {
        charts += tension_chart(results, band);
    }
    const std::size_t most = std::max<std::size_t>(3, 12 / results.variants.size());
    return charts +
           bars_of(results, "Death causes",
                   "The enemy that ended the battle, and the phase that sent it.", whole_width,
                   &Findings::death_causes, [most](const CauseResult& cause, std::size_t position) {
                       const auto deaths = static_cast<double>(cause.deaths);
                       return position < most ? bar_of(cause_text(cause), {deaths, deaths, deaths})
                                              : std::nullopt;
                   });
}

std::string endless_charts(const Results& results) {
    return round_chart(results) +
           bars_of(
               results, "Leaks", "In a game, by enemy kind.", half_width, &Findings::leaks,
               [](const LeakResult& kind, std::size_t) { return bar_of(kind.enemy, kind.leaks); }) +
           bars_of(results, "Damage per gold", "Overkill is counted.", half_width,
                   &Findings::towers, [](const TowerResult& tower, std::size_t) {
                       return bar_of(tower.name, tower.damage_per_gold);
                   });
}

} // namespace

std::string charts_of(const Results& results) {
    if (results.variants.empty()) {
        return "";
    }
    return difference_chart(results) +
           (results.variants.front().levels.empty() ? endless_charts(results)
                                                    : campaign_charts(results)) +
           bars_of(results, "Spending",
                   "Each tower kind's share of the gold, with its upgrades and heals.", whole_width,
                   &Findings::towers, [](const TowerResult& tower, std::size_t) {
                       return bar_of(tower.name, times(tower.spending, 100), "%");
                   });
}

} // namespace td::sim
