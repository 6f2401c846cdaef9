// A tower's range as spans of progress, so that finding a target needs no positions.
#pragma once

#include "combat/lanes/zones.hpp"

#include <memory>

namespace td {

// An enemy is in range exactly when its progress is in [begin, end) of one of the tower's spans.
struct Span {
    double begin = 0;
    double end = 0;
    Zones zones = 0;
};

// Immutable, and shared between the copies of a game.
class Coverage {
public:
    Coverage() = default;
    Coverage(const ZonedRoute& route, Point tower, double range);

    // The furthest along the path comes first.
    [[nodiscard]] std::span<const Span> spans() const { return spans_; }
    // Each span's zones. Both lists end in a stop: a span with no zones, and sets that meet all.
    [[nodiscard]] const Zones* span_zones() const { return span_zones_; }
    [[nodiscard]] Zones zones() const;

private:
    std::span<const Span> spans_;
    const Zones* span_zones_ = nullptr;
    std::shared_ptr<const void> owner_;
};

// Where on a stretch an enemy first comes within `range` of a point, and where it is first out of
// it again; as exact doubles, by the rules' own test. `closest` is the progress nearest the point.
double comes_within(const ZonedRoute& route, const Stretch& stretch, double closest, Point point,
                    double range);
double goes_beyond(const ZonedRoute& route, const Stretch& stretch, double closest, Point point,
                   double range);

} // namespace td
