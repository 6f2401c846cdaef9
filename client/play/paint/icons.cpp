#include <paint/icons.hpp>

#include <charconv>
#include <numbers>
#include <string_view>

namespace td::play {
namespace {

/// Drawn on a square of 48. A figure begins with F (filled), S (stroked), f or s (the same, but
/// erasing). Then come M (a point; more may follow), C (a cubic curve), O (a circle: centre and
/// radius) and A (an arc: centre, radius, and two angles in degrees).
std::string_view outline_of(Icon icon) {
    switch (icon) {
    case Icon::none: return "";
    case Icon::heart:
        return "F M24 42 C10 32 4 25 4 17 C4 6 19 3 24 14 C29 3 44 6 44 17 C44 25 38 32 24 42";
    case Icon::coin: return "F O24 24 20 f O24 24 15 F O24 24 12 f M24 16 30 24 24 32 18 24";
    case Icon::flag: return "S M10 6 10 43 F M10 8 C20 2 28 14 41 8 M41 27 C28 33 20 21 10 27";
    case Icon::play: return "F M14 8 40 24 14 40";
    case Icon::pause: return "F M12 9 19 9 19 39 12 39 F M29 9 36 9 36 39 29 39";
    case Icon::skip: return "F M8 10 30 24 8 38 S M39 10 39 38";
    case Icon::save: return "S M8 8 33 8 40 15 40 40 8 40 8 8 S M17 9 17 17 29 17 S O24 29 3";
    case Icon::load: return "S M6 38 6 10 18 10 22 15 38 15 38 21 S M6 38 13 23 44 23 38 38 6 38";
    case Icon::menu: return "S M8 12 40 12 S M8 24 40 24 S M8 36 40 36";
    case Icon::close: return "S M12 12 36 36 S M36 12 12 36";
    case Icon::plus: return "S M24 10 24 38 S M10 24 38 24";
    case Icon::minus: return "S M10 24 38 24";
    case Icon::restart:
    case Icon::turn_left: return "S A24 25 16 -150 160 S M8 7 8 18 19 18";
    case Icon::turn_right: return "S A24 25 16 20 330 S M40 7 40 18 29 18";
    case Icon::cube:
        return "S M24 5 41 14 41 34 24 43 7 34 7 14 24 5 S M7 14 24 23 41 14 S M24 23 24 43";
    case Icon::frame:
        return "S M7 17 7 7 17 7 S M31 7 41 7 41 17 S M41 31 41 41 31 41 S M17 41 7 41 7 31 F O24 "
               "24 4";
    case Icon::sword: return "F M43 5 41 15 22 33 15 26 33 7 S M10 24 24 38 S M16 32 7 41";
    case Icon::range:
        return "S O24 24 15 F O24 24 3 S M24 3 24 12 S M24 36 24 45 S M3 24 12 24 S M36 24 45 24";
    case Icon::bolt: return "F M28 4 10 27 22 27 19 44 38 20 26 20";
    case Icon::burst:
        return "F M24 3 28 15 39 9 33 20 45 24 33 28 39 39 28 33 24 45 20 33 9 39 15 28 3 24 15 20 "
               "9 9 20 15 f O24 24 3";
    case Icon::shield:
        return "F M24 4 41 10 C41 28 37 37 24 44 C11 37 7 28 7 10 f M26 12 34 14 C34 25 32 31 26 "
               "35";
    case Icon::regen:
        return "F M41 7 C43 30 32 40 14 36 C6 18 20 7 41 7 s M14 35 28 21 S M7 42 13 36";
    case Icon::cross:
        return "F M19 7 29 7 29 19 41 19 41 29 29 29 29 41 19 41 19 29 7 29 7 19 19 19";
    case Icon::sell: return "F M6 6 23 6 43 26 26 43 6 23 f O15 15 3";
    case Icon::skull:
        return "F O24 21 17 F M15 32 33 32 33 43 15 43 f O17 23 4 f O31 23 4 f M24 30 25 33 23 33";
    case Icon::gear:
        return "F O24 24 14 F M21 4 27 4 27 44 21 44 F M5 17 8 11 43 31 40 37 F M40 11 43 17 8 37 "
               "5 31 f O24 24 6";
    case Icon::help: return "S O24 24 20 S A24 19 6 190 410 M24 27 F O24 34 2";
    case Icon::film: return "S M5 10 43 10 43 38 5 38 5 10 F M20 18 31 24 20 30";
    case Icon::infinity:
        return "S M24 24 C16 10 4 15 4 24 C4 33 16 38 24 24 C32 10 44 15 44 24 C44 33 32 38 24 24";
    case Icon::crown: return "F M5 13 15 22 24 7 33 22 43 13 39 33 9 33 S M10 40 38 40";
    case Icon::gem: return "F M14 8 34 8 43 17 5 17 F M6 22 42 22 24 43";
    case Icon::star: return "F M24 4 30 18 44 19 33 29 37 43 24 35 11 43 15 29 4 19 18 18";
    case Icon::lock:
        return "F M10 22 38 22 38 42 10 42 S M16 22 A24 14 8 180 360 M32 22 s M24 30 24 34";
    case Icon::check: return "S M9 25 19 35 39 13";
    case Icon::back: return "S M30 9 15 24 30 39";
    case Icon::forward: return "S M18 9 33 24 18 39";
    case Icon::clock: return "S O24 24 19 S M24 13 24 25 32 29";
    case Icon::warning: return "F M24 5 45 41 3 41 s M24 18 24 27 f O24 35 2";
    case Icon::snowflake:
        return "S M24 4 24 44 S M7 14 41 34 S M41 14 7 34 S M18 7 24 13 30 7 S M18 41 24 35 30 41";
    case Icon::trophy:
        return "F M13 6 35 6 C36 22 32 29 24 30 C16 29 12 22 13 6 S M12 11 5 11 C5 19 9 23 15 23 S "
               "M36 11 43 11 C43 19 39 23 33 23 S M24 30 24 41 S M15 42 33 42";
    case Icon::bulb: return "F O24 18 13 F M17 27 31 27 29 35 19 35 S M20 42 28 42";
    case Icon::exit: return "S M20 7 8 7 8 41 20 41 S M19 24 42 24 S M33 15 42 24 33 33";
    case Icon::wrench: return "F O32 16 11 f M29 14 42 1 47 6 34 19 F M5 37 25 17 31 23 11 43";
    case Icon::tower:
        return "F M10 6 15 6 15 12 21 12 21 6 27 6 27 12 33 12 33 6 38 6 38 18 33 22 36 43 12 43 "
               "15 22 10 18 f M21 44 A24 35 3 180 360 M27 44";
    case Icon::ruin:
        return "F M12 8 19 15 24 10 28 22 34 19 36 43 12 43 s M26 22 21 29 26 34 F M40 38 45 43 40 "
               "43 F M3 43 7 37 8 43";
    case Icon::rise: return "S M10 23 24 9 38 23 S M10 39 24 25 38 39";
    case Icon::wing:
        return "F M5 38 C6 16 22 9 45 7 C43 15 38 19 31 20 M39 22 C36 28 31 30 24 29 M30 33 C22 39 "
               "14 35 5 38";
    case Icon::eye: return "F M3 24 C14 7 34 7 45 24 C34 41 14 41 3 24 f O24 24 8 F O24 24 4";
    case Icon::helmet:
        return "F M9 42 9 22 A24 21 15 180 360 M39 42 29 38 19 38 f M15 22 33 22 33 25 26 27 26 42 "
               "22 42 22 27 15 25";
    case Icon::halo: return "F O24 24 7 S A24 24 19 -60 60 S A24 24 19 120 240";
    case Icon::tide:
        return "S M5 13 C13 3 17 19 24 12 C31 5 35 21 43 11 S M5 25 C13 15 17 31 24 24 C31 17 35 "
               "33 43 23 S M5 37 C13 27 17 43 24 36 C31 29 35 45 43 35";
    case Icon::dash: return "S M9 10 23 24 9 38 S M25 10 39 24 25 38";
    }
    return "";
}

struct Figure {
    char style = 'F';
    std::vector<Vec> points{};
};

class OutlineReader {
public:
    explicit OutlineReader(std::string_view text) : text_(text) {}

