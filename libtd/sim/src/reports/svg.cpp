#include "reports/svg.hpp"

#include "reports/tables.hpp"
#include "json/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace td::sim {
namespace {

constexpr double plane_height = 260;
constexpr double left_margin = 52;
constexpr double right_margin = 14;
constexpr double top_margin = 24;
constexpr double bottom_margin = 42;

// 1, 2 or 5 times a power of ten, for about this many ticks.
double tick_step(const Axis& axis, double ticks) {
    const double rough = (axis.high - axis.low) / ticks;
    double decade = axis.whole ? 1 : 1e-6;
    while (decade * 5 < rough) {
        decade *= 10;
    }
    return decade * (decade >= rough ? 1 : decade * 2 >= rough ? 2 : 5);
}

std::vector<double> ticks_of(const Axis& axis, double about) {
    const double step = tick_step(axis, about);
    const double first = std::ceil(axis.low / step);
    std::vector<double> ticks;
    for (int i = 0; i <= 2 * about && (first + i) * step <= axis.high * (1 + 1e-9); ++i) {
        ticks.push_back((first + i) * step + 0.0);
    }
    return ticks;
}

// Powers of ten.
std::vector<double> decades_of(const Axis& axis) {
    const auto last = static_cast<int>(std::lround(std::log10(axis.high)));
    std::vector<double> ticks;
    for (int power = 0; power <= last; power += 1 + last / 8) {
        ticks.push_back(std::pow(10.0, power));
    }
    return ticks;
}

double along(const Axis& axis, double value) {
    if (axis.logarithmic) {
        return std::min(std::log10(std::max(value, 1.0)) / std::log10(axis.high), 1.0);
    }
    return std::clamp((value - axis.low) / (axis.high - axis.low), 0.0, 1.0);
}

} // namespace

std::string svg_of(std::string_view title, int width, double height, std::string_view shapes) {
    return fmt::format(R"(<svg viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>)", width,
                       height, escaped(title), shapes);
}

std::string text_at(double x, double y, std::string_view anchor, std::string_view text,
                    std::string_view style) {
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}"{}>{}</text>)", x, y, anchor,
                       style.empty() ? "" : fmt::format(R"( class="{}")", style), escaped(text));
}

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char letter : json::with_controls_escaped(text, "\t\r\n")) {
        switch (letter) {
        case '&': safe += "&amp;"; break;
        case '<': safe += "&lt;"; break;
        case '>': safe += "&gt;"; break;
        case '"': safe += "&quot;"; break;
        case '\'': safe += "&#39;"; break;
        default: safe += letter;
        }
    }
    return safe;
}

// Okabe and Ito's colours, which stay apart for colour-blind readers.
std::string_view series_colour(std::size_t series) {
    constexpr std::array colours{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"};
    return colours[series % colours.size()];
}

Plane::Plane(Axis x, Axis y, int width) : x_(std::move(x)), y_(std::move(y)), width_(width) {
    for (Axis* axis : {&x_, &y_}) {
        axis->high =
            std::isfinite(axis->high) && axis->high > axis->low ? axis->high : axis->low + 1;
    }
    const double step = tick_step(y_, 6);
    y_.high = y_.logarithmic ? std::pow(10.0, std::ceil(std::log10(std::max(y_.high, 10.0))))
                             : std::ceil(y_.high / step) * step;
}

double Plane::across(double x) const {
    return left_margin + along(x_, x) * (width_ - left_margin - right_margin);
}

double Plane::down(double y) const {
    return top_margin + (1 - along(y_, y)) * (plane_height - top_margin - bottom_margin);
}

void Plane::shade(double x_from, double x_to, double y_from, double y_to, std::string_view colour,
                  std::string_view tip, double opacity) {
    shapes_ += fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" )"
                           R"(fill="{}" opacity="{}"><title>{}</title></rect>)",
                           across(x_from), down(y_to), across(x_to) - across(x_from),
                           down(y_from) - down(y_to), colour, opacity, escaped(tip));
}

