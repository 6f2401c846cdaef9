// What the charts of a page are made with.
#pragma once

#include "reports/svg.hpp"
#include "reports/tables.hpp"

#include <functional>

namespace td::sim {

inline constexpr int whole_width = 1040;
inline constexpr int half_width = 500;

Estimate times(const Estimate& estimate, double factor);

// `drawing` is HTML, and the rest is text.
std::string figure_of(std::string_view title, std::string_view note, const std::string& drawing,
                      int width);
// A colour and what it stands for, as HTML.
std::string key_of(std::string_view colour, std::string_view label);

Bar bar_of(std::string label, const Estimate& size, std::string_view unit = "");
// Every variant's bars, with those in the same position together. Nothing if there are none.
std::string bars_of(const Results& results, std::string_view title, std::string_view note,
                    int width, const std::function<std::vector<Bar>(const Findings&)>& bars_in);

struct Upright {
    double x = 0;
    double height = 0;
    std::string tip{};
    double pale = 0; // The part of the height, at its top, that is drawn so.
};
// Upright bars `step` apart, with the variants side by side.
std::string uprights_of(const Results& results, std::string_view title, std::string_view note,
                        Axis x, Axis y, double step,
                        const std::function<std::vector<Upright>(const Findings&)>& uprights_in);

} // namespace td::sim