    std::vector<Figure> read() {
        while (!text_.empty()) {
            const char letter = text_.front();
            if (letter >= '0' && letter <= '9') {
                add(point());
                continue;
            }
            text_.remove_prefix(1);
            if (letter == 'C') {
                curve();
            } else if (letter == 'O' || letter == 'A') {
                arc(letter == 'O');
            } else if (letter != 'M' && letter != ' ') {
                figures_.push_back({letter});
            }
        }
        return figures_;
    }

private:
    float number() {
        text_.remove_prefix(text_.find_first_not_of(' '));
        int value = 0;
        const char* end = std::from_chars(text_.data(), text_.data() + text_.size(), value).ptr;
        text_.remove_prefix(end - text_.data());
        return static_cast<float>(value);
    }
    Vec point() { return {number(), number()}; }
    void add(Vec point) { figures_.back().points.push_back(point); }

    void curve() {
        const Vec a = figures_.back().points.back();
        const Vec b = point();
        const Vec c = point();
        const Vec d = point();
        for (int step = 1; step <= 12; ++step) {
            const float t = static_cast<float>(step) / 12;
            const float u = 1 - t;
            add(a * (u * u * u) + b * (3 * u * u * t) + c * (3 * u * t * t) + d * (t * t * t));
        }
    }

