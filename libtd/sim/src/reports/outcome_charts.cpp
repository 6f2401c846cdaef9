// The charts that say how the games came out.
#include "reports/charts.hpp"
#include "reports/figures.hpp"

#include <td/sim/play.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace td::sim {
namespace {

constexpr std::string_view target_colour = "#22a559";
constexpr std::string_view spike_colour = "#e5484d";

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
    return uprights_of(
        results, "Round reached", "A pale bar is of games that were stopped there, and not lost.",
        {"round reached", 1e18, 0, true}, {"games", 0, 0, true}, 1, [](const Findings& findings) {
            std::vector<Upright> uprights;
            uprights.reserve(findings.rounds.size());
            for (const auto& [round, games, unfinished] : findings.rounds) {
                uprights.push_back({static_cast<double>(round), static_cast<double>(games),
                                    fmt::format("round {}: {} lost, {} stopped", round,
                                                games - unfinished, unfinished),
                                    static_cast<double>(unfinished)});
            }
            return uprights;
        });
}

std::string wave_charts(const Results& results) {
    const auto wins = [](const Findings& findings) {
        std::vector<Upright> uprights;
        if (findings.explanation) {
            for (const auto& [lives, games] : findings.explanation->wins) {
                uprights.push_back({static_cast<double>(lives), static_cast<double>(games),
                                    fmt::format("{} lives left: {} games", lives, games)});
            }
        }
        return uprights;
    };
    const auto defeats = [](const Findings& findings) {
        std::vector<Upright> uprights;
        uprights.reserve(findings.waves.size());
        for (const WaveResult& wave : findings.waves) {
            uprights.push_back({static_cast<double>(wave.wave), static_cast<double>(wave.defeats),
                                fmt::format("wave {}: {} defeats", wave.wave, wave.defeats)});
        }
        return uprights;
    };
    return uprights_of(results, "Wins", "By the lives that were left.",
                       {"lives left", 0.4, 0, true}, {"games", 0, 0, true}, 1, wins) +
           uprights_of(results, "Defeats", "By the latest wave that had begun.",
                       {"wave", 1, 0, true}, {"games", 0, 0, true}, 1, defeats);
}

std::string difference_chart(const Results& results) {
    std::vector<Bar> bars;
    std::string title;
    for (std::size_t variant = 1; variant < results.variants.size(); ++variant) {
        if (results.variants[variant].differences.empty()) {
            continue;
        }
        const Difference& headline = results.variants[variant].differences.front();
        title = "Change in " + figure_text(headline);
        bars.push_back(
            {label_of(results, variant), headline.change,
             for_people({.unit = unit_of(headline), .datum = headline.change, .is_change = true}),
             variant, headline.significant ? 0.0 : 1.0});
    }
    return bars.empty()
               ? ""
               : figure_of(title,
                           "From each one's baseline, on the same seeds. A pale bar may be chance.",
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
    return charts;
}

} // namespace

std::string outcome_charts(const Results& results) {
    return difference_chart(results) + (!results.variants.front().levels.empty()
                                            ? campaign_charts(results)
                                        : results.mode == Mode::waves ? wave_charts(results)
                                                                      : round_chart(results));
}

} // namespace td::sim
