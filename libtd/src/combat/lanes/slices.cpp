// Towers stand at cell centres, so over one step of the path an enemy only leaves a tower behind
// or only draws near to it. If each of those two groups has one clear leader, the step belongs to
// the first leader, then perhaps to no tower, then to the second; and each change is a test that
// flips once, which bisection finds exactly.
#include "combat/lanes/slices.hpp"

#include "combat/lanes/bisect.hpp"

#include <cmath>
#include <limits>

namespace td {
namespace {

// The nearest tower of one group, at either end of a step. Squared distances are whole there.
class Leader {
public:
    void consider(TowerSlot slot, Point position, double ahead, double aside) {
        const Entry entry{slot, position, ahead};
        ends_[0].consider(entry, ahead * ahead + aside * aside);
        ends_[1].consider(entry, (ahead - 1) * (ahead - 1) + aside * aside);
    }
    [[nodiscard]] TowerSlot slot() const { return ends_[0].best.slot; }
    [[nodiscard]] Point position() const { return ends_[0].best.position; }
    [[nodiscard]] double distance_at_start() const { return ends_[0].distance; }
    [[nodiscard]] double ahead() const { return ends_[0].best.ahead; }
    [[nodiscard]] bool clear() const {
        return ends_[0].best.slot == ends_[1].best.slot && !ends_[0].tied && !ends_[1].tied;
    }

private:
    struct Entry {
        TowerSlot slot = no_slot;
        Point position{};
        double ahead = 0;
    };
    struct End {
        Entry best{};
        double distance = std::numeric_limits<double>::infinity();
        bool tied = false;

        void consider(const Entry& entry, double entry_distance) {
            if (entry_distance < distance) {
                *this = {entry, entry_distance};
            } else if (entry_distance == distance) {
                // Mirror images across the path are equally near all the way: the earlier leads.
                tied = tied || entry.ahead != best.ahead;
                best = entry.slot < best.slot ? entry : best;
            }
        }
    };
    std::array<End, 2> ends_{};
};

// Where the tower ahead becomes the nearer of the two.
double handover(const ZonedRoute& route, const Stretch& step, const Leader& behind,
                const Leader& ahead) {
    const double guess = step.begin + (ahead.distance_at_start() - behind.distance_at_start()) /
                                          (2 * (ahead.ahead() - behind.ahead()));
    return first_where(step.begin, step.end, guess, [&](double progress) {
        const Point at = route.position(progress);
        return std::pair(distance_squared(at, ahead.position()), ahead.slot()) <
               std::pair(distance_squared(at, behind.position()), behind.slot());
    });
}

} // namespace

Slices::Slices(const ZonedRoute& route, double attack_range)
    : route_(&route), attack_range_(attack_range), first_in_step_(route.steps().size()) {
    slices_.reserve(3 * route.steps().size() + 2);
}

void Slices::cut(const Towers& towers) {
    layout_ = towers.layout();
    slices_.clear();
    for (const Stretch& step : route_->steps()) {
        const std::size_t before = slices_.size();
        cut_step(towers, step);
        const bool fresh = before < slices_.size() && slices_[before].begin == step.begin;
        first_in_step_[static_cast<std::size_t>(step.begin)] =
            static_cast<std::uint32_t>(fresh ? before : before - 1);
    }
    // An enemy that has just reached the exit still attacks, from the exit itself. Bisection
    // stopped short of that point, so the last step looks it up if its answer differs there.
    const TowerSlot at_exit = towers.nearest(route_->position(route_->length()), attack_range_);
    if (slices_.back().tower != at_exit) {
        slices_.back().tower = contested;
    }
    any_contested_ = std::ranges::count(slices_, contested, &Slice::tower) > 0;
    slices_.push_back({std::numeric_limits<double>::quiet_NaN()}); // No progress compares above it.
}

void Slices::cut_step(const Towers& towers, const Stretch& step) {
    Leader behind;
    Leader ahead;
    const Point end = route_->position(step.end);
    const Point middle = route_->position(step.begin + 0.5);
    towers.for_each_around(middle, attack_range_ + 0.5, [&](TowerSlot slot, Point tower) {
        const bool passed = step.ahead(tower) <= 0;
        if (within(passed ? step.from : end, tower, attack_range_)) {
            (passed ? behind : ahead).consider(slot, tower, step.ahead(tower), step.aside(tower));
        }
    });
    if (!behind.clear() || !ahead.clear()) {
        append(step.begin, step.end, contested);
        return;
    }

    double behind_ends = step.begin;
    double ahead_begins = step.end;
    if (behind.slot() != no_slot) {
        behind_ends = goes_beyond(*route_, step, step.begin, behind.position(), attack_range_);
    }
    if (ahead.slot() != no_slot) {
        ahead_begins = comes_within(*route_, step, step.end, ahead.position(), attack_range_);
    }
    if (ahead_begins < behind_ends) {
        behind_ends = std::clamp(handover(*route_, step, behind, ahead), ahead_begins, behind_ends);
        ahead_begins = behind_ends;
    }
    append(step.begin, behind_ends, behind.slot());
    append(behind_ends, ahead_begins, no_slot);
    append(ahead_begins, step.end, ahead.slot());
}

void Slices::append(double begin, double end, TowerSlot tower) {
    if (begin < end && (slices_.empty() || slices_.back().tower != tower)) {
        slices_.push_back({begin, tower});
    }
}

} // namespace td
