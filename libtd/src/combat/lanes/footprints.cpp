#include "combat/lanes/footprints.hpp"

namespace td {

[[gnu::noinline]] Footprints::Run Footprints::trimmed(const ZonedRoute& route, const Lane& lane,
                                                      const Area& area, Run run) {
    const auto outside = [&](std::size_t position) {
        return !within(route.position(lane.progress[position]), area.at, area.radius);
    };
    while (run.first < run.last && outside(run.first)) {
        ++run.first;
    }
    while (run.first < run.last && outside(run.last - 1)) {
        --run.last;
    }
    return run;
}

[[gnu::noinline]] void Footprints::grow() { patches_.resize(2 * patches_.size() + 4 * word_bits); }

} // namespace td