void Plane::line(std::span<const Point> points, std::string_view colour) {
    shapes_ +=
        fmt::format(R"(<polyline fill="none" stroke="{}" stroke-width="2" points=")", colour);
    for (const Point point : points) {
        shapes_ += fmt::format("{:.1f},{:.1f} ", across(point.x), down(point.y));
    }
    shapes_ += R"("/>)";
    for (const Point point : points.first(points.size() <= 30 ? points.size() : 0)) {
        shapes_ += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="2.5" fill="{}"/>)",
                               across(point.x), down(point.y), colour);
    }
}

void Plane::mark(double x, const Estimate& y, std::string_view colour, std::string_view tip,
                 bool bold) {
    shapes_ += fmt::format(
        R"(<path d="M{0:.1f} {1:.1f}V{2:.1f}" stroke="{3}" opacity=".35" stroke-width="1.5"/>)"
        R"(<circle cx="{0:.1f}" cy="{4:.1f}" r="{5}" fill="{3}"><title>{6}</title></circle>)",
        across(x), down(y.low), down(y.high), colour, down(y.value), bold ? 5.5 : 2.6,
        escaped(tip));
}

std::string Plane::svg(std::string_view title) const {
    std::string frame;
    for (const double tick : y_.logarithmic ? decades_of(y_) : ticks_of(y_, 6)) {
        frame += fmt::format(R"(<path class="grid" d="M{} {:.1f}H{}"/>)", left_margin, down(tick),
                             width_ - right_margin);
        frame += text_at(left_margin - 8, down(tick) + 4, "end", fmt::format("{:g}", tick));
    }
    for (const double tick : ticks_of(x_, width_ / 60.0)) {
        frame += text_at(across(tick), plane_height - 24, "middle", fmt::format("{:g}", tick));
    }
    frame += text_at((width_ + left_margin) / 2, plane_height - 4, "middle", x_.title);
    frame += text_at(4, 12, "start", y_.title);
    return svg_of(title, width_, plane_height, frame + shapes_);
}

std::string bar_chart(std::span<const Bar> bars, std::string_view title, int width) {
    constexpr double row = 24;
    Axis axis{.high = 1e-12};
    std::size_t letters = 0;
    std::size_t digits = 0;
    for (const Bar& bar : bars) {
        axis.low = std::min(axis.low, std::isfinite(bar.size.low) ? bar.size.low : bar.size.value);
        axis.high =
            std::max(axis.high, std::isfinite(bar.size.high) ? bar.size.high : bar.size.value);
        letters = std::max(letters, bar.label.size());
        digits = std::max(digits, bar.figure.size());
    }
    const double start = std::min(0.5 * width, 16 + 7 * static_cast<double>(letters));
    const double end = width - 12 - 7 * static_cast<double>(digits);
    const auto at = [&](double value) { return start + along(axis, value) * (end - start); };
    std::string shapes;
    double y = 0;
    for (const Bar& bar : bars) {
        shapes += text_at(start - 8, y + 16, "end", printable(bar.label));
        for (const auto& [length, opacity] :
             {std::pair{bar.size.value, pale_opacity}, {bar.size.value * (1 - bar.pale), 1.0}}) {
            shapes += fmt::format(
                R"(<rect x="{:.1f}" y="{}" width="{:.1f}" height="16" fill="{}" opacity="{}"/>)",
                at(std::min(0.0, length)), y + 4, std::abs(at(length) - at(0)),
                series_colour(bar.series), opacity);
        }
        const bool open = !std::isfinite(bar.size.high - bar.size.low);
        shapes += fmt::format(R"(<path class="whisker{}" d="M{:.1f} {}H{:.1f}"/>)",
                              open ? " loose" : "", at(bar.size.low), y + 12, at(bar.size.high));
        shapes += text_at(at(std::max(0.0, bar.size.high)) + 6, y + 16, "start", bar.figure);
        y += row;
    }
    shapes += fmt::format(R"(<path class="grid" d="M{:.1f} 0V{}"/>)", at(0), y);
    return svg_of(title, width, y, shapes);
}

} // namespace td::sim
