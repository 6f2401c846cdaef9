#include "combat/lanes/coverage.hpp"

#include "combat/lanes/bisect.hpp"
#include "combat/lanes/kernels.hpp"

#include <cmath>

namespace td {
namespace {

double half_chord(const Stretch& stretch, Point point, double range) {
    const double aside = stretch.aside(point);
    return std::sqrt(std::max(0.0, range * range - aside * aside));
}

} // namespace

double comes_within(const ZonedRoute& route, const Stretch& stretch, double closest, Point point,
                    double range) {
    const double guess = stretch.begin + stretch.ahead(point) - half_chord(stretch, point, range);
    return first_where(stretch.begin, closest, guess,
                       [&](double at) { return within(route.position(at), point, range); });
}

double goes_beyond(const ZonedRoute& route, const Stretch& stretch, double closest, Point point,
                   double range) {
    const double guess = stretch.begin + stretch.ahead(point) + half_chord(stretch, point, range);
    return first_where(closest, stretch.end, guess,
                       [&](double at) { return !within(route.position(at), point, range); });
}

// Along a stretch the distance, rounding and all, only falls and then only rises, so each stretch
// has one span at the most.
Coverage::Coverage(const ZonedRoute& route, Point tower, double range) {
    std::vector<Span> spans;
    for (const Stretch& stretch : route.stretches()) {
        const double closest =
            std::clamp(stretch.begin + stretch.ahead(tower), stretch.begin, stretch.end);
        if (!within(route.position(closest), tower, range)) {
            continue;
        }
        const double begin = comes_within(route, stretch, closest, tower, range);
        const double end = goes_beyond(route, stretch, closest, tower, range);
        if (!spans.empty() && spans.back().end == begin) {
            spans.back().end = end;
        } else if (begin < end) {
            spans.push_back({begin, end});
        }
    }
    std::ranges::reverse(spans);
    std::vector<Zones> zones(spans.size() + window, ~Zones{0});
    for (std::size_t i = 0; i < spans.size(); ++i) {
        zones[i] = spans[i].zones = route.zones(spans[i].begin, spans[i].end);
    }
    spans.emplace_back();
    const auto kept = std::make_shared<const std::pair<std::vector<Span>, std::vector<Zones>>>(
        std::move(spans), std::move(zones));
    spans_ = std::span(kept->first).first(kept->first.size() - 1);
    span_zones_ = kept->second.data();
    owner_ = kept;
}

Zones Coverage::zones() const {
    Zones all = 0;
    for (const Span& span : spans_) {
        all |= span.zones;
    }
    return all;
}

} // namespace td