    void arc(bool whole) {
        const Vec centre = point();
        const float radius = number();
        const Vec degrees = whole ? Vec{0, 360} : point();
        for (int step = 0; step <= 32; ++step) {
            const float angle = std::lerp(degrees.x, degrees.y, static_cast<float>(step) / 32) *
                                std::numbers::pi_v<float> / 180;
            add(centre + Vec{std::cos(angle), std::sin(angle)} * radius);
        }
    }

    std::string_view text_;
    std::vector<Figure> figures_;
};

/// How far a point lies outside a figure. Filled ones grow a little, which rounds their corners.
float distance_to(const Figure& figure, Vec point) {
    const bool filled = figure.style == 'F' || figure.style == 'f';
    const std::size_t count = figure.points.size();
    float nearest = 1e4; // Squared.
    bool inside = false;
    for (std::size_t i = 0; i < (filled ? count : count - 1); ++i) {
        const Vec from = point - figure.points[i];
        const Vec edge = figure.points[(i + 1) % count] - figure.points[i];
        const float along =
            (from.x * edge.x + from.y * edge.y) / (edge.x * edge.x + edge.y * edge.y + 1e-6F);
        const Vec off = from - edge * std::clamp(along, 0.F, 1.F);
        nearest = std::min(nearest, off.x * off.x + off.y * off.y);
        if ((from.y < 0) != (from.y < edge.y) && from.x < edge.x * from.y / edge.y) {
            inside = !inside;
        }
    }
    nearest = std::sqrt(nearest);
    if (!filled) {
        return nearest - 2.2F;
    }
    return (inside ? -nearest : nearest) - 0.8F;
}

} // namespace

Bitmap rasterise(Icon icon, int pixels) {
    const std::vector<Figure> figures = OutlineReader(outline_of(icon)).read();
    const float unit = 48.F / static_cast<float>(pixels);
    Bitmap bitmap{pixels, pixels, 1,
                  std::vector<std::uint8_t>(static_cast<std::size_t>(pixels) * pixels)};
    for (const Figure& figure : figures) {
        const bool erases = figure.style == 'f' || figure.style == 's';
        for (int y = 0; y < pixels; ++y) {
            for (int x = 0; x < pixels;) {
                const Vec point =
                    Vec{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * unit;
                const float distance = distance_to(figure, point) / unit;
                const float share = std::clamp(0.5F - distance, 0.F, 1.F);
                const auto ink = static_cast<std::uint8_t>(255 * (erases ? 1 - share : share));
                // The pixels that are nearer than the figure's edge are all alike.
                const int alike = std::max(1, static_cast<int>(std::lround(std::abs(distance))));
                for (const int end = std::min(pixels, x + alike); x < end; ++x) {
                    std::uint8_t& dot = bitmap.bytes[y * pixels + x];
                    dot = erases ? std::min(dot, ink) : std::max(dot, ink);
                }
            }
        }
    }
    return bitmap;
}

} // namespace td::play
