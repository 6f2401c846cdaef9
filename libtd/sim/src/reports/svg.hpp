// Charts as inline SVG. All text that goes in is escaped here.
#pragma once

#include <td/sim/results.hpp>

namespace td::sim {

std::string escaped(std::string_view text); // For HTML text and attributes.
std::string_view series_colour(std::size_t series);

inline constexpr double pale_opacity = 0.35;

std::string svg_of(std::string_view title, int width, double height, std::string_view shapes);
std::string text_at(double x, double y, std::string_view anchor, std::string_view text,
                    std::string_view style = "");

struct Axis {
    std::string title{};
    double low = 0;
    double high = 1;
    bool whole = false;       // Whether its ticks must be whole numbers.
    bool logarithmic = false; // For a Plane's y alone. It then begins at 1.
};

// A chart of y over x. Whatever lies outside the axes is drawn at their edge.
class Plane {
public:
    Plane(Axis x, Axis y, int width);

    void shade(double x_from, double x_to, double y_from, double y_to, std::string_view colour,
               std::string_view tip, double opacity = 0.2);
    void line(std::span<const Point> points, std::string_view colour);
    // A dot with its interval.
    void mark(double x, const Estimate& y, std::string_view colour, std::string_view tip,
              bool bold);
    [[nodiscard]] std::string svg(std::string_view title) const;

private:
    [[nodiscard]] double across(double x) const;
    [[nodiscard]] double down(double y) const;

    Axis x_;
    Axis y_;
    int width_;
    std::string shapes_;
};

struct Bar {
    std::string label{};
    Estimate size{};
    std::string figure{};
    std::size_t series = 0;
    double pale = 0; // The share of it, at its far end, that is drawn so.
};

// Bars that run sideways from 0, with their intervals.
std::string bar_chart(std::span<const Bar> bars, std::string_view title, int width);

} // namespace td::sim
