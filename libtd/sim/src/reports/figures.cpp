#include "reports/figures.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace td::sim {

Estimate times(const Estimate& estimate, double factor) {
    return {estimate.value * factor, estimate.low * factor, estimate.high * factor};
}

std::string figure_of(std::string_view title, std::string_view note, const std::string& drawing,
                      int width) {
    return fmt::format("<figure class=\"{}\"><h3>{}</h3><p>{}</p>{}</figure>\n",
                       width == whole_width ? "whole" : "half", escaped(title), escaped(note),
                       drawing);
}

std::string key_of(std::string_view colour, std::string_view label) {
    return fmt::format("<span class=\"key\"><i style=\"background:{}\"></i>{}</span>\n", colour,
                       escaped(label));
}

Bar bar_of(std::string label, const Estimate& size, std::string_view unit) {
    return {std::move(label), size,
            size.value < 1000 || size.value >= 1e7 ? fmt::format("{:.3g}{}", size.value, unit)
                                                   : fmt::format("{:.0f}{}", size.value, unit)};
}

std::string bars_of(const Results& results, std::string_view title, std::string_view note,
                    int width, const std::function<std::vector<Bar>(const Findings&)>& bars_in) {
    std::vector<std::vector<Bar>> by_position;
    for (std::size_t variant = 0; variant < results.variants.size(); ++variant) {
        std::vector<Bar> own = bars_in(results.variants[variant]);
        by_position.resize(std::max(by_position.size(), own.size()));
        for (std::size_t position = 0; position < own.size(); ++position) {
            Bar& bar = by_position[position].emplace_back(std::move(own[position]));
            bar.label = titled(results, variant, bar.label);
            bar.series = variant;
        }
    }
    std::vector<Bar> bars;
    for (const std::vector<Bar>& together : by_position) {
        bars.insert(bars.end(), together.begin(), together.end());
    }
    return bars.empty() ? "" : figure_of(title, note, bar_chart(bars, title, width), width);
}

std::string uprights_of(const Results& results, std::string_view title, std::string_view note,
                        Axis x, Axis y, double step,
                        const std::function<std::vector<Upright>(const Findings&)>& uprights_in) {
    std::vector<std::vector<Upright>> series;
    for (const Findings& findings : results.variants) {
        for (const Upright& upright : series.emplace_back(uprights_in(findings))) {
            x.low = std::min(x.low, upright.x - 0.6 * step);
            x.high = std::max(x.high, upright.x + 0.6 * step);
            y.high = std::max(y.high, upright.height);
        }
    }
    if (!(y.high > 0)) {
        return "";
    }
    const int chart_width = x.high - x.low > 12 * step ? whole_width : half_width;
    Plane plane(std::move(x), std::move(y), chart_width);
    const double width = 0.8 * step / static_cast<double>(series.size());
    for (std::size_t variant = 0; variant < series.size(); ++variant) {
        for (const auto& [place, height, tip, pale] : series[variant]) {
            const double from = place - 0.4 * step + width * static_cast<double>(variant);
            if (height > pale) {
                plane.shade(from, from + width, 0, height - pale, series_colour(variant), tip, 1);
            }
            if (pale > 0) {
                plane.shade(from, from + width, height - pale, height, series_colour(variant), tip,
                            pale_opacity);
            }
        }
    }
    return figure_of(title, note, plane.svg(title), chart_width);
}

} // namespace td::sim
